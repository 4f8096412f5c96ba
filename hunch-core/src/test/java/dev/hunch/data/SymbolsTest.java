package dev.hunch.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SymbolsTest {
    /** Among this many random names, some share all 32 bits of their hash. */
    @Test
    void numbersNamesAsAPlainMapDoes() {
        var random = new Random(1);
        var symbols = new Symbols();
        Map<String, Integer> plain = new HashMap<>();
        int[] expected = new int[500_000];
        int[] actual = new int[expected.length];
        for (int i = 0; i < expected.length; i++) {
            String name = i % 5 == 0 ? "" + random.nextInt(1000) : Long.toHexString(random.nextLong());
            expected[i] = plain.computeIfAbsent(name, unused -> plain.size());
            actual[i] = symbols.intern("(" + name + ")", 1, name.length() + 1);
        }
        assertThat(actual).isEqualTo(expected);
    }
}
