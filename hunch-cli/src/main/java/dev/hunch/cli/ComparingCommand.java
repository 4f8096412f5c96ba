package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.report.Commands;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that scores models on held-out data. */
abstract class ComparingCommand extends ModelCommand {
    @Parameters(
            paramLabel = "MODEL",
            arity = "1..*",
            description = ".foci or .mln files. The first sets the candidates.")
    List<Path> models = new ArrayList<>();

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", required = true, order = 1, description = WORLDS)
    List<String> data = new ArrayList<>();

    @Option(
            names = "--as",
            paramLabel = "ROW",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            order = 2,
            description =
                    "The rows to run (default: all but logistic and discovered): base-rate, weighted-mean, noisy-or,"
                            + " logistic, mln-clause, mln-table, discovered, or the name of an .mln file.")
    @Nullable
    List<String> rows;

    @Option(
            names = "--folds",
            paramLabel = "K",
            order = 3,
            description = "Cut a single world into K stratified folds (default: 5), or deal many worlds into K.")
    @Nullable
    Integer folds;

    @Option(
            names = "--test",
            paramLabel = "WORLD",
            order = 7,
            description = "Learn from all of --data, and score this world alone.")
    @Nullable
    String test;

    @Option(
            names = "--split-time",
            paramLabel = "DATE",
            order = 7,
            description =
                    "Hold out the examples from this date on, such as 2010-01-31, and learn from the earlier ones.")
    @Nullable
    String splitTime;

    @Option(
            names = "--predictions",
            paramLabel = "FILE.csv",
            order = 4,
            description = "Also write each held-out example's probability.")
    @Nullable
    Path predictions;

    @Option(
            names = "--columns",
            order = 4,
            description = "Give --predictions a column for each argument, and a many-valued target's best value.")
    boolean columns;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            order = 6,
            description =
                    "The least probability that counts as true in accuracy, precision, recall and F1 (default: ${DEFAULT-VALUE}).")
    double threshold = Settings.defaults().threshold();

    @Mixin
    ReportOption report = new ReportOption();

    @Option(
            names = "--given-labels",
            order = 6,
            description = "Score each example with the true labels of the others, which is optimistic.")
    boolean givenLabels;

    @Mixin
    LearningOptions learning = new LearningOptions();

    /** What a run gives: the comparison of the whole models, the report's page, and what goes to standard output. */
    record Result(Comparison whole, Function<Commands, String> page, Output.Content printed) {}

    ComparingCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {

        learning.applyTo(settings);
        settings.givenLabels(givenLabels).threshold(threshold);
        if (columns && predictions == null) {
            throw new UsageException("--columns shapes the file of --predictions, and none is given");
        }
        if (rows != null) {
            if (rows.isEmpty()) {
                throw new UsageException("--as needs the name of a row");
            }
            settings.rows(rows);
        }
        if (splitTime != null) {
            settings.splitTime(date(splitTime));
        }
        if (folds != null) {
            settings.folds(folds);
        }
    }

    /** The value of --split-time. */
    static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new UsageException("--split-time takes a date such as 2010-01-31, not '" + text + "'");
        }
    }

    @Override
    final void execute(Hunch hunch) {
        List<Model> rules = models.stream().map(this::readModel).toList();
        List<List<World>> given = Inputs.read(
                Stream.concat(data.stream(), Stream.ofNullable(test)).toList(), cells, console);
        List<World> worlds = IntStream.range(0, given.size())
                .boxed()
                .flatMap(i -> given.get(i).stream().map(world -> i < data.size() ? world : world.asTestSet()))
                .toList();
        Output table = Output.to(predictions, console, filesOf(rules), Inputs.files(worlds));
        ReportOption.Destination page = report.open(console, filesOf(rules), Inputs.files(worlds));
        Result result = run(hunch, rules, worlds);
        if (predictions != null) {
            table.write(writer -> PredictionRecords.write(result.whole(), columns, writer));
        }
        page.write(result.page());
        Output.standard(console).write(result.printed());
    }

    abstract Result run(Hunch hunch, List<Model> rules, List<World> worlds);
}
