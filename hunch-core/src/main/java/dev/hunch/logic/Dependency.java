package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A checked block: all that a model says of one target. */
public record Dependency(
        Attribute target, Optional<Name> outerRule, List<Influence> influences, Optional<Distribution> otherwise) {
    public Dependency {
        influences = List.copyOf(influences);
    }

    public List<Statement> statements() {
        return influences.stream().map(Influence::statement).toList();
    }

    /** Those of all its statements. */
    public Stream<Cases> influents() {
        return influences.stream().flatMap(influence -> influence.influents().stream());
    }

    public boolean hasLogisticTable() {
        return influences.stream().anyMatch(Influence::isLogistic);
    }

    /** Whether it has no number for learning to find. */
    public boolean isFixed() {
        return otherwise.filter(Distribution::fixed).isPresent()
                && influences.stream().allMatch(Influence::isFixed);
    }

    public Dependency with(List<Influence> others) {
        return new Dependency(target, outerRule, others, otherwise);
    }

    /** The candidates meet, for some statement, the conditions that mention only the resultant's keys. */
    public Target candidates() {
        return new Target(
                target.predicate(),
                influences.stream()
                        .map(influence -> guard(influence.conditions().guard()))
                        .toList(),
                List.of());
    }

    private Query guard(Query onKeys) {
        Place place = onKeys.place();
        var value = new Term.Variable("value#", place);
        Map<String, String> types = new HashMap<>(onKeys.types());
        if (!target.isBinary()) {
            types.put(value.text(), target.valueType());
        }
        return new Query(target.atom(onKeys.head().terms(), value, place), onKeys.body(), types);
    }
}
