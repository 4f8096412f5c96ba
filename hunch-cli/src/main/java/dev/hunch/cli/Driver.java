package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.run.Indivisible;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** The command line on the driver of a cluster. It is for Hunch's own Spark module, and no part of the Java API. */
public final class Driver {
    private final Invocation invocation;
    private final Cluster cluster;
    private final DriverConsole console;

    private Driver(Invocation invocation, Cluster cluster, DriverConsole console) {
        this.invocation = invocation;
        this.cluster = cluster;
        this.console = console;
    }

    /** Gives the exit status. */
    public static int run(String[] args, Cluster cluster, OutputStream out, PrintStream err) {
        var invocation = new Invocation(withWorlds(args));
        var console = new DriverConsole(out, err);
        var driver = new Driver(invocation, cluster, console);
        return Main.run(
                invocation.words().toArray(String[]::new),
                console,
                err,
                line -> CutCommand.offer(line).setExecutionStrategy(driver::execute));
    }

    /** A wildcard among the worlds may be quoted, since there can be more of them than a shell will pass on. */
    private static List<String> withWorlds(String[] args) {
        List<String> words = new ArrayList<>();
        boolean inData = false;
        for (String word : args) {
            inData = word.startsWith("-") ? word.equals("--data") : inData;
            words.addAll(inData && !Inputs.isUrl(word) ? Wildcards.expandAsShell(word) : List.of(word));
        }
        return words;
    }

    private int execute(ParseResult parsed) {
        CommandLine last = Invocation.last(parsed);
        if (parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)
                || !(last.getCommand() instanceof Subcommand command)) {
            return new CommandLine.RunLast().execute(parsed);
        }
        try {
            console.setQuiet(command.quiet);
            execute(command, last);
            return 0;
        } catch (RuntimeException e) {
            throw new CommandLine.ExecutionException(last, "the command failed", e);
        }
    }

    private void execute(Subcommand command, CommandLine line) {
        Optional<String> column = CutCommand.column(line);
        if (column.isPresent()) {
            new CutCommand(invocation, column.get(), cluster).run(line);
        } else if (command instanceof LearnCommand || command instanceof ComparingCommand) {
            console.leaveWorldsUnread();
            command.execute(Hunch.spreadOver(cluster, invocation::settings, console));
        } else {
            String without = CutCommand.takes(command) ? " without " + CutCommand.OPTION : "";
            console.note(new Indivisible(line.getCommandName() + without).note());
            command.run();
        }
    }
}
