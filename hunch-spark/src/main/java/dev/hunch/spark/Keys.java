package dev.hunch.spark;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Spells the values of the column by which tables are cut. */
final class Keys {
    private Keys() {}

    /** A value has one spelling whatever its type in each table, as a constant has. It is empty if the value is missing. */
    static String of(@Nullable Object value) {
        if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue())
                    ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                    : "";
        }
        return value == null ? "" : Normalizer.normalize(value.toString().strip(), Normalizer.Form.NFC);
    }
}
