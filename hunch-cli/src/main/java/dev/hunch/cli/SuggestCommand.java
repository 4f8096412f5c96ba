package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Suggestion;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "suggest",
        description = "Rank edits of a model by their gain on held-out data.",
        customSynopsis = "hunch suggest MODEL --data WORLD... [--apply N --out FILE] [OPTIONS]",
        sortOptions = false)
final class SuggestCommand extends ModelCommand {
    private static final List<String> FIELDS = List.of("edit", "rule", "gain", "gain_low", "gain_high");

    @Parameters(paramLabel = "MODEL", description = "A .foci or .mln file.")
    Path model = Path.of("");

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", required = true, order = 1, description = WORLDS)
    List<String> data = new ArrayList<>();

    @Option(
            names = "--top",
            paramLabel = "K",
            order = 2,
            description = "Show the best K edits (default: ${DEFAULT-VALUE}).")
    int top = 5;

    @Option(names = "--apply", paramLabel = "N", order = 3, description = "Write the model with the Nth edit to --out.")
    @Nullable
    Integer apply;

    @Option(names = "--out", paramLabel = "FILE", order = 4, description = "Where the edited model goes.")
    @Nullable
    Path out;

    @Option(
            names = "--folds",
            paramLabel = "K",
            order = 5,
            description = "Cut a single world into K stratified folds (default: 5), or deal many worlds into K.")
    @Nullable
    Integer folds;

    @Option(
            names = "--split-time",
            paramLabel = "DATE",
            order = 6,
            description = "Measure gains on the examples from this date on.")
    @Nullable
    String splitTime;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            order = 7,
            description = "Try no more edits after about this long.")
    @Nullable
    Double seconds;

    @Mixin
    LearningOptions learning = new LearningOptions();

    @Mixin
    ReportOption report = new ReportOption();

    SuggestCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        if ((apply == null) != (out == null)) {
            throw new UsageException(
                    "--apply and --out go together: one picks the edit, and the other takes the edited model");
        }
        if (top < 1 || (apply != null && apply < 1)) {
            throw new UsageException("--top and --apply take a number from 1 up");
        }

        learning.applyTo(settings);
        if (folds != null) {
            settings.folds(folds);
        }
        if (splitTime != null) {
            settings.splitTime(ComparingCommand.date(splitTime));
        }
        if (seconds != null) {
            settings.time(SearchOptions.duration(seconds));
        }
    }

    @Override
    void execute(Hunch hunch) {
        Model rules = readModel(model);
        List<World> worlds = read(data);
        Output output = Output.to(out, console, filesOf(List.of(rules)), Inputs.files(worlds));
        ReportOption.Destination page = report.open(console, filesOf(List.of(rules)), Inputs.files(worlds));

        List<Suggestion> all = hunch.suggest(rules, worlds);
        List<Suggestion> shown = all.stream().limit(top).toList();
        if (apply != null) {
            if (apply > all.size()) {
                throw new UsageException("--apply " + apply + ": "
                        + (all.isEmpty()
                                ? "no edit gains anything"
                                : "the last edit that gains anything is number " + all.size()));
            }
            String edited = all.get(apply - 1).model().text();
            output.write(writer -> writer.write(edited));
            console.note("wrote the model with edit " + apply + " to " + out + "; learn fills in its numbers");
        }
        page.write(commands -> Report.of(shown, rules, commands));
        Output.standard(console).write(writer -> {
            switch (format) {
                case TEXT -> writer.write(text(shown));
                case CSV ->
                    Records.write(format, writer, FIELDS, () -> shown.stream().map(SuggestCommand::values));
                case JSON ->
                    Records.write(
                            format,
                            writer,
                            Stream.concat(FIELDS.stream(), Stream.of("mends")).toList(),
                            () -> shown.stream()
                                    .map(each -> Stream.concat(values(each).stream(), Stream.of(mends(each)))
                                            .toList()));
            }
        });
    }

    private static List<Object> values(Suggestion each) {
        return List.of(
                Records.word(each.edit()),
                each.rule(),
                each.gain().value(),
                each.gain().low(),
                each.gain().high());
    }

    private static Object mends(Suggestion suggestion) {
        return suggestion.mends().stream()
                .map(mend -> Records.object(
                        List.of("atom", "label", "before", "after"),
                        List.of(mend.atom().toString(), mend.label(), mend.before(), mend.after())))
                .toList();
    }

    private static String text(List<Suggestion> suggestions) {
        if (suggestions.isEmpty()) {
            return "No edit gains anything on held-out examples.\n";
        }
        var text = new StringBuilder();
        for (int i = 0; i < suggestions.size(); i++) {
            Suggestion each = suggestions.get(i);
            text.append(i + 1 + ". " + Records.word(each.edit()).replace("-", " a ") + ": " + each.rule() + "\n");
            text.append("   gain " + Table.signed(each.gain().value(), 4) + " ("
                    + Table.signed(each.gain().low(), 4) + " to "
                    + Table.signed(each.gain().high(), 4) + ")"
                    + (each.gain().low() > 0 ? "" : ", which chance may explain") + "\n");
            each.mends()
                    .forEach(mend -> text.append("   mends " + mend.atom() + ", which is " + mend.label() + ": "
                            + Table.fixed(mend.before(), 2) + " to " + Table.fixed(mend.after(), 2) + "\n"));
            text.append("\n");
        }
        return text + "A gain is in the mean log-likelihood of held-out examples, with a 95% interval.\n";
    }
}
