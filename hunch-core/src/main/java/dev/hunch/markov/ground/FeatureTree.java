package dev.hunch.markov.ground;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The distinct <em>rows</em> of one world: sums of weights with coefficients. A row is an earlier row plus one more
 * weight, so millions of ground clauses share a few rows, and all their costs take one pass. Row 0 is empty.
 */
public final class FeatureTree {
    /** Hears each weight of a row. */
    public interface Visitor {
        void accept(int weight, double coefficient);
    }

    /** Grounding looks one up for each ground clause, mostly before the generated methods of a record have been compiled. */
    private record Node(int parent, int weight, double coefficient) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node node
                    && parent == node.parent
                    && weight == node.weight
                    && coefficient == node.coefficient;
        }

        @Override
        public int hashCode() {
            return (parent * 8191 + weight) * 31 + Double.hashCode(coefficient);
        }
    }

    private final List<Node> nodes = new ArrayList<>(List.of(new Node(0, -1, 0)));
    private final ObjectIntHashMap<Node> rows = new ObjectIntHashMap<>();

    /** The row that is the given one plus a multiple of a weight. Only grounding calls this. */
    int extend(int row, int weight, double coefficient) {
        Node last = nodes.get(row);
        Node node = last.weight() == weight
                ? new Node(last.parent(), weight, last.coefficient() + coefficient)
                : new Node(row, weight, coefficient);
        if (node.coefficient() == 0) {
            return node.parent();
        }
        int index = rows.getOrDefault(node, nodes.size());
        if (index == nodes.size()) {
            rows.put(node, index);
            nodes.add(node);
        }
        return index;
    }

    public int size() {
        return nodes.size();
    }

    public void visit(int row, Visitor visitor) {
        for (Node node = nodes.get(row); node.weight() >= 0; node = nodes.get(node.parent())) {
            visitor.accept(node.weight(), node.coefficient());
        }
    }

    /** The value of each row. */
    public double[] costs(double[] weights) {
        double[] costs = new double[nodes.size()];
        for (int row = 1; row < costs.length; row++) {
            Node node = nodes.get(row);
            costs[row] = costs[node.parent()] + node.coefficient() * weights[node.weight()];
        }
        return costs;
    }

    /** Adds Σ mass · row to a vector over the weights. It overwrites the masses. */
    public void addTo(double[] vector, double[] massByRow) {
        for (int row = nodes.size() - 1; row > 0; row--) {
            Node node = nodes.get(row);
            vector[node.weight()] += node.coefficient() * massByRow[row];
            massByRow[node.parent()] += massByRow[row];
        }
    }
}
