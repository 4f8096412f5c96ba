package dev.hunch.cli;

import static java.util.Objects.requireNonNull;

import dev.hunch.alchemy.Job;
import dev.hunch.common.UsageException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "alchemy",
        description = "Run Alchemy's learnwts or infer, with its own flags and files.",
        customSynopsis = {
            "hunch alchemy learnwts -i MODEL -o LEARNED -t DATA [-d|-g] [-ne PREDICATES] [FLAGS]",
            "       hunch alchemy infer -i MODEL -e DATA -r RESULTS -q QUERIES [-ms|-p|-bp|-m|-a] [FLAGS]"
        },
        footer = "%nLists take commas and no spaces. docs/alchemy.md has all the flags, and how the results differ.")
final class AlchemyCommand implements Runnable {
    private final Console console;

    @Spec
    @Nullable
    CommandSpec spec;

    @Option(names = "--quiet", description = "Show no notes and no progress.")
    boolean quiet;

    @Parameters(hidden = true)
    List<String> words = new ArrayList<>();

    AlchemyCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (words.contains("--help") || words.contains("-help") || words.contains("-h")) {
            CommandLine line = requireNonNull(spec).commandLine();
            line.usage(line.getOut());
            return;
        }
        console.setQuiet(words.remove("--quiet") || quiet);
        if (words.isEmpty()) {
            throw new UsageException("name one of Alchemy's programs: learnwts or infer");
        }
        Job job = Job.parse(words.get(0), words.subList(1, words.size()), console);
        Output output = Output.to(job.output(), console, job.inputs(), List.of());
        output.writeLines(job.run().iterator());
    }
}
