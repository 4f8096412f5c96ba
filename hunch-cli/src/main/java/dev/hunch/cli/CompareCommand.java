package dev.hunch.cli;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.report.Report;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.jr.ob.JSON;

@Command(
        name = "compare",
        description = "Score the same rules as directed models and as Markov logic, on held-out data.",
        customSynopsis = "hunch compare MODEL... --data WORLD... [OPTIONS]",
        sortOptions = false)
final class CompareCommand extends ComparingCommand {
    @Option(
            names = "--by-class",
            order = 8,
            description = "Also give the figures of each target and class on its own. CSV then has only those.")
    boolean byClass;

    @Option(
            names = "--details",
            order = 8,
            description =
                    "Also show decisions and ranks, every interval, and each fold. CSV and JSON always have them.")
    boolean details;

    @Mixin
    SearchOptions search = new SearchOptions();

    CompareCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        super.configure(settings);
        if (search.isUsed() && (rows == null || rows.stream().noneMatch(row -> row.endsWith("discovered")))) {
            throw new UsageException("--rules, --to and --time are for the row of --as discovered");
        }
        search.applyTo(settings);
    }

    /** Whoever sets a threshold wants to see the decisions. */
    private ComparisonText.Extras extras() {
        return new ComparisonText.Extras(
                details || threshold != Settings.defaults().threshold(), details, byClass);
    }

    @Override
    Result run(Hunch hunch, List<Model> rules, List<World> worlds) {
        Comparison comparison = hunch.compare(rules, worlds);
        return new Result(comparison, commands -> Report.of(comparison, rules, commands), writer -> {
            switch (format) {
                case TEXT -> writer.write(new ComparisonText(comparison).with(extras()));
                case CSV -> {
                    if (byClass) {
                        new ClassTables(comparison).writeCsv(writer);
                    } else {
                        ComparisonRecords.writeCsv(comparison, threads, writer);
                    }
                }
                case JSON -> ComparisonRecords.writeJson(comparison, console.notes(), writer);
            }
        });
    }
}
