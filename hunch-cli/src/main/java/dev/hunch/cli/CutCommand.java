package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.run.Listeners;
import dev.hunch.run.Portable;
import dev.hunch.run.Progress;
import dev.hunch.run.Recipe;
import dev.hunch.run.Shares;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Runs a command once for each value of a column, on the rows that have it, and writes the records of all those runs as one table. */
record CutCommand(Invocation invocation, String column, Cluster cluster) {
    static final String OPTION = "--cut-by";

    /** The options that are about one run as a whole. */
    private static final List<String> UNSUITED =
            List.of("--labels", "--ask", "--truth", "--clusters", "--model-out", "--report");

    /** A command that can be run so. */
    interface Cuttable {

        Plan plan();

        /** Runs on one key, with a part of each of the plan's tables. */
        Found find(Hunch hunch, List<Model> models, List<Piece> parts);
    }

    /** What a command reads and writes. */
    record Plan(List<Path> models, List<String> tables, Optional<Path> out) {}

    /** One table's rows with one key. Messages call them by the name. */
    record Piece(String name, String table, KeyRows.Part rows) {
        static World together(List<Piece> pieces) {
            World.Builder world = World.builder(pieces.get(0).name);
            pieces.forEach(piece -> piece.rows.addTo(world, piece.table));
            return world.build();
        }
    }

    record Found(List<String> fields, List<List<Object>> records) implements Serializable {}

    /** Gives the option to the commands that take it. */
    static CommandLine offer(CommandLine line) {
        line.getSubcommands().values().stream()
                .filter(command -> takes(command.getCommand()))
                .forEach(command -> command.getCommandSpec()
                        .addOption(OptionSpec.builder(OPTION)
                                .paramLabel("COLUMN")
                                .type(String.class)
                                .order(2)
                                .description("Take the Parquet rows of each value of this column by themselves.")
                                .build()));
        return line;
    }

    static boolean takes(Object command) {
        return command instanceof Cuttable;
    }

    static Optional<String> column(CommandLine command) {
        return Optional.ofNullable(command.getCommandSpec().findOption(OPTION)).map(OptionSpec::<String>getValue);
    }

    void run(CommandLine line) {
        UNSUITED.stream()
                .filter(line.getParseResult()::hasMatchedOption)
                .findFirst()
                .ifPresent(option -> {
                    throw new UsageException(OPTION + " runs once for each key, so it does not go with " + option);
                });
        ModelCommand command = line.getCommand();
        var unused = command.settings(); // which refuses options that clash
        Plan plan = ((Cuttable) command).plan();
        List<Model> models = plan.models.stream().map(command::readModel).toList();
        if (models.stream().anyMatch(model -> !model.includes().isEmpty())) {
            throw new UsageException(OPTION + " takes no model that includes other files; put them into one");
        }
        List<Path> files = plan.tables.stream()
                .filter(table -> !Inputs.isUrl(table))
                .flatMap(table -> Inputs.filesUnder(table).stream())
                .toList();
        Output output = Output.to(plan.out.orElse(null), command.console, plan.models, files);

        Map<String, String> texts = models.stream().collect(Collectors.toMap(Model::name, Model::text));
        Supplier<Stream<Found>> found = cluster.cut(plan.tables, column, step(plan.tables, texts), command.console);
        List<String> fields = found.get()
                .findFirst()
                .orElseThrow(() -> new InputException(plan.tables.get(0) + ": the table has no rows"))
                .fields();
        Format format = command.format == Format.TEXT ? Format.CSV : command.format;
        output.write(writer -> Records.write(format, writer, fields, () -> records(found.get(), fields)));
    }

    private static Stream<List<Object>> records(Stream<Found> found, List<String> fields) {
        return found.flatMap(own -> {
            if (!own.fields.equals(fields)) {
                throw new InputException("the keys give different columns; declare the target's types in the model");
            }
            return own.records.stream();
        });
    }

    private Shares.Step<KeyRows, Found> step(List<String> tables, Map<String, String> models) {
        Invocation words = invocation;
        String heading = column;
        Recipe<Worker> worker = new Portable<>(() -> Worker.of(words, models));
        return (rows, progress) -> {
            List<Piece> pieces = new ArrayList<>();
            for (String table : tables) {
                pieces.add(new Piece(
                        heading + "=" + rows.key(),
                        ParquetTables.name(table),
                        rows.tables().get(pieces.size())));
            }
            return worker.get().find(rows.key(), pieces, progress);
        };
    }

    /** What a task makes once, for all its keys. */
    private record Worker(Cuttable command, Settings settings, List<Model> models) {
        static Worker of(Invocation invocation, Map<String, String> texts) {
            var console = new EmbeddedConsole();
            texts.forEach((name, text) -> console.hold(Path.of(name), text));
            var command = (ModelCommand) invocation.parse(console);
            command.threads = 1;
            return new Worker(
                    (Cuttable) command,
                    command.settings(),
                    texts.keySet().stream()
                            .map(Path::of)
                            .map(command::readModel)
                            .toList());
        }

        Found find(String key, List<Piece> pieces, Progress progress) {
            Found found = command.find(new Hunch(settings, Listeners.to(progress::note)), models, pieces);
            return new Found(
                    with(found.fields, "key"),
                    found.records.stream().map(own -> with(own, key)).toList());
        }

        private static <T> List<T> with(List<T> values, T last) {
            return Stream.concat(values.stream(), Stream.of(last)).toList();
        }
    }
}
