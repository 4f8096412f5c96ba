package dev.hunch.directed.train;

import dev.hunch.directed.combine.Chance;
import dev.hunch.directed.combine.HiddenChoice;
import dev.hunch.directed.combine.InnerRule;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.Tails;
import dev.hunch.directed.combine.VoteColumns;
import dev.hunch.directed.combine.Votes;
import dev.hunch.logic.Distribution;
import dev.hunch.optimize.Objective;
import dev.hunch.optimize.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The loss on one target's training examples, plus that of each entry on its imaginary examples, which is the prior. */
final class TrainingLoss implements Objective {
    /** The loss, its slopes and Gauss-Newton's curvature, by tail and by weight. EM also reads a level above the last. */
    final class Slopes {
        final double[][] tails;
        final double[] weights;
        final double[][] byTail = new double[structure.tails() + 1][structure.entries()];
        final double[][] tailCurvature = new double[structure.tails() + 1][structure.entries()];
        final double[] byWeight = new double[structure.statements()];
        final double[] weightCurvature = new double[structure.statements()];
        final double[] exposure = new double[structure.statements()];
        final LogisticTerms.At logistic;
        double value;

        Slopes(double[] parameters) {
            tails = structure.tails(parameters);
            weights = structure.weights(parameters);
            logistic = terms.at(parameters, tails);
        }
    }

    final Structure structure;

    /** By entry and level: the imaginary examples. */
    final double[][] imaginary;

    private final List<TrainingRows.Example> examples;
    private final Optional<ColumnLoss> byColumn;

    /** The examples that are not taken by column. */
    private final List<TrainingRows.Example> others;

    private final LogisticTerms terms;
    private final Loss loss;
    private final double[] otherwise;
    private final int widest;
    private final double[] zeros;

