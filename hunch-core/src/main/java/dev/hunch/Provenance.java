package dev.hunch;

import dev.hunch.common.Settings;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The record, at the top of a file that Hunch writes, of how it was made. */
final class Provenance {
    /** Rises when a learned model's file changes in a way that needs a migration. */
    private static final int MODEL_FORMAT = 1;

    private Provenance() {}

    static String version() {
        try (InputStream file = Objects.requireNonNull(Provenance.class.getResourceAsStream("version.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> ofLearning(Settings settings, String rule, List<Examples> worlds, Fit fit) {
        List<String> lines = new ArrayList<>();
        lines.add("learned by version " + version() + ", model format " + MODEL_FORMAT);
        lines.add(String.join(
                " ",
                "settings --combine " + rule,
                "--loss " + settings.loss().name().toLowerCase(Locale.ROOT),
                "--optimizer " + settings.optimizer().name().toLowerCase(Locale.ROOT),
                "--prior "
                        + (settings.dirichletPrior() > 0
                                ? "dirichlet:" + Words.number(settings.dirichletPrior())
                                : "none"),
                "--negatives " + (Double.isFinite(settings.negatives()) ? Words.number(settings.negatives()) : "all"),
                "--seed " + settings.seed()));
        for (Examples world : worlds) {
            lines.add("data " + world.world().name() + " ("
                    + Words.count(world.labels().size(), "example") + ", "
                    + world.labels().positives() + " true)");
        }
        lines.add(String.format(
                Locale.ROOT,
                "%s after %s, objective %.6f",
                fit.converged() ? "converged" : "did not converge",
                Words.count(fit.iterations(), "iteration"),
                fit.objective()));
        return lines;
    }

    static List<String> ofTranslation(Settings settings, String model, String to) {
        return List.of(
                "translated by version " + version() + " from " + model,
                "settings --to " + to + (settings.unitClauses() ? "" : " --no-unit-clauses"));
    }
}
