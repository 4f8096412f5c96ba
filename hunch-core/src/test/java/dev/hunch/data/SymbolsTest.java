package dev.hunch.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SymbolsTest {
    /** The last two are in one order in UTF-8, and in the other in UTF-16. */
    private static final List<String> CHARACTERS = List.of("0", "a", "A", "b", "\"", "é", "É", "İ", "ﬁ", "𝒜");

    /** Among this many random names, some share all 32 bits of their hash. */
    @Test
    void numbersNamesAsAPlainMapDoes() {
        var random = new Random(1);
        var symbols = new Symbols();
        Map<String, Integer> plain = new HashMap<>();
        for (int batch = 0; batch < 10; batch++) {
            var texts = new Texts();
            int[] expected = new int[50_000];
            for (int i = 0; i < expected.length; i++) {
                String name = i % 5 == 0 ? "é" + random.nextInt(1000) : Long.toHexString(random.nextLong());
                expected[i] = plain.computeIfAbsent(name, unused -> plain.size());
                texts.add(name);
            }
            assertThat(symbols.intern(texts)).isEqualTo(expected);
        }
        assertThat(plain.entrySet())
                .allMatch(entry -> symbols.find(entry.getKey()) == entry.getValue()
                        && symbols.names().get(entry.getValue()).equals(entry.getKey()));
        assertThat(symbols.find("absent")).isEqualTo(-1);
    }

    @Test
    void textsAreOrderedAndFoldedAsStringsAre() {
        var random = new Random(2);
        var texts = new Texts();
        List<String> plain = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            var text = new StringBuilder();
            random.ints(random.nextInt(4), 0, CHARACTERS.size()).forEach(index -> text.append(CHARACTERS.get(index)));
            plain.add(text.toString());
            texts.add(text.toString());
            int other = random.nextInt(i + 1);

            assertThat(Integer.signum(texts.compare(i, other)))
                    .isEqualTo(Integer.signum(plain.get(i).compareTo(plain.get(other))));
            assertThat(texts.foldedHash(i))
                    .isEqualTo(
                            Spelling.fold(plain.get(i)).replaceFirst("^0+", "").hashCode());
        }
    }
}