    /**
     * @param otherwise the distribution of an example with no instance
     * @param prior the imaginary examples of each value, for each entry of a table that has no stated strength
     */
    TrainingLoss(TrainingRows rows, LogisticTerms terms, Loss loss, Distribution otherwise, double prior) {
        this.terms = terms;
        structure = rows.structure();
        this.loss = loss;
        zeros = new double[structure.entries()];
        this.otherwise = Tails.of(otherwise.normalised());
        examples = rows.examples().stream()
                .filter(example -> loss == Loss.SQUARED || !isDoomed(example, otherwise))
                .toList();
        byColumn = loss == Loss.LOG && VoteColumns.suits(structure)
                ? Optional.of(new ColumnLoss(
                        structure, examples.stream().filter(ColumnLoss::suits).toList()))
                : Optional.empty();
        others = examples.stream()
                .filter(example -> byColumn.isEmpty() || !ColumnLoss.suits(example))
                .toList();
        widest = examples.stream()
                .mapToInt(example -> example.shares.length)
                .max()
                .orElse(0);
        imaginary = new double[structure.entries()][structure.tails() + 1];
        for (int s = 0; s < structure.statements(); s++) {
            OptionalDouble strength = structure.dependency().statements().get(s).strength();
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                Optional<Distribution> typed = structure.typed(s, entry);
                if (typed.filter(Distribution::fixed).isPresent()) {
                    continue;
                }
                if (strength.isPresent()) {
                    Vectors.add(
                            imaginary[entry],
                            strength.getAsDouble(),
                            typed.orElseThrow().normalised());
                } else {
                    Arrays.fill(imaginary[entry], prior);
                }
            }
        }
    }

    /** A fixed {@code otherwise} may rule out a label, and no parameter can help that. */
    private static boolean isDoomed(TrainingRows.Example example, Distribution otherwise) {
        return example.isEmpty()
                && IntStream.range(0, example.labels.length)
                        .anyMatch(level -> example.labels[level] > 0
                                && otherwise.probabilities().get(level) == 0);
    }

    @Override
    public double evaluate(double[] parameters, double[] gradient, double[] curvature) {
        return evaluate(parameters, gradient, curvature, slopes -> {});
    }

    /** The same, with a further term. */
    double evaluate(double[] parameters, double[] gradient, double[] curvature, Consumer<Slopes> more) {
        Slopes slopes = onExamples(parameters);
        more.accept(slopes);
        slopes.value += slopes.logistic.collect(gradient, curvature, slopes.byTail, slopes.tailCurvature);
        for (int entry = 0; entry < structure.entries(); entry++) {
            double[] probabilities = Tails.probabilities(slopes.tails, entry);
            slopes.value += loss.value(imaginary[entry], probabilities);
            double slope = 0;
            double bend = 0;
            // A tail is the product of the sticks up to it, so ∂T/∂s = T / s.
            for (int level = structure.tails() - 1; level >= 0; level--) {
                int index = structure.stickIndex(level, entry);
                double before = level == 0 ? 1 : slopes.tails[level - 1][entry];
                slope += slopes.byTail[level][entry] + loss.slope(imaginary[entry], probabilities, level);
                bend += slopes.tailCurvature[level][entry] + square(loss.bend(imaginary[entry], probabilities, level));
                gradient[index] = before * slope;
                curvature[index] = square(before) * bend;
                slope *= parameters[index];
                bend *= square(parameters[index]);
            }
        }
        System.arraycopy(slopes.byWeight, 0, gradient, structure.weightIndex(0), structure.statements());
        System.arraycopy(slopes.weightCurvature, 0, curvature, structure.weightIndex(0), structure.statements());
        return slopes.value;
    }

    /** Without the prior. */
    Slopes onExamples(double[] parameters) {
        Slopes slopes = oneByOne(others, parameters, false);
        byColumn.ifPresent(rest -> rest.addTo(slopes));
        return slopes;
    }

    /** The same, with none taken by column. For EM, it leaves out the value and the curvature. */
    Slopes onEachExample(double[] parameters, boolean forEm) {
        return oneByOne(examples, parameters, forEm);
    }

    private Slopes oneByOne(List<TrainingRows.Example> some, double[] parameters, boolean forEm) {
        var slopes = new Slopes(parameters);
        int count = structure.tails();
        Votes[][] votes = new Votes[widest][count];
        Arrays.stream(votes).forEach(own -> Arrays.setAll(own, level -> new Votes(structure.statements())));
        double[] above = new double[count];
        double[] notAbove = new double[count];
        double[] probabilities = new double[count + 1];
        double[] byResult = new double[count];
        double[] bends = new double[count];
        for (TrainingRows.Example example : some) {
            Arrays.fill(above, 0);
            Arrays.fill(notAbove, 0);
            for (int way = 0; way < example.shares.length; way++) {
                slopes.logistic.predict(example.counts[way]);
                for (int level = 0; level < count; level++) {
                    Votes own = votes[way][level];
                    own.decide(
                            structure.vote(
                                            example.counts[way].byEntry,
                                            level,
                                            slopes.tails[level],
                                            slopes.weights,
                                            slopes.logistic.tables,
                                            own)
                                    ? structure.outer().combine(own)
                                    : new Chance(otherwise[level], 1 - otherwise[level]));
                    above[level] += example.shares[way] * own.result().yes();
                    notAbove[level] += example.shares[way] * own.result().no();
                }
            }
            Tails.toProbabilities(above, notAbove, probabilities);
            slopes.value += forEm ? 0 : loss.value(example.labels, probabilities);
            for (int level = 0; level < count; level++) {
                byResult[level] = loss.slope(example.labels, probabilities, level);
                bends[level] = forEm ? 0 : loss.bend(example.labels, probabilities, level);
            }
            for (int way = 0; way < example.shares.length; way++) {
                double share = example.shares[way];
                for (int level = 0; level < count; level++) {
                    chain(
                            example.counts[way].byEntry,
                            votes[way][level],
                            slopes.tails[level],
                            share * byResult[level],
                            share == 1 ? bends[level] : Math.sqrt(share) * bends[level],
                            level,
                            slopes);
                }
                slopes.logistic.addSlopes(example, way);
            }
            for (int way = 0; forEm && way < example.shares.length; way++) {
                expect(example, way, votes[way], probabilities, slopes);
            }
        }
        return slopes;
    }

    /** The chain rule: ∂L/∂t = ∂L/∂P · ∂P/∂p · ∂p/∂t, and ∂L/∂w = ∂L/∂P · ∂P/∂w. */
    private void chain(
            double[] counts, Votes votes, double[] tails, double byResult, double bend, int level, Slopes slopes) {
        for (int i = 0; i < votes.size; i++) {
            int statement = votes.statement[i];
            OuterRule.Slope slope = structure.outer().slope(votes, i, votes.result());
            slopes.byWeight[statement] += byResult * slope.byWeight();
            slopes.weightCurvature[statement] += square(bend * slope.byWeight());
            Chance own = votes.chance(i);
            if (slopes.logistic.tables[statement] != null) {
                slopes.logistic.hear(statement, level, byResult, slope.byProbability(), own, votes.result());
                continue;
            }
            InnerRule inner = structure.inner(statement);
            for (int entry = structure.tableStart(statement); entry < structure.tableEnd(statement); entry++) {
                if (counts[entry] > 0) {
                    double change =
                            slope.byProbability() * inner.slope(counts[entry], votes.instances[i], tails[entry], own);
                    slopes.byTail[level][entry] += byResult * change;
                    slopes.tailCurvature[level][entry] += square(bend * change);
                }
            }
        }
    }

    /** What EM needs besides the slopes: the statements' exposure, and the slope at the top level, whose tails are all 0. */
    private void expect(TrainingRows.Example example, int way, Votes[] votes, double[] probabilities, Slopes slopes) {
        int top = votes.length;
        double posterior = 0;
        for (int level = 0; level <= top; level++) {
            double own = level == 0
                    ? votes[0].result().no()
                    : votes[level - 1].result().yes()
                            - (level == top ? 0 : votes[level].result().yes());
            posterior += example.shares[way] * own * Loss.ratio(example.labels, probabilities, level);
        }
        Votes reused = votes[0];
        for (int i = 0; i < reused.size; i++) {
            slopes.exposure[reused.statement[i]] += posterior * ((HiddenChoice) structure.outer()).exposure(reused);
        }
        double byResult = example.shares[way] * Loss.ratio(example.labels, probabilities, top);
        if (byResult > 0) {
            reused.makeAllFalse();
            chain(example.counts[way].byEntry, reused, zeros, byResult, 0, top, slopes);
        }
    }

    private static double square(double x) {
        return x * x;
    }
}
