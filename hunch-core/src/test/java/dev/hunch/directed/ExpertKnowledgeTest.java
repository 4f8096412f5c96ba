package dev.hunch.directed;

import static dev.hunch.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** One statement with one instance for each example, so that what is learned has a closed form. */
@PropertyDefaults(tries = 30, shrinking = ShrinkingMode.OFF)
class ExpertKnowledgeTest {
    private static final String DECLARATIONS =
            "level = {2, 1, 0} effort(pupil, level!) keen(pupil) pass(pupil) grade(pupil, level!)\n";
    private static final int[][] GRADES = {{6, 3, 1}, {1, 1, 2}, {0, 0, 0}};
    private static final World EACH_EFFORT = World.parse("test", "effort(A,2)\neffort(B,1)\neffort(C,0)\nkeen(C)");

    @Property
    void strengthCountsEachRowAsThatManyExamples(@ForAll boolean em) {
        String statement = """
                If {} then S.effort Qinf S.grade. strength 10
                  2 -> {2: 0.2, 1: 0.3, 0: 0.5}  1 -> {1: 1}  0 -> {2: 0.1, 1: 0.2, 0: 0.7}""";
        assertThat(learn(statement, GRADES, em))
                .containsExactly(
                        new double[] {6 / 20.0, 6 / 20.0, 8 / 20.0, 2 / 14.0, 11 / 14.0, 1 / 14.0, 0.7, 0.2, 0.1},
                        within(1e-5));
        assertThat(learn(
                        "If {} then S.keen Qinf S.pass. strength 4 true -> 0.9 false -> 0.5", new int[][] {{5, 1}}, em))
                .containsExactly(new double[] {0.3, 0.3, 0.9}, within(1e-5));
    }

    @Property
    void aFixedRowStaysAndTheOthersAreLearned(@ForAll boolean em) {
        assertThat(learn("If {} then S.effort Qinf S.pass. 1 -> 0.9 fixed", new int[][] {{3, 1}, {9, 1}, {1, 1}}, em))
                .containsExactly(new double[] {0.25, 0.9, 0.5}, within(1e-5));
        assertThat(learn(
                        "If {} then S.effort Qinf S.grade. 0 -> {2: 0.5, 0: 0.5} fixed",
                        new int[][] {{6, 3, 1}, {1, 1, 2}, {3, 0, 1}},
                        em))
                .containsExactly(new double[] {0.1, 0.3, 0.6, 0.5, 0.25, 0.25, 0.5, 0, 0.5}, within(1e-5));
    }

    @Example
    void aFixedRowBoundsItsNeighbours() {
        assertThat(learn(
                        "If {} then S.effort raises Qinf S.pass. 1 -> 0.4 fixed",
                        new int[][] {{1, 3}, {1, 1}, {1, 4}},
                        false))
                .containsExactly(new double[] {0.4, 0.4, 0.8}, within(1e-5));
    }

    /** The optimum is the isotonic regression of the rates: the max over starts of the min over ends of a run's rate. */
    @Property(seed = "61")
    void aTrendPoolsTheRowsThatGoAgainstIt(@ForAll long seed, @ForAll boolean raises) {
        var random = new Random(seed);
        int[][] counts = IntStream.range(0, 3)
                .mapToObj(row -> random.ints(2, 1, 12).toArray())
                .toArray(int[][]::new);
        double sign = raises ? 1 : -1;
        double[] expected = IntStream.range(0, 3)
                .mapToDouble(row -> sign
                        * IntStream.rangeClosed(0, row)
                                .mapToDouble(from -> IntStream.range(row, 3)
                                        .mapToDouble(to -> sign * rate(counts, from, to))
                                        .min()
                                        .orElseThrow())
                                .max()
                                .orElseThrow())
                .toArray();
        assertThat(learn("If {} then S.effort " + (raises ? "raises" : "lowers") + " Qinf S.pass.", counts, false))
                .containsExactly(expected, within(1e-5));
        cover("pooled", Arrays.stream(expected).distinct().count() < 3, 50);
    }

    @Example
    void trueIsTheHigherValueOfAnInfluent() {
        int[][] counts = {{1, 3}, {1, 3}, {3, 1}};
        assertThat(learn("If {} then S.keen lowers Qinf S.pass.", counts, false))
                .containsExactly(new double[] {0.75, 0.75, 0.25}, within(1e-5));
        assertThat(learn("If {} then S.keen raises Qinf S.pass.", counts, false))
                .containsExactly(new double[] {7 / 12.0, 7 / 12.0, 7 / 12.0}, within(1e-5));
    }

    /** Only the chance of the top grade goes against the trend, so it is pooled, and the rest is shared as in the data. */
    @Example
    void aTrendOrdersEveryTailOfAManyValuedTarget() {
        double[] learned =
                learn("If {} then S.effort raises Qinf S.grade.", new int[][] {{6, 1, 3}, {2, 7, 1}, {1, 1, 8}}, false);
        assertThat(learned)
                .containsExactly(
                        new double[] {0.2, 0.8 / 7, 4.8 / 7, 0.2, 5.6 / 9, 1.6 / 9, 0.8, 0.1, 0.1}, within(1e-5));
    }

    private static double rate(int[][] counts, int from, int to) {
        return Arrays.stream(counts, from, to + 1).mapToDouble(row -> row[1]).sum()
                / Arrays.stream(counts, from, to + 1)
                        .mapToDouble(row -> row[0] + row[1])
                        .sum();
    }

    /**
     * The counts are by effort and then by label, the lowest first, and the highest effort is keen. The result is by
     * effort and then by atom, which puts the highest grade first.
     */
    private static double[] learn(String statement, int[][] counts, boolean em) {
        var data = new StringBuilder();
        for (int effort = 0; effort < counts.length; effort++) {
            for (int label = 0; label < counts[effort].length; label++) {
                for (int copy = 0; copy < counts[effort][label]; copy++) {
                    String pupil = "P" + effort + label + copy;
                    data.append("effort(%s,%d)\ngrade(%1$s,%d)\n".formatted(pupil, 2 - effort, 2 - label));
                    data.append((effort == 2 ? "" : "!") + "keen(" + pupil + ")\n" + (label == 1 ? "" : "!") + "pass("
                            + pupil + ")\n");
                }
            }
        }
        var hunch = new Hunch(Settings.builder()
                .dirichletPrior(0)
                .optimizer(em ? Settings.Optimizer.EM : Settings.Optimizer.LBFGS)
                .build());
        Learned learned = hunch.learn(
                Model.parse("model.foci", DECLARATIONS + statement), List.of(World.parse("data", data.toString())));
        assertThat(learned.converged()).isTrue();
        Learned again = hunch.learn(learned.model(), List.of(World.parse("data", data.toString())));
        if (!statement.contains("strength")) {
            assertThat(again.objective())
                    .as("the file keeps the constraints")
                    .isCloseTo(learned.objective(), within(1e-6));
        }
        return hunch.infer(learned.model(), EACH_EFFORT).stream()
                .mapToDouble(Prediction::probability)
                .toArray();
    }
}
