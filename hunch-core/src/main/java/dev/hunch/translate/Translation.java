package dev.hunch.translate;

import dev.hunch.common.UsageException;
import dev.hunch.logic.Arithmetic;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Query;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A FOCI model's statements as Markov logic clauses whose weights are to be learned. */
public enum Translation {
    /** One clause for each statement: conditions ^ influents =&gt; resultant. What has many values gets one for each. */
    CLAUSE,

    /** One clause for each table row, with each influent as it is or negated. */
    TABLE;

    public static Translation named(String label) {
        return Arrays.stream(values())
                .filter(translation -> translation.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        "there is no translation '" + label + "'; choose mln-clause, mln-table, mln-exact or foci"));
    }

    public String label() {
        return "mln-" + Words.lower(this);
    }

    /** An aggregate of a target, which Markov logic cannot express, if the program has one. */
    public static Optional<Place> obstacle(FociProgram program) {
        List<String> targets = program.targets();
        return program.statements().stream()
                .flatMap(statement -> statement.influents().stream())
                .filter(influent -> influent instanceof Influent.Aggregate aggregate
                        && Clause.atoms(aggregate.body()).stream().anyMatch(atom -> targets.contains(atom.predicate())))
                .map(Influent::place)
                .findFirst();
    }

    static void refuseObstacle(FociProgram program) {
        obstacle(program).ifPresent(place -> {
            throw place.error(
                    "Markov logic cannot express an aggregate of a target",
                    "Make the target a plain influent, or keep to the directed model.");
        });
    }

    /** The network for a run that has the model's own candidates. */
    public MarkovModel apply(FociModel model, boolean unitClause) {
        refuseObstacle(model.program());
        List<WeightedFormula> formulas = new ArrayList<>();
        for (Dependency dependency : model.dependencies()) {
            for (Influence written : dependency.influences()) {
                Influence influence = withoutListing(written, model);
                IntStream.range(0, influence.rows())
                        .filter(row -> this == TABLE
                                || IntStream.range(0, influence.influents().size())
                                        .allMatch(i -> influence.caseOf(i, row) == 0
                                                || !influence.influents().get(i).isTruth()))
                        .forEach(row -> row(dependency.target(), influence, row, formulas));
                influence.slopes().forEach(slope -> slope(dependency.target(), influence, slope, formulas));
            }
        }
        for (Dependency dependency : unitClause ? model.dependencies() : List.<Dependency>of()) {
            unitClauses(dependency, formulas);
        }
        return new MarkovModel(model.schema(), formulas);
    }

    static void unitClauses(Dependency dependency, List<WeightedFormula> formulas) {
        Query any = dependency.candidates().anyAtom();
        implications(
                dependency.target(),
                new Query(any.head().withTerms(dependency.target().keysOf(any.head())), List.of(), any.types()),
                formulas);
    }

    /** The network for a file of its own, which must itself say which atoms are candidates. */
    public MarkovModel standalone(FociModel model, boolean unitClause) {
        for (Binning binning : model.openBinnings()) {
            if (binning.origin() == Binning.Origin.UNKNOWN) {
                throw binning.keys()
                        .error(
                                "Markov logic cannot learn the cuts of a number",
                                "Translate the learned model, or give the number bins or a slope.");
            }
        }
        MarkovModel network = apply(model, unitClause);
        network.formulas().forEach(Translation::requireTypes);
        return CandidateFormulas.addTo(network, model);
    }

    /** Where the listed atoms are the candidates, no clause needs to say so. */
    static Influence withoutListing(Influence influence, FociModel model) {
        Set<String> listings = model.derivations().stream()
                .filter(Listed.class::isInstance)
                .flatMap(own -> own.outputs().stream())
                .collect(Collectors.toSet());
        Query conditions = influence.conditions();
        List<Literal> body = conditions.body().stream()
                .filter(literal -> !(literal instanceof Atom atom
                        && listings.contains(atom.predicate())
                        && atom.terms().stream()
                                .map(Term::text)
                                .toList()
                                .equals(conditions.head().terms().stream()
                                        .map(Term::text)
                                        .toList())))
                .toList();
        return new Influence(
                influence.statement(),
                new Query(conditions.head(), body, conditions.types()),
                influence.variants(),
                influence.influents(),
                influence.table(),
                influence.slopes(),
                influence.template());
    }

    /** A template adds a copy for each constant to the clause that they all share. */
    static void row(Attribute target, Influence influence, int row, List<WeightedFormula> formulas) {
        int first = formulas.size();
        implications(target, influence.conditions().and(influence.literals(row)), formulas);
        for (WeightedFormula shared : List.copyOf(formulas.subList(first, formulas.size()))) {
            List<String> marked = influence.template().variables().stream()
                    .map(Term::text)
                    .filter(shared.types()::containsKey)
                    .toList();
            if (!marked.isEmpty()) {
                formulas.add(shared.withCopies(marked, Optional.empty()));
            }
        }
    }

    /** (conditions ^ resultant) times the number, and a clause for the instances that lack it. */
    static void slope(Attribute target, Influence influence, Slope slope, List<WeightedFormula> formulas) {
        Query conditions = influence.conditions();
        Atom number = slope.number().atom();
        for (int level = target.isBinary() ? 1 : 0; level < target.values().size(); level++) {
            Atom head = target.literal(conditions.head().terms(), level, number.place());
            Map<String, String> types =
                    conditions.and(List.of(number)).withoutUnusedVariables().types();
            formulas.add(WeightedFormula.plain(
                            Formula.allOf(conditions.and(List.of(head)).body()),
                            WeightedFormula.Kind.SOFT,
                            types,
                            number.place())
                    .times(centred(slope)));
        }
        implications(target, conditions.and(List.of(number.negate())), formulas);
    }

    /** The number less its centre, if it has one. */
    static NumericTerm centred(Slope slope) {
        var value = new NumericTerm.Value(slope.number().atom());
        double centre = slope.line().map(Slope.Line::centre).orElse(0.0);
        return centre == 0 ? value : NumericTerm.of(value, Arithmetic.MINUS, new NumericTerm.Constant(centre));
    }

    /** body =&gt; head, for each value but false. A variable that had only a type's name for a condition drops out. */
    private static void implications(Attribute target, Query onKeys, List<WeightedFormula> formulas) {
        for (int level = target.isBinary() ? 1 : 0; level < target.values().size(); level++) {
            var rule = new Query(
                    target.literal(onKeys.head().terms(), level, onKeys.place()), onKeys.body(), onKeys.types());
            formulas.add(WeightedFormula.plain(
                    Formula.implication(rule.body(), Formula.of(rule.head())),
                    WeightedFormula.Kind.SOFT,
                    rule.withoutUnusedVariables().types(),
                    rule.place()));
        }
    }

    /** Markov logic has no condition that names a type, so a variable gets its type from an atom or not at all. */
    private static void requireTypes(WeightedFormula formula) {
        List<Literal> literals = formula.literals().toList();
        new Clause(literals, formula.types()).untyped().ifPresent(literal -> {
            throw literal.error(
                    "Markov logic cannot give these variables a type, since no atom has them",
                    "Use a variable of this comparison in an atom, or remove the comparison.");
        });
    }
}
