package dev.hunch.cli;

import dev.hunch.report.Commands;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Writes a report's commands for a POSIX shell. Each gets those options of this run that it takes. None is written that might fail, or
 * that would put a database's URL, which may hold a password, on the page.
 */
record NextCommands(ParseResult run, Console console) implements Commands {
    /** They shape what this run writes, or which rows it has. */
    private static final Set<String> OF_THIS_RUN =
            Set.of("--report", "--predictions", "--columns", "--format", "--quiet", "--as", "--apply", "--out");

    /** A comparison gives each of these to the rows that can use it, but a command on one model, or on a learned one, may not take it. */
    private static final Set<String> REFUSABLE = Set.of(
            "--loss",
            "--optimizer",
            "--prior",
            "--combine",
            "--counts",
            "--scale",
            "--basis",
            "--no-unit-clauses",
            "--method",
            "--dialect");

    @Override
    public Optional<String> script(List<List<String>> commands) {
        if (File.separatorChar != '/'
                || console instanceof EmbeddedConsole
                || worlds().stream().anyMatch(Inputs::isUrl)
                || !commands.stream().allMatch(this::works)) {
            return Optional.empty();
        }
        return Optional.of(Stream.concat(
                        Stream.of(List.of("cd", System.getProperty("user.dir"))),
                        commands.stream().map(this::completed))
                .map(words -> words.stream().map(NextCommands::quoted).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" &&\n")));
    }

    private List<String> worlds() {
        return Stream.of("--data", "--test")
                .flatMap(name -> Stream.ofNullable(run.matchedOption(name)))
                .flatMap(option -> option.originalStringValues().stream())
                .toList();
    }

    private boolean works(List<String> words) {
        boolean takesAllOptions = words.get(0).equals("study")
                || words.get(0).equals(run.commandSpec().name());
        // It takes no test set, and the rest of the data may be too little for folds.
        if (words.get(0).equals("suggest") && run.hasMatchedOption("--test") && worlds().size() == 2) {
            return false;
        }
        // A world that --split-by cut from the data has no file of its own.
        int data = words.indexOf("--data");
        return (takesAllOptions || REFUSABLE.stream().noneMatch(run::hasMatchedOption))
                && (data < 0 || worlds().contains(words.get(data + 1)));
    }

    private List<String> completed(List<String> asked) {
        CommandLine command = Main.commands(new String[] {asked.get(0)}, console);
        for (int i = 0; command.getSubcommands().containsKey(asked.get(i)); i++) {
            command = Objects.requireNonNull(command.getSubcommands().get(asked.get(i)));
        }
        List<String> words = new ArrayList<>(asked);
        int target = words.indexOf("--target");
        if (target >= 0 && run.hasMatchedOption("--target")) {
            words.subList(target, target + 2).clear(); // the user's own has the variables of --where
        }
        for (OptionSpec option : run.matchedOptionsSet()) {
            String name = option.longestName();
            boolean lacksItsPattern = name.equals("--where") && target >= 0 && !run.hasMatchedOption("--target");
            if (command.getCommandSpec().findOption(name) != null
                    && !OF_THIS_RUN.contains(name)
                    && !words.contains(name)
                    && !lacksItsPattern) {
                words.addAll(typed(option));
            }
        }
        words.add(0, System.getProperty("hunch.launcher", "hunch"));
        return words;
    }

    private static List<String> typed(OptionSpec option) {
        String name = option.longestName();
        if (option.arity().max() == 0) {
            return List.of(name);
        }
        Stream<String> values = option.originalStringValues().stream();
        return (option.arity().max() > 1
                        ? Stream.concat(Stream.of(name), values)
                        : values.flatMap(value -> Stream.of(name, value)))
                .toList();
    }

    private static String quoted(String word) {
        return word.matches("[\\w@%+:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
