package dev.hunch.translate;

import dev.hunch.common.UsageException;
import dev.hunch.logic.Clause;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Query;
import dev.hunch.logic.Statement;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A FOCI model's statements as Markov logic clauses. */
public enum Translation {
    /** One clause for each statement: conditions ^ influents =&gt; resultant. */
    CLAUSE("mln-clause"),
    /** One clause for each table row, with each influent as it is or negated. */
    TABLE("mln-table");

    private final String label;

    Translation(String label) {
        this.label = label;
    }

    public static Translation named(String label) {
        String problem = label.equals("mln-exact")
                ? "the translation mln-exact is not supported yet"
                : "there is no translation '" + label + "'";
        return Arrays.stream(values())
                .filter(translation -> translation.label.equals(label))
                .findFirst()
                .orElseThrow(() -> new UsageException(problem + "; choose mln-clause or mln-table"));
    }

    public String label() {
        return label;
    }

    /** The network for a run that has the model's own candidates. */
    public MarkovModel apply(FociModel model, boolean unitClause) {
        List<WeightedFormula> formulas = new ArrayList<>();
        for (int s = 0; s < model.statements().size(); s++) {
            Statement statement = model.statements().get(s);
            int rows = this == CLAUSE ? 1 : statement.rows(); // on row 0 every influent is true
            for (int row = 0; row < rows; row++) {
                formulas.add(implication(model.instances().get(s).and(statement.literals(row))));
            }
        }
        if (unitClause) {
            formulas.add(implication(model.target().anyAtom()));
        }
        return new MarkovModel(model.schema(), formulas);
    }

    /** The network for a file of its own, which must itself say which atoms are candidates. */
    public MarkovModel standalone(FociModel model, boolean unitClause) {
        List<WeightedFormula> formulas =
                new ArrayList<>(apply(model, unitClause).formulas());
        formulas.forEach(Translation::requireTypes);
        CandidateFormula.of(model.target()).ifPresent(formulas::add);
        return new MarkovModel(model.schema(), formulas);
    }

    /** body =&gt; head. A variable that had only a type's name for a condition is in no literal, and drops out. */
    private static WeightedFormula implication(Query rule) {
        Formula formula = Formula.of(rule.head());
        if (!rule.body().isEmpty()) {
            Formula body = Formula.join(
                    Formula.Connective.AND,
                    rule.body().stream().map(Formula::of).toList());
            formula = new Formula.Binary(Formula.Connective.IMPLIES, body, formula);
        }
        return WeightedFormula.plain(
                formula,
                WeightedFormula.Kind.SOFT,
                rule.withoutUnusedVariables().types(),
                rule.head().place());
    }

    /** Markov logic has no condition that names a type, so a variable gets its type from an atom or not at all. */
    private static void requireTypes(WeightedFormula formula) {
        List<Literal> literals =
                formula.formula().leaves().map(Formula.Leaf::literal).toList();
        new Clause(literals, formula.types()).untyped().ifPresent(literal -> {
            throw literal.place()
                    .error(
                            "Markov logic cannot give these variables a type, since no atom has them",
                            "Use a variable of this comparison in an atom, or remove the comparison.");
        });
    }
}
