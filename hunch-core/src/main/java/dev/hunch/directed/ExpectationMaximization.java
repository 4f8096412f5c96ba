package dev.hunch.directed;

import dev.hunch.learn.WeightedRows;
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
        this.structure = loss.structure();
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

    /** One E-step and one M-step. Each new parameter is a ratio of expected counts. */
    double[] step(double[] parameters) {
        double[] numerators = new double[parameters.length];
        double[] denominators = new double[parameters.length];
        Arrays.fill(numerators, 0, structure.entries(), loss.prior());
        Arrays.fill(denominators, 0, structure.entries(), 2 * loss.prior());
        WeightedRows rows = loss.rows();
        var votes = new Votes(structure.statements());
        for (int row = 0; row < rows.size(); row++) {
            if (structure.vote(rows.counts(row), parameters, votes)) {
                expect(rows.counts(row), votes, true, rows.positives(row), parameters, numerators, denominators);
                expect(rows.counts(row), votes, false, rows.negatives(row), parameters, numerators, denominators);
            }
        }
        double[] next = new double[parameters.length];
        Arrays.setAll(next, i -> denominators[i] > 0 ? numerators[i] / denominators[i] : parameters[i]);
        return box.clamp(next);
    }

    private void expect(
            double[] counts,
            Votes votes,
            boolean label,
            double examples,
            double[] parameters,
            double[] numerators,
            double[] denominators) {
        if (examples == 0) {
            return;
        }
        Chance result = structure.outer().combine(votes);
        for (int i = 0; i < votes.size; i++) {
            int statement = votes.statement[i];
            OuterRule.Expected expected = structure.outer().expect(votes, i, result, label);
            numerators[structure.weightIndex(statement)] += examples * expected.credit();
            denominators[structure.weightIndex(statement)] += examples * expected.exposure();
            InnerRule inner = structure.inner(statement);
            Chance own = votes.chance(i);
            double m = votes.instances[i];
            for (int entry = structure.tableStart(statement); entry < structure.tableEnd(statement); entry++) {
                double n = counts[entry];
                double t = parameters[entry];
                double trues = expected.trues() * inner.truesIfTrue(n, m, t, own);
                double falses = expected.trues() * inner.falsesIfTrue(n, m, t, own)
                        + expected.falses() * inner.falsesIfFalse(n, m, t, own);
                numerators[entry] += examples * trues;
                denominators[entry] += examples * (trues + falses);
            }
        }
    }
}
