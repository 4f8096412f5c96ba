package dev.hunch.learn;

import com.carrotsearch.hppc.DoubleArrayList;
import dev.hunch.data.Atoms;
import dev.hunch.optimize.Logistic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a model gave some held-out variables, kept so that their loss can be found again with all log-odds multiplied by a
 * <em>stretch</em>. That is temperature scaling (Guo, Pleiss, Sun and Weinberger, "On calibration of modern neural networks", 2017).
 */
final class HeldOutOdds {
    private static final double MOST_STRETCH = 32;

    /** The log-probability of each value of a variable, the true one first. */
    private final List<double[]> variables = new ArrayList<>();

    private final DoubleArrayList copies = new DoubleArrayList();

    /** What a hard rule decides wrongly is left out, since it is the same under every prior. */
    void add(Atoms atoms, Labels held, Marginals marginals) {
        int[] variableOf = atoms.variables();
        Map<Integer, List<Integer>> byVariable = Arrays.stream(held.atoms())
                .boxed()
                .collect(Collectors.groupingBy(atom -> variableOf[atom], TreeMap::new, Collectors.toList()));
        for (List<Integer> own : byVariable.values()) {
            own.sort(Comparator.comparing(atom -> !held.isTrue(atom)));
            int first = own.get(0);
            double odds = (held.isTrue(first) ? 1 : -1) * marginals.logOdds(first);
            boolean block = atoms.partOf(first).predicate().isBlock();
            if (odds > Double.NEGATIVE_INFINITY && (held.isTrue(first) || !block)) {
                variables.add(
                        block
                                ? own.stream()
                                        .mapToDouble(atom -> Logistic.logSigmoid(marginals.logOdds(atom)))
                                        .toArray()
                                : new double[] {Logistic.logSigmoid(odds), Logistic.logSigmoid(-odds)});
                copies.add((double) held.copies(first));
            }
        }
    }

    /** Σ −log (p^s / Σ q^s), for the true value's probability p and those of all the values, q. */
    double loss(double stretch) {
        double loss = 0;
        for (int i = 0; i < variables.size(); i++) {
            double[] logs = variables.get(i);
            double total = stretch == 1
                    ? 0
                    : Arrays.stream(logs).map(log -> stretch * log).reduce(Double.NEGATIVE_INFINITY, Logistic::logSum);
            loss += copies.get(i) * (total - stretch * logs[0]);
        }
        return loss;
    }

    /** The best quarter power of 2, from 1 up. The loss is convex in the stretch, so the first rise ends the search. */
    double bestStretch() {
        int quarters = 0;
        for (double least = loss(1); stretch(quarters) < MOST_STRETCH; quarters++) {
            double next = loss(stretch(quarters + 1));
            if (!(next < least)) {
                break;
            }
            least = next;
        }
        return stretch(quarters);
    }

    private static double stretch(int quarters) {
        return Math.rint(100 * Math.pow(2, quarters / 4.0)) / 100;
    }
}
