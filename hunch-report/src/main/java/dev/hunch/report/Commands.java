package dev.hunch.report;

import java.util.List;
import java.util.Optional;

/** Writes the commands that a page offers. Only the program that asks for the page knows where the data is, and how to run Hunch. */
@FunctionalInterface
public interface Commands {
    /** A page then gives its advice in words alone. */
    Commands NONE = commands -> Optional.empty();

    /**
     * Text to paste into a shell, which runs some commands in turn on the page's data. Empty if they might not work.
     *
     * @param commands the words of each, such as {@code learn, rules.foci, --as, noisy-or}, less the data and options of the page's own run
     */
    Optional<String> script(List<List<String>> commands);
}
