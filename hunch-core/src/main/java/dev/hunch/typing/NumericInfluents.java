package dev.hunch.typing;

import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Quantity;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Matches a statement's lines of cuts and slopes to its numeric influents, which take them in order. */
final class NumericInfluents {
    private final Statement statement;
    private final Attribute target;
    private final Synthetics synthetics;
    private final Iterator<Statement.Cuts> cuts;
    private final Iterator<Statement.Line> lines;

    NumericInfluents(Statement statement, Attribute target, Synthetics synthetics) {
        this.statement = statement;
        this.target = target;
        this.synthetics = synthetics;
        cuts = statement.cuts().iterator();
        lines = statement.lines().iterator();
    }

    Cases binned(Influent.Numeric written, Quantity number, List<String> keyTypes) {
        var keys = new Predicate(synthetics.freshName("number"), keyTypes, written.place());
        Binning binning;
        if (!written.cuts().isEmpty()) {
            binning = new Binning(keys, number, written.cuts(), Binning.Origin.WRITTEN);
        } else if (cuts.hasNext()) {
            binning = new Binning(
                    keys,
                    number,
                    cuts.next().edges(),
                    statement.hasExpertRows() ? Binning.Origin.KEPT : Binning.Origin.LEARNED);
        } else if (statement.cuts().isEmpty() && statement.table().isEmpty()) {
            binning = new Binning(keys, number, List.of(), Binning.Origin.UNKNOWN);
        } else {
            throw written.error(
                    "the statement has rows or cuts, but no cuts for this number",
                    "Give it bins, as in bins(3, 6), or remove the statement's numbers and learn them.");
        }
        synthetics.add(binning, binning.predicates());
        return binning.cases(written.trend());
    }

    Slope sloped(Influent.Numeric written, Quantity number) {
        var slope = new Slope(number, written.trend(), Optional.empty());
        if (statement.lines().isEmpty()) {
            return slope;
        }
        if (!lines.hasNext()) {
            throw written.error(
                    "the statement has a line for another slope, but none for this one",
                    "Give each slope its line, in order, or remove the lines and learn them.");
        }
        Statement.Line line = lines.next();
        return slope.with(new Slope.Line(
                byLevel(line.perUnit()),
                line.centre(),
                line.missing().map(this::byLevel).orElse(zeros())));
    }

    /** Refuses the lines that no influent took. */
    void finish() {
        if (cuts.hasNext()) {
            throw cuts.next()
                    .error(
                            "no influent is left for these cuts",
                            "Each number that has neither bins nor a slope of its own takes one such line.");
        }
        if (lines.hasNext()) {
            throw lines.next()
                    .error(
                            "no influent is left for this slope",
                            "Each influent that has 'slope' before it takes one such line.");
        }
    }

    private List<Double> zeros() {
        return Collections.nCopies(target.values().size(), 0.0);
    }

    private List<Double> byLevel(Statement.Amounts amounts) {
        if (amounts.values().isEmpty() != target.isBinary()) {
            throw amounts.error(
                    "'" + target.name()
                            + (target.isBinary()
                                    ? "' is true or false, so this takes one number"
                                    : "' has several values, so this takes a number for each"),
                    "Write it as in "
                            + (target.isBinary()
                                    ? "0.25"
                                    : "{" + target.values().get(0) + ": 0, "
                                            + target.values().get(1) + ": 0.25}"));
        }
        return target.isBinary()
                ? List.of(0.0, amounts.numbers().get(0))
                : Tables.byLevel(amounts.values(), amounts.numbers(), target);
    }
}
