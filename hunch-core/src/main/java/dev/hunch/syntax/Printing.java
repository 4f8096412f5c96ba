package dev.hunch.syntax;

import java.util.List;
import java.util.stream.IntStream;

/** The forms that FOCI and Markov logic write alike. */
final class Printing {
    /** Starts each line of the comment that records how a file was made. */
    static final String PROVENANCE = "// hunch: ";

    static final String INTEGER = "0|-?[1-9][0-9]{0,8}";

    private Printing() {}

    /** A line break in a file's name must not end the comment. */
    static List<String> provenance(List<String> lines) {
        return lines.stream()
                .map(line -> PROVENANCE + line.replaceAll("\\p{Cc}", " "))
                .toList();
    }

    static String type(String name, List<String> constants) {
        List<String> shown =
                isRange(constants) ? List.of(constants.get(0), "...", constants.get(constants.size() - 1)) : constants;
        return name + " = {" + String.join(", ", shown) + "}";
    }

    private static boolean isRange(List<String> constants) {
        if (constants.size() < 3 || !constants.stream().allMatch(constant -> constant.matches(INTEGER))) {
            return false;
        }
        int first = Integer.parseInt(constants.get(0));
        return IntStream.range(0, constants.size()).allMatch(i -> Integer.parseInt(constants.get(i)) == first + i);
    }
}
