package dev.hunch.directed.account;

import dev.hunch.learn.Reading;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Query;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Template;
import dev.hunch.logic.Term;
import dev.hunch.syntax.Prose;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One statement as a sentence, with tables of its numbers. */
record StatementReading(
        Attribute target, Influence influence, StatementNumbers numbers, List<InfluentWords> influents) {
    private static final int LONGEST_LIST = 120;

    StatementReading(Attribute target, Influence influence, StatementNumbers numbers) {
        this(target, influence, numbers, InfluentWords.of(influence));
    }

    String sentence() {
        Statement statement = influence.statement();
        List<String> causes = Stream.of(
                        marked().stream().map(variable -> "what " + variable + " is"),
                        subjects().stream(),
                        influence.slopes().stream().map(StatementReading::subject))
                .flatMap(some -> some)
                .toList();

        String resultant = Prose.literal(statement.resultant());
        return (statement.conditions().isEmpty() ? "" : "Where " + Prose.all(statement.conditions()) + ": ")
                + (causes.isEmpty() ? "this rule bears on " + resultant : resultant + " depends on " + listed(causes))
                + ".";
    }

    /** The variables of its template. */
    List<String> marked() {
        return influence.template().variables().stream().map(Term::text).toList();
    }

    /** A cause may have an "and" of its own, so each gets its own "on". A long list is left to the tables. */
    private String listed(List<String> causes) {
        String all = String.join(", and on ", causes);
        return causes.size() == 1 || all.length() <= LONGEST_LIST
                ? all
                : Words.count(causes.size(), causes.size() == influence.slopes().size() ? "number" : "thing");
    }

    static String subject(Slope slope) {
        return Prose.term(slope.number().written());
    }

    /** The same, and how instances count together if an example can have several. */
    String fullSentence() {
        Statement statement = influence.statement();
        Stream<Atom> plain = statement.influents().stream()
                .flatMap(own -> own instanceof Influent.Plain atom ? Stream.of(atom.atom()) : Stream.empty());
        List<Atom> atoms = Lists.concat(Clause.atoms(statement.conditions()), plain.toList());
        boolean several = !statement.resultant().variables().containsAll(Clause.variables(atoms));
        return sentence() + (several ? " " + numbers.combination(influence) : "");
    }

    Reading.Scope scope(List<Query> queries) {
        return new Reading.Scope(target.keys(target.name()), queries);
    }

    /** The state of each influent on a row. */
    List<String> states(int row) {
        return IntStream.range(0, influents.size())
                .mapToObj(i -> influents.get(i).states().get(influence.caseOf(i, row)))
                .toList();
    }

    List<Reading.Table> tables() {
        return Stream.of(
                        rows(),
                        copies(),
                        slopes("For each 1 of", Slope.Line::perUnit),
                        slopes("Where this is missing", Slope.Line::missing),
                        weight())
                .filter(table -> !table.lines().isEmpty())
                .toList();
    }

    private List<String> subjects() {
        return influents.stream().map(InfluentWords::subject).toList();
    }

    private Reading.Table rows() {
        return new Reading.Table(
                subjects(),
                numbers.columns(target),
                IntStream.range(0, influence.rows())
                        .mapToObj(row -> new Reading.Line(
                                states(row),
                                numbers.row(target, influence, row),
                                Optional.of(scope(influence.instances(row)))))
                        .filter(line -> !line.numbers().isEmpty())
                        .toList());
    }

    /** The rows of a template's copies. Those that lie furthest from the rows that they all share come first. */
    private Reading.Table copies() {
        record Copy(Reading.Line line, double distance) {}
        List<Copy> all = new ArrayList<>();
        for (Template.Copy copy : numbers.areInTheModel() ? influence.template().copies() : List.<Template.Copy>of()) {
            new TreeMap<>(copy.table()).forEach((row, entry) -> {
                List<Double> own = StatementNumbers.shown(target, entry.probabilities());
                List<Double> shared = numbers.row(target, influence, row);
                all.add(new Copy(
                        new Reading.Line(Lists.concat(copy.constants(), states(row)), own, Optional.empty()),
                        IntStream.range(0, own.size())
                                .mapToDouble(i -> Math.abs(own.get(i) - shared.get(i)))
                                .sum()));
            });
        }
        return new Reading.Table(
                Lists.concat(marked(), subjects()),
                numbers.columns(target),
                all.stream()
                        .sorted(Comparator.comparingDouble(copy -> -copy.distance()))
                        .map(Copy::line)
                        .toList());
    }

    /** One part of each slope's line, unless that adds nothing. */
    private Reading.Table slopes(String heading, Function<Slope.Line, List<Double>> part) {
        return new Reading.Table(
                List.of(heading),
                StatementNumbers.byLevel(target, numbers.slopeUnit()),
                influence.slopes().stream()
                        .map(slope -> new Reading.Line(
                                List.of(subject(slope)),
                                StatementNumbers.shown(target, part.apply(numbers.line(target, influence, slope))),
                                Optional.empty()))
                        .filter(line -> line.numbers().stream().anyMatch(number -> number != 0))
                        .toList());
    }

    private Reading.Table weight() {
        List<Reading.Column> column = Reading.Column.of(Reading.Unit.WEIGHT);
        return influence
                .statement()
                .weight()
                .filter(weight ->
                        numbers.areInTheModel() && !influence.statement().isTranslated())
                .map(weight -> Reading.Table.of(column, List.of(weight.value())))
                .orElse(new Reading.Table(List.of(), column, List.of()));
    }
}
