package dev.hunch.logic;

import java.util.List;
import java.util.Set;

/**
 * The block {@code #data { ... }} of a Markov logic file, which has declarations, definitions and dates in FOCI's syntax.
 *
 * @param program it has no statement
 * @param text the block as it is written, or the empty string if the file has none
 * @param targets what the network is to predict, once a command has said so
 */
public record DataBlock(FociProgram program, String text, Set<String> targets) {
    public static final DataBlock NONE = new DataBlock(
            new FociProgram(
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    Directives.NONE,
                    List.of()),
            "",
            Set.of());

    public DataBlock {
        targets = Set.copyOf(targets);
    }
}
