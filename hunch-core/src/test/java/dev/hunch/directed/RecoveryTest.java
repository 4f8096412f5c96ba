package dev.hunch.directed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Samples labels from a known model, learns from them, and compares the two distributions on fresh objects. */
class RecoveryTest {
    private static final Hunch PLAIN = new Hunch(Settings.defaults());
    private static final List<Settings> LEARNERS = List.of(
            Settings.defaults(),
            Settings.builder().loss(Settings.Loss.MSE).build(),
            Settings.builder().optimizer(Settings.Optimizer.EM).build());

    private static final String DECLARATIONS = """
            size = {small, medium, large}
            item(item) hasA(item, part) hasB(item, part) hasC(item, part) red(part) round(part) new(item)
            goal(item) grows(item, size!)
            """;
    private static final String BINARY = """
            OUTER {
              If {item(X), hasA(X,P)} then red(P), round(P) Qinf (INNER) goal(X).
                weight 0.9  true, true -> 0.8  true, false -> 0.3  false, true -> 0.1  false, false -> 0.02
              If {item(X), hasB(X,P)} then red(P), round(P) Qinf (INNER) goal(X).
                weight 0.4  true, true -> 0.05  true, false -> 0.1  false, true -> 0.7  false, false -> 0.2
              otherwise -> 0.1
            }
            """;
    private static final String MANY_VALUED = """
            OUTER {
              If {item(X), hasA(X,P)} then red(P) Qinf (INNER) X.grows.
                weight 0.9  true -> {small: 0.2, medium: 0.3, large: 0.5}  false -> {small: 0.8, medium: 0.15, large: 0.05}
              If {item(X), hasB(X,P)} then round(P) Qinf (INNER) X.grows.
                weight 0.4  true -> {small: 0.1, medium: 0.8, large: 0.1}  false -> {small: 0.7, medium: 0.1, large: 0.2}
              otherwise -> {small: 0.5, medium: 0.3, large: 0.2}
            }
            """;
    private static final String SECOND_TARGET = """
            missing new -> 0.5
            If {item(X)} then X.grows, new(X) Qinf goal(X).
              small, true -> 0.9  small, false -> 0.1  medium, true -> 0.3  medium, false -> 0.6  large, true -> 0.05  large, false -> 0.95
            """;

    @ParameterizedTest
    @CsvSource({"WeightedMean,Mean", "WeightedMean,NoisyOr", "NoisyOr,Mean", "NoisyOr,NoisyOr", "Logistic,Mean"})
    void allThreeLearnersRecoverTheDistribution(String outer, String inner) {
        // Sampling alone leaves about sqrt(11 parameters * 0.2 / 30,000 examples) = 0.009 as the root mean square.
        assertRecovered(BINARY.replace("OUTER", outer).replace("INNER", inner), 30_000, 0.012);
    }

    @ParameterizedTest
    @CsvSource({"WeightedMean,NoisyMax", "NoisyMax,Mean", "Logistic,NoisyMax"})
    void theyRecoverAManyValuedTarget(String outer, String inner) {
        // Each value has about 6 parameters to itself: sqrt(6 * 0.2 / 20,000) = 0.008.
        assertRecovered(MANY_VALUED.replace("OUTER", outer).replace("INNER", inner), 20_000, 0.012);
    }

    @Test
    void theyRecoverATargetThatReadsAnotherAndAMissingValue() {
        assertRecovered(
                SECOND_TARGET + MANY_VALUED.replace("OUTER", "WeightedMean").replace("INNER", "Mean"), 20_000, 0.012);
    }

    private static void assertRecovered(String statements, int examples, double bound) {
        Model truth = Model.parse("truth.foci", DECLARATIONS + statements);
        boolean missing = statements.contains("missing");
        var random = new Random(9);
        World training = labelled(truth, evidence(examples, missing, random));
        World test = World.parse("test", evidence(1000, missing, random));
        for (Settings learner : LEARNERS) {
            Model learned = learn(learner, truth, training);
            assertThat(error(truth, learned, test)).as(learned.text()).isLessThan(bound);
        }
    }

