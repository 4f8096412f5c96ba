package dev.hunch.task;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.family.Family;
import dev.hunch.family.Option;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Release;
import dev.hunch.logic.Lists;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The record, at the top of a file that Hunch writes, of how it was made. */
final class Provenance {
    private Provenance() {}

    static List<String> ofLearning(Settings settings, Family<?> family, String ownOptions, List<String> data, Fit fit) {
        String prior =
                family.options().contains(Option.DIRICHLET_PRIOR) ? dirichletPrior(settings) : weightPrior(settings);
        List<String> lines = new ArrayList<>(Release.learned(options(ownOptions, prior, settings), data, fit));
        // These say what learning chose where the settings left it open.
        fit.notes().stream()
                .filter(note -> note.kind() == Note.Kind.SETTINGS)
                .map(Note::text)
                .forEach(lines::add);
        return lines;
    }

    static List<String> ofComparison(Settings settings, List<Examples> worlds, int folds) {
        String own = settings.combine().map(rule -> "--combine " + rule + " ").orElse("")
                + (settings.rows().stream().anyMatch(row -> row.endsWith(Contender.DISCOVERED)) ? search(settings) : "")
                + (settings.givenLabels() ? "--given-labels " : "")
                + (settings.splitTime().isPresent()
                        ? "--split-time " + settings.splitTime().get() + " "
                        : worlds.size() == 1 || (folds > 1 && folds < worlds.size())
                                ? "--folds " + folds + " "
                                : folds == 1
                                        ? "--test "
                                                + worlds.get(worlds.size() - 1)
                                                        .world()
                                                        .name() + " "
                                        : "")
                + Stages.options(settings).clausal();
        String options = options(own, dirichletPrior(settings) + " --prior " + weightPrior(settings), settings);
        return Lists.concat(List.of("version " + Release.version(), "settings " + options), Release.data(worlds));
    }

    /** The record, and then the options under which its worlds were read, if they had any. */
    static List<String> withReading(List<String> record, List<WorldSource> worlds) {
        return Stream.concat(
                        record.stream(),
                        worlds.stream()
                                .filter(world -> !world.options().isEmpty())
                                .map(world -> "read " + world.name() + " with " + String.join(" ", world.options())))
                .toList();
    }

    static String dirichletPrior(Settings settings) {
        return settings.dirichletPrior() > 0 ? "dirichlet:" + Words.number(settings.dirichletPrior()) : "none";
    }

    static String weightPrior(Settings settings) {
        return Stages.fitting(settings).priors().ofWeights();
    }

    private static String options(String own, String prior, Settings settings) {
        return candidates(settings) + own
                + "--loss " + Words.lower(settings.loss())
                + " --optimizer " + Words.lower(settings.optimizer())
                + " --prior " + prior
                + " --negatives " + (Double.isFinite(settings.negatives()) ? Words.number(settings.negatives()) : "all")
                + " --seed " + settings.seed();
    }

    static String ofSearch(Settings settings) {
        return candidates(settings) + search(settings) + "--seed " + settings.seed();
    }

    static String search(Settings settings) {
        return "--rules "
                + (settings.rules().isPresent()
                        ? Integer.toString(settings.rules().getAsInt())
                        : "all")
                + " --to " + Words.lower(settings.language()) + " "
                + settings.time()
                        .map(time -> "--time " + Words.number((double) time.toMillis() / 1000) + " ")
                        .orElse("");
    }

    private static String candidates(Settings settings) {
        return settings.target().map(target -> "--target '" + target + "' ").orElse("")
                + settings.where().map(where -> "--where '" + where + "' ").orElse("")
                + (settings.listed() ? "--listed " : "")
                + settings.splitBy()
                        .map(grouping -> "--split-by " + grouping + " ")
                        .orElse("");
    }

    static List<String> ofTranslation(Settings settings, String model, String to) {
        return List.of(
                "translated by version " + Release.version() + " from " + model,
                "settings --to " + to + (settings.unitClauses() ? "" : " --no-unit-clauses"));
    }
}
