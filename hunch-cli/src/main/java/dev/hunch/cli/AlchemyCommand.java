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

    /** Whether the arguments are a program and its flags. Setting up picocli would take a fifth of a short run. */
    static boolean needsNoParser(String[] args) {
        return args.length > 2 && args[0].equals("alchemy") && !args[1].startsWith("-") && !asksForHelp(List.of(args));
    }

    private static boolean asksForHelp(List<String> arguments) {
        return arguments.contains("--help") || arguments.contains("-help") || arguments.contains("-h");
    }

    @Override
    public void run() {
        if (asksForHelp(words)) {
            CommandLine line = requireNonNull(spec).commandLine();
            line.usage(line.getOut());
        } else {
            run(words);
        }
    }

    void run(List<String> arguments) {
        List<String> own = new ArrayList<>(arguments);
        console.setQuiet(own.remove("--quiet") || quiet);
        if (own.isEmpty()) {
            throw new UsageException("name one of Alchemy's programs: learnwts or infer");
        }
        Job job = Job.parse(own.get(0), own.subList(1, own.size()), console);
        Output output = Output.to(job.output(), console, job.inputs(), List.of());
        output.writeLines(job.run().iterator());
    }
}
