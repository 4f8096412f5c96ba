package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Three friends in a ring, under fixed numbers, each scored with the true labels of the others. */
@PropertyDefaults(tries = 20, shrinking = ShrinkingMode.OFF)
class GivenLabelsTest {
    private static final String RING = "friend(0,1)\nfriend(1,2)\nfriend(2,0)\n";

    /** An outcome is a number in base 6 with a digit for each person: twice the mood, plus 1 for a smoker. */
    private static boolean smokes(int outcome, int person) {
        return digit(outcome, person) % 2 == 1;
    }

    private static int mood(int outcome, int person) {
        return digit(outcome, person) / 2;
    }

    private static int digit(int outcome, int person) {
        return outcome / (int) Math.pow(6, person % 3) % 6;
    }

    private static List<String> atoms(int outcome) {
        List<String> atoms = new ArrayList<>();
        for (int person = 0; person < 3; person++) {
            atoms.add((smokes(outcome, person) ? "" : "!") + "smokes(" + person + ")");
            atoms.add("mood(" + person + ",M" + mood(outcome, person) + ")");
        }
        return atoms;
    }

    @Property(seed = "71")
    void markovLogicConditionsOnTheOthersAndSumsOutTheUnknown(@ForAll long seed, @ForAll boolean unknown) {
        String model = """
                level = {M0, M1, M2}
                friend(person, person)
                smokes(person)
                mood(person, level!)
                1.2. friend(x,y) ^ smokes(x) => smokes(y)
                0.7. !smokes(x) v mood(x,M0)
                -0.9. !friend(x,y) v !mood(x,M2) v mood(y,M1)
                """;
        List<String> labels = atoms(new Random(seed).nextInt(216));
        if (unknown) {
            labels.set(0, "?smokes(0)");
        }
        List<Score.Example> examples = score("ring.mln", model, "ring", labels);
        assertThat(examples).hasSize(unknown ? 11 : 12);
        for (Score.Example example : examples) {
            String variable = example.atom().replaceAll("[,)].*", "");
            List<String> others = labels.stream()
                    .filter(label -> !label.contains(variable) && !label.startsWith("?"))
                    .toList();
            int[] outcomes = IntStream.range(0, 216)
                    .filter(outcome -> atoms(outcome).containsAll(others))
                    .toArray();
            double right = IntStream.of(outcomes)
                    .filter(outcome -> atoms(outcome).contains(example.atom()))
                    .mapToDouble(GivenLabelsTest::mass)
                    .sum();
            assertThat(example.probability())
                    .as(example.atom())
                    .isCloseTo(
                            right
                                    / IntStream.of(outcomes)
                                            .mapToDouble(GivenLabelsTest::mass)
                                            .sum(),
                            within(1e-9));
        }
    }

    private static double mass(int outcome) {
        return Math.exp(IntStream.range(0, 3)
                .mapToDouble(x -> (!smokes(outcome, x) || smokes(outcome, x + 1) ? 1.2 : 0)
                        + (!smokes(outcome, x) || mood(outcome, x) == 0 ? 0.7 : 0)
                        + (mood(outcome, x) != 2 || mood(outcome, x + 1) == 1 ? -0.9 : 0))
                .sum());
    }

    /** In a cycle, a table already gives an atom's probability given all the others. */
    @Property(seed = "72")
    void aDependencyNetworkReadsEachTable(@ForAll long seed) {
        String model = """
                friend(person, person) smokes(person)
                If {friend(X,Y)} then smokes(X) Qinf smokes(Y). true -> 0.8 fixed false -> 0.1 fixed
                """;
        int outcome = new Random(seed).nextInt(216);
        assertThat(score("ring.foci", model, "weighted-mean", atoms(outcome)).stream()
                        .mapToDouble(Score.Example::probability)
                        .toArray())
                .containsExactly(
                        IntStream.range(0, 3)
                                .mapToDouble(y -> smokes(outcome, y + 2) ? 0.8 : 0.1)
                                .toArray(),
                        within(1e-12));
    }

    /** Transitivity over 45 objects has too many instances to store, so they are counted on bits. */
    @Example
    void soItDoesWhereInstancesAreTooManyToStore() {
        String model = """
                same(thing, thing)
                If {} then same(X,Z), same(Z,Y) Qinf same(X,Y).
                  true, true -> 0.9 fixed  true, false -> 0.3 fixed  false, true -> 0.2 fixed  false, false -> 0.1 fixed
                """;
        int size = 45;
        var random = new Random(73);
        boolean[][] same = new boolean[size][size];
        List<String> labels = new ArrayList<>();
        for (int pair = 0; pair < size * size; pair++) {
            same[pair / size][pair % size] = random.nextBoolean();
            labels.add((same[pair / size][pair % size] ? "" : "!") + "same(" + (10 + pair / size) + ","
                    + (10 + pair % size) + ")");
        }
        double[] expected = IntStream.range(0, size * size)
                .mapToDouble(pair -> IntStream.range(0, size)
                        .filter(z -> z != pair / size && z != pair % size)
                        .mapToDouble(z -> same[pair / size][z]
                                ? (same[z][pair % size] ? 0.9 : 0.3)
                                : same[z][pair % size] ? 0.2 : 0.1)
                        .average()
                        .orElseThrow())
                .toArray();
        Comparison comparison = new Hunch(Settings.builder()
                        .rows(List.of("weighted-mean"))
                        .givenLabels(true)
                        .build())
                .compare(
                        List.of(Model.parse("same.foci", model)),
                        List.of(World.parse("test", String.join("\n", labels)), World.parse("training", "same(1,2)")));
        assertThat(comparison
                        .rows()
                        .get(0)
                        .folds()
                        .get(0)
                        .predictions()
                        .mapToDouble(Score.Example::probability)
                        .toArray())
                .containsExactly(expected, within(1e-12));
    }

    private static List<Score.Example> score(String file, String text, String row, List<String> labels) {
        Model model = Model.parse(file, text);
        var settings = Settings.builder()
                .target(model.isDirected() ? "smokes" : "smokes, mood")
                .rows(List.of(row))
                .unitClauses(false)
                .givenLabels(true);
        List<World> worlds = List.of(
                World.parse("test", RING + String.join("\n", labels)),
                World.parse("training", RING + String.join("\n", atoms(100))));
        return new Hunch(settings.build())
                .compare(List.of(model), worlds)
                .rows()
                .get(0)
                .folds()
                .get(0)
                .predictions()
                .toList();
    }
}
