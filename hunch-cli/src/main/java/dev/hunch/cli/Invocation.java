package dev.hunch.cli;

import dev.hunch.common.Settings;
import java.io.Serializable;
import java.util.List;
import picocli.CommandLine;

/** A command line as it travels. A worker parses it again, and so has the driver's settings whatever options there are. */
record Invocation(List<String> words) implements Serializable {
    /** The command with its options set. It prints nothing. */
    Subcommand parse(Console console) {
        String[] args = words.toArray(String[]::new);
        return (Subcommand) last(CutCommand.offer(Main.commands(args, console)).parseArgs(args))
                .getCommand();
    }

    Settings settings() {
        return parse(new EmbeddedConsole()).settings();
    }

    static CommandLine last(CommandLine.ParseResult parsed) {
        List<CommandLine> commands = parsed.asCommandLineList();
        return commands.get(commands.size() - 1);
    }
}
