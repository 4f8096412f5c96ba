package dev.hunch.markov.infer;

import dev.hunch.markov.ground.GroundNetwork;
import dev.hunch.markov.ground.Grounding;
import dev.hunch.markov.ground.Occurrences;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A connected part of a world's ground network. It builds its index when a local search first needs it. */
public final class Component {
    private final Grounding grounding;
    private final GroundNetwork network;
    private @Nullable Occurrences occurrences;

    public Component(Grounding grounding, GroundNetwork network) {
        this.grounding = grounding;
        this.network = network;
    }

    public GroundNetwork network() {
        return network;
    }

    Occurrences occurrences() {
        if (occurrences == null) {
            occurrences = new Occurrences(network);
        }
        return occurrences;
    }

    public Satisfier satisfier(double[] costs) {
        return new Satisfier(grounding, network, costs);
    }

    /** A possible world that is near a random one, in which an atom by itself is true with the given probability. */
    public int[] randomWorld(double[] costs, double density, SplittableRandom random) {
        int[] world = network.firstValues();
        for (int variable = 0; variable < world.length; variable++) {
            int values = network.values(variable);
            world[variable] += values != 2 ? random.nextInt(values) : random.nextDouble() < density ? 1 : 0;
        }
        return satisfier(costs).near(world);
    }
}
