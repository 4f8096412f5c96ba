package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Study;
import dev.hunch.World;
import dev.hunch.report.Report;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The two studies, under one command. */
@Command(
        name = "study",
        description = "Compare again with less data (curve), or with fewer rules (rules).",
        synopsisSubcommandLabel = "curve|rules")
final class StudyCommand {
    private StudyCommand() {}

    static CommandLine of(Console console) {
        return new CommandLine(new StudyCommand())
                .addSubcommand(new Curve(console))
                .addSubcommand(new Rules(console));
    }

    private static ComparingCommand.Result result(Study study, List<Model> rules, Format format) {
        return new ComparingCommand.Result(study.whole(), commands -> Report.of(study, rules, commands), writer -> {
            if (format == Format.TEXT) {
                writer.write(new StudyText(study).text());
            } else {
                ComparisonRecords.writeSteps(study, format, writer);
            }
        });
    }

    @Command(
            name = "curve",
            description = "Quality and learning time against the amount of training data.",
            customSynopsis = "hunch study curve MODEL... --data WORLD... [OPTIONS]",
            sortOptions = false)
    static final class Curve extends ComparingCommand {
        Curve(Console console) {
            super(console);
        }

        @Override
        Result run(Hunch hunch, List<Model> rules, List<World> worlds) {
            return result(hunch.studyCurve(rules, worlds), rules, format);
        }
    }

    @Command(
            name = "rules",
            description = "The effect of dropping each rule, and of adding them one at a time.",
            customSynopsis = "hunch study rules MODEL... --data WORLD... [OPTIONS]",
            sortOptions = false)
    static final class Rules extends ComparingCommand {
        Rules(Console console) {
            super(console);
        }

        @Override
        Result run(Hunch hunch, List<Model> rules, List<World> worlds) {
            return result(hunch.studyRules(rules, worlds), rules, format);
        }
    }
}
