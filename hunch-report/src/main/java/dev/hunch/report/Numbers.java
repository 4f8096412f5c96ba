package dev.hunch.report;

import dev.hunch.Interval;
import java.util.Locale;

/** Numbers as a page writes them, the same in every locale. */
final class Numbers {
    private Numbers() {}

    static String fixed(double value, int decimals) {
        return Double.isNaN(value)
                ? "n/a"
                : String.format(Locale.ROOT, "%." + decimals + "f", value)
                        .replace("Infinity", "∞")
                        .replaceFirst("^-(?=[0.]+$)", "")
                        .replace('-', '−');
    }

    static String signed(double value, int decimals) {
        return (value > 0 ? "+" : "") + fixed(value, decimals);
    }

    /** With three significant digits or more, for numbers of any size. One that is only near 1 does not become 1. */
    static String brief(double value) {
        double size = Math.abs(value);
        if (size == 0 || !Double.isFinite(size)) {
            return fixed(value, 0);
        }
        if (size < 1e-5) {
            return String.format(Locale.ROOT, "%.1e", value).replace('-', '−');
        }
        return size > 0.999 && size < 1
                ? fixed(Math.copySign(Math.min(size, 0.99999), value), 5)
                : fixed(value, Math.max(0, 2 - (int) Math.floor(Math.log10(size))));
    }

    static String briefSigned(double value) {
        return (value > 0 ? "+" : "") + brief(value);
    }

    static String whole(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** As in "1 rule" and "2,824 rules". */
    static String count(long count, String noun) {
        return whole(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** The empty string if it has no bounds. */
    static String bounds(Interval interval, int decimals) {
        return Double.isNaN(interval.low())
                ? ""
                : fixed(interval.low(), decimals) + " to " + fixed(interval.high(), decimals);
    }

    /** The empty string if there was no test. */
    static String test(Interval difference) {
        double p = difference.pValue();
        return Double.isNaN(p) ? "" : p < 0.001 ? "p < 0.001" : "p = " + fixed(p, 3);
    }
}
