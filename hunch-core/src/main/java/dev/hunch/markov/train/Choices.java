package dev.hunch.markov.train;

import dev.hunch.optimize.Vectors;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/**
 * Labelled variables whose distribution is known in closed form: P(option) ∝ exp(−offset − row · x). That holds of a
 * variable in no clause and, in pseudo-likelihood, of any variable given the others. Equal ones are merged and sorted,
 * so what is learned does not depend on the order of the worlds.
 *
 * <p>Pseudo-likelihood is from Besag, "Statistical Analysis of Non-Lattice Data" (1975).
 */
record Choices(List<Choice> list) implements Serializable {
    /** The gap in cost past which a fitted probability is within a billionth of 0 or 1. */
    private static final double CERTAIN = 21;

    /** The share of the uniform distribution in those that set scales, so that no scale is infinite. */
    private static final double BLEND = 0.002;

    /** A row with more entries than this is long. */
    private static final int LONG_ROW = 32;

    /** @param chosen how often each option was the label */
    @SuppressWarnings("ArrayRecordComponent")
    record Choice(Sparse[] rows, double[] offsets, double[] chosen) implements Serializable {
        double[] costs(double[] x) {
            double[] costs = offsets.clone();
            Arrays.setAll(costs, option -> costs[option] + rows[option].dot(x));
            return costs;
        }

        /** By option: −log P. */
        double[] surprise(double[] x) {
            return Choices.surprise(costs(x));
        }

        double examples() {
            return Vectors.sum(chosen);
        }
    }

    static final class Builder {
        private final TreeMap<Sparse[], double[]> tallies = new TreeMap<>(Arrays::compare);
        private final Sparse.Sum sum;

        Builder(int weights) {
            sum = new Sparse.Sum(weights);
        }

        /**
         * The counts of labels, for the caller to add to, of the choice whose options have these rows. The first row is taken from
         * all, so that what they share cancels, unless the rows are long and share little, as those of a template do.
         */
        double[] tally(List<Sparse> options) {
            Sparse first = options.get(0);
            boolean apart = first.size() > LONG_ROW
                    && options.size() > 1
                    && difference(options.get(1), first).size() > options.get(1).size() + first.size() / 2;
            Sparse[] rows = options.stream()
                    .map(option -> apart ? option : difference(option, first))
                    .toArray(Sparse[]::new);
            return tallies.computeIfAbsent(rows, key -> new double[key.length]);
        }

        private Sparse difference(Sparse row, Sparse other) {
            sum.add(1, row);
            sum.add(-1, other);
            return sum.take();
        }

        Choices build() {
            return new Choices(tallies.entrySet().stream()
                    .map(entry -> new Choice(entry.getKey(), new double[entry.getKey().length], entry.getValue()))
                    .toList());
        }
    }

    /** The choices of several shares of the worlds, as one. */
    static Choices sum(List<Choices> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        var all = new Builder(0);
        for (Choices part : parts) {
            part.list.forEach(own ->
                    Vectors.add(all.tallies.computeIfAbsent(own.rows, key -> new double[key.length]), 1, own.chosen));
        }
        return all.build();
    }

    boolean isEmpty() {
        return list.isEmpty();
    }

    /** The same choices over coordinates. Large counts then cancel once, here, and not anew at each evaluation. */
    Choices in(Basis basis) {
        var sum = new Sparse.Sum(basis.size());
        return new Choices(list.stream()
                .map(choice -> new Choice(
                        Arrays.stream(choice.rows)
                                .map(row -> basis.pull(row, sum))
                                .toArray(Sparse[]::new),
                        choice.costs(basis.origin()),
                        choice.chosen))
                .toList());
    }

    /** The labels' negative log-probability. */
    double value(double[] x) {
        return list.stream()
                .mapToDouble(choice -> Vectors.dot(choice.chosen, choice.surprise(x)))
                .sum();
    }

