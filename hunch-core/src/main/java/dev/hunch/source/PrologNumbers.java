package dev.hunch.source;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** In a logic program a number is its value, so all its spellings must give one constant. */
public final class PrologNumbers {
    /** ISO's numbers but for character codes, and SWI-Prolog's digit groups and radixes. */
    static final Pattern PROLOG =
            Pattern.compile("(-?)(?:0x(\\p{XDigit}+)|0o([0-7]+)|0b([01]+)|([1-9]\\d?)'(\\p{Alnum}+)"
                    + "|(\\d+(?:\\.\\d+(?:[eE][-+]?\\d+)?|[eE][-+]?\\d+))|(\\d+(?:_\\d+)*+))");

    /** To BoostSRL, a word such as {@code 2e3} or {@code 0x1F} is a name. */
    static final Pattern BOOST = Pattern.compile("[-+]?\\d+(\\.\\d+([eE][-+]?\\d{1,3})?)?");

    private static final int MOST_ZEROS = 20;

    private PrologNumbers() {}

    /** The constant for a number in a program. */
    public static Optional<String> constant(String number) {
        Matcher match = PROLOG.matcher(number);
        return match.matches() ? ofProlog(match) : Optional.empty();
    }

    /** A match of {@link #PROLOG}. It is empty if that is no number. A float keeps a point, since Prolog's 2.0 is not its 2. */
    static Optional<String> ofProlog(MatchResult match) {
        if (match.group(7) != null) {
            double value = Double.parseDouble(match.group(7));
            return Double.isFinite(value) ? Optional.of(match.group(1) + ofFloat(value)) : Optional.empty();
        }
        try {
            BigInteger value = match.group(2) != null
                    ? new BigInteger(match.group(2), 16)
                    : match.group(3) != null
                            ? new BigInteger(match.group(3), 8)
                            : match.group(4) != null
                                    ? new BigInteger(match.group(4), 2)
                                    : match.group(5) != null
                                            ? new BigInteger(match.group(6), Integer.parseInt(match.group(5)))
                                            : new BigInteger(match.group(8).replace("_", ""));
            return Optional.of((match.group(1).isEmpty() ? value : value.negate()).toString());
        } catch (NumberFormatException wrongDigitOrRadix) {
            return Optional.empty();
        }
    }

    /** A text that matches {@link #BOOST}. There 2.0 is 2. */
    static String ofBoost(String number) {
        return new BigDecimal(number).stripTrailingZeros().toPlainString();
    }

    /** With the fewest digits that give the value back, which Java 17's own printing does not always find. */
    private static String ofFloat(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal shortest = exact;
        for (int digits = exact.precision() - 1;
                digits > 0 && exact.round(new MathContext(digits)).doubleValue() == value;
                digits--) {
            shortest = exact.round(new MathContext(digits));
        }
        shortest = shortest.stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale() - 1;
        return Math.abs(exponent) <= MOST_ZEROS
                ? withPoint(shortest)
                : withPoint(shortest.movePointLeft(exponent).stripTrailingZeros()) + "e" + exponent;
    }

    private static String withPoint(BigDecimal number) {
        return number.setScale(Math.max(1, number.scale())).toPlainString();
    }
}
