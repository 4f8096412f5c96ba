package dev.hunch.markov;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.family.Account;
import dev.hunch.family.Family;
import dev.hunch.learn.Reading;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Rule;
import dev.hunch.logic.Atom;
import dev.hunch.logic.LearnedFormula;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.markov.ground.ClauseReasons;
import dev.hunch.syntax.Prose;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells of a Markov logic network, formula by formula, under some weights for the clauses that were made of it. */
public record FormulaAccount(CheckedMln network, ClauseForm clauses, WeightValues weights) implements Account {
    /** What stands for the unit clauses among an atom's reasons. */
    public static final String BASE = "Whatever the facts";

    /** The straight pieces that a plot of an effect has. */
    private static final int STEPS = 24;

    @Override
    public Schema schema() {
        return network.schema();
    }

    /** Each copy of each formula, with its weight. */
    public Stream<WeightedFormula> learned() {
        return clauses.learned(weights, ClauseForm.Listing.NONE).map(LearnedFormula::source);
    }

    @Override
    public List<Reading> rules(Evidence world, Set<String> targets) {
        Map<Place, List<WeightedFormula>> copies = learned()
                .filter(formula -> formula.kind() != WeightedFormula.Kind.HARD)
                .collect(Collectors.groupingBy(WeightedFormula::place));
        List<Rule> written = network.rules(world, targets);
        List<Reading> rules = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            WeightedFormula formula = network.model().formulas().get(i);
            List<WeightedFormula> own = copies.getOrDefault(formula.place(), List.of());
            rules.add(new Reading(
                    sentence(formula),
                    Optional.of(written.get(i)),
                    Prose.definitions(
                            network.program().data().program(),
                            network.prelude().written(formula).literals()),
                    written.get(i).reaches().stream().findFirst().map(FormulaAccount::scope),
                    own.isEmpty() ? List.of() : List.of(table(formula, own)),
                    own.size() == 1 ? effect(own.get(0), world).stream().toList() : List.of()));
        }
        for (WeightedFormula unit : clauses.addedUnitClauses()) {
            String name = ((Atom) unit.literals().findFirst().orElseThrow()).predicate();
            if (targets.contains(name)) {
                rules.add(Reading.standIn(
                        BASE + ", for " + name + ".", table(unit, copies.getOrDefault(unit.place(), List.of()))));
            }
        }
        return rules;
    }

    private String sentence(WeightedFormula formula) {
        return (formula.kind() == WeightedFormula.Kind.HARD ? "Always: " : "As a tendency: ")
                + Prose.formula(network.prelude().written(formula))
                + (formula.perConstant().isEmpty()
                        ? "."
                        : ", with a weight for each " + Words.list(formula.perConstant(), "and") + ".");
    }

    /** A formula touches a many-valued example through any of its values. */
    private static Reading.Scope scope(Rule.Reach reach) {
        Predicate target = reach.target();
        return new Reading.Scope(
                new Predicate(target.name(), target.keyTypes(), target.place()),
                reach.touches().stream()
                        .map(query -> new Query(
                                query.head().withTerms(target.keysOf(query.head())), query.body(), query.types()))
                        .toList());
    }

    private Reading.Table table(WeightedFormula formula, List<WeightedFormula> copies) {
        List<Reading.Column> column = Reading.Column.of(Reading.Unit.LOG_ODDS);
        if (copies.size() == 1 && copies.get(0).factor().equals(formula.factor())) {
            return Reading.Table.of(column, List.of(weight(copies.get(0))));
        }
        return new Reading.Table(
                List.of("Form, strongest first"),
                column,
                copies.stream()
                        .sorted(Comparator.comparingDouble(copy -> -Math.abs(weight(copy))))
                        .map(copy ->
                                new Reading.Line(List.of(form(formula, copy)), List.of(weight(copy)), Optional.empty()))
                        .toList());
    }

    /** A copy that differs from its formula only by a factor is told by that alone. */
    private String form(WeightedFormula formula, WeightedFormula copy) {
        String whole = Prose.formula(network.prelude().written(formula));
        String own = Prose.formula(network.prelude().written(copy));
        return own.startsWith(whole) ? "as it stands" + own.substring(whole.length()) : own;
    }

    private static double weight(WeightedFormula formula) {
        return formula.weight().orElseThrow();
    }

    /** For a formula whose factor reads one number and no size. */
    private Optional<Reading.Effect> effect(WeightedFormula formula, Evidence world) {
        return formula.factor()
                .filter(factor -> factor.sizes().isEmpty()
                        && factor.atoms().stream()
                                        .map(Prose::literal)
                                        .distinct()
                                        .count()
                                == 1)
                .map(factor -> new Reading.Effect(
                        Prose.literal(network.prelude().written(factor.atoms().get(0))),
                        Reading.Unit.LOG_ODDS,
                        Map.of(
                                "",
                                Reading.Effect.across(
                                                world.numbers(factor.atoms()
                                                                .get(0)
                                                                .predicate())
                                                        .values(),
                                                STEPS)
                                        .stream()
                                        .map(x -> List.of(x, weight(formula) * at(factor, x)))
                                        .toList())));
    }

    private static double at(NumericTerm term, double number) {
        if (term instanceof NumericTerm.Operation operation) {
            List<NumericTerm> operands = operation.operands();
            return operation.apply(at(operands.get(0), number), at(operands.get(operands.size() - 1), number));
        }
        return term instanceof NumericTerm.Constant constant ? constant.value() : number;
    }

    /** What the formula at each place adds to an atom's log-odds. The unit clauses have no place. */
    public Map<Optional<Place>, Reason> contributions(
            Evidence with, Evidence without, Predicate target, Relation atom) {
        return new ClauseReasons(clauses, weights, with, without, target, atom).byPlace();
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        List<Reason> reasons = new ArrayList<>();
        contributions(with, without, target, atom).forEach((place, reason) -> {
            Optional<WeightedFormula> formula = network.model().formulas().stream()
                    .filter(own -> place.equals(Optional.of(own.place())))
                    .findFirst();
            reasons.add(new Reason(
                    formula.map(this::sentence).orElse(BASE),
                    formula.map(own -> own.place().toString()).orElse(""),
                    reason.contribution(),
                    formula.isEmpty()
                            ? List.of()
                            : reason.grounds().stream().map(this::written).toList()));
        });
        return new Family.Reasons(reasons, true);
    }

    private Reason.Grounds written(Reason.Grounds grounds) {
        return Reason.Grounds.of(
                grounds.description(),
                grounds.count(),
                grounds.atoms().stream().map(network.prelude()::written).toList());
    }
}
