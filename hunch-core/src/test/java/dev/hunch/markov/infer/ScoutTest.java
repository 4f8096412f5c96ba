package dev.hunch.markov.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.network.Walk;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Notes;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ScoutTest {
    private static final int OBJECTS = 60;
    private static final int GROUPS = 3;

    /** The weights of a pair by itself, of a likeness and of transitivity, all times a strength. */
    private static String model(double strength) {
        return "n = {0, ..., %d}\nR(n, n)\nLike(n, n)\n!R(x,x).\n%s R(x,y)\n%s Like(x,y) => R(x,y)\n%s R(x,z) ^ R(z,y) ^ x != y => R(x,y)"
                .formatted(OBJECTS - 1, -strength, 3 * strength, strength);
    }

    /** Three quarters of the pairs in a group are alike, and a few across groups. No other partition comes near the groups. */
    private static String likenesses() {
        var random = new SplittableRandom(1);
        var data = new StringBuilder();
        for (int a = 0; a < OBJECTS; a++) {
            for (int b = 0; b < a; b++) {
                if (random.nextDouble() < (a % GROUPS == b % GROUPS ? 0.75 : 0.05)) {
                    data.append("Like(%1$d,%2$d)\nLike(%2$d,%1$d)\n".formatted(a, b));
                }
            }
        }
        return data.toString();
    }

    @Test
    void everyChainEndsInTheGroups() {
        var notes = new Notes();
        List<Prediction> pairs = new Hunch(
                        Settings.builder().target("R").samples(128).build(), notes)
                .infer(Model.parse("m.mln", model(1.5)), World.parse("d.db", likenesses()));

        assertThat(pairs).hasSize(OBJECTS * OBJECTS).allSatisfy(pair -> {
            String[] ends = pair.atom().split("[(,)]", -1);
            int gap = Integer.parseInt(ends[1]) - Integer.parseInt(ends[2]);
            assertThat(pair.probability()).isCloseTo(gap != 0 && gap % GROUPS == 0 ? 1 : 0, within(0.01));
        });
        assertThat(notes.heard).singleElement().asString().contains("a new start for chains that were stuck");
    }

    /** Under light weights the groups still cost least, but the unordered worlds are so many that they weigh more. */
    @Test
    void aChainIsRescuedOnlyFromWorldsThatWeighLessInAll() {
        assertThat(rescuesAnUnorderedChain(1.5)).isTrue();
        assertThat(rescuesAnUnorderedChain(0.3)).isFalse();
    }

    private static boolean rescuesAnUnorderedChain(double strength) {
        GroundMln grounding = MarkovSetup.of(model(strength), likenesses(), "R").ground();
        Component whole = Component.whole(grounding);
        double[] costs = whole.costs(grounding.rows().costs(grounding.weights().stated()));
        var random = new SplittableRandom(1);
        Chain chain = Walk.after(Chain.nth(0, whole, Sampler.GIBBS, costs, random), 4);
        return Scout.of(whole, costs, random).orElseThrow().rescue(chain);
    }
}
