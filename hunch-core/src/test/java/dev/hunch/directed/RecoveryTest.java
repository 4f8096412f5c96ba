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
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Draws labels from a known model, learns from them, and compares the two distributions on fresh objects. */
class RecoveryTest {
    private static final String TRUTH = """
            item(item) hasA(item, part) hasB(item, part) red(part) round(part) goal(item)
            OUTER {
              If {item(X), hasA(X,P)} then red(P), round(P) Qinf (INNER) goal(X).
                weight 0.9  true, true -> 0.8  true, false -> 0.3  false, true -> 0.1  false, false -> 0.02
              If {item(X), hasB(X,P)} then red(P), round(P) Qinf (INNER) goal(X).
                weight 0.4  true, true -> 0.05  true, false -> 0.1  false, true -> 0.7  false, false -> 0.2
              otherwise -> 0.1
            }
            """;

    @ParameterizedTest
    @CsvSource({"WeightedMean,Mean", "WeightedMean,NoisyOr", "NoisyOr,Mean", "NoisyOr,NoisyOr"})
    void allThreeLearnersRecoverTheDistribution(String outer, String inner) {
        Model truth = Model.parse("truth", TRUTH.replace("OUTER", outer).replace("INNER", inner));
        var plain = new Hunch(Settings.defaults());
        var random = new Random(9);
        var training = new StringBuilder(evidence(30_000, random));
        for (Prediction atom : plain.infer(truth, World.parse("unlabelled", training.toString()))) {
            training.append(random.nextDouble() < atom.probability() ? atom.atom() + "\n" : "");
        }
        List<World> worlds = List.of(World.parse("training", training.toString()));
        World test = World.parse("test", evidence(2000, random));
        List<Prediction> expected = plain.infer(truth, test);

        for (Settings.Builder learner : List.of(
                Settings.builder(),
                Settings.builder().loss(Settings.Loss.MSE),
                Settings.builder().optimizer(Settings.Optimizer.EM))) {
            Learned learned = new Hunch(learner.build()).learn(truth, worlds);
            List<Prediction> actual = plain.infer(learned.model(), test);
            double error = IntStream.range(0, expected.size())
                    .mapToDouble(i -> Math.abs(
                            actual.get(i).probability() - expected.get(i).probability()))
                    .average()
                    .orElseThrow();
            assertThat(learned.converged()).isTrue();
            // Sampling alone leaves about sqrt(11 parameters * 0.2 / 30,000 examples) = 0.009 as the root mean square.
            assertThat(error).as(learned.model().text()).isLessThan(0.012);
        }
    }

    private static String evidence(int items, Random random) {
        var text = new StringBuilder();
        for (int part = 0; part < 40; part++) {
            text.append((part % 2 == 0 ? "" : "!") + "red(P" + part + ")\n");
            text.append((part % 4 < 2 ? "" : "!") + "round(P" + part + ")\n");
        }
        for (int item = 0; item < items; item++) {
            text.append("item(I" + item + ")\n");
            for (String has : List.of("hasA", "hasB")) {
                for (int parts = random.nextInt(4); parts > 0; parts--) {
                    text.append(has + "(I" + item + ",P" + random.nextInt(40) + ")\n");
                }
            }
        }
        return text.toString();
    }
}