    /** Adds the derivatives of that value, and returns it. */
    double add(double[] x, double[] gradient, double[] curvature) {
        double value = 0;
        for (Choice choice : list) {
            double[] surprise = choice.surprise(x);
            double examples = choice.examples();
            for (int option = 0; option < surprise.length; option++) {
                value += choice.chosen[option] * surprise[option];
                if (choice.rows[option].size() > 0) {
                    double yes = Math.exp(-surprise[option]);
                    double no = -Math.expm1(-surprise[option]);
                    choice.rows[option].addTo(
                            gradient,
                            choice.chosen[option] * no - (examples - choice.chosen[option]) * yes,
                            curvature,
                            examples * yes * no);
                }
            }
        }
        return value;
    }

    /** Adds the gradient of the labels' cost over the least cost, and returns that excess. Ties share equally. */
    double addMostProbable(double[] x, double[] gradient) {
        double value = 0;
        for (Choice choice : list) {
            double[] costs = choice.costs(x);
            double least = Arrays.stream(costs).min().orElseThrow();
            double share = choice.examples()
                    / (double)
                            Arrays.stream(costs).filter(cost -> cost == least).count();
            for (int option = 0; option < costs.length; option++) {
                value += choice.chosen[option] * (costs[option] - least);
                choice.rows[option].addTo(gradient, choice.chosen[option] - (costs[option] == least ? share : 0));
            }
        }
        return value;
    }

    /** Turns costs into −log probabilities, in place. */
    private static double[] surprise(double[] costs) {
        int best = 0;
        for (int option = 1; option < costs.length; option++) {
            best = costs[option] < costs[best] ? option : best;
        }
        double least = costs[best];
        double others = 0;
        for (int option = 0; option < costs.length; option++) {
            others += option == best ? 0 : Math.exp(least - costs[option]);
        }
        double logSum = Math.log1p(others);
        Arrays.setAll(costs, option -> costs[option] - least + logSum);
        return costs;
    }

    private static double[] blended(Choice choice, double[] x) {
        return Arrays.stream(choice.surprise(x))
                .map(s -> (1 - BLEND) * Math.exp(-s) + BLEND / choice.rows.length)
                .toArray();
    }

    /** The number of rows that {@link #columns} has. */
    long height() {
        return list.stream().mapToLong(choice -> choice.rows.length - 1).sum();
    }

    /**
     * The columns of an X for which XᵀX is the Hessian near x. A choice is a chain of yes-or-no questions, "this option,
     * or one before it?", and each gives a row.
     */
    double[][] columns(double[] x) {
        double[][] columns = new double[x.length][(int) height()];
        int next = 0;
        for (Choice choice : list) {
            double[] p = blended(choice, x);
            double[] sumBefore = new double[x.length];
            double before = p[0];
            choice.rows[0].addTo(sumBefore, before);
            for (int option = 1; option < p.length; option++) {
                int row = next++;
                double spread = Math.sqrt(choice.examples() * p[option] * before / (before + p[option]));
                for (int j = 0; j < x.length; j++) {
                    columns[j][row] = -spread * sumBefore[j] / before;
                }
                choice.rows[option].forEach((j, value) -> columns[j][row] += spread * value);
                choice.rows[option].addTo(sumBefore, p[option]);
                before += p[option];
            }
        }
        return columns;
    }

    /** About the diagonal of that Hessian. */
    double[] diagonal(double[] x) {
        double[] diagonal = new double[x.length];
        for (Choice choice : list) {
            double[] p = blended(choice, x);
            for (int option = 0; option < p.length; option++) {
                choice.rows[option].addSquaresTo(diagonal, choice.examples() * p[option] * (1 - p[option]));
            }
        }
        return diagonal;
    }

    /** Whether some option is ruled in or out with certainty, as happens when a clause separates the labels. */
    boolean isCertainOfSome(double[] x) {
        return list.stream()
                .map(choice -> choice.costs(x))
                .anyMatch(costs -> Arrays.stream(costs).anyMatch(cost -> Math.abs(cost - costs[0]) > CERTAIN));
    }
}
