package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models whose target depends on itself too densely to be grounded. */
class CollectiveTest {
    private static final Model MATCHING = Model.parse("matching.foci", """
            alike(item, item)  same(item, item)
            CR {
              If {A != B} then alike(A,B) Qinf same(A,B).
              If {A != B, C != A, C != B} then same(A,C), same(C,B) Qinf same(A,B).
            }""");

    private static World world(int seed, int items, boolean flipped) {
        var random = new Random(seed);
        int[] cluster = random.ints(items, 0, 4).toArray();
        var data = new StringBuilder();
        for (int pair = 0; pair < items * items; pair++) {
            String arguments = "(I" + pair / items + ",I" + pair % items + ")\n";
            boolean same = cluster[pair / items] == cluster[pair % items];
            data.append((random.nextDouble() < (same ? 0.8 : 0.1) ? "" : "!") + "alike" + arguments
                    + (same != flipped ? "" : "!") + "same" + arguments);
        }
        return World.parse("world" + seed, data.toString());
    }

    private static List<List<String>> firstFolds(Settings.Builder settings, int items, boolean flipped) {
        return new Hunch(settings.samples(32).build())
                .compare(List.of(MATCHING), List.of(world(1, items, flipped), world(2, items, false))).rows().stream()
                        .map(row -> row.folds()
                                .get(0)
                                .predictions()
                                .map(example -> example.atom() + example.probability())
                                .toList())
                        .toList();
    }

    /** With 8 items everything is grounded, and with 42 both families count on bits. */
    @ParameterizedTest
    @ValueSource(ints = {8, 42})
    void flippingEveryLabelOfAHeldOutWorldMovesNoneOfItsPredictions(int items) {
        assertThat(firstFolds(Settings.builder(), items, true))
                .hasSize(5)
                .isEqualTo(firstFolds(Settings.builder(), items, false));
    }

    @Test
    void givenLabelsDoReadThem() {
        assertThat(firstFolds(Settings.builder().givenLabels(true), 8, true).subList(1, 5))
                .doesNotContainAnyElementsOf(firstFolds(Settings.builder().givenLabels(true), 8, false));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 42})
    void theNumberOfThreadsChangesNothing(int items) {
        assertThat(firstFolds(Settings.builder().threads(5), items, false))
                .isEqualTo(firstFolds(Settings.builder().threads(1), items, false));
    }

    /** The one atom that is unknown has the probability that its table gives. */
    @Test
    void aRecursiveStatementHasTheSameCountsOnBitsAsByEnumeration() {
        int items = 42;
        Model typed = Model.parse("typed.foci", """
                same(item, item)
                If {A != B, C != A, C != B} then same(A,C), same(C,B) Qinf same(A,B).
                true, true -> 0.9   true, false -> 0.2   false, true -> 0.4   false, false -> 0.05""");
        boolean[] same = new boolean[items * items];
        var random = new Random(3);
        IntStream.range(0, same.length).forEach(pair -> same[pair] = random.nextBoolean());
        String data = IntStream.range(0, same.length)
                .filter(pair -> pair / items != pair % items)
                .mapToObj(pair -> (pair == 1 ? "?" : same[pair] ? "" : "!") + "same(I" + pair / items + ",I"
                        + pair % items + ")\n")
                .collect(Collectors.joining());

        assertThat(new Hunch(Settings.defaults())
                        .infer(typed, World.parse("d", data))
                        .get(0)
                        .probability())
                .isCloseTo(
                        IntStream.range(2, items)
                                .mapToDouble(c ->
                                        same[c] ? (same[c * items + 1] ? 0.9 : 0.2) : same[c * items + 1] ? 0.4 : 0.05)
                                .average()
                                .orElseThrow(),
                        within(1e-12));
    }
}
