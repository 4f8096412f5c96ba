package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.jr.ob.JSON;

@Command(
        name = "compare",
        description = "Score the same rules as directed models and as Markov logic, on held-out data.",
        customSynopsis = "hunch compare MODEL... --data WORLD... [OPTIONS]",
        sortOptions = false)
final class CompareCommand extends Subcommand {
    @Parameters(
            paramLabel = "MODEL",
            arity = "1..*",
            description = ".foci or .mln files. The first sets the candidates.")
    List<Path> models = new ArrayList<>();

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", required = true, order = 1, description = WORLDS)
    List<Path> data = new ArrayList<>();

    @Option(
            names = "--as",
            paramLabel = "ROW",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            order = 2,
            description = "The rows to run (default: all but logistic): base-rate, weighted-mean, noisy-or,"
                    + " logistic, mln-clause, mln-table," + " or the name of an .mln file.")
    @Nullable
    List<String> rows;

    @Option(
            names = "--folds",
            paramLabel = "K",
            order = 3,
            description = "Cut a single world into K stratified folds (default: 5).")
    @Nullable
    Integer folds;

    @Option(
            names = "--predictions",
            paramLabel = "FILE.csv",
            order = 4,
            description = "Also write each held-out example's probability.")
    @Nullable
    Path predictions;

    @Option(
            names = "--given-labels",
            order = 5,
            description = "Score each example with the true labels of the others, which is optimistic.")
    boolean givenLabels;

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    LearningOptions learning = new LearningOptions();

    CompareCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        problem.applyTo(settings);
        learning.applyTo(settings);
        settings.givenLabels(givenLabels);
        if (rows != null) {
            if (rows.isEmpty()) {
                throw new UsageException("--as needs the name of a row");
            }
            settings.rows(rows);
        }
        if (folds != null) {
            settings.folds(folds);
        }
    }

    @Override
    void execute(Hunch hunch) {
        List<Model> rules = models.stream().map(Model::read).toList();
        Output file = Output.to(predictions, console, filesOf(rules), data);
        if (rules.stream().noneMatch(Model::isDirected)) {
            learning.unsuitedTo(false)
                    .ifPresent(option -> console.note(option + " is for directed models, and there is none here"));
        }
        Comparison comparison = hunch.compare(rules, read(data));
        if (predictions != null) {
            file.write(writer -> ComparisonRecords.writePredictions(comparison, writer));
        }
        Output.standard(console).write(writer -> {
            switch (format) {
                case TEXT -> writer.write(ComparisonText.of(comparison));
                case CSV -> ComparisonRecords.writeCsv(comparison, writer);
                case JSON -> ComparisonRecords.writeJson(comparison, writer);
            }
        });
    }
}
