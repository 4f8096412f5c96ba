package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options and steps that every command shares. */
abstract class Subcommand implements Runnable {
    static final String WORLDS = "Independent worlds. " + Inputs.WORLD;

    final Console console;

    @Mixin
    CellOptions cells = new CellOptions();

    @Option(names = "--format", paramLabel = "FORMAT", order = 50, description = "text (default), json or csv.")
    Format format = Format.TEXT;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 51,
            description = "The random seed (default: ${DEFAULT-VALUE}).")
    long seed = Settings.defaults().seed();

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 52,
            description = "Threads to use (default: one for each processor). Results do not depend on it.")
    int threads = Settings.defaults().threads();

    @Option(names = "--quiet", order = 53, description = "Show no notes and no progress.")
    boolean quiet;

    Subcommand(Console console) {
        this.console = console;
    }

    @Override
    public final void run() {
        console.setQuiet(quiet);
        execute(new Hunch(settings(), console));
    }

    final Settings settings() {
        Settings.Builder settings =
                Settings.builder().seed(seed).threads(threads).strict(true);
        configure(settings);
        return settings.build();
    }

    abstract void configure(Settings.Builder settings);

    abstract void execute(Hunch hunch);

    final List<World> read(List<String> locations) {
        return Inputs.read(locations, cells, console).stream()
                .flatMap(List::stream)
                .toList();
    }

    final World readOne(String location) {
        List<World> worlds = read(List.of(location));
        if (worlds.size() > 1) {
            throw new UsageException(
                    location + " holds " + worlds.size()
                            + " worlds, parted by lines of dashes, and this command takes one; give it a file with one of them");
        }
        return worlds.get(0);
    }

    /** The files that models were read from. */
    static List<Path> filesOf(List<Model> models) {
        return models.stream()
                .flatMap(model -> Stream.concat(Stream.of(Path.of(model.name())), model.includes().stream()))
                .toList();
    }
}
