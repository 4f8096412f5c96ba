package dev.hunch.markov.ground;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Notation;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Term;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.query.Answers;
import dev.hunch.query.Engine;
import dev.hunch.query.Question;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The groundings through which a template or a hybrid formula bears on one atom. The strongest are shown, with their numbers. */
final class ValuedGrounds {
    private static final int SHOWN = 10;
    private static final int DIGITS = 8;

    private record Grounding(double contribution, long count, Supplier<Reason.Grounds> grounds) {}

    private final ClauseForm form;
    private final WeightValues weights;
    private final Evidence with;
    private final Evidence without;
    private final List<Grounding> found = new ArrayList<>();

    /** In both worlds every atom is known. The one to explain is true in the first, and false in the second. */
    ValuedGrounds(ClauseForm form, WeightValues weights, Evidence with, Evidence without) {
        this.form = form;
        this.weights = weights;
        this.with = with;
        this.without = without;
    }

    void add(OpenClause clause) {
        List<String> keys = Lists.union(Clause.variables(clause.open()), clause.valued());
        var valuation = new Valuation(clause, form.schema(), with, keys);
        Answers before = violations(clause, keys, valuation, without);
        Answers after = violations(clause, keys, valuation, with);
        Relation bindings = before.listed().union(after.listed());
        for (int row = 0; row < bindings.size(); row++) {
            int[] binding = bindings.tuple(row);
            long gain = count(before, binding) - count(after, binding);
            int index = gain == 0 ? -1 : valuation.weight(binding);
            double weight = index < 0 ? 0 : weights.get(index);
            if (weight != 0 && valuation.factor(binding) != 0) {
                // With a negative coefficient the clause is the formula's negation, so that to break it is to meet the
                // formula.
                double met = clause.feature().coefficient() * (double) gain;
                found.add(new Grounding(
                        met * weight * valuation.factor(binding),
                        Math.abs(gain),
                        () -> new Reason.Grounds(
                                (met > 0 ? "met" : "broken") + " if the atom is true, at " + Words.number(weight)
                                        + (clause.feature().factor().isPresent()
                                                ? " * " + shown(valuation.factor(binding))
                                                : "")
                                        + " each",
                                Math.abs(gain),
                                List.of(facts(clause, keys, valuation, binding)),
                                atoms(clause, keys, binding))));
            }
        }
    }

    private Answers violations(OpenClause clause, List<String> keys, Valuation valuation, Evidence world) {
        Question question = valuation.narrow(new Question(
                new Engine(world, form.schema()), clause.violation().over(keys)));
        if (clause.open().size() > 1) {
            return question.answers();
        }
        Atom atom = clause.open().get(0);
        Relation trues = with.relation(atom.predicate());
        Relation others = without.relation(atom.predicate());
        return question.within(atom, trues.minus(others).union(others.minus(trues)))
                .answers();
    }

    private static long count(Answers answers, int[] binding) {
        int row = answers.listed().indexOf(binding);
        return row < 0 ? 0 : answers.count(row);
    }

    /** The true facts of a grounding whose arguments are all known. */
    private List<Atom> atoms(OpenClause clause, List<String> keys, int[] binding) {
        Map<String, Term> constants = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            String name = with.domain(
                            Objects.requireNonNull(clause.clause().types().get(keys.get(i))))
                    .name(binding[i]);
            constants.put(keys.get(i), new Term.Constant(name, clause.weight().place()));
        }
        return Clause.atoms(clause.falsifiers()).stream()
                .filter(atom -> atom.positive() && keys.containsAll(atom.variables()))
                .map(atom -> (Atom) atom.substitute(constants))
                .toList();
    }

    /** The unknown atoms, the true facts, and the numbers. A variable that was only counted keeps its name. */
    private String facts(OpenClause clause, List<String> keys, Valuation valuation, int[] binding) {
        var notation = new Notation(term -> term instanceof Term.Variable && keys.contains(term.text())
                ? with.domain(Objects.requireNonNull(clause.clause().types().get(term.text())))
                        .name(binding[keys.indexOf(term.text())])
                : term.text());
        Map<String, String> texts = new LinkedHashMap<>();
        clause.open().stream()
                .map(atom -> notation.literal(atom.positive() ? atom : atom.negate()))
                .forEach(text -> texts.put(text, text));
        clause.falsifiers().stream()
                .filter(literal -> literal instanceof Atom atom && atom.positive())
                .map(notation::literal)
                .forEach(text -> texts.put(text, text));
        for (Atom atom : clause.feature().factor().map(NumericTerm::atoms).orElse(List.of())) {
            texts.put(notation.literal(atom), notation.literal(atom) + " = " + shown(valuation.number(atom, binding)));
        }
        return String.join(", ", texts.values());
    }

    private static String shown(double number) {
        return Double.isFinite(number)
                ? Words.number(new BigDecimal(number, new MathContext(DIGITS)).doubleValue())
                : String.valueOf(number);
    }

    double contribution() {
        return found.stream().mapToDouble(Grounding::contribution).sum();
    }

    List<Reason.Grounds> grounds() {
        found.sort(Comparator.comparingDouble(grounding -> -Math.abs(grounding.contribution())));
        List<Reason.Grounds> grounds = new ArrayList<>();
        found.stream()
                .limit(SHOWN)
                .forEach(grounding -> grounds.add(grounding.grounds().get()));
        if (found.size() > SHOWN) {
            List<Grounding> rest = found.subList(SHOWN, found.size());
            grounds.add(new Reason.Grounds(
                    "weaker, and add "
                            + shown(rest.stream()
                                    .mapToDouble(Grounding::contribution)
                                    .sum()) + " together",
                    rest.stream().mapToLong(Grounding::count).sum(),
                    List.of()));
        }
        return grounds;
    }
}
