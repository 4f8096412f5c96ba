package dev.hunch.cli;

import dev.hunch.Model;
import dev.hunch.common.Dialect;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that reads a model. */
abstract class ModelCommand extends Subcommand {
    @Option(
            names = "--dialect",
            paramLabel = "TOOL",
            order = 49,
            description = "Whose Markov logic an .mln file is: alchemy, tuffy, probcog, pracmln or lomrf.")
    @Nullable
    String dialect;

    ModelCommand(Console console) {
        super(console);
    }

    final Model readModel(Path file) {
        Optional<String> held = console.heldModel(file);
        if (dialect == null) {
            return held.map(text -> Model.parse(file.toString(), text)).orElseGet(() -> Model.read(file));
        }
        Dialect named = Unsupported.choice("--dialect", dialect, Dialect.values());
        return held.map(text -> Model.parse(file.toString(), text, named)).orElseGet(() -> Model.read(file, named));
    }
}
