package dev.hunch.directed.account;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.family.Family;
import dev.hunch.learn.Reading;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Slope;
import java.util.List;
import java.util.Optional;

/** The numbers that were learned for a model's statements, by either family. */
public interface StatementNumbers {
    /** What each number of a row is. */
    List<Reading.Column> columns(Attribute target);

    /** Whether the statements' own weights and templates are among them. A translation has no use for those. */
    boolean areInTheModel();

    /** What a slope adds. */
    Reading.Unit slopeUnit();

    /** Empty if the row has no numbers of its own. */
    List<Double> row(Attribute target, Influence influence, int row);

    Slope.Line line(Attribute target, Influence influence, Slope slope);

    /** The sentence that says how several instances of a statement count together. */
    String combination(Influence influence);

    /** What a target gets apart from its statements. */
    Optional<Reading> rest(Dependency dependency);

    /** A reason that has the text and the place of a statement is that statement's. */
    Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom);

    /** A column for each value of a many-valued target, or one for being true. */
    static List<Reading.Column> byLevel(Attribute target, Reading.Unit unit) {
        return target.isBinary()
                ? Reading.Column.of(unit)
                : target.values().stream()
                        .map(value -> new Reading.Column(unit, value))
                        .toList();
    }

    /** Those of some numbers by level that the columns are for. */
    static List<Double> shown(Attribute target, List<Double> byLevel) {
        return target.isBinary() ? byLevel.subList(1, 2) : byLevel;
    }
}
