package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.common.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "translate",
        description = "Write a FOCI model's rules as Markov logic.",
        customSynopsis = "hunch translate MODEL --to mln-clause|mln-table [OPTIONS]",
        sortOptions = false)
final class TranslateCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", description = "A FOCI model.")
    Path model = Path.of("");

    @Option(
            names = "--to",
            paramLabel = "FORM",
            required = true,
            order = 1,
            description = "mln-clause, a clause for each statement, or mln-table, one for each table row.")
    String to = "";

    @Option(names = "--no-unit-clauses", order = 2, description = LearningOptions.NO_UNIT_CLAUSES)
    boolean noUnitClauses;

    @Option(
            names = "--data",
            paramLabel = "WORLD",
            arity = "1..*",
            order = 3,
            description = "Needed only if the model leaves out declarations.")
    List<Path> data = new ArrayList<>();

    TranslateCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        settings.unitClauses(!noUnitClauses);
    }

    @Override
    void execute(Hunch hunch) {
        String text = hunch.translate(Model.read(model), to, read(data));
        Output.standard(console).write(writer -> {
            if (format == Format.TEXT) {
                writer.write(text);
            } else {
                Records.writeOne(format, writer, List.of("model"), List.of(text));
            }
        });
    }
}
