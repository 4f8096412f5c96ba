package dev.hunch.logic;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** How the data spells constants. */
public final class Constants {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");

    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]*");
    private static final Pattern BARE_IN_MARKOV_LOGIC = Pattern.compile("[A-Z][A-Za-z0-9_'-]*|0|-?[1-9][0-9]{0,8}");

    private Constants() {}

    /** Whether the character may be part of a name that has no quotes. */
    public static boolean inName(int character) {
        return Character.isLetterOrDigit(character)
                || character == '_'
                || character == '-'
                || character == '.'
                || character == '\''
                || Character.getType(character) == Character.NON_SPACING_MARK
                || Character.getType(character) == Character.COMBINING_SPACING_MARK;
    }

    /** Whether the data can hold this text without quotes. */
    public static boolean isBare(String text) {
        if (text.isEmpty()) {
            return false;
        }
        int first = text.codePointAt(0);
        boolean name = (Character.isLetterOrDigit(first) || first == '_')
                && text.codePoints().allMatch(Constants::inName);
        return name || isNumber(text);
    }

    /** The constant that stands for a text, spelt as the {@code .db} format has it. */
    public static String of(String text) {
        return isBare(text) ? text : "\"" + text + "\"";
    }

    /** Whether Alchemy reads this text as a constant without quotes. */
    public static boolean isBareInMarkovLogic(String text) {
        return BARE_IN_MARKOV_LOGIC.matcher(text).matches() && !text.matches("(?i)exist|forall");
    }

    public static boolean isInteger(String text) {
        return INTEGER.matcher(text).matches();
    }

    /** Alchemy reads a number as an integer: 2.7 and 02 are both 2. Any other text stays as it is. */
    public static String cutToInteger(String text) {
        return isNumber(text) ? new BigDecimal(text).toBigInteger().toString() : text;
    }

    public static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }
}
