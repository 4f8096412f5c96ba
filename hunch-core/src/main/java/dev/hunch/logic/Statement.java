package dev.hunch.logic;

import dev.hunch.text.Place;
import dev.hunch.text.Placed;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A first-order conditional influence statement, as it is written.
 *
 * @param strength how many examples each row of the typed table counts as, in learning
 * @param heading its text without the numbers, in one or two lines
 */
public record Statement(
        List<Literal> conditions,
        List<Influent> influents,
        Name innerRule,
        Atom resultant,
        Optional<Weight> weight,
        OptionalDouble strength,
        List<Row> table,
        List<Cuts> cuts,
        List<Line> lines,
        List<String> comments,
        List<String> heading,
        Place place)
        implements Placed {

    /** Learning leaves a fixed one alone. */
    public record Weight(double value, boolean fixed, Place place) implements Placed {}

    /** The influents' values, and the resultant's distribution under them. */
    public record Row(List<Name> values, Entry entry, Place place) implements Placed {
        public Row {
            values = List.copyOf(values);
        }
    }

    /** A line of cuts, for the next number that has neither bins nor a slope. */
    public record Cuts(List<BigDecimal> edges, Place place) implements Placed {
        public Cuts {
            edges = List.copyOf(edges);
        }
    }

    /** The line of the next influent that has a {@link Slope}. */
    public record Line(Amounts perUnit, double centre, Optional<Amounts> missing, Place place) implements Placed {}

    /** A number for each named value, or a single one, for being true. */
    public record Amounts(List<Name> values, List<Double> numbers, Place place) implements Placed {
        public Amounts {
            values = List.copyOf(values);
            numbers = List.copyOf(numbers);
        }
    }

    public Statement {
        conditions = List.copyOf(conditions);
        influents = List.copyOf(influents);
        table = List.copyOf(table);
        cuts = List.copyOf(cuts);
        lines = List.copyOf(lines);
        comments = List.copyOf(comments);
        heading = List.copyOf(heading);
    }

    public Statement withWeight(double value) {
        return new Statement(
                conditions,
                influents,
                innerRule,
                resultant,
                Optional.of(new Weight(value, false, place)),
                strength,
                table,
                cuts,
                lines,
                comments,
                heading,
                place);
    }

    /** Whether it has a slope or a template. */
    public boolean hasTerms() {
        return influents.stream()
                .anyMatch(influent -> influent instanceof Influent.Each
                        || (influent instanceof Influent.Numeric number && number.slope()));
    }

    /** The same statement with the inner rule that it would have if it named none. */
    public Statement underMean() {
        return new Statement(
                conditions,
                influents,
                new Name("Mean", innerRule.place()),
                resultant,
                weight,
                strength,
                table,
                cuts,
                lines,
                comments,
                List.of(heading.get(0), heading.get(1).replaceFirst("(?i)^qinf ?\\([^)]*\\) ?", "Qinf ")),
                place);
    }

    /** The same resultant, with no condition, influent or number. */
    public Statement bare() {
        return new Statement(
                List.of(),
                List.of(),
                new Name("Mean", innerRule.place()),
                resultant,
                Optional.empty(),
                OptionalDouble.empty(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of("If {}", underMean().heading.get(1)),
                place);
    }

    /** Whether learning heeds some of its rows, and so must keep the cuts and centres that give them their meaning. */
    public boolean hasExpertRows() {
        return strength.isPresent()
                || table.stream().anyMatch(row -> row.entry().fixed());
    }

    /** Those of its conditions, its influents and its resultant. */
    public Stream<Literal> literals() {
        return Stream.of(
                        conditions.stream(),
                        influents.stream().flatMap(Influent::literals),
                        Stream.<Literal>of(resultant))
                .flatMap(part -> part);
    }

    public boolean hasFixedWeight() {
        return weight.filter(Weight::fixed).isPresent();
    }

    /** Whether the user wrote it in another language, and so has never seen its table. */
    public boolean isTranslated() {
        return place.origin().isPresent();
    }

    /** On one line, without its numbers, or else as the user wrote it in another language. */
    public String text() {
        return place.origin().map(Place::clauseText).orElseGet(() -> String.join(" ", heading));
    }
}
