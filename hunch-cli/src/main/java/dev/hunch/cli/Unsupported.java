package dev.hunch.cli;

import dev.hunch.common.UsageException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** The commands and options that Hunch reserves and does not have yet. They are refused by name, never ignored. */
final class Unsupported {
    private static final Set<String> COMMANDS = Set.of("study", "explain", "check", "sample", "alchemy");
    private static final Set<String> OPTIONS = Set.of(
            "--target",
            "--where",
            "--listed",
            "--samples",
            "--given-labels",
            "--top",
            "--min-probability",
            "--report",
            "--split-by",
            "--test");

    private Unsupported() {}

    /** The message for arguments that did not parse, if one of them is reserved. */
    static Optional<String> refusal(String[] args) {
        if (args.length > 0 && COMMANDS.contains(args[0])) {
            return Optional.of("the command '" + args[0] + "' is not supported yet");
        }
        return Arrays.stream(args)
                .map(arg -> arg.replaceFirst("=.*", ""))
                .filter(OPTIONS::contains)
                .findFirst()
                .map(option -> "the option " + option + " is not supported yet");
    }

    /** The error for an option's value that is reserved or unknown. */
    static UsageException value(String option, String value, boolean reserved, String choices) {
        return new UsageException(
                option + " " + value + (reserved ? " is not supported yet" : " is not known") + "; choose " + choices);
    }
}
