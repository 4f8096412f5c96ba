package dev.hunch.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A FOCI program whose names and types are checked.
 *
 * @param schema it has a predicate for each similarity test and for each case of an aggregator, besides the user's
 * @param derivations each comes after those that it reads
 * @param manyValued the predicates that have a marked argument
 * @param missing the distribution of a predicate's unknown atoms, where the model gives it
 * @param originals for each predicate that stands for a defined one as of a date, that one
 */
public record FociModel(
        FociProgram program,
        Schema schema,
        List<Derivation> derivations,
        Timeline timeline,
        List<Dependency> dependencies,
        Map<String, Attribute> manyValued,
        Map<String, Distribution> missing,
        Map<String, Predicate> originals) {
    public FociModel {
        derivations = List.copyOf(derivations);
        dependencies = List.copyOf(dependencies);
        manyValued = Map.copyOf(manyValued);
        missing = Map.copyOf(missing);
        originals = Map.copyOf(originals);
    }

    public Attribute attribute(String predicate) {
        return manyValued.getOrDefault(predicate, Attribute.binary(schema.predicate(predicate)));
    }

    public boolean isAcyclic() {
        return program.directives().acyclic();
    }

    public boolean isAuxiliary(String predicate) {
        return program.directives().auxiliary().stream()
                .anyMatch(name -> name.text().equals(predicate));
    }

    public boolean readsAuxiliary(Influence influence) {
        return influence.influents().stream().map(Cases::source).anyMatch(this::isAuxiliary);
    }

    public boolean isTarget(String predicate) {
        return dependency(predicate).isPresent();
    }

    public Optional<Dependency> dependency(String target) {
        return dependencies.stream()
                .filter(own -> own.target().name().equals(target))
                .findFirst();
    }

    /** The targets that some statement has as an influent. */
    public Stream<String> targetsRead() {
        return dependencies.stream()
                .flatMap(Dependency::influents)
                .map(Cases::source)
                .filter(this::isTarget);
    }

    public List<Influence> influences() {
        return dependencies.stream()
                .flatMap(dependency -> dependency.influences().stream())
                .toList();
    }

    public List<Aggregator> aggregators() {
        return derivations.stream()
                .filter(Aggregator.class::isInstance)
                .map(Aggregator.class::cast)
                .toList();
    }

    /** The numbers whose cuts learning is to find. */
    public List<Binning> openBinnings() {
        return influences().stream()
                .flatMap(influence -> influence.binnings().stream())
                .filter(Binning::isOpen)
                .toList();
    }

    public Set<String> derived() {
        return derivations.stream()
                .flatMap(derivation -> derivation.outputs().stream())
                .collect(Collectors.toSet());
    }

    /** The predicates that the user named. */
    public List<Predicate> declarations() {
        Set<String> made = new HashSet<>(derived());
        program.definitions()
                .forEach(definition -> made.remove(definition.head().predicate()));
        return schema.predicates().stream()
                .filter(predicate -> !made.contains(predicate.name()))
                .toList();
    }

    /** The facts as the user would write them, without those of predicates that checking or a translation made up. */
    public List<Atom> written(List<Atom> facts) {
        Set<String> named = declarations().stream().map(Predicate::name).collect(Collectors.toSet());
        return facts.stream()
                .filter(fact -> originals.containsKey(fact.predicate())
                        || (named.contains(fact.predicate()) && !isAuxiliary(fact.predicate())))
                .map(fact -> Prelude.original(fact, originals))
                .toList();
    }

    /** The predicates that cannot be unknown, because a condition, a definition or a similarity reads or gives them. */
    public Set<String> certain() {
        Set<String> certain = new HashSet<>(Query.predicates(
                influences().stream().map(Influence::conditions).toList()));
        certain.addAll(derived());
        derivations.stream()
                .filter(d -> !(d instanceof Aggregator))
                .forEach(derivation -> certain.addAll(derivation.inputs()));
        schema.predicates().stream().filter(Predicate::isNumeric).forEach(numeric -> certain.remove(numeric.name()));
        return certain;
    }

    public FociModel withNumbers(List<Dependency> learned, Map<String, Distribution> rates) {
        return new FociModel(program, schema, derivations, timeline, learned, manyValued, rates, originals);
    }

    /** The model with other cuts, by the binnings' names. A statement whose cuts are among them loses its table. */
    public FociModel withCuts(Map<String, Binning> cut) {
        List<Predicate> predicates = new ArrayList<>(schema.predicates());
        List<Derivation> all = new ArrayList<>();
        for (Derivation derivation : derivations) {
            if (derivation instanceof Binning old && cut.containsKey(old.keys().name())) {
                Binning own = cut.get(old.keys().name());
                predicates.removeAll(old.predicates());
                predicates.addAll(own.predicates());
                all.add(own);
            } else {
                all.add(derivation);
            }
        }
        List<Dependency> recut = dependencies.stream()
                .map(own -> own.with(own.influences().stream()
                        .map(influence -> influence.withCuts(cut))
                        .toList()))
                .toList();
        return new FociModel(
                program, schema.withPredicates(predicates), all, timeline, recut, manyValued, missing, originals);
    }

    /** The model over a schema in which all that its statements read is evidence. */
    public FociModel withDefined(Schema evidence, List<Dependency> statements) {
        return new FociModel(program, evidence, List.of(), timeline, statements, manyValued, missing, originals);
    }
}
