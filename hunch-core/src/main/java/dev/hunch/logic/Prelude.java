package dev.hunch.logic;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a checked model derives from its data.
 *
 * @param derivations each comes after those that it reads
 * @param made the predicates that checking made, which a file cannot name
 * @param originals for those that stand for a defined predicate as of a date, that predicate
 */
public record Prelude(
        List<Derivation> derivations, Timeline timeline, Set<String> made, Map<String, Predicate> originals) {
    public static final Prelude NONE = new Prelude(List.of(), Timeline.NONE, Set.of(), Map.of());

    public Prelude {
        derivations = List.copyOf(derivations);
        made = Set.copyOf(made);
        originals = Map.copyOf(originals);
    }

    public Set<String> derived() {
        return derivations.stream()
                .flatMap(derivation -> derivation.outputs().stream())
                .collect(Collectors.toSet());
    }

    /** The predicates that the user named. */
    public List<Predicate> declarations(Schema schema) {
        return schema.predicates().stream()
                .filter(own -> !made.contains(own.name()))
                .toList();
    }

    /** The predicates that cannot be unknown. A number that is unknown is only missing. */
    public Set<String> certain(Schema schema) {
        Set<String> certain = new HashSet<>(derived());
        derivations.forEach(derivation -> certain.addAll(derivation.inputs()));
        certain.removeIf(name -> schema.predicate(name).isNumeric());
        return certain;
    }

    /** A learned formula under the names that the file has, unless it is only the unit clause of a predicate that was made. */
    public Optional<LearnedFormula> written(LearnedFormula learned) {
        if (made.isEmpty()) {
            return Optional.of(learned);
        }
        List<Literal> literals = learned.source().literals().toList();
        return literals.size() == 1 && literals.get(0) instanceof Atom atom && made.contains(atom.predicate())
                ? Optional.empty()
                : Optional.of(new LearnedFormula(
                        written(learned.source()),
                        learned.lines().stream().map(this::written).toList()));
    }

    public WeightedFormula written(WeightedFormula formula) {
        return formula.withAtoms(this::written);
    }

    public Atom written(Atom atom) {
        Predicate original = originals.get(atom.predicate());
        return original == null
                ? atom
                : atom.renamed(original.name())
                        .withTerms(atom.terms().subList(0, original.keys().arity()));
    }
}
