package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "init",
        description = "Write a model to start from, for a folder of tables or a database.",
        customSynopsis = "hunch init --data WORLD [--target TABLE.COLUMN] [--as-of TABLE.COLUMN] [--out FILE]",
        sortOptions = false)
final class InitCommand extends Subcommand {
    @Option(
            names = "--data",
            paramLabel = "WORLD",
            required = true,
            order = 1,
            description = "A .csv, .tsv, .sqlite, .duckdb or .parquet file, a folder of them, or a JDBC URL.")
    String data = "";

    @Option(
            names = "--target",
            paramLabel = "TABLE.COLUMN",
            order = 2,
            description = "The column to predict. With values, as in loan.status=B,D, whether it has one of them.")
    @Nullable
    String target;

    @Option(
            names = "--as-of",
            paramLabel = "TABLE.COLUMN",
            order = 3,
            description = "The date on which each example is to be predicted (default: its row's date).")
    @Nullable
    String asOf;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 4,
            description = "Write the model to this new file, not to standard output.")
    @Nullable
    Path out;

    InitCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        if (target != null) {
            settings.target(target);
        }
        if (asOf != null) {
            settings.asOf(asOf);
        }
    }

    @Override
    void execute(Hunch hunch) {
        World world = readOne(data);
        Output output = Output.to(out, console, List.of(), world.files());
        String text = hunch.init(world);
        if (out != null && Files.isRegularFile(out) && !NewFiles.holds(out, "") && !NewFiles.holds(out, text)) {
            throw new InputException(out
                    + ": this file has another model, which may hold your edits; remove it, or choose another name");
        }
        if (out != null || format == Format.TEXT) {
            output.write(writer -> writer.write(text));
        }
        if (format != Format.TEXT) {
            Output.standard(console).write(writer -> Fields.of("model", text).write(format, writer));
        }
    }
}
