package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options and steps that every command shares. */
abstract class Subcommand implements Runnable {
    static final String WORLDS = "Independent worlds, each a .db file or a folder of them.";

    final Console console;

    @Option(names = "--format", paramLabel = "FORMAT", order = 50, description = "text (default), json or csv.")
    Format format = Format.TEXT;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 51,
            description = "The random seed (default: ${DEFAULT-VALUE}).")
    long seed = Settings.defaults().seed();

    @Option(names = "--threads", paramLabel = "N", order = 52, description = "Threads to use (default: one for each processor). Results do not depend on it.") int threads = Settings.defaults().threads();

    @Option(names = "--quiet", order = 53, description = "Show no notes and no progress.")
    boolean quiet;

    Subcommand(Console console) {
        this.console = console;
    }

    @Override
    public final void run() {
        console.setQuiet(quiet);
        Settings.Builder settings = Settings.builder().seed(seed).threads(threads);
        configure(settings);
        execute(new Hunch(settings.build(), console));
    }

    abstract void configure(Settings.Builder settings);

    abstract void execute(Hunch hunch);

    final List<World> read(List<Path> paths) {
        List<World> worlds = new ArrayList<>();
        for (Path path : paths) {
            console.progress("Reading", (double) worlds.size() / paths.size());
            for (Path earlier : paths.subList(0, worlds.size())) {
                // The same facts in two worlds would count twice, and would be trained on while held out.
                if (isPartOf(path, earlier) || isPartOf(earlier, path)) {
                    throw new UsageException("the worlds " + earlier + " and " + path + " have the same file");
                }
            }
            worlds.add(World.read(path));
        }
        return worlds;
    }

    /** The files that models were read from. */
    static List<Path> filesOf(List<Model> models) {
        return models.stream()
                .flatMap(model -> Stream.concat(Stream.of(Path.of(model.name())), model.includes().stream()))
                .toList();
    }

    /** Whether the file exists and is the input, or is a data file in the input's folder. */
    static boolean isPartOf(Path file, Path input) {
        try {
            return Files.exists(file)
                    && Files.exists(input)
                    && (Files.isSameFile(file, input)
                            || (file.toString().matches("(?is).*\\.db")
                                    && Files.isSameFile(file.toAbsolutePath().resolveSibling("."), input)));
        } catch (IOException e) {
            return false; // reading or writing it will report the cause
        }
    }
}
