package dev.hunch.data;

import dev.hunch.common.InputException;
import dev.hunch.logic.Predicate;
import dev.hunch.run.Memory;
import dev.hunch.run.TooLarge;
import dev.hunch.text.Place;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A world under a model's types. It holds no label, unless one is {@linkplain #given given} for inference.
 *
 * @param relations the true atoms of each predicate
 * @param columns the values of each numeric predicate, whose relation has its keys
 * @param unknown the atoms that are neither true nor false, of the predicates that have any and are not targets
 * @param memo the indexes of the relations, which this world shares with those that are derived from it
 */
public record Evidence(
        String name,
        Map<String, Domain> domains,
        Map<String, Relation> relations,
        Map<String, Column> columns,
        Map<String, Relation> unknown,
        Lines lines,
        Memo memo) {

    /** Finds the line that lists an atom, for messages. */
    public interface Lines {
        Optional<Place> of(String predicate, List<String> arguments);
    }

    public Evidence {
        domains = Map.copyOf(domains);
        relations = Map.copyOf(relations);
        columns = Map.copyOf(columns);
        unknown = Map.copyOf(unknown);
    }

    public Domain domain(String type) {
        return Objects.requireNonNull(domains.get(type), type);
    }

    public Relation relation(String predicate) {
        return Objects.requireNonNull(relations.get(predicate), predicate);
    }

    /** This evidence, with other true atoms for some predicates. */
    public Evidence given(Atoms truths) {
        Map<String, Relation> all = new HashMap<>(relations);
        truths.parts().forEach(part -> all.put(part.predicate().name(), part.atoms()));
        return new Evidence(name, domains, all, columns, unknown, lines, memo);
    }

    /** This evidence, with more atoms true. */
    public Evidence plus(Atoms truths) {
        Map<String, Relation> all = new HashMap<>(relations);
        truths.parts().forEach(part -> all.merge(part.predicate().name(), part.atoms(), Relation::union));
        return new Evidence(name, domains, all, columns, unknown, lines, memo);
    }

    /** This evidence, with other true atoms for one predicate, which may be a new one. */
    public Evidence with(String predicate, Relation truths) {
        Map<String, Relation> all = new HashMap<>(relations);
        all.put(predicate, truths);
        return new Evidence(name, domains, all, columns, unknown, lines, memo);
    }

    /** This evidence, with other unknown atoms for one predicate. */
    public Evidence withUnknown(String predicate, Relation atoms) {
        Map<String, Relation> all = new HashMap<>(unknown);
        all.put(predicate, atoms);
        all.values().removeIf(own -> own.size() == 0);
        return new Evidence(name, domains, relations, columns, all, lines, memo);
    }

    /** This evidence, with nothing known of one predicate, which may be a new one. */
    public Evidence opening(Predicate predicate) {
        return with(predicate.name(), Relation.empty(predicate.arity()))
                .withUnknown(predicate.name(), allAtoms(predicate));
    }

    /** The values of a numeric predicate. Keys that it lacks have no value. */
    public Column numbers(String predicate) {
        return Objects.requireNonNull(columns.get(predicate), predicate);
    }

    /** This evidence, with other values for one numeric predicate, which may be a new one. */
    public Evidence with(String predicate, Column values) {
        Map<String, Column> all = new HashMap<>(columns);
        all.put(predicate, values);
        return new Evidence(name, domains, with(predicate, values.keys()).relations, all, unknown, lines, memo);
    }

    /** The number of ground atoms of the predicate. */
    public double atomCount(Predicate predicate) {
        return predicate.keys().types().stream()
                .mapToDouble(type -> domain(type).size())
                .reduce(1, (a, b) -> a * b);
    }

    Relation allAtoms(Predicate predicate) {
        if (atomCount(predicate) >= Memory.rowLimit()) {
            throw tooManyAtoms(predicate, atomCount(predicate), predicate.place());
        }
        return Relation.product(
                predicate.types().stream().mapToInt(type -> domain(type).size()).toArray());
    }

    public InputException tooManyAtoms(Predicate predicate, double count, Place place) {
        String problem = String.format(
                Locale.ROOT,
                "in %s, '%s' has %,.0f atoms or more to infer, too many to fit in memory",
                name,
                predicate.name(),
                count);
        return place.error(problem, TooLarge.advice());
    }

    public List<String> arguments(Predicate predicate, Relation atoms, int row) {
        return arguments(predicate, atoms.tuple(row));
    }

    /** The text of one of the predicate's atoms, as in {@code advisedBy(S1,P1)}. */
    public String atom(Predicate predicate, Relation atoms, int row) {
        return atom(predicate, atoms.tuple(row));
    }

    public String atom(Predicate predicate, int[] ids) {
        return Predicate.applied(predicate.name(), arguments(predicate, ids), ",");
    }

    public List<String> arguments(Predicate predicate, int[] ids) {
        String[] names = new String[predicate.keys().arity()];
        Arrays.setAll(names, i -> domain(predicate.types().get(i)).name(ids[i]));
        return List.of(names);
    }
}
