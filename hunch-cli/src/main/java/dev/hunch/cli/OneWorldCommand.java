package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that applies a model with numbers to one world. */
abstract class OneWorldCommand extends ModelCommand {
    @Parameters(
            paramLabel = "MODEL",
            description = "A .foci, .mln, .problog, .blp or .rbn file with its numbers, learned or typed.")
    Path model = Path.of("");

    @Option(
            names = "--data",
            paramLabel = "WORLD",
            arity = "1..*",
            hideParamSyntax = true,
            order = 1,
            description = Inputs.WORLD + " A program that holds its own facts needs none.")
    List<String> data = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE", order = 2, description = "Write here, not to standard output.")
    @Nullable
    Path out;

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Option(names = "--combine", paramLabel = "RULE", order = 20, description = LearningOptions.COMBINE)
    @Nullable
    String combine;

    private final String name;

    OneWorldCommand(String name, Console console) {
        super(console);
        this.name = name;
    }

    @Override
    void configure(Settings.Builder settings) {
        problem.applyTo(settings);
        if (data.size() > 1) {
            throw new UsageException(name + " takes one world, not " + data.size()
                    + "; to read several files as one world, give their folder");
        }
        if (combine != null) {
            settings.combine(combine);
        }
    }

    @Override
    final void execute(Hunch hunch) {
        Model rules = readModel(model);
        World world = data.isEmpty() ? World.none() : readOne(data.get(0));
        Output output = Output.to(out, console, filesOf(List.of(rules)), world.files());
        output.write(apply(hunch, rules, world));
    }

    abstract Output.Content apply(Hunch hunch, Model rules, World world);
}
