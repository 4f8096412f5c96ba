package dev.hunch.learn;

import dev.hunch.logic.Lists;
import dev.hunch.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** This release's version, and the lines by which it signs a learned model. */
public final class Release {
    /** Rises when a learned model's file changes in a way that needs a migration. */
    private static final int MODEL_FORMAT = 1;

    private Release() {}

    public static String version() {
        try (InputStream file = Objects.requireNonNull(Release.class.getResourceAsStream("/dev/hunch/version.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first line of a model that was made in this way. */
    public static String heading(String made) {
        return made + " by version " + version() + ", model format " + MODEL_FORMAT;
    }

    /** The lines at the top of a learned model. The data is a line of {@link #data} for each world. */
    public static List<String> learned(String settings, List<String> data, Fit fit) {
        return Lists.concat(List.of(heading("learned"), "settings " + settings), data, List.of(fit.summary()));
    }

    public static List<String> data(List<Examples> worlds) {
        return worlds.stream().map(Release::data).toList();
    }

    public static String data(Examples world) {
        return String.format(
                Locale.ROOT,
                "data %s (%s%s)",
                world.world().name(),
                Words.count(world.count(world.labels()), "example"),
                world.labels().isNumeric()
                        ? ""
                        : String.format(Locale.ROOT, ", %,d true", world.trues(world.labels())));
    }
}
