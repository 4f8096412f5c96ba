package dev.hunch.directed.infer;

import com.carrotsearch.hppc.IntHashSet;
import dev.hunch.directed.ground.Graph;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.network.Draw;
import dev.hunch.network.Walk;
import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/**
 * Gibbs sampling of a cluster. In a dependency network a variable is drawn from its own table. In a Bayesian network its
 * children count too, but only those that lead to evidence; the other variables are drawn afresh in each sweep.
 *
 * <p>See Heckerman, Chickering, Meek, Rounthwaite and Kadie, "Dependency Networks for Inference, Collaborative
 * Filtering, and Data Visualization" (2000).
 */
final class ClusterWalk implements Walk {
    private final Cluster cluster;
    private final Assignment assignment;
    private final SplittableRandom random;
    private final int[][] children;
    private final double[] chances;
    private final IntConsumer impossible;
    private boolean checked;

    /**
     * @param density in a dependency network, the share of variables that start above their lowest level
     * @param impossible hears a label that still has the probability 0 after burn-in
     */
    ClusterWalk(
            Cluster cluster,
            GroundModel ground,
            Assignment assignment,
            double density,
            SplittableRandom random,
            IntConsumer impossible) {
        this.cluster = cluster;
        this.assignment = assignment;
        this.random = random;
        this.impossible = impossible;
        chances = new double
                [cluster.members().stream()
                        .map(v -> ground.variables.rangeOf(v).levels)
                        .sum()];
        children = new int[cluster.members().size()][0];
        Graph graph = ground.graph();
        if (graph.isCyclic()) {
            cluster.members().stream()
                    .forEach(v -> assignment.set(
                            v,
                            random.nextDouble() < density ? random.nextInt(1, ground.variables.rangeOf(v).levels) : 0));
            return;
        }
        sweep(); // with no children yet, this draws from the prior
        var informed = new IntHashSet(cluster.witnesses());
        for (int i = children.length - 1; i >= 0; i--) {
            int variable = cluster.members().get(i);
            children[i] = Arrays.stream(graph.children(variable))
                    .filter(informed::contains)
                    .toArray();
            if (children[i].length > 0 || assignment.isRestricted(variable)) {
                informed.add(variable);
            }
        }
    }

    @Override
    public void sweep() {
        for (int i = 0, slot = 0; i < children.length; i++) {
            int variable = cluster.members().get(i);
            double[] probabilities = assignment.given(variable, children[i]);
            System.arraycopy(probabilities, 0, chances, slot, probabilities.length);
            slot += probabilities.length;
            assignment.set(variable, Draw.from(probabilities, 0, probabilities.length, random));
        }
    }

    @Override
    public void addChances(double[] sums) {
        if (!checked) {
            requirePossible();
            checked = true;
        }
        Vectors.add(sums, 1, chances);
    }

    void requirePossible() {
        cluster.witnesses().stream()
                .filter(v -> assignment.givenParents(v)[assignment.level(v)] == 0)
                .forEach(impossible);
    }
}
