package dev.hunch.syntax;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Comparison;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Name;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Term;
import dev.hunch.syntax.grammar.FociParser;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.antlr.v4.runtime.Token;

/** Reads one FOCI statement and its numbers. */
final class StatementReader {
    private final Places places;

    StatementReader(Places places) {
        this.places = places;
    }

    Statement statement(FociParser.StatementContext node, List<String> comments) {
        if (node.STOP() == null) {
            throw places.of(node.atom())
                    .after()
                    .error("the statement does not end with a full stop", "Add '.' after the resultant.");
        }
        if (node.literal().size() > Statement.MAX_INFLUENTS) {
            throw places.of(node.literal(Statement.MAX_INFLUENTS))
                    .error(
                            "a statement can have at most " + Statement.MAX_INFLUENTS + " influents",
                            "Each influent doubles the table. Split the statement, or turn influents into conditions.");
        }
        var statement = new Statement(
                node.condition().stream().map(this::condition).toList(),
                node.literal().stream().map(this::influent).toList(),
                new Name(node.WORD().getText(), places.of(node.WORD().getSymbol())),
                atom(node.atom()),
                Optional.empty(),
                List.of(),
                comments,
                places.between(node.getStart(), node.STOP().getSymbol()));
        return statement.withNumbers(weight(node.weight()), table(statement, node.row()));
    }

    Literal condition(FociParser.ConditionContext node) {
        if (node.operator == null) {
            Atom atom = atom(node.literal().atom());
            return node.literal().NOT() == null ? atom : atom.negate();
        }
        Comparison.Operator operator = Comparison.Operator.of(node.operator.getText());
        return new Comparison(term(node.term(0)), operator, term(node.term(1)), places.of(node));
    }

    private Atom influent(FociParser.LiteralContext node) {
        if (node.NOT() != null) {
            throw places.of(node)
                    .error("an influent cannot be negated", "Remove the '!': the table has rows for both values.");
        }
        return atom(node.atom());
    }

    private Atom atom(FociParser.AtomContext node) {
        Place name = places.of(node.getStart());
        refuseDottedForm(name.text(), name);
        return new Atom(name.text(), node.term().stream().map(this::term).toList(), true, name);
    }

    private Term term(FociParser.TermContext node) {
        String text = node.getText();
        Place place = places.of(node);
        if (node.STRING() != null) {
            String inner = text.substring(1, text.length() - 1);
            return new Term.Constant(Constants.isBare(inner) ? inner : text, place);
        }
        if (text.startsWith("_")) {
            throw place.error(
                    "a name that starts with '_' could be a variable or a constant",
                    "Start a variable with a capital letter, or put a constant in double quotes.");
        }
        refuseDottedForm(text, place);
        return isVariable(text) ? new Term.Variable(text, place) : new Term.Constant(text, place);
    }

    private static boolean isVariable(String name) {
        return Character.isUpperCase(name.codePointAt(0));
    }

    private static void refuseDottedForm(String name, Place place) {
        if (isVariable(name) && name.contains(".")) {
            throw place.error(
                    "the dotted form is not supported yet",
                    "Write an attribute as an atom, as in grade(S, G), or put a constant in double quotes.");
        }
    }

    private Optional<Statement.Weight> weight(List<FociParser.WeightContext> nodes) {
        if (nodes.size() > 1) {
            throw places.of(nodes.get(1)).error("the statement has two weights", "Keep one of the two.");
        }
        return nodes.stream()
                .map(node -> node.NUMBER().getSymbol())
                .map(number -> new Statement.Weight(Double.parseDouble(number.getText()), places.of(number)))
                .findFirst();
    }

    private List<Double> table(Statement statement, List<FociParser.RowContext> nodes) {
        int influents = statement.influents().size();
        var entries = new TreeMap<Integer, Double>();
        for (FociParser.RowContext node : nodes) {
            if (node.value().size() != influents) {
                throw places.of(node)
                        .error(
                                "the row has " + Words.count(node.value().size(), "value") + ", but the statement has "
                                        + Words.count(influents, "influent"),
                                "Give true or false for each influent, in order: " + statement.rowName(0) + " -> 0.5");
            }
            int row = 0;
            for (FociParser.ValueContext value : node.value()) {
                row = 2 * row + (value.TRUE() == null ? 1 : 0);
            }
            if (entries.put(row, probability(node.NUMBER().getSymbol())) != null) {
                throw places.of(node)
                        .error(
                                "the row '" + statement.rowName(row) + "' is given twice",
                                "Each combination of the influents' values needs exactly one row.");
            }
        }
        for (int row = 0; row < statement.rows() && !nodes.isEmpty(); row++) {
            if (!entries.containsKey(row)) {
                throw places.of(nodes.get(nodes.size() - 1))
                        .after()
                        .error(
                                "the table has no row for '" + statement.rowName(row) + "'",
                                "Add a line such as '" + statement.rowName(row)
                                        + " -> 0.5', or remove the table and learn it.");
            }
        }
        return new ArrayList<>(entries.values());
    }

    double probability(Token number) {
        double value = Double.parseDouble(number.getText());
        if (value < 0 || value > 1) {
            throw places.of(number)
                    .error(
                            "the probability " + number.getText() + " is out of range",
                            "Write a number from 0 to 1, such as 0.8 for 80%.");
        }
        return Math.abs(value); // "-0" is 0
    }
}
