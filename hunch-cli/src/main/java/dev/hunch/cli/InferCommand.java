package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "infer",
        description = "Give the probability of each candidate that the data leaves unknown.",
        customSynopsis = "hunch infer MODEL --data WORLD [OPTIONS]",
        sortOptions = false)
final class InferCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", description = "A .foci or .mln file with its numbers, learned or typed.")
    Path model = Path.of("");

    @Option(
            names = "--data",
            paramLabel = "WORLD",
            arity = "1..*",
            hideParamSyntax = true,
            required = true,
            order = 1,
            description = "A .db file, or a folder of them.")
    List<Path> data = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE", order = 2, description = "Write here, not to standard output.")
    @Nullable
    Path out;

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Option(names = "--combine", paramLabel = "RULE", order = 4, description = LearningOptions.COMBINE)
    @Nullable
    String combine;

    InferCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        problem.applyTo(settings);
        if (data.size() > 1) {
            throw new UsageException("infer takes one world, not " + data.size()
                    + "; to read several files as one world, give their folder");
        }
        if (combine != null) {
            settings.combine(combine);
        }
    }

    @Override
    void execute(Hunch hunch) {
        Output output = Output.to(out, console, List.of(model), data);
        Model rules = Model.read(model);
        if (combine != null && !rules.isDirected()) {
            throw Unsupported.family("--combine", rules);
        }
        List<Prediction> predictions = hunch.infer(rules, read(data).get(0));
        output.write(writer -> write(predictions, writer));
    }

    private void write(List<Prediction> predictions, Writer writer) throws IOException {
        if (format == Format.TEXT) {
            for (Prediction prediction : predictions) {
                writer.write(prediction.atom() + " " + Table.fixed(prediction.probability(), 6) + "\n");
            }
        } else {
            Records.write(
                    format,
                    writer,
                    List.of("atom", "probability", "stderr"),
                    () -> predictions.stream().map(p -> List.of(p.atom(), p.probability(), p.standardError())));
        }
    }
}
