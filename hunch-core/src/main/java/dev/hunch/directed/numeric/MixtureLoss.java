package dev.hunch.directed.numeric;

import dev.hunch.learn.Mixture;
import dev.hunch.optimize.Objective;
import java.util.Arrays;
import java.util.List;

/**
 * The negative log-likelihood of some numbers, with the priors' part. An example y has the density Σ π N(y; μ, σ) over its instances,
 * where π is an instance's share of its statement times the statement's share of the weight. Each derivative is that of one
 * instance's own Gaussian, times the instance's posterior probability.
 *
 * @param residuals by table: the deviation that its rows are drawn towards
 */
@SuppressWarnings("ArrayRecordComponent")
record MixtureLoss(List<LinearTable> tables, List<World> worlds, double[] residuals) implements Objective {
    /**
     * The examples of one world, in standard units. One that has no instance adds nothing.
     */
    static final class World {
        final int[] atoms;
        final double[] labels;

        /** By table. */
        final List<NumericGround.Instances> instances;

        World(int[] atoms, double[] labels, List<NumericGround.Instances> instances) {
            this.atoms = atoms;
            this.labels = labels;
            this.instances = instances;
        }
    }

    @Override
    public double evaluate(double[] variables, double[] gradient, double[] curvature) {
        double[] x = variables.clone();
        tables.forEach(table -> table.toMeans(x));
        Arrays.fill(gradient, 0);
        Arrays.fill(curvature, 0);
        double loss = 0;
        for (World world : worlds) {
            var pass = new Pass(world, x, gradient, curvature);
            for (int example = 0; example < world.atoms.length; example++) {
                loss += pass.add(world.atoms[example], world.labels[example]);
            }
        }
        for (int t = 0; t < tables.size(); t++) {
            loss += tables.get(t).addPrior(x, residuals[t], gradient, curvature);
            tables.get(t).toVariables(x, gradient, curvature);
        }
        return loss;
    }

    /** The mean of one instance. */
    static double mean(LinearTable table, NumericGround.Instances own, int instance, double[] x) {
        double mean = x[table.mean(own.rows[instance])];
        for (int slope = 0, at = table.slope(0); slope < own.sloped.length; slope++, at += 2) {
            double number = own.sloped[slope][instance];
            mean += Double.isNaN(number) ? x[at + 1] : x[at] * number;
        }
        return mean;
    }

    private final class Pass {
        private final World world;
        private final double[] x;
        private final double[] gradient;
        private final double[] curvature;

        /** By the instances of one example: its distance in deviations, and the logarithm of its term. */
        private double[] distances = new double[16];

        private double[] logs = new double[16];

        Pass(World world, double[] x, double[] gradient, double[] curvature) {
            this.world = world;
            this.x = x;
            this.gradient = gradient;
            this.curvature = curvature;
        }

        double add(int atom, double label) {
            int count = 0;
            double totalWeight = 0;
            double largest = Double.NEGATIVE_INFINITY;
            for (int t = 0; t < tables.size(); t++) {
                LinearTable table = tables.get(t);
                NumericGround.Instances own = world.instances.get(t);
                totalWeight += own.has(atom) ? Math.exp(x[table.weight()]) : 0;
                for (int i = own.starts[atom]; i < own.starts[atom + 1]; i++, count++) {
                    if (count == logs.length) {
                        logs = Arrays.copyOf(logs, 2 * count);
                        distances = Arrays.copyOf(distances, 2 * count);
                    }
                    double logDeviation = x[table.logDeviation(own.rows[i])];
                    distances[count] = (label - mean(table, own, i, x)) * Math.exp(-logDeviation);
                    logs[count] = x[table.weight()]
                            + Math.log(own.shares[i])
                            + Mixture.logGaussian(distances[count], logDeviation);
                    largest = Math.max(largest, logs[count]);
                }
            }
            if (count == 0) {
                return 0;
            }
            double sum = 0;
            for (int i = 0; i < count; i++) {
                sum += Math.exp(logs[i] - largest);
            }
            double logSum = largest + Math.log(sum);
            differentiate(atom, logSum, totalWeight);
            return Math.log(totalWeight) - logSum;
        }

        /** The curvature is the expected one, had it been known which instance gave the label. */
        private void differentiate(int atom, double logSum, double totalWeight) {
            for (int t = 0, term = 0; t < tables.size(); t++) {
                LinearTable table = tables.get(t);
                NumericGround.Instances own = world.instances.get(t);
                double share = own.has(atom) ? Math.exp(x[table.weight()]) / totalWeight : 0;
                gradient[table.weight()] += share;
                curvature[table.weight()] += share * (1 - share);
                for (int i = own.starts[atom]; i < own.starts[atom + 1]; i++, term++) {
                    double posterior = Math.exp(logs[term] - logSum);
                    int row = own.rows[i];
                    double inverse = Math.exp(-x[table.logDeviation(row)]);
                    double slant = -posterior * distances[term] * inverse;
                    double bend = posterior * inverse * inverse;
                    gradient[table.weight()] -= posterior;
                    gradient[table.logDeviation(row)] += posterior * (1 - distances[term] * distances[term]);
                    curvature[table.logDeviation(row)] += 2 * posterior;
                    gradient[table.mean(row)] += slant;
                    curvature[table.mean(row)] += bend;
                    for (int slope = 0, at = table.slope(0); slope < own.sloped.length; slope++, at += 2) {
                        double number = own.sloped[slope][i];
                        int variable = Double.isNaN(number) ? at + 1 : at;
                        double factor = Double.isNaN(number) ? 1 : number;
                        gradient[variable] += slant * factor;
                        curvature[variable] += bend * factor * factor;
                    }
                }
            }
        }
    }
}
