package dev.hunch.syntax;

import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Name;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Statement;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Writes a FOCI model that reads back as the same model, to the last bit of each number. */
public final class FociWriter {
    private FociWriter() {}

    /** The program's text, under a comment that holds the lines of {@code provenance}. */
    public static String write(FociProgram program, List<String> provenance) {
        List<String> lines = new ArrayList<>(Printing.provenance(provenance));
        lines.add("");
        lines.addAll(program.comments());
        program.types().forEach(type -> lines.add(Printing.type(type.type(), type.constants())));
        program.predicates().forEach(predicate -> lines.add(predicate.toString()));
        lines.add("");
        lines.add(program.outerRule().map(Name::text).orElse("CR") + " {");
        for (Statement statement : program.statements()) {
            statement(statement, lines);
            lines.add("");
        }
        program.otherwise().ifPresent(value -> lines.add("  otherwise -> " + Words.number(value)));
        lines.add("}");
        return String.join("\n", lines) + "\n";
    }

    private static void statement(Statement statement, List<String> lines) {
        statement.comments().forEach(comment -> lines.add("  " + comment));
        lines.add("  If {" + literals(statement.conditions()) + "} then " + literals(statement.influents()));
        lines.add("  Qinf (" + statement.innerRule().text() + ") " + literals(List.of(statement.resultant())) + ".");
        statement.weight().ifPresent(weight -> lines.add("    weight " + Words.number(weight.value())));
        for (int row = 0; row < statement.table().size(); row++) {
            String values = statement.rowName(row).replace("true,", "true, ");
            lines.add("    " + values + (values.endsWith("true") ? "  -> " : " -> ")
                    + Words.number(statement.table().get(row)));
        }
    }

    /** Each term is spelt as the user spelt it. */
    private static String literals(List<? extends Literal> literals) {
        return new Notation(term -> term.place().text()).literals(literals, ", ");
    }
}
