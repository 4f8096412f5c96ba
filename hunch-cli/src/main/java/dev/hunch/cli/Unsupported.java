package dev.hunch.cli;

import dev.hunch.Model;
import dev.hunch.common.UsageException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The commands and options that Hunch reserves and does not have yet. They are refused by name, never ignored. */
final class Unsupported {
    private static final Set<String> COMMANDS = Set.of("study", "explain", "check");
    private static final Set<String> OPTIONS = Set.of( "--report", "--split-by", "--test");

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

    /** The choice with this name, in any letter case. */
    static <E extends Enum<E>> E choice(String option, String value, E[] choices) {
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(value.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw value(
                    option,
                    value,
                    false,
                    String.join(", ", names.subList(0, names.size() - 1)) + " or " + names.get(names.size() - 1));
        }
        return choices[index];
    }

    /** The error for an option that suits only the family that the model is not of. */
    static UsageException family(String option, Model model) {
        return new UsageException(option
                + (model.isDirected()
                        ? " is for Markov logic, and " + model.name() + " is a directed model"
                        : " is for directed models, and " + model.name() + " is Markov logic"));
    }
}
