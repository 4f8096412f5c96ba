package dev.hunch.syntax;

import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Entry;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Name;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Term;
import dev.hunch.syntax.grammar.FociLexer;
import dev.hunch.syntax.grammar.FociParser;
import dev.hunch.text.Place;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Reads one FOCI statement and its numbers. */
final class StatementReader {
    /** How far the probabilities of a row may be from adding up to 1, as 0.33 three times is. */
    private static final double ROUNDING = 0.0101;

    private final Places places;
    private final CommonTokenStream tokens;
    private final NumberLines lines;

    StatementReader(Places places, CommonTokenStream tokens) {
        this.places = places;
        this.tokens = tokens;
        lines = new NumberLines(places);
    }

    Statement statement(FociParser.StatementContext node, List<String> comments) {
        if (node.STOP() == null) {
            throw places.of(node.atom())
                    .after()
                    .error("the statement does not end with a full stop", "Add '.' after the resultant.");
        }
        var conditions = new ConditionReader(places).read(node.condition());
        List<Influent> influents = node.influent().stream()
                .map(influent -> influent(influent, conditions))
                .toList();
        Atom resultant = conditions.atom(node.atom());
        Token qinf = node.QINF().getSymbol();
        Token stop = node.STOP().getSymbol();
        Optional<Statement.Weight> strength =
                once(node.strength().stream().map(line -> line.NUMBER()).toList(), "strengths");
        if (strength.isPresent()
                && !(strength.get().value() > 0 && strength.get().value() <= 1e12)) {
            throw strength.get()
                    .error(
                            "the strength is out of range",
                            "Give the number of examples that each row counts as, above 0 and up to 1e12.");
        }
        return new Statement(
                conditions.literals(),
                influents,
                node.WORD() == null
                        ? new Name("Mean", places.of(qinf))
                        : new Name(node.WORD().getText(), places.of(node.WORD().getSymbol())),
                resultant,
                once(node.weight().stream().map(line -> line.NUMBER()).toList(), "weights"),
                strength.stream().mapToDouble(Statement.Weight::value).findFirst(),
                node.row().stream().map(this::row).toList(),
                node.bins().stream().map(lines::cuts).toList(),
                node.slope().stream().map(lines::slope).toList(),
                comments,
                List.of(
                        text(node.getStart().getTokenIndex(), qinf.getTokenIndex() - 1),
                        text(qinf.getTokenIndex(), stop.getTokenIndex())),
                places.between(node.getStart(), stop));
    }

    /** The tokens on one line, without comments, and with a space wherever the source has any. */
    String text(int first, int last) {
        var text = new StringBuilder();
        int end = -1;
        for (Token token : tokens.get(first, last)) {
            if (token.getType() != FociLexer.COMMENT) {
                text.append(end >= 0 && token.getStartIndex() > end + 1 ? " " : "")
                        .append(token.getText());
                end = token.getStopIndex();
            }
        }
        return text.toString();
    }

    private Influent influent(FociParser.InfluentContext node, ConditionReader conditions) {
        if (node.PLUS() != null) {
            return new Influent.Each(conditions.term(node.term()));
        }
        Influent bare = bare(node, conditions);
        if (node.SLOPE() == null && node.bins() == null && !(bare instanceof Influent.Calculated)) {
            return bare;
        }
        if (node.SLOPE() != null && node.bins() != null) {
            throw places.of(node.bins())
                    .error("a number cannot have both a slope and bins", "Keep one, or write the influent twice.");
        }
        ParserRuleContext number = node.aggregate() != null
                ? node.aggregate()
                : node.literal() != null ? node.literal() : node.expression();
        return new Influent.Numeric(
                bare,
                node.SLOPE() != null,
                node.bins() == null ? List.of() : lines.cuts(node.bins()).edges(),
                text(number.getStart().getTokenIndex(), number.getStop().getTokenIndex()));
    }

    private Influent bare(FociParser.InfluentContext node, ConditionReader conditions) {
        Influent.Trend trend = node.RAISES() != null
                ? Influent.Trend.RAISES
                : node.LOWERS() != null ? Influent.Trend.LOWERS : Influent.Trend.ANY;
        if (node.aggregate() != null) {
            return aggregate(node.aggregate(), trend);
        }
        if (node.expression() != null) {
            return new Influent.Calculated(conditions.expression(node.expression()), trend);
        }
        if (node.literal().NOT() != null) {
            throw places.of(node)
                    .error("an influent cannot be negated", "Remove the '!': the table has rows for both values.");
        }
        return new Influent.Plain(
                node.term() == null
                        ? conditions.atom(node.literal().atom())
                        : conditions.withValue(node.literal().atom(), node.term()),
                trend);
    }

    private Influent aggregate(FociParser.AggregateContext node, Influent.Trend trend) {
        Term.Summary summary = new ConditionReader(places).summary(node.summary());
        Place name = summary.place();
        Aggregator.Kind kind = summary.kind();
        List<BigDecimal> cuts = node.NUMBER().stream()
                .map(number -> lines.cut(number.getSymbol()))
                .toList();
        boolean isNumber = kind != Aggregator.Kind.EXISTS && kind != Aggregator.Kind.MODE;
        if (isNumber && cuts.isEmpty()) {
            return new Influent.Calculated(summary, trend);
        }
        if (!isNumber && !cuts.isEmpty()) {
            throw name.error("'" + name.text() + "' gives no number", "Remove the threshold or the bins.");
        }
        if (IntStream.range(1, cuts.size()).anyMatch(i -> cuts.get(i).compareTo(cuts.get(i - 1)) <= 0)) {
            throw places.of(node.BINS().getSymbol())
                    .error("the edges of the bins must rise", "Put them in order, each once.");
        }
        return new Influent.Aggregate(
                kind,
                summary.subject(),
                summary.body(),
                Optional.ofNullable(node.operator).map(token -> Constraint.Operator.of(token.getText())),
                cuts,
                trend,
                name);
    }

    private Optional<Statement.Weight> once(List<TerminalNode> numbers, String what) {
        if (numbers.size() > 1) {
            throw places.of((ParserRuleContext) numbers.get(1).getParent())
                    .error("the statement has two " + what, "Keep one of the two.");
        }
        return numbers.stream()
                .map(number -> new Statement.Weight(
                        Double.parseDouble(number.getText()),
                        number.getParent() instanceof FociParser.WeightContext line && line.FIXED() != null,
                        places.of(number.getSymbol())))
                .findFirst();
    }

    private Statement.Row row(FociParser.RowContext node) {
        return new Statement.Row(
                node.value().stream().map(places::name).toList(), entry(node.entry()), places.of(node));
    }

    Entry entry(FociParser.EntryContext node) {
        if (node.normal() != null) {
            return new Entry(
                    List.of(),
                    List.of(),
                    Optional.of(lines.normal(node.normal())),
                    node.FIXED() != null,
                    places.of(node));
        }
        List<Double> probabilities = node.NUMBER().stream()
                .map(number -> probability(number.getSymbol()))
                .toList();
        double sum = probabilities.stream().mapToDouble(p -> p).sum();
        if (node.LBRACE() != null && Math.abs(sum - 1) > ROUNDING) {
            throw places.of(node)
                    .error(
                            String.format(Locale.ROOT, "the probabilities add up to %.4g, not 1", sum),
                            "Give each value its probability.");
        }
        return new Entry(
                node.value().stream().map(places::name).toList(),
                probabilities,
                Optional.empty(),
                node.FIXED() != null,
                places.of(node));
    }

    private double probability(Token number) {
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
