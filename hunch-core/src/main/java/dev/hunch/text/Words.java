package dev.hunch.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Pieces of messages, the same in every locale. */
public final class Words {
    private Words() {}

    /** As in "1 fact" and "2,824 facts". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** A finite number, in digits that read back as the same number. */
    public static String number(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return Math.abs(value) < 1 ? digits.toString().replace('E', 'e') : digits.toPlainString();
    }

    /** A finite number, to four significant digits. */
    public static String brief(double value) {
        return new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
    }

    /** A character in quotes, or its code point where it would not be seen. */
    public static String character(int codePoint) {
        String text = Character.toString(codePoint);
        return text.matches("[\\p{C}\\p{Z}]") ? String.format(Locale.ROOT, "U+%04X", codePoint) : "'" + text + "'";
    }

    /** A choice as the command line writes it. */
    public static String lower(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** As in "a, b or c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** The stem with the least number, from the first up, that makes a free name. */
    public static String numbered(String stem, int first, Predicate<String> isFree) {
        int number = first;
        while (!isFree.test(stem + number)) {
            number++;
        }
        return stem + number;
    }
}
