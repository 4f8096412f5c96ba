package dev.hunch.cli;

import dev.hunch.common.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that can make several worlds of one. */
final class SplitOption {
    @Option(
            names = "--split-by",
            paramLabel = "PREDICATE",
            order = 8,
            description = "Make a world of each group in facts such as area(Ann, North).")
    @Nullable
    String predicate;

    void applyTo(Settings.Builder settings) {
        if (predicate != null) {
            settings.splitBy(predicate);
        }
    }
}
