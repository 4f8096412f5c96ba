package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.testing.University;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds with enough pairs to be grouped, beside the same worlds with every pair listed, which are not. */
class GroupedCandidatesTest {
    private static final Model ADVISING = Model.parse("advising.foci", University.text("advising.foci"));
    private static final int STUDENTS = 300;
    private static final int PROFESSORS = 70;

    /** Each pair that has no label gets the prefix, if there is one. */
    static World world(int seed, String prefix) {
        return World.parse("world" + seed, facts(seed, prefix));
    }

    static String facts(int seed, String prefix) {
        var random = new Random(seed);
        var data = new StringBuilder();
        for (int s = 0; s < STUDENTS; s++) {
            int adviser = random.nextInt(PROFESSORS);
            data.append("student(S" + s + ")\n");
            for (int p = 0; p < PROFESSORS; p++) {
                data.append(s == 0 ? "professor(P" + p + ")\ntaughtBy(C" + p % 50 + ",P" + p + ",T)\n" : "");
                String label = p == adviser && s % 9 > 0 ? "" : s % 97 == p ? "?" : prefix;
                data.append(label == null ? "" : label + "advisedBy(S" + s + ",P" + p + ")\n");
                if (random.nextDouble() < (p == adviser ? 0.6 : 0.01)) {
                    data.append(
                            random.nextBoolean()
                                    ? "ta(C" + p % 50 + ",S" + s + ",T)\n"
                                    : "publication(W%d_%d,S%1$d)\npublication(W%1$d_%2$d,P%2$d)\n".formatted(s, p));
                }
            }
        }
        return data.toString();
    }

    private static Stream<String> predictions(Comparison.Row row) {
        return row.pooled().predictions().map(example -> example.atom() + example.label() + example.probability());
    }

    @Test
    void aComparisonHasTheSameExamplesPredictionsAndMetrics() {
        List<Comparison.Row> grouped = new Hunch(Settings.defaults())
                .compare(List.of(ADVISING), List.of(world(1, null), world(2, null)))
                .rows();
        List<Comparison.Row> listed = new Hunch(Settings.builder().listed(true).build())
                .compare(List.of(ADVISING), List.of(world(1, "!"), world(2, "!")))
                .rows();

        for (int row = 0; row < 5; row++) {
            assertThat(predictions(grouped.get(row)))
                    .isEqualTo(predictions(listed.get(row)).toList());
            assertThat(grouped.get(row).pooled().examples())
                    .isEqualTo(listed.get(row).pooled().examples())
                    .isGreaterThan(40_000);
            for (Metric metric : Metric.values()) {
                assertThat(grouped.get(row).pooled().metric(metric))
                        .isCloseTo(listed.get(row).pooled().metric(metric), within(1e-10));
                assertThat(grouped.get(row).pooled().interval(metric).low())
                        .isCloseTo(listed.get(row).pooled().interval(metric).low(), within(1e-9));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inferenceGivesTheSameAtomsInEitherFamily(boolean markov) {
        Model rules = markov
                ? Model.parse("m.mln", new Hunch(Settings.defaults()).translate(ADVISING, "mln-table", List.of()))
                : ADVISING;
        Supplier<Settings.Builder> pairs =
                () -> Settings.builder().target("advisedBy(S,P)").where("student(S), professor(P)");
        Model learned = new Hunch(pairs.get().build())
                .learn(rules, List.of(world(1, null)))
                .model();

        for (UnaryOperator<Settings.Builder> filter :
                List.<UnaryOperator<Settings.Builder>>of(s -> s, s -> s.top(3), s -> s.minProbability(0.01))) {
            assertThat(new Hunch(filter.apply(pairs.get()).build())
                            .predictions(learned, world(2, null))
                            .map(Prediction::toString)
                            .toList())
                    .hasSizeGreaterThan(100)
                    .isEqualTo(new Hunch(filter.apply(pairs.get()).listed(true).build())
                            .predictions(learned, world(2, "?"))
                            .map(Prediction::toString)
                            .toList());
        }
    }

    @Test
    void sampledNegativesAreDistinctFalseAndSpreadLikeThePairs() {
        List<World> worlds = List.of(world(1, null), world(2, null));
        Supplier<Settings.Builder> oneRow = () -> Settings.builder().rows(List.of("noisy-or"));
        Score all = new Hunch(oneRow.get().build())
                .compare(List.of(ADVISING), worlds)
                .rows()
                .get(0)
                .folds()
                .get(0);
        Score some = new Hunch(oneRow.get().negatives(20).build())
                .compare(List.of(ADVISING), worlds)
                .rows()
                .get(0)
                .folds()
                .get(0);
        Map<String, Double> falses = all.predictions()
                .filter(e -> !e.label())
                .collect(Collectors.toMap(Score.Example::atom, Score.Example::probability));
        List<String> sample = some.predictions()
                .filter(e -> !e.label())
                .map(Score.Example::atom)
                .toList();

        assertThat(new HashSet<>(sample)).hasSize(20 * (int) all.positives()).allMatch(falses::containsKey);
        assertThat(sample.stream().filter(atom -> falses.get(atom) > 0.02).count() / (double) sample.size())
                .isCloseTo(
                        falses.values().stream().filter(p -> p > 0.02).count() / (double) falses.size(), within(0.005));
        assertThat(sample.stream().filter(atom -> atom.matches(".*P\\d\\)")).count() / (double) sample.size())
                .isCloseTo(10.0 / PROFESSORS, within(0.015));
    }

    @Test
    void tenBillionPairsAreLearnedFromAndRanked() {
        Model rules = Model.parse(
                "m.foci", "n = {1, ..., 100000} met(n, n) likes(n, n) If {} then met(A,B) Qinf likes(A,B).");
        World world = World.parse(
                "w", "met(1,2)\nmet(3,4)\nmet(5,6)\nmet(7,8)\nlikes(1,2)\nlikes(3,4)\nlikes(5,6)\nlikes(9,9)");
        Model learned = new Hunch(Settings.builder().dirichletPrior(0).build())
                .learn(rules, List.of(world))
                .model();

        assertThat(learned.text()).contains("10,000,000,000 examples");
        assertThat(new Hunch(Settings.builder().minProbability(1e-9).build()).infer(learned, world))
                .singleElement()
                .satisfies(best -> {
                    assertThat(best.atom()).isEqualTo("likes(7,8)");
                    assertThat(best.probability()).isCloseTo(0.75, within(1e-7));
                });
    }
}
