package dev.hunch.markov.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.learn.Fit;
import dev.hunch.markov.train.WeightLearner.Learned;
import dev.hunch.optimize.Patience;
import dev.hunch.run.Progress;
import dev.hunch.task.Stages;
import dev.hunch.testing.MarkovSetup;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ProximalNewtonTest {
    private static final String DECLARATIONS =
            "word = {1, ..., %1$d}\ntag = {1, ..., %1$d}\nkind = {K0, K1, K2}\nHas(page, word)\nTag(page, tag)\n";
    private static final String BINARY = "Spam(page)\nSpam(p)\nHas(p, +w) ^ Tag(p, +t) => Spam(p)\n";
    private static final String MANY_VALUED =
            "Spam(page, kind!)\nSpam(p, +k)\nHas(p, +w) ^ Tag(p, +t) => Spam(p, +k)\n";

    /** Pages of three kinds. A word or tag is likelier on the pages of one kind, so that clauses often hold together. */
    private static String pages(int names, boolean binary, SplittableRandom random) {
        var text = new StringBuilder();
        for (int page = 0; page < 150; page++) {
            int kind = random.nextInt(3);
            for (int name = 0; name < 2 * names; name++) {
                if (random.nextDouble() < (name % 3 == kind ? 0.25 : 0.1)) {
                    text.append((name < names ? "Has" : "Tag") + "(P" + page + "," + (1 + name % names) + ")\n");
                }
            }
            text.append(
                    binary ? (kind == 0 ? "" : "!") + "Spam(P" + page + ")\n" : "Spam(P" + page + ",K" + kind + ")\n");
        }
        return text.toString();
    }

    @Property(tries = 6, seed = "160")
    void aWideModelEndsAtTheOptimumOfLbfgsInAFewSteps(@ForAll long seed, @ForAll boolean binary) {
        var random = new SplittableRandom(seed);
        int names = binary ? 42 : 24;
        var setup = MarkovSetup.of(
                DECLARATIONS.formatted(names) + (binary ? BINARY : MANY_VALUED), pages(names, binary, random), "Spam");
        Settings settings =
                Settings.builder().laplacePrior(random.nextDouble(1.1, 5)).build();
        var learner = new WeightLearner(setup.clauses(), Stages.fitting(settings), Stages.solving(settings));
        var search = new WeightSearch(learner, setup.training());
        Posterior posterior = search.posterior();
        Outcome plain = search.descent(posterior).minimize(posterior, posterior.basis.start(), Patience.FULL);

        Learned learned = search.run(Progress.none());

        Fit fit = learned.fit();
        assertThat(posterior.basis.size()).isGreaterThan(1000);
        assertThat(fit.converged()).isTrue();
        assertThat(fit.objective()).isCloseTo(plain.value(), within(1e-6));
        assertThat(fit.iterations()).isLessThan(25);
        assertThat(Arrays.stream(learned.values()).filter(weight -> weight != 0).count())
                .isBetween(10L, 400L);
    }
}
