package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "translate",
        description = "Write a directed model's rules as Markov logic, or as FOCI.",
        customSynopsis = "hunch translate MODEL --to mln-clause|mln-table|mln-exact|foci [OPTIONS]",
        sortOptions = false)
final class TranslateCommand extends ModelCommand {
    @Parameters(paramLabel = "MODEL", description = "A .foci, .problog, .blp or .rbn file.")
    Path model = Path.of("");

    @Option(
            names = "--to",
            paramLabel = "FORM",
            required = true,
            order = 1,
            description = "mln-clause, a clause for each statement; mln-table, one for each table row;"
                    + " mln-exact, the same distribution; or foci, the statements that a program stands for.")
    String to = "";

    @Option(names = "--no-unit-clauses", order = 2, description = LearningOptions.NO_UNIT_CLAUSES)
    boolean noUnitClauses;

    @Option(
            names = "--data",
            paramLabel = "WORLD",
            arity = "1..*",
            order = 3,
            description = "The worlds for --derived, or the declarations that the model leaves out.")
    List<String> data = new ArrayList<>();

    @Option(
            names = "--derived",
            paramLabel = "FOLDER",
            order = 4,
            description = "Also write each world here, with its derived facts, as the translation needs it.")
    @Nullable
    Path derived;

    @Option(names = "--combine", paramLabel = "RULE", order = 5, description = LearningOptions.COMBINE)
    @Nullable
    String combine;

    TranslateCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        settings.unitClauses(!noUnitClauses);
        if (combine != null) {
            settings.combine(combine);
        }
    }

    @Override
    void execute(Hunch hunch) {
        Model rules = readModel(model);
        List<World> worlds = read(data);
        String text = hunch.translate(rules, to, worlds);
        if (derived != null) {
            List<World> sources = worlds.isEmpty() ? List.of(World.none()) : worlds;
            writeWorlds(derived, sources, hunch.derive(rules, sources));
        }
        Output.standard(console).write(writer -> {
            if (format == Format.TEXT) {
                writer.write(text);
            } else {
                Fields.of("model", text).write(format, writer);
            }
        });
    }

    private String stem(World world) {
        if (data.isEmpty()) {
            return "own";
        }
        String name = world.files().isEmpty()
                ? world.name().replaceFirst(".*[/=:]", "")
                : String.valueOf(
                        Path.of(world.name()).toAbsolutePath().normalize().getFileName());
        return name.replaceFirst("(?i)\\.(db|csv|tsv|pl|rdef|sqlite3?|duckdb|ddb|parquet|parq|pq)$", "");
    }

    private void writeWorlds(Path folder, List<World> sources, List<List<String>> worlds) {
        List<Path> files = sources.stream()
                .map(world -> folder.resolve(stem(world) + ".db"))
                .toList();
        if (files.stream().distinct().count() < files.size()) {
            throw new UsageException("two worlds have the same name, so --derived would write one over the other");
        }
        Output.createFolder(folder);
        List<Output> outputs = files.stream()
                .map(file -> Output.to(file, console, List.of(model), Inputs.files(sources)))
                .toList();
        IntStream.range(0, files.size())
                .forEach(i -> outputs.get(i).writeLines(worlds.get(i).iterator()));
    }
}
