package dev.hunch.benchmarks.study;

import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.stream.Collectors;

/** An experiment for each cause that the study suspects of Markov logic's low figures. Each removes that cause alone. */
final class Causes {
    /** It puts the figures near the scale of the published ones, whose ratio the study does not give. */
    private static final double RATIO = 3;

    /** An expert's guess that each rule holds, one standard deviation of the prior above zero. */
    private static final double EXPERT_WEIGHT = 2;

    private static final List<Metric> METRICS = List.of(Metric.LIKELIHOOD, Metric.LOG_LIKELIHOOD, Metric.AUC_PR);

    private final Lab lab;
    private final List<World> areas;
    private final Clauses two;
    private final Table table = new Table(
            "The five suspected causes: UW-CSE, 3 false pairs to each true one",
            "Change",
            "Unit clause",
            "Likelihood before",
            "Change in likelihood",
            "In log-likelihood",
            "In AUC-PR");

    private Causes(Lab lab) {
        this.lab = lab;
        areas = lab.areas();
        two = lab.twoClauses();
    }

    static List<Table> run(Lab lab) {
        var causes = new Causes(lab);
        List<Boolean> unitClauses = List.of(false, true);
        unitClauses.forEach(causes::fewParameters);
        causes.unitClause();
        unitClauses.forEach(causes::zeroMeanPrior);
        unitClauses.forEach(causes::mostProbableWorld);
        unitClauses.forEach(causes::predicatePerValue);
        return List.of(causes.table);
    }

    private void fewParameters(boolean unit) {
        Rows rows =
                lab.compare(settings(unit).rows(List.of("mln-clause", "mln-table")), areas, lab.model("uw-as-printed"));
        add(
                "1. A clause for each rule, to one for each table row",
                unit,
                rows.score("mln-clause"),
                rows.score("mln-table"));
    }

    /** The unit clause is written out, so that both networks can be in one comparison. */
    private void unitClause() {
        Rows rows = lab.compare(
                settings(false),
                areas,
                two.model("without"),
                two.plus("advisedBy(s, p)").model("with"));
        add("2. No unit clause, to one", false, rows.score("without"), rows.score("with"));
        for (String name : List.of("without", "with")) {
            table.remark("Mean weights " + name + " the unit clause: "
                    + rows.row(name).numbers().stream()
                            .map(number -> Cells.fixed(
                                            number.byFold().stream()
                                                    .mapToDouble(Double::doubleValue)
                                                    .average()
                                                    .orElseThrow(),
                                            2)
                                    + " for `" + number.rule() + "`")
                            .collect(Collectors.joining("; "))
                    + ".");
        }
    }

    private void zeroMeanPrior(boolean unit) {
        Rows rows = lab.compare(
                settings(unit),
                areas,
                two.model("zero"),
                two.weighted(EXPERT_WEIGHT).model("expert"));
        add("3. Prior mean 0, to " + Cells.fixed(EXPERT_WEIGHT, 0), unit, rows.score("zero"), rows.score("expert"));
    }

    /** Both sides use the perceptron, so that only the counts differ. */
    private void mostProbableWorld(boolean unit) {
        Settings.Builder perceptron = settings(unit).optimizer(Settings.Optimizer.PERCEPTRON);
        Score map =
                lab.compare(perceptron.mapCounts(true), areas, two.model("two")).score("two");
        Score expected = lab.compare(perceptron.mapCounts(false), areas, two.model("two"))
                .score("two");
        table.add(
                "4. Most probable world, to exact expectations",
                unit ? "Yes" : "No",
                Cells.value(map, Metric.LIKELIHOOD),
                METRICS.stream()
                        .map(metric -> Cells.untestedChange(map, expected, metric))
                        .toList());
    }

    private void predicatePerValue(boolean unit) {
        Rows rows = lab.compare(
                settings(unit).rows(List.of("mln-table")),
                areas,
                lab.model("uw-per-value"),
                lab.model("uw-attributes"));
        String split = "uw-per-value:mln-table";
        String whole = "uw-attributes:mln-table";
        add(
                "5. A predicate for each value (" + rows.parameters(split) + " weights), to functions ("
                        + rows.parameters(whole) + ")",
                unit,
                rows.score(split),
                rows.score(whole));
        if (unit) {
            table.remark("Learning took " + Cells.learningTime(List.of(rows.score(split)))
                    + " with a predicate for each value, and " + Cells.learningTime(List.of(rows.score(whole)))
                    + " with functions.");
        }
    }

    private static Settings.Builder settings(boolean unit) {
        return Lab.advisingSettings().negatives(RATIO).unitClauses(unit);
    }

    private void add(String change, boolean unit, Score before, Score after) {
        table.add(
                change,
                unit ? "Yes" : "No",
                Cells.value(before, Metric.LIKELIHOOD),
                METRICS.stream()
                        .map(metric -> Cells.change(before, after, metric))
                        .toList());
    }
}
