package dev.hunch.cli;

import dev.hunch.common.UsageException;
import dev.hunch.report.Commands;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The option that writes a command's result as a page. */
final class ReportOption {
    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            order = 15,
            description = "Also write the result as a page, which works offline.")
    @Nullable
    Path file;

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    /** Where a page goes, if one was asked for. */
    interface Destination {
        /** The page is made only as it is written. */
        void write(Function<Commands, String> page);
    }

    /** Refuses a bad file now, before any work is spent. That includes one which another option names. */
    Destination open(Console console, List<Path> models, List<Path> data) {
        if (file == null) {
            return page -> {};
        }
        Path own = file.toAbsolutePath().normalize();
        ParseResult run = Objects.requireNonNull(command).commandLine().getParseResult();
        Output output = Output.to(file, console, models, data);
        for (OptionSpec other : run.matchedOptionsSet()) {
            if (!other.longestName().equals("--report")
                    && other.getValue() instanceof Path path
                    && path.toAbsolutePath().normalize().equals(own)) {
                throw new UsageException("--report and " + other.longestName() + " name the same file");
            }
        }
        return page -> output.write(writer -> writer.write(page.apply(new NextCommands(run, console))));
    }
}
