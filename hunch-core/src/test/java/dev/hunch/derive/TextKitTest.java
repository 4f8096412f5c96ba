package dev.hunch.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.run.Listeners;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The similarities of records against loops over sets of strings. */
class TextKitTest {
    private static final String DECLARATIONS = "goal(left) name(left, text) title(right, words) age(left, #number)\n";

    /** The number of each atom of x, by its keys. */
    private static Map<String, Double> derive(String definition, String facts) {
        Map<String, Double> values = new TreeMap<>();
        new Hunch(Settings.defaults())
                        .derive(
                                Model.parse(
                                        "m.foci", DECLARATIONS + definition + "\nIf {} then name(S,T) Qinf goal(S)."),
                                List.of(World.parse("w", facts)))
                        .get(0)
                        .stream()
                        .filter(line -> line.startsWith("x("))
                        .forEach(line -> values.put(
                                line.substring(2, line.lastIndexOf(',')),
                                Double.valueOf(line.substring(line.lastIndexOf(',') + 1, line.length() - 1))));
        return values;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "  Café   O'Neil, Ltd. |cafe oneil ltd",
                "KX-TS208/W|kxts208w",
                "STRASSE Straße|strasse strasse",
                "ΟΔΟΣ οδός|οδοσ οδοσ",
                "किताब|किताब",
                "ＡＢ１|ab1"
            })
    void plainTextDropsCaseAccentsAndPunctuation(String text, String plain) {
        assertThat(PlainText.of(text)).isEqualTo(plain);
    }

    @Test
    void spellingCountsCodePointsAndAMissingTextGivesNoValue() {
        String facts =
                "name(A, \"Ann Lee\")\nname(B, \"𠀀𠀁𠀂𠀃\")\nname(C, \"--\")\ntitle(P, \"ANNLÉE\")\ntitle(Q, anlnee)\ntitle(R, \"𠀀𠀁𠀂\")";
        Map<String, Double> found = derive("x(A,B,V) :- left(A), right(B), V = Spelling(name, title, A, B).", facts);
        assertThat(found)
                .containsEntry("A,P", 1.0)
                .containsEntry("A,Q", 5.0 / 6)
                .containsEntry("B,R", 0.75)
                .containsEntry("A,R", 0.0)
                .hasSize(6);
    }

    /** Texts of up to 64 characters take the short cut of bits. */
    @ParameterizedTest
    @CsvSource({"1, 8", "1, 70", "62, 67"})
    void slipsAreThoseOfCommonsTextInAscii(int shortest, int tooLong) {
        var random = new SplittableRandom(1);
        for (int trial = 0; trial < 2000; trial++) {
            int[] a = random.ints(random.nextInt(shortest, tooLong), 'a', 'd').toArray();
            int[] b = random.ints(random.nextInt(shortest, tooLong), 'a', 'd').toArray();
            double edits =
                    new DamerauLevenshteinDistance().apply(new String(a, 0, a.length), new String(b, 0, b.length));
            assertThat(Slips.likeness(a, b)).isCloseTo(1 - edits / Math.max(a.length, b.length), within(1e-12));
        }
    }

    /** The first division fails only in the last rows, and the second in the first rows too. */
    @Test
    void manyRowsGiveTheSameNumbersAndNotesOnAnyNumberOfThreads() {
        var facts = new StringBuilder();
        for (int record = 100; record < 250; record++) {
            facts.append("name(R%d, n%d)\nage(R%1$d, %1$d)\n".formatted(record, record * record % 97));
        }
        Model model = Model.parse("m.foci", DECLARATIONS + """
                x(A,B,V) :- age(A,N), age(B,M), V = Spelling(name, A, B) / (N - 240) + Rarity(name, A, B) / (M - 110).
                If {} then name(S,T) Qinf goal(S).""");
        List<List<String>> outcomes = new ArrayList<>();
        for (int threads : List.of(1, 4)) {
            List<String> outcome = new ArrayList<>();
            var hunch = new Hunch(
                    Settings.builder().threads(threads).build(), Listeners.to(note -> outcome.add(note.text())));
            outcome.addAll(hunch.derive(model, List.of(World.parse("w", facts.toString())))
                    .get(0));
            outcomes.add(outcome);
        }
        assertThat(outcomes.get(1)).isEqualTo(outcomes.get(0));
        assertThat(outcomes.get(1)).filteredOn(line -> line.startsWith("x(")).hasSize(149 * 149);
        assertThat(outcomes.get(1))
                .filteredOn(line -> line.contains("has no value"))
                .hasSize(2);
    }

    @Test
    void agreementOnARareValueCountsForMore() {
        String facts =
                "name(A, li)\nname(B, li)\nname(C, Li)\nname(D, li)\nname(E, ek)\nname(F, ek)\nname(G, wu)\nname(H, oz)";
        Map<String, Double> found = derive("x(A,B,V) :- left(A), left(B), V = Rarity(name, A, B).", facts);
        assertThat(found.get("A,C")).isCloseTo(1.0 / 3, within(1e-9));
        assertThat(found.get("E,F")).isCloseTo(2.0 / 3, within(1e-9));
        assertThat(found.get("A,E")).isZero();
    }

    private static Set<String> tokens(String text, boolean words, boolean grams) {
        Set<String> tokens = new HashSet<>();
        for (String word : text.split(" ", -1)) {
            if (words) {
                tokens.add("#" + word);
            }
            for (int at = 0; grams && at < word.length(); at++) {
                tokens.add((" " + word + " ").substring(at, at + 3));
            }
        }
        return tokens;
    }

    private static double cosine(List<Set<String>> all, int a, int b) {
        return product(all, a, b) / Math.sqrt(product(all, a, a) * product(all, b, b));
    }

    private static double product(List<Set<String>> all, int a, int b) {
        return all.get(a).stream()
                .filter(all.get(b)::contains)
                .mapToDouble(token -> Math.pow(
                        1
                                + Math.log((1.0 + all.size())
                                        / (1
                                                + all.stream()
                                                        .filter(own -> own.contains(token))
                                                        .count())),
                        2))
                .sum();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void cosinesAndNeighboursAreThoseOfAllPairs(long seed) {
        var random = new SplittableRandom(seed);
        int size = 20;
        List<String> texts = new ArrayList<>();
        var facts = new StringBuilder();
        for (int i = 0; i < 2 * size; i++) {
            texts.add(String.join(
                    " ",
                    random.ints(3, 0, 200)
                            .mapToObj(word -> Integer.toString(word, 4))
                            .toList()));
            facts.append("%s(R%d, \"%s\")\n".formatted(i < size ? "name" : "title", i, texts.get(i)));
        }
        for (boolean words : new boolean[] {true, false}) {
            var sets = texts.stream().map(text -> tokens(text, words, !words)).toList();
            var found = derive(
                    "x(A,B,V) :- left(A), right(B), V = " + (words ? "Word" : "") + "Cosine(name, title, A, B).",
                    facts.toString());
            for (int pair = 0; pair < size * size; pair++) {
                int a = pair / size;
                int b = size + pair % size;
                assertThat(found.get("R" + a + ",R" + b)).isCloseTo(cosine(sets, a, b), within(1e-6));
            }
        }
        var sets = texts.stream().map(text -> tokens(text, true, true)).toList();
        Set<String> nearest = new HashSet<>();
        for (int i = 0; i < 2 * size; i++) {
            int own = i;
            IntStream.range(0, size)
                    .mapToObj(other -> own < size ? size + other : other)
                    .sorted(Comparator.comparingDouble(other -> -cosine(sets, own, other)))
                    .limit(2)
                    .forEach(other -> nearest.add("R" + Math.min(own, other) + ",R" + Math.max(own, other)));
        }
        assertThat(derive("x(A,B,V) :- left(A), right(B), Nearest(name, title, A, B) <= 2, V = 1.", facts.toString())
                        .keySet())
                .isEqualTo(nearest);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Nearest(name, A, B)|is a test",
                "Cosine(A, B)|compares the texts",
                "Spelling(age, A, B)|has numbers",
                "Cosine(name, title, A, B)|title"
            })
    void misuseIsRefused(String number, String message) {
        assertThatThrownBy(() -> derive("x(A,B,V) :- left(A), left(B), V = " + number + ".", "name(A, a)"))
                .hasMessageContaining(message);
    }
}
