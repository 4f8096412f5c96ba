package dev.hunch.benchmarks.study;

import dev.hunch.Comparison;
import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.Metric;
import java.util.List;
import java.util.stream.IntStream;

/** The five rows of the study's table on UW-CSE, at several class ratios, since it does not give its own. */
final class AdvisingRows {
    private record Line(String title, String row, String published) {}

    private static final int MORE_RULES = 7;
    private static final int RANDOM_CHOICES = 10;
    private static final List<Double> RATIOS = List.of(1.0, 2.0, 3.0, 4.0, 10.0, Double.POSITIVE_INFINITY);
    private static final List<Line> DIRECTED = List.of(
            new Line("Base rate", "uw-as-printed:base-rate", ""),
            new Line("CR-Learner: weighted-mean", "uw-as-printed:weighted-mean", "0.74"),
            new Line("CR-Learner: noisy-or", "uw-as-printed:noisy-or", "0.74"),
            new Line("noisy-or, reworded", "uw-own-work:noisy-or", ""));
    private static final List<Line> MARKOV = List.of(
            new Line("MLN-2", "uw-as-printed:mln-clause", "0.50"),
            new Line("MLN-N", "uw-as-printed:mln-table", "0.52"),
            new Line("MLN, seven more rules", "seven", "about 0.57"),
            new Line("MLN, about 55 rules", "many", "0.67"));

    private AdvisingRows() {}

    static List<Table> run(Lab lab) {
        List<World> areas = lab.areas();
        Clauses many = lab.knowledgeBase().withoutIdentity();
        Model[] models = {
            lab.model("uw-as-printed"),
            lab.model("uw-own-work"),
            sevenMore(lab, many.aboutAdvising()).model("seven"),
            many.model("many")
        };
        var table = new Table(
                "UW-CSE: average likelihood, by false pairs to each true one",
                "Row",
                "Published",
                RATIOS.stream()
                        .map(ratio -> ratio.isInfinite() ? "All" : Cells.fixed(ratio, 0))
                        .toList());
        add(table, DIRECTED, "", byRatio(lab, DIRECTED, true, areas, models));
        add(table, MARKOV, ", no unit clause", byRatio(lab, MARKOV, false, areas, models));
        add(table, MARKOV, ", unit clause", byRatio(lab, MARKOV, true, areas, models));
        table.remark("The large set has " + many.formulas().size() + " rules. The seven are the first of the "
                + many.aboutAdvising().formulas().size() + " that tie advising to other evidence:");
        table.remark("    "
                + String.join("\n    ", many.aboutAdvising().first(MORE_RULES).formulas()));
        return List.of(table, otherSevens(lab, many.aboutAdvising(), areas));
    }

    static Clauses sevenMore(Lab lab, Clauses eligible) {
        return lab.twoClauses().plus(eligible.first(MORE_RULES));
    }

    private static List<Rows> byRatio(
            Lab lab, List<Line> lines, boolean unitClauses, List<World> areas, Model[] models) {
        return RATIOS.stream()
                .map(ratio -> lab.compare(
                        Lab.settings()
                                .negatives(ratio)
                                .unitClauses(unitClauses)
                                .rows(lines.stream().map(Line::row).toList()),
                        areas,
                        models))
                .toList();
    }

    private static void add(Table table, List<Line> lines, String suffix, List<Rows> byRatio) {
        for (Line line : lines) {
            table.add(
                    line.title() + suffix,
                    line.published(),
                    byRatio.stream()
                            .map(rows -> Cells.value(rows.score(line.row()), Metric.LIKELIHOOD))
                            .toList());
        }
    }

    /** The study does not name its seven, so this shows how much the choice matters. */
    private static Table otherSevens(Lab lab, Clauses eligible, List<World> areas) {
        var table = new Table(
                "UW-CSE: " + RANDOM_CHOICES + " random choices of the seven, at 3 false pairs to each true one",
                "Unit clause",
                "Likelihood",
                "AUC-PR");
        Model[] models = IntStream.range(0, RANDOM_CHOICES)
                .mapToObj(seed -> sevenMore(lab, eligible.shuffled(seed)).model("choice" + seed))
                .toArray(Model[]::new);
        for (boolean unitClauses : List.of(false, true)) {
            List<Score> scores = lab
                    .compare(Lab.advisingSettings().negatives(3).unitClauses(unitClauses), areas, models)
                    .comparison()
                    .rows()
                    .stream()
                    .map(Comparison.Row::pooled)
                    .toList();
            table.add(
                    unitClauses ? "Yes" : "No",
                    Cells.range(scores, Metric.LIKELIHOOD),
                    Cells.range(scores, Metric.AUC_PR));
        }
        return table;
    }
}
