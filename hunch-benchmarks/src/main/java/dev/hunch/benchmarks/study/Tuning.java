package dev.hunch.benchmarks.study;

import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.function.UnaryOperator;

/** Question 4: how much each family moves when the rules are reworded, and when one setting changes. */
final class Tuning {
    private record Variant(String title, UnaryOperator<Settings.Builder> change) {}

    private static final List<Variant> VARIANTS = List.of(
            new Variant("Log loss for directed rows", settings -> settings.loss(Settings.Loss.LOG)),
            new Variant("No prior", settings -> settings.dirichletPrior(0).gaussianPrior(Double.POSITIVE_INFINITY)),
            new Variant(
                    "Strong prior (dirichlet:10, gaussian:0.2)",
                    settings -> settings.dirichletPrior(10).gaussianPrior(0.2)),
            new Variant("No unit clause", settings -> settings.unitClauses(false)));

    private Tuning() {}

    static List<Table> run(Lab lab) {
        List<World> areas = lab.areas();
        Model[] models = {lab.model("uw-as-printed"), lab.model("uw-own-work")};
        Rows usual = lab.compare(Lab.settings(), areas, models);
        var wording = new Table(
                "Question 4: the gain from rewording the two rules, on all of UW-CSE",
                "Row",
                "In log-likelihood",
                "In AUC-PR");
        for (String name : Lab.LEARNERS) {
            Score before = usual.score("uw-as-printed:" + name);
            Score after = usual.score("uw-own-work:" + name);
            wording.add(
                    name,
                    Cells.change(before, after, Metric.LOG_LIKELIHOOD),
                    Cells.change(before, after, Metric.AUC_PR));
        }
        var settings = new Table(
                "Question 4: the change in log-likelihood / AUC-PR from one setting, with the reworded rules",
                "Setting",
                Lab.LEARNERS);
        for (Variant variant : VARIANTS) {
            Rows varied = lab.compare(variant.change().apply(Lab.settings()), areas, models[1]);
            settings.add(
                    variant.title(),
                    Lab.LEARNERS.stream()
                            .map(name -> {
                                Score before = usual.score("uw-own-work:" + name);
                                return Cells.untestedChange(before, varied.score(name), Metric.LOG_LIKELIHOOD) + " / "
                                        + Cells.untestedChange(before, varied.score(name), Metric.AUC_PR);
                            })
                            .toList());
        }
        return List.of(wording, settings);
    }
}
