package dev.hunch.benchmarks.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.InputException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairSampleTest {
    private static final int CITATIONS = 100;

    /** Every ordered pair is listed, and citations match if they are equal modulo 5, so a fifth of the pairs are true. */
    private static final String WORLD = "Title(C1,T1)\n"
            + IntStream.range(0, CITATIONS * CITATIONS)
                    .mapToObj(i -> (i / CITATIONS % 5 == i % 5 ? "" : "!") + "SameBib(C" + i / CITATIONS + ",C"
                            + i % CITATIONS + ")\n")
                    .collect(Collectors.joining());

    private static List<String> sample(int pairs, long seed) {
        return PairSample.of(WORLD, pairs, 0.7, new SplittableRandom(seed))
                .lines()
                .toList();
    }

    @Test
    void itKeepsTheEvidenceAndTheLabelsOfDistinctPairs() {
        List<String> lines = sample(500, 1);
        assertThat(lines).hasSize(501).startsWith("Title(C1,T1)");
        assertThat(WORLD.lines().collect(Collectors.toSet())).containsAll(lines);
        assertThat(lines.stream()
                        .skip(1)
                        .map(line -> new TreeSet<>(
                                List.of(line.replaceAll(".*\\(|\\)", "").split(",", -1))))
                        .toList())
                .doesNotHaveDuplicates()
                .allMatch(citations -> citations.size() == 2);
    }

    @Test
    void theShareOfTruePairsFollowsTheChanceAndNotTheData() {
        // Three standard deviations of the binomial are 31.
        assertThat(sample(500, 1).stream()
                        .filter(line -> line.startsWith("SameBib"))
                        .count())
                .isBetween(319L, 381L);
    }

    @Test
    void theSeedDecidesTheSample() {
        assertThat(sample(20, 1)).isEqualTo(sample(20, 1)).isNotEqualTo(sample(20, 2));
    }

    @Test
    void tooFewPairsAreRefused() {
        assertThatThrownBy(() -> sample(2000, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too few");
    }
}
