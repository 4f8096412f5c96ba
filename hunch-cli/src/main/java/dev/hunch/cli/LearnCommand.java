package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "learn",
        description = "Fill in a model's numbers from data.",
        customSynopsis = "hunch learn MODEL --data WORLD... [OPTIONS]",
        sortOptions = false)
final class LearnCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", description = "A FOCI model.")
    Path model = Path.of("");

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", required = true, order = 1, description = WORLDS)
    List<Path> data = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 2,
            description = "Write the learned model here, not to standard output.")
    @Nullable
    Path out;

    @Mixin
    LearningOptions learning = new LearningOptions();

    LearnCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        learning.applyTo(settings);
    }

    @Override
    void execute(Hunch hunch) {
        Output output = Output.to(out, console, List.of(model), data);
        Model rules = Model.read(model);
        learning.markovOnly().ifPresent(option -> {
            throw new UsageException(option + " is for Markov logic, and " + model + " is a directed model");
        });
        Learned learned = hunch.learn(rules, read(data));
        console.note(String.format(
                Locale.ROOT,
                "learning %s (iterations: %d, objective: %.6f)",
                learned.converged() ? "converged" : "did not converge",
                learned.iterations(),
                learned.objective()));
        String text = learned.model().text();
        if (out != null || format == Format.TEXT) {
            output.write(writer -> writer.write(text));
        }
        if (format != Format.TEXT) {
            Output.standard(console)
                    .write(writer -> Records.writeOne(
                            format,
                            writer,
                            List.of("converged", "iterations", "objective", "model"),
                            List.of(learned.converged(), learned.iterations(), learned.objective(), text)));
        }
    }
}
