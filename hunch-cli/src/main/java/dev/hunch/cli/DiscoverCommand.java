package dev.hunch.cli;

import dev.hunch.Discovery;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "discover",
        description = "Find rules for a target in data, and write them as a model.",
        customSynopsis = "hunch discover [MODEL] --data WORLD... [--target T] [OPTIONS]",
        sortOptions = false)
final class DiscoverCommand extends ModelCommand {
    private static final List<String> FIELDS = List.of("rule", "weight", "support", "precision", "gain", "likely_leak");

    @Parameters(
            paramLabel = "MODEL",
            arity = "0..1",
            description = "A .foci or .mln file to start from, with rules or only declarations.")
    @Nullable
    Path model;

    @Option(names = "--data", paramLabel = "WORLD", arity = "1..*", required = true, order = 1, description = WORLDS)
    List<String> data = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 2,
            description =
                    "Write the model here, in the language of its extension, and list its rules on standard output.")
    @Nullable
    Path out;

    @Mixin
    SplitOption split = new SplitOption();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Mixin
    ReportOption report = new ReportOption();

    DiscoverCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        problem.applyTo(settings);
        for (Settings.Language language : Settings.Language.values()) {
            String word = Records.word(language);
            if (out != null && out.toString().toLowerCase(Locale.ROOT).endsWith("." + word)) {
                if (search.language != null && !search.language.equalsIgnoreCase(word)) {
                    throw new UsageException(
                            "--to " + search.language + " does not suit the name " + out + ", which says " + word);
                }
                settings.language(language);
            }
        }
        search.applyTo(settings);
        split.applyTo(settings);
    }

    @Override
    void execute(Hunch hunch) {
        List<Model> start = Stream.ofNullable(model).map(this::readModel).toList();
        List<World> worlds = read(data);
        Output output = Output.to(out, console, filesOf(start), Inputs.files(worlds));
        ReportOption.Destination page = report.open(console, filesOf(start), Inputs.files(worlds));

        Discovery found = start.isEmpty() ? hunch.discover(worlds) : hunch.discover(start.get(0), worlds);
        String text = found.model().text();
        if (out != null || format == Format.TEXT) {
            output.write(writer -> writer.write(text));
        }
        page.write(commands -> Report.of(found));
        List<List<Object>> rules = found.rules().stream()
                .map(rule -> List.<Object>of(
                        rule.text(), rule.weight(), rule.support(), rule.precision(), rule.gain(), rule.isLikelyLeak()))
                .toList();
        Output.standard(console).write(writer -> {
            switch (format) {
                case TEXT -> writer.write(out == null ? "" : table(found.rules()));
                case CSV -> Records.write(format, writer, FIELDS, rules::stream);
                case JSON ->
                    Fields.of("rules", Records.objects(FIELDS, rules))
                            .and("log_likelihood", found.logLikelihood())
                            .and("cut_short", found.wasCutShort())
                            .and("model", text)
                            .and("notes", console.notes())
                            .write(format, writer);
            }
        });
    }

    /** A rule is long, so it comes last, and runs on. */
    private static String table(List<Discovery.Rule> rules) {
        String layout = "%7s  %7s  %9s  %7s  %s\n";
        var text = new StringBuilder(
                rules.isEmpty() ? "" : String.format(layout, "Weight", "Support", "Precision", "Gain", "Rule"));
        for (Discovery.Rule rule : rules) {
            text.append(String.format(
                    layout,
                    Table.signed(rule.weight(), 2),
                    Table.whole(rule.support()),
                    Table.fixed(rule.precision(), 2),
                    Table.fixed(rule.gain(), 1),
                    rule.text()));
        }
        return text.toString();
    }
}
