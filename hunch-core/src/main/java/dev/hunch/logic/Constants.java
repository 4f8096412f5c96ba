package dev.hunch.logic;

import dev.hunch.text.Source;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * How constants are spelt, in the data and in both languages. A constant is held in its spelling, so a quoted one keeps its
 * quotes and its escapes.
 *
 * <p>Every escape starts with a quote: {@code ""} is a quote, {@code "\n"} a line feed and {@code "\r"} a carriage return. So a
 * backslash is an ordinary character, as in {@code "C:\new\"}.
 */
public final class Constants {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");

    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]*");
    private static final Pattern BARE_IN_MARKOV_LOGIC = Pattern.compile("[A-Z][A-Za-z0-9_'-]*|0|-?[1-9][0-9]{0,8}");

    private static final Pattern ESCAPE = Pattern.compile("\"(\\\\[nr])?\"");

    private static final boolean[] IN_ASCII_NAME = new boolean[128];

    static {
        for (int character = 0; character < IN_ASCII_NAME.length; character++) {
            IN_ASCII_NAME[character] = inName(character);
        }
    }

    private Constants() {}

    /** Whether the character is ASCII and {@linkplain #inName may be part of a name}. It takes one look-up. */
    public static boolean inAsciiName(int character) {
        return character >= 0 && character < IN_ASCII_NAME.length && IN_ASCII_NAME[character];
    }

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
        boolean name = Character.isLetterOrDigit(first) || first == '_';
        for (int at = 0; name && at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            name = inAsciiName(text.charAt(at)) || inName(text.codePointAt(at));
        }
        return name || isNumber(text);
    }

    /** The constant that stands for a text, spelt as the {@code .db} format has it. */
    public static String of(String text) {
        return isBare(text) ? text : quoted(text);
    }

    /** The text in quotes, on one line. */
    public static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"").replace("\n", "\"\\n\"").replace("\r", "\"\\r\"") + '"';
    }

    public static boolean isQuoted(String constant) {
        return constant.startsWith("\"");
    }

    /** The text that a constant stands for, without its quotes and escapes. */
    public static String text(String constant) {
        if (!isQuoted(constant)) {
            return constant;
        }
        return ESCAPE.matcher(constant.substring(1, constant.length() - 1)).replaceAll(escape -> switch (escape.group()
                .charAt(escape.group().length() - 2)) {
            case 'n' -> "\n";
            case 'r' -> "\r";
            default -> "\"";
        });
    }

    /** The constant without quotes that it does not need. */
    public static String plainest(String constant) {
        return of(text(constant));
    }

    /** The index after the quoted constant that opens at {@code start}, or -1 if its line ends first. */
    public static int endOfQuoted(String text, int start) {
        int at = start + 1;
        while (at < text.length() && !Source.endsLine(text.charAt(at))) {
            if (text.charAt(at) != '"') {
                at++;
            } else if (text.startsWith("\"\"", at)) {
                at += 2;
            } else if (text.startsWith("\"\\n\"", at) || text.startsWith("\"\\r\"", at)) {
                at += 4;
            } else {
                return at + 1;
            }
        }
        return -1;
    }

    /** Whether Alchemy reads this text as a constant without quotes. */
    public static boolean isBareInMarkovLogic(String text) {
        return BARE_IN_MARKOV_LOGIC.matcher(text).matches() && !text.matches("(?i)exist|forall");
    }

    /** Whether this is a number that Markov logic can write only in quotes, in those quotes. */
    public static boolean isQuotedNumber(String constant) {
        return isQuoted(constant) && isNumber(text(constant)) && !isBareInMarkovLogic(text(constant));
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
