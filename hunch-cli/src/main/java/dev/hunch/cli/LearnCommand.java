package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.World;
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
final class LearnCommand extends ModelCommand {
    @Parameters(paramLabel = "MODEL", description = "A .foci, .mln, .problog, .blp or .rbn file.")
    Path model = Path.of("");

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", order = 1, description = WORLDS)
    List<String> data = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 2,
            description = "Write the learned model here, not to standard output.")
    @Nullable
    Path out;

    @Option(
            names = "--as",
            paramLabel = "ROW",
            order = 3,
            description =
                    "Learn this row of compare: base-rate, weighted-mean, noisy-or, logistic, mln-clause or mln-table.")
    @Nullable
    String row;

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
        Model rules = readModel(model);
        List<World> worlds = data.isEmpty() ? List.of(World.none()) : read(data);
        Output output = Output.to(out, console, filesOf(List.of(rules)), Inputs.files(worlds));

        Learned learned = row == null ? hunch.learn(rules, worlds) : hunch.learnAs(rules, row, worlds);
        if (learned.model().isDirected() != rules.isDirected()) {
            if (out != null && out.toString().toLowerCase(Locale.ROOT).endsWith(".foci")) {
                throw new UsageException(
                        "the row " + row + " is Markov logic, so --out needs a name that ends in .mln");
            }
            console.note("this model is Markov logic, so infer needs --target");
        }
        console.note("learning " + (learned.converged() ? "converged" : "did not converge") + " (iterations: "
                + learned.iterations()
                + (Double.isNaN(learned.objective()) ? "" : ", objective: " + Table.fixed(learned.objective(), 6))
                + ")");
        String text = learned.model().text();
        if (out != null || format == Format.TEXT) {
            output.write(writer -> writer.write(text));
        }
        if (format != Format.TEXT) {
            Fields fields = Fields.of("converged", learned.converged())
                    .and("iterations", learned.iterations())
                    .and("objective", learned.objective())
                    .and("model", text);
            if (format == Format.JSON) {
                fields.and("loss", Records.word(learned.loss()))
                        .and("optimizer", Records.word(learned.optimizer()))
                        .and("exact", learned.isExact())
                        .and("parameters", learned.parameters())
                        .and("notes", console.notes());
            }
            Output.standard(console).write(writer -> fields.write(format, writer));
        }
    }
}
