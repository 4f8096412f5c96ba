package dev.hunch.directed.train;

import dev.hunch.directed.combine.HiddenChoice;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.Tails;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Logistic;
import dev.hunch.optimize.Minimum;
import dev.hunch.optimize.Point;
import java.util.Arrays;

/** EM on the log loss. No iteration raises the loss. */
final class ExpectationMaximization {
    private static final int MAX_ITERATIONS = 3000;

    private final TrainingLoss loss;
    private final Structure structure;
    private final Box box;

    /** How many EM steps ahead an extrapolation may reach. It grows with each success. */
    private double reach = 4;

    ExpectationMaximization(TrainingLoss loss, Box box) {
        this.loss = loss;
        this.structure = loss.structure;
        this.box = box;
    }

    Minimum run(double[] start) {
        var point = new Point(loss, box, start);
        int iteration = 0;
        while (iteration < MAX_ITERATIONS && Double.isFinite(point.value()) && !point.isStationary()) {
            point = iterate(point);
            iteration++;
        }
        return new Minimum(point, iteration);
    }

    /**
     * Plain EM crawls where most outcomes are hidden. So take two steps, extrapolate along them in log-odds (SQUAREM),
     * take a third from there, and keep the result only if it beats the second.
     */
    Point iterate(Point from) {
        double[] first = step(from.x());
        var second = new Point(loss, box, step(first));
        double[] z0 = logits(from.x());
        double[] z1 = logits(first);
        double[] z2 = logits(second.x());
        double speed = 0;
        double bend = 0;
        for (int i = 0; i < z0.length; i++) {
            double spread = Logistic.sigmoid(z0[i]) * Logistic.sigmoid(-z0[i]);
            speed += spread * Math.pow(z1[i] - z0[i], 2);
            bend += spread * Math.pow(z2[i] - 2 * z1[i] + z0[i], 2);
        }
        double a = bend > 0 ? Math.max(1, Math.min(reach, Math.sqrt(speed / bend))) : 1;
        double[] ahead = new double[z0.length];
        Arrays.setAll(
                ahead, i -> Logistic.sigmoid(z0[i] + 2 * a * (z1[i] - z0[i]) + a * a * (z2[i] - 2 * z1[i] + z0[i])));
        var third = new Point(loss, box, step(box.clamp(ahead)));
        boolean better = third.value() <= second.value();
        reach = better ? Math.max(reach, 4 * a) : Math.max(1, a / 4);
        return better ? third : second;
    }

    private static double[] logits(double[] parameters) {
        return Arrays.stream(parameters)
                .map(p -> Logistic.logit(Math.min(p, 1 - 1e-15)))
                .toArray();
    }

    /**
     * One E-step and one M-step. P(at most level l) is a polynomial in the entries' probabilities, so the expected number of
     * outcomes v drawn from an entry is its probability of v times the sum, from level v up, of the loss's slopes.
     */
    double[] step(double[] parameters) {
        TrainingLoss.Slopes slopes = loss.onEachExample(parameters, true);
        double[] next = parameters.clone();
        for (int entry = 0; entry < structure.entries(); entry++) {
            double[] probabilities = Tails.probabilities(slopes.tails, entry);
            double slope = 0;
            double above = 0;
            for (int level = structure.tails(); level >= 0; level--) {
                slope += slopes.byTail[level][entry];
                double outcomes = Math.max(0, probabilities[level] * slope) + loss.imaginary[entry][level];
                if (level < structure.tails() && above + outcomes > 0) {
                    next[structure.stickIndex(level, entry)] = above / (above + outcomes);
                }
                above += outcomes;
            }
        }
        for (int s = 0; s < structure.statements(); s++) {
            if (slopes.exposure[s] > 0) {
                next[structure.weightIndex(s)] = ((HiddenChoice) structure.outer())
                        .nextWeight(slopes.weights[s], -slopes.byWeight[s], slopes.exposure[s]);
            }
        }
        return box.clamp(next);
    }
}
