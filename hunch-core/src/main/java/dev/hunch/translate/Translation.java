package dev.hunch.translate;

import dev.hunch.common.UsageException;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Query;
import dev.hunch.logic.Statement;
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

    public MarkovModel apply(FociModel model, boolean unitClause) {
        List<Clause> clauses = new ArrayList<>();
        for (int s = 0; s < model.statements().size(); s++) {
            Statement statement = model.statements().get(s);
            int rows = this == CLAUSE ? 1 : statement.rows(); // on row 0 every influent is true
            for (int row = 0; row < rows; row++) {
                clauses.add(clause(model.instances().get(s).and(statement.literals(row))));
            }
        }
        if (unitClause) {
            clauses.add(clause(model.target().anyAtom()));
        }
        return new MarkovModel(model.schema(), model.target(), clauses);
    }

    /** body =&gt; head. A variable that had only a type's name for a condition is in no literal, and drops out. */
    private static Clause clause(Query rule) {
        List<Literal> literals = new ArrayList<>();
        rule.body().forEach(literal -> literals.add(literal.negate()));
        Atom head = rule.head();
        literals.add(head);
        return new Clause(literals, rule.withoutUnusedVariables().types());
    }
}
