package dev.hunch.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        hidden = true,
        description = "Print a script that completes commands and options in bash and zsh.")
final class CompletionCommand implements Runnable {
    private final Console console;

    CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Output.standard(console)
                .write(writer -> writer.write(AutoComplete.bash("hunch", Main.commands(new String[0], console))));
    }
}
