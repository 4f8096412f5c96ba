package dev.hunch.logic;

import java.util.regex.Pattern;

/** How the data spells constants. */
public final class Constants {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");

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

    public static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }
}
