package dev.hunch;

import dev.hunch.common.Settings;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Release;
import dev.hunch.text.Words;
import java.util.List;

/** The record, at the top of a file that Hunch writes, of how it was made. */
final class Provenance {
    private Provenance() {}

    static List<String> ofDirected(Settings settings, String rule, List<Examples> worlds, Fit fit) {
        String prior = settings.dirichletPrior() > 0 ? "dirichlet:" + Words.number(settings.dirichletPrior()) : "none";
        return ofLearning("--combine " + rule + " ", prior, settings, worlds, fit);
    }

    static List<String> ofMarkov(Settings settings, List<Examples> worlds, Fit fit) {
        String prior = Double.isFinite(settings.laplacePrior())
                ? "laplace:" + Words.number(settings.laplacePrior())
                : Double.isFinite(settings.gaussianPrior())
                        ? "gaussian:" + Words.number(settings.gaussianPrior())
                        : "none";
        String own = (settings.unitClauses() ? "" : "--no-unit-clauses ")
                + (settings.mapCounts() ? "--counts map " : "")
                + "--method " + Words.lower(settings.method()) + " "
                + (settings.samples().isPresent()
                        ? "--samples " + settings.samples().getAsInt() + " "
                        : "");
        return ofLearning(own, prior, settings, worlds, fit);
    }

    private static List<String> ofLearning(
            String own, String prior, Settings settings, List<Examples> worlds, Fit fit) {
        String options = settings.target()
                        .map(target -> "--target '" + target + "' ")
                        .orElse("")
                + settings.where().map(where -> "--where '" + where + "' ").orElse("")
                + (settings.listed() ? "--listed " : "")
                + own
                + String.join(
                        " ",
                        "--loss " + Words.lower(settings.loss()),
                        "--optimizer " + Words.lower(settings.optimizer()),
                        "--prior " + prior,
                        "--negatives "
                                + (Double.isFinite(settings.negatives()) ? Words.number(settings.negatives()) : "all"),
                        "--seed " + settings.seed());
        return Release.learned(options, worlds, fit);
    }

    static List<String> ofTranslation(Settings settings, String model, String to) {
        return List.of(
                "translated by version " + Release.version() + " from " + model,
                "settings --to " + to + (settings.unitClauses() ? "" : " --no-unit-clauses"));
    }
}
