package dev.hunch.markov.ground;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Rule;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.WeightValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A network's formulas as {@link Rule}s, and as reasons for an atom's log-odds. */
public final class FormulaRules {
    private FormulaRules() {}

    private static ClauseForm alone(MarkovModel model, WeightedFormula formula) {
        return new ClauseForm(new MarkovModel(model.schema(), List.of(formula)), false, 0, ClauseForm.Brackets.NOTHING);
    }

    /** A formula touches an atom through each grounding that has it and that the evidence leaves open. */
    public static List<Rule> of(MarkovModel model, Evidence world, Set<String> targets) {
        return model.formulas().stream()
                .map(formula -> {
                    List<OpenClause> clauses = Grounder.undecided(alone(model, formula), world, targets)
                            .toList();
                    List<Rule.Reach> reaches = new ArrayList<>();
                    for (String target : targets) {
                        List<Query> open = new ArrayList<>();
                        List<List<Query>> tests = new ArrayList<>();
                        for (OpenClause clause : clauses) {
                            clause.open().stream()
                                    .filter(atom -> atom.predicate().equals(target))
                                    .forEach(atom -> open.add(new Query(
                                            atom,
                                            clause.falsifiers(),
                                            clause.clause().types())));
                            if (clause.open().size() == 1
                                    && clause.open().get(0).predicate().equals(target)
                                    && formula.perConstant().isEmpty()
                                    && formula.factor().isEmpty()) {
                                tests.add(List.of(clause.perAtom()));
                            }
                        }
                        if (!open.isEmpty()) {
                            reaches.add(new Rule.Reach(model.schema().predicate(target), open, open, tests));
                        }
                    }
                    return new Rule(
                            formula.text(), formula.place(), formula.kind() == WeightedFormula.Kind.HARD, reaches);
                })
                .toList();
    }

    /** What each formula adds to an atom's log-odds, as {@link ClauseReasons} has it. */
    public static List<Reason> reasons(
            MarkovModel model, Evidence with, Evidence without, Predicate target, Relation atom) {
        return model.formulas().stream()
                .flatMap(formula -> {
                    ClauseForm form = alone(model, formula);
                    return new ClauseReasons(form, WeightValues.stated(form), with, without, target, atom)
                            .together(formula.text(), formula.place().toString()).stream();
                })
                .toList();
    }
}
