package dev.hunch;

import dev.hunch.common.Settings;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Release;
import dev.hunch.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** The record, at the top of a file that Hunch writes, of how it was made. */
final class Provenance {
    private Provenance() {}

    static List<String> ofDirected(Settings settings, String rule, List<Examples> worlds, Fit fit) {
        return Release.learned(options("--combine " + rule + " ", directedPrior(settings), settings), worlds, fit);
    }

    static List<String> ofMarkov(Settings settings, List<Examples> worlds, Fit fit) {
        return Release.learned(options(markovOptions(settings), markovPrior(settings), settings), worlds, fit);
    }

    static List<String> ofComparison(Settings settings, List<Examples> worlds, int folds) {
        String own = settings.combine().map(rule -> "--combine " + rule + " ").orElse("")
                + (settings.givenLabels() ? "--given-labels " : "")
                + (worlds.size() == 1
                        ? "--folds " + folds + " "
                        : folds == 1
                                ? "--test "
                                        + worlds.get(worlds.size() - 1).world().name() + " "
                                : "")
                + markovOptions(settings);
        return Stream.concat(
                        Stream.of(
                                "version " + Release.version(),
                                "settings "
                                        + options(
                                                own,
                                                directedPrior(settings) + " --prior " + markovPrior(settings),
                                                settings)),
                        worlds.stream().map(Release::data))
                .toList();
    }

    private static String directedPrior(Settings settings) {
        return settings.dirichletPrior() > 0 ? "dirichlet:" + Words.number(settings.dirichletPrior()) : "none";
    }

    private static String markovPrior(Settings settings) {
        return Double.isFinite(settings.laplacePrior())
                ? "laplace:" + Words.number(settings.laplacePrior())
                : Double.isFinite(settings.gaussianPrior())
                        ? "gaussian:" + Words.number(settings.gaussianPrior())
                        : "none";
    }

    private static String markovOptions(Settings settings) {
        return (settings.unitClauses() ? "" : "--no-unit-clauses ") + (settings.mapCounts() ? "--counts map " : "")
                + "--method " + Words.lower(settings.method()) + " "
                + (settings.samples().isPresent()
                        ? "--samples " + settings.samples().getAsInt() + " "
                        : "");
    }

    private static String options(String own, String prior, Settings settings) {
        return settings.target().map(target -> "--target '" + target + "' ").orElse("")
                + settings.where().map(where -> "--where '" + where + "' ").orElse("")
                + (settings.listed() ? "--listed " : "")
                + settings.splitBy()
                        .map(grouping -> "--split-by " + grouping + " ")
                        .orElse("")
                + own
                + String.join(
                        " ",
                        "--loss " + Words.lower(settings.loss()),
                        "--optimizer " + Words.lower(settings.optimizer()),
                        "--prior " + prior,
                        "--negatives "
                                + (Double.isFinite(settings.negatives()) ? Words.number(settings.negatives()) : "all"),
                        "--seed " + settings.seed());
    }

    static List<String> ofTranslation(Settings settings, String model, String to) {
        return List.of(
                "translated by version " + Release.version() + " from " + model,
                "settings --to " + to + (settings.unitClauses() ? "" : " --no-unit-clauses"));
    }
}
