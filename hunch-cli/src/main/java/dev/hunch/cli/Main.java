package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.common.InputException;
import dev.hunch.common.UsageException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments, runs a command, and turns what goes wrong into a message and an exit status. */
@Command(
        name = "hunch",
        description = "Learns the strength of an expert's rules from relational data.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Main.Version.class)
public final class Main {
    private static final int FAULT = 1;
    private static final int USAGE = 2;
    private static final List<String> COMMANDS = List.of(
            "init",
            "discover",
            "suggest",
            "check",
            "compare",
            "study",
            "match",
            "learn",
            "infer",
            "explain",
            "sample",
            "translate",
            "data",
            "completion",
            "alchemy");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        Rehearsal.startFor(args);
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        var err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        String[] words = Boolean.getBoolean("hunch.wildcards") ? Wildcards.expand(args) : args;
        // Java 17 cannot tell whether standard error is a terminal, so the launcher says.
        System.exit(run(words, new FileOutputStream(FileDescriptor.out), err, Boolean.getBoolean("hunch.terminal")));
    }

    static int run(String[] args, OutputStream out, PrintStream err, boolean terminal) {
        return run(args, new Console(out, err, terminal, Duration.ofSeconds(1)), err, line -> line);
    }

    /** @param adapt has the last word on how the commands are set up */
    static int run(String[] args, Console console, PrintStream err, UnaryOperator<CommandLine> adapt) {
        try (console) {
            console.hideUrls(args);
            try {
                return AlchemyCommand.needsNoParser(args)
                        ? runAlchemy(args, console)
                        : parseAndRun(adapt.apply(commands(args, console)), args, console, err);
            } catch (OutOfMemoryError e) {
                console.error(
                        "there is not enough memory. Give Java more, as in JAVA_OPTS=-Xmx8g, use fewer --threads, or narrow the"
                                + " candidates with conditions on the resultant's variables.");
                return FAULT;
            }
        }
    }

    private static int runAlchemy(String[] args, Console console) {
        try {
            new AlchemyCommand(console).run(List.of(args).subList(1, args.length));
            return 0;
        } catch (RuntimeException e) {
            return failure(e, console);
        }
    }

    private static int parseAndRun(CommandLine line, String[] args, Console console, PrintStream err) {
        line.setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setOut(new PrintWriter(console.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(err, true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler((e, ignored) -> misuse(e, args, console))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(e, console));
        if (args.length == 0) {
            line.usage(line.getErr());
            return USAGE;
        }
        return line.execute(args);
    }

    /** Reading a command's options takes reflection, so the others are set up only if the arguments name none. */
    static CommandLine commands(String[] args, Console console) {
        var line = new CommandLine(new Main());
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            line.addSubcommand(
                    switch (name) {
                        case "init" -> new InitCommand(console);
                        case "match" -> new MatchCommand(console);
                        case "compare" -> new CompareCommand(console);
                        case "check" -> new CheckCommand(console);
                        case "study" -> StudyCommand.of(console);
                        case "explain" -> new ExplainCommand(console);
                        case "discover" -> new DiscoverCommand(console);
                        case "suggest" -> new SuggestCommand(console);
                        case "learn" -> new LearnCommand(console);
                        case "infer" -> new InferCommand(console);
                        case "sample" -> new SampleCommand(console);
                        case "translate" -> new TranslateCommand(console);
                        case "data" -> new DataCommand(console, PinnedSource::of);
                        case "completion" -> new CompletionCommand(console);
                        default -> new CommandLine(new AlchemyCommand(console)).setStopAtPositional(true);
                    });
        }
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUnmatchedOptionsAllowedAsOptionParameters(false);
    }

    private static int misuse(ParameterException e, String[] args, Console console) {
        String message = e instanceof UnmatchedArgumentException ? unknown(e, args) : e.getMessage();
        console.error(message + "\nSee '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return USAGE;
    }

    /** After --data, picocli takes an unknown option for a bad world, and offers nothing in its place. */
    private static String unknown(ParameterException e, String[] args) {
        CommandLine command = e.getCommandLine();
        UnmatchedArgumentException cause = Arrays.stream(args)
                .map(arg -> arg.replaceFirst("=.*", ""))
                .filter(arg -> arg.startsWith("--")
                        && !command.getCommandSpec().optionsMap().containsKey(arg))
                .filter(arg -> command.getParent() != null)
                .findFirst()
                .map(option -> new UnmatchedArgumentException(command, List.of(option)))
                .orElse((UnmatchedArgumentException) e);
        List<String> near = cause.getSuggestions().stream().limit(2).toList();
        return cause.getMessage() + (near.isEmpty() ? "" : ". Did you mean " + String.join(" or ", near) + "?");
    }

    private static <E extends Exception> int failure(E e, Console console) throws E {
        if (e instanceof Output.ClosedPipe) {
            return 0;
        }
        if (e instanceof InputException || e instanceof UsageException) {
            console.error(String.valueOf(e.getMessage()));
            return e instanceof UsageException ? USAGE : FAULT;
        }
        throw e;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"hunch " + Hunch.version()};
        }
    }
}
