package dev.hunch.cli;

import dev.hunch.Checkup;
import dev.hunch.Hunch;
import dev.hunch.common.Settings;
import dev.hunch.common.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.jr.ob.JSON;

@Command(
        name = "check",
        description = "Check a model, and count what it would learn from, without learning.",
        customSynopsis = "hunch check MODEL [--data WORLD...] [OPTIONS]",
        sortOptions = false)
final class CheckCommand extends ModelCommand {
    @Parameters(paramLabel = "MODEL", description = "A .foci, .mln, .problog, .blp or .rbn file.")
    Path model = Path.of("");

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", order = 1, description = WORLDS)
    List<String> data = new ArrayList<>();

    @Option(
            names = "--show",
            paramLabel = "STAGE",
            order = 2,
            description = "Print what a stage made, in place of the counts: types, clauses, plan or network.")
    @Nullable
    String show;

    @Mixin
    LearningOptions learning = new LearningOptions();

    CheckCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {

        learning.applyTo(settings);
    }

    @Override
    void execute(Hunch hunch) {
        if (show != null) {
            List<String> lines =
                    hunch.show(readModel(model), read(data), Unsupported.choice("--show", show, Stage.values()));
            if (format == Format.TEXT) {
                Output.standard(console).writeLines(lines.iterator());
            } else {
                Output.standard(console)
                        .write(writer -> Records.write(
                                format,
                                writer,
                                List.of("line"),
                                () -> lines.stream().map(List::<Object>of)));
            }
            return;
        }
        Checkup checkup = hunch.check(readModel(model), read(data));
        List<String> ruleFields = List.of("place", "rule", "touches", "fires");
        List<List<Object>> rules = checkup.rules().stream()
                .map(rule -> List.<Object>of(rule.place(), rule.rule(), rule.touches(), rule.fires()))
                .toList();
        Output.standard(console).write(writer -> {
            switch (format) {
                case TEXT -> writer.write(text(checkup));
                case CSV -> {
                    checkup.warnings().forEach(console::note);
                    Records.write(format, writer, ruleFields, rules::stream);
                }
                case JSON ->
                    Fields.of(
                                    "worlds",
                                    checkup.worlds().stream()
                                            .map(CheckCommand::object)
                                            .toList())
                            .and("rules", Records.objects(ruleFields, rules))
                            .and(
                                    "costs",
                                    checkup.costs().stream()
                                            .map(CheckCommand::object)
                                            .toList())
                            .and("warnings", checkup.warnings())
                            .and("notes", console.notes())
                            .write(format, writer);
            }
        });
    }

    private static Object object(Checkup.WorldSize world) {
        return Fields.of("world", world.name())
                .and("examples", world.examples())
                .and("positives", world.positives())
                .object();
    }

    private static Object object(Checkup.RowCost cost) {
        return Fields.of("model", cost.name())
                .and("parameters", cost.parameters())
                .and("stored", cost.stored())
                .and("coupled", cost.coupled())
                .and("sampled", cost.sampled())
                .and("sampling_seconds", cost.samplingSeconds())
                .object();
    }

    private String text(Checkup checkup) {
        if (checkup.worlds().isEmpty()) {
            return model + ": the names and types of " + checkup.rules().size()
                    + (checkup.rules().size() == 1 ? " rule" : " rules")
                    + " are in order." + (data.isEmpty() ? " With --data, this also counts what they touch.\n" : "\n")
                    + warnings(checkup);
        }
        var worlds = new Table(List.of("World", "Examples", "True", "Others per true"));
        checkup.worlds().forEach(world -> worlds.add(size(world.name(), world.examples(), world.positives())));
        worlds.add(size(
                "All",
                checkup.worlds().stream().mapToLong(Checkup.WorldSize::examples).sum(),
                checkup.worlds().stream()
                        .mapToLong(Checkup.WorldSize::positives)
                        .sum()));
        var rules = new Table(List.of("Rule", "Touches", "Fires on"));
        for (Checkup.RuleReach rule : checkup.rules()) {
            rules.add(List.of(rule.place(), Table.whole(rule.touches()), Table.whole(rule.fires())));
            rules.add(List.of("  " + rule.rule()));
        }
        var costs = new Table(List.of("Cost", "Parameters", "Stored", "Coupled", "Sampled", "Sampling"));
        checkup.costs()
                .forEach(cost -> costs.add(List.of(
                        cost.name(),
                        Table.whole(cost.parameters()),
                        Table.whole(cost.stored()),
                        Table.whole(cost.coupled()),
                        Table.whole(cost.sampled()),
                        cost.sampled() == 0 ? "none" : Table.fixed(cost.samplingSeconds(), 1) + " s")));
        return worlds + "\n" + rules + "\n" + costs + "\n"
                + (checkup.warnings().isEmpty() ? "No warnings.\n" : warnings(checkup));
    }

    private static String warnings(Checkup checkup) {
        return checkup.warnings().stream()
                .map(warning -> "Warning: " + warning + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> size(String name, long examples, long positives) {
        return List.of(
                name,
                Table.whole(examples),
                Table.whole(positives),
                Table.fixed(positives == 0 ? Double.NaN : (double) (examples - positives) / (double) positives, 1));
    }
}