    /** The synthetic test of Natarajan et al. (2009), who report a mean absolute error of 0.070 to 0.074. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theSourcesSyntheticTestHasLessThanItsError(int statements) {
        var random = new Random(statements);
        Model truth = synthetic(random, new double[][] {{0.1, 0.9}, {0.2, 0.3, 0.5}}[statements - 2]);
        World training = labelled(truth, syntheticEvidence(2000, statements, random));
        World test = World.parse("test", syntheticEvidence(1000, statements, random));
        for (Settings learner : LEARNERS) {
            assertThat(error(truth, learn(learner, truth, training), test)).isLessThan(0.025);
        }
    }

    /** The labels follow the first statement alone. The source reports a weight of about 0.1 for the other. */
    @Test
    void aStatementWhoseInfluentsAreNoiseLosesItsWeight() {
        var random = new Random(4);
        World training = labelled(synthetic(random, 1), syntheticEvidence(2000, 2, random));
        for (Settings learner : LEARNERS) {
            String learned =
                    learn(learner, synthetic(random, 0.5, 0.5), training).text();
            double weight = Pattern.compile("weight (\\S+)")
                    .matcher(learned)
                    .results()
                    .skip(1)
                    .mapToDouble(match -> Double.parseDouble(match.group(1)))
                    .sum();
            assertThat(weight).as(learned).isLessThan(0.1);
        }
    }

    /** Each table has an entry within 0.1 of 0 and one within 0.1 of 1, and the others are near either. */
    private static Model synthetic(Random random, double... weights) {
        var text = new StringBuilder(DECLARATIONS + "WeightedMean {\n");
        for (int s = 0; s < weights.length; s++) {
            text.append("If {item(X), has" + "ABC".charAt(s) + "(X,P)} then red(P), round(P) Qinf goal(X). weight "
                    + weights[s]);
            int high = random.nextInt(1, 15);
            for (int row = 0; row < 4; row++) {
                text.append(" " + (row < 2) + ", " + (row % 2 == 0) + " -> "
                        + (0.9 * ((high >> row) & 1) + 0.1 * random.nextDouble()));
            }
            text.append("\n");
        }
        return Model.parse("truth.foci", text + "otherwise -> 0.5 }");
    }

    /** Each statement applies to half the items, with 3 to 10 instances. */
    private static String syntheticEvidence(int items, int statements, Random random) {
        var text = parts();
        for (int item = 0; item < items; item++) {
            text.append("item(I" + item + ")\n");
            for (int s = 0; s < statements; s++) {
                String start = "has" + "ABC".charAt(s) + "(I" + item + ",P";
                random.ints(0, 40)
                        .distinct()
                        .limit(random.nextBoolean() ? random.nextInt(3, 11) : 0)
                        .forEach(part -> text.append(start + part + ")\n"));
            }
        }
        return text.toString();
    }

    private static World labelled(Model truth, String evidence) {
        return World.parse(
                "training", evidence + String.join("\n", PLAIN.sample(truth, World.parse("unlabelled", evidence))));
    }

    /** Learning is given the statements without their numbers. */
    private static Model learn(Settings learner, Model truth, World training) {
        String bare = truth.text().replaceAll("weight \\S+|(missing )?\\w+(, +\\w+)? -> (\\{.*?}|\\S+)", "");
        Learned learned = new Hunch(learner).learn(Model.parse("bare.foci", bare), List.of(training));
        assertThat(learned.converged()).isTrue();
        return learned.model();
    }

    /** The mean absolute difference between the two models' probabilities. */
    private static double error(Model truth, Model learned, World test) {
        List<Prediction> expected = PLAIN.infer(truth, test);
        List<Prediction> actual = PLAIN.infer(learned, test);
        return IntStream.range(0, expected.size())
                .mapToDouble(i ->
                        Math.abs(actual.get(i).probability() - expected.get(i).probability()))
                .average()
                .orElseThrow();
    }

    private static StringBuilder parts() {
        var text = new StringBuilder();
        for (int part = 0; part < 40; part++) {
            text.append((part % 2 == 0 ? "" : "!") + "red(P" + part + ")\n");
            text.append((part % 4 < 2 ? "" : "!") + "round(P" + part + ")\n");
        }
        return text;
    }

    private static String evidence(int items, boolean missing, Random random) {
        var text = parts();
        for (int item = 0; item < items; item++) {
            text.append("item(I" + item + ")\n");
            if (missing) {
                text.append(List.of("", "!", "?").get(item % 3) + "new(I" + item + ")\n");
            }
            for (String has : List.of("hasA", "hasB")) {
                for (int parts = random.nextInt(3); parts > 0; parts--) {
                    text.append(has + "(I" + item + ",P" + random.nextInt(40) + ")\n");
                }
            }
        }
        return text.toString();
    }
}
