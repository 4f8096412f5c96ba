package dev.hunch.benchmarks.study;

import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.Study;
import dev.hunch.World;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Question 2: quality against the amount of training data, and the time that learning takes. */
final class Curves {
    /** A small share of the data differs much from one draw to the next. */
    private static final int DRAWS = 5;

    private Curves() {}

    static List<Table> run(Lab lab) {
        List<World> areas = lab.areas();
        List<World> sample = lab.citationSample(CitationRows.PAIRS, CitationRows.STUDY_CHANCE, 1);
        return List.of(
                table(lab, "UW-CSE", Lab.settings(), lab.model("uw-own-work"), areas),
                table(lab, "the citation sample", CitationRows.settings(), lab.model("cora-likeness"), sample));
    }

    private static Table table(Lab lab, String data, Settings.Builder settings, Model rules, List<World> worlds) {
        List<Study.Step> steps = IntStream.rangeClosed(1, DRAWS)
                .boxed()
                .flatMap(
                        seed -> lab
                                .hunch(settings.rows(Lab.LEARNERS).seed(seed))
                                .studyCurve(List.of(rules), worlds)
                                .steps()
                                .stream())
                .toList();
        var table = new Table(
                "Question 2: Brier score (lower is better) / AUC-PR on " + data + ", by training data",
                "Share",
                "Draws",
                "Examples",
                Lab.LEARNERS);
        // A draw leaves out a share that has no true example, so the first draw need not have them all.
        List<String> shares = steps.stream()
                .map(Study.Step::label)
                .distinct()
                .sorted(Comparator.comparingDouble(share -> examples(scores(steps, share, "noisy-or"))))
                .toList();
        for (String share : shares) {
            List<Score> any = scores(steps, share, "noisy-or");
            table.add(
                    share,
                    any.size(),
                    Math.round(examples(any)),
                    Lab.LEARNERS.stream()
                            .map(name -> scores(steps, share, name))
                            .map(scores -> Cells.fixed(
                                            scores.stream()
                                                    .mapToDouble(score -> score.metric(Metric.BRIER))
                                                    .average()
                                                    .orElseThrow(),
                                            4)
                                    + " / " + Cells.mean(scores, Metric.AUC_PR))
                            .toList());
        }
        table.add(
                "Learning on all",
                "",
                "",
                Lab.LEARNERS.stream()
                        .map(name -> Cells.learningTime(scores(steps, "all", name)))
                        .toList());
        return table;
    }

    private static List<Score> scores(List<Study.Step> steps, String share, String row) {
        return steps.stream()
                .filter(step ->
                        step.label().equals(share) && step.score().name().equals(row))
                .map(Study.Step::score)
                .toList();
    }

    private static double examples(List<Score> scores) {
        return scores.stream().mapToLong(Score::trainingExamples).average().orElseThrow();
    }
}
