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
 * @param manyValued the predicates that have a marked argument
 * @param missing the distribution of a predicate's unknown atoms, where the model gives it
 */
public record FociModel(
        FociProgram program,
        Schema schema,
        Prelude prelude,
        List<Dependency> dependencies,
        Map<String, Attribute> manyValued,
        Map<String, Distribution> missing) {
    public FociModel {
        dependencies = List.copyOf(dependencies);
        manyValued = Map.copyOf(manyValued);
        missing = Map.copyOf(missing);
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
        return derivations().stream()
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

    public List<Derivation> derivations() {
        return prelude.derivations();
    }

    /** The predicates that the user named. */
    public List<Predicate> declarations() {
        return prelude.declarations(schema);
    }

    /** The facts as the user would write them, without those of predicates that checking or a translation made up. */
    public List<Atom> written(List<Atom> facts) {
        Set<String> named = declarations().stream().map(Predicate::name).collect(Collectors.toSet());
        return facts.stream()
                .filter(fact -> prelude.originals().containsKey(fact.predicate())
                        || (named.contains(fact.predicate()) && !isAuxiliary(fact.predicate())))
                .map(prelude::written)
                .toList();
    }

    /** The predicates that cannot be unknown, because a condition, a definition or a similarity reads or gives them. */
    public Set<String> certain() {
        Set<String> certain = new HashSet<>(Query.predicates(
                influences().stream().map(Influence::conditions).toList()));
        certain.addAll(prelude.derived());
        derivations().stream()
                .filter(d -> !(d instanceof Aggregator))
                .forEach(derivation -> certain.addAll(derivation.inputs()));
        schema.predicates().stream().filter(Predicate::isNumeric).forEach(numeric -> certain.remove(numeric.name()));
        return certain;
    }

    public FociModel withNumbers(List<Dependency> learned, Map<String, Distribution> rates) {
        return new FociModel(program, schema, prelude, learned, manyValued, rates);
    }

    /** The model with other cuts, by the binnings' names. A statement whose cuts are among them loses its table. */
    public FociModel withCuts(Map<String, Binning> cut) {
        List<Predicate> predicates = new ArrayList<>(schema.predicates());
        List<Derivation> all = new ArrayList<>();
        Set<String> made = new HashSet<>(prelude.made());
        for (Derivation derivation : derivations()) {
            if (derivation instanceof Binning old && cut.containsKey(old.keys().name())) {
                Binning own = cut.get(old.keys().name());
                predicates.removeAll(old.predicates());
                predicates.addAll(own.predicates());
                made.addAll(own.outputs());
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
        var derived = new Prelude(all, prelude.timeline(), made, prelude.originals());
        return new FociModel(program, schema.withPredicates(predicates), derived, recut, manyValued, missing);
    }

    /** The model over a schema in which all that its statements read is evidence. */
    public FociModel withDefined(Schema evidence, List<Dependency> statements) {
        var nothing = new Prelude(List.of(), prelude.timeline(), Set.of(), prelude.originals());
        return new FociModel(program, evidence, nothing, statements, manyValued, missing);
    }
}
