package dev.hunch.directed.account;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.family.Family;
import dev.hunch.learn.Reading;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Slope;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The numbers of a directed model, which stand in its own tables. */
public record TableNumbers(FociModel model, Family.Checked stated) implements StatementNumbers {
    private boolean isNumeric() {
        return model.program().hasNumericTarget();
    }

    @Override
    public List<Reading.Column> columns(Attribute target) {
        return isNumeric()
                ? Lists.concat(Reading.Column.of(Reading.Unit.MEAN), Reading.Column.of(Reading.Unit.SD))
                : StatementNumbers.byLevel(target, Reading.Unit.PROBABILITY);
    }

    @Override
    public boolean areInTheModel() {
        return true;
    }

    @Override
    public Reading.Unit slopeUnit() {
        return isNumeric() ? Reading.Unit.SHIFT : Reading.Unit.LOG_ODDS;
    }

    @Override
    public List<Double> row(Attribute target, Influence influence, int row) {
        return numbers(target, Objects.requireNonNull(influence.table().get(row)));
    }

    private static List<Double> numbers(Attribute target, Distribution entry) {
        return entry.normal()
                .map(normal -> List.of(normal.mean(), normal.deviation()))
                .orElseGet(() -> StatementNumbers.shown(target, entry.probabilities()));
    }

    @Override
    public Slope.Line line(Attribute target, Influence influence, Slope slope) {
        return slope.line().orElseThrow();
    }

    @Override
    public String combination(Influence influence) {
        String rule = influence.statement().innerRule().text();
        return switch (rule.toLowerCase(Locale.ROOT)) {
            case "mean" -> "Several cases are averaged.";
            case "noisyor" -> "Any one of several cases can bring it about.";
            case "noisyand" -> "Every one of several cases must bring it about.";
            case "product" -> "The odds of several cases are multiplied.";
            default -> "Several cases are combined by " + rule + ".";
        };
    }

    @Override
    public Optional<Reading> rest(Dependency dependency) {
        Attribute target = dependency.target();
        return dependency
                .otherwise()
                .map(entry -> Reading.standIn(
                        "Where no rule for " + target.name() + " applies.",
                        Reading.Table.of(columns(target), numbers(target, entry))));
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        return stated.reasons(with, without, target, atom);
    }
}
