package dev.hunch.directed.train;

import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.directed.combine.HiddenChoice;
import dev.hunch.directed.combine.OuterLogistic;
import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.combine.Structure;
import dev.hunch.directed.combine.Tails;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Fitting;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Name;
import dev.hunch.logic.Statement;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Minimum;
import dev.hunch.optimize.Patience;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Progress;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Learns one target's tables and weights. */
final class TableSearch {
    /** The loss is not convex, so the search starts from the data's own rates and then from random points. */
    private static final int STARTS = 5;

    /** The share of the loss by which a later start must win. Less is the same optimum, found again. */
    private static final double CLEARLY_BETTER = 1e-7;

    /** Logistic tables have many parameters and few equal examples, so their search does not run on until rounding stops it. */
    private static final Patience WIDE = new Patience(2000, 1e-11);

    private static final double USUAL_WIDTH = 2;

    record Result(Dependency dependency, Fit fit) {}

    private final Structure structure;
    private final TrainingRows rows;
    private final Fitting fitting;
    private final SearchSpace space;
    private final Monotony monotony;
    private final Distribution otherwise;
    private final TrainingLoss loss;
    private final List<Note> notes = new ArrayList<>();

    TableSearch(TrainingRows rows, Fitting fitting) {
        structure = rows.structure();
        this.rows = rows;
        this.fitting = fitting;
        space = new SearchSpace(rows, width());
        monotony = new Monotony(structure);
        otherwise =
                structure.dependency().otherwise().filter(Distribution::fixed).orElseGet(this::learnOtherwise);
        loss = new TrainingLoss(
                rows,
                space.terms,
                Loss.of(fitting.loss()),
                otherwise,
                fitting.priors().dirichlet());
    }

    /** The shares of the labels among the examples with no instance, or among all if there are none such, under an entry's prior. */
    private Distribution learnOtherwise() {
        return Rounding.shares(Arrays.stream(rows.labels(Vectors.sum(rows.labels(true)) > 0))
                .map(count -> count + fitting.priors().dirichlet())
                .toArray());
    }

    /** That of the prior on slopes and templates. */
    private double width() {
        if (Double.isInfinite(fitting.priors().laplace())
                || structure.dependency().statements().stream().noneMatch(Statement::hasTerms)) {
            return fitting.priors().gaussian();
        }
        note(
                "the slopes and templates of a directed model take no Laplace prior, so they have a Gaussian one of width 2");
        return USUAL_WIDTH;
    }

    Result run(Progress progress) {
        Box box = space.box();
        var random = new SplittableRandom(fitting.seed());
        Minimum best = minimize(box, space.informedStart());
        for (int start = 1; start < STARTS && !needsOneStart(); start++) {
            progress.accept((double) start / STARTS);
            Minimum other = minimize(box, space.randomStart(random));
            best = beats(other, best) ? other : best;
        }
        if (fitting.optimizer() == Settings.Optimizer.EM) {
            obstacleToEm()
                    .ifPresent(obstacle -> note("EM cannot learn " + obstacle + ", so L-BFGS sought the same optimum"));
        }
        if (rows.averaged() > 0) {
            note("some examples have too many unknown influents to sum over, so learning took their mean counts");
        }
        Dependency learned = finish(best.point().x());
        notes.addAll(space.terms.notes());
        var method = new Fit.Method(
                fitting.loss() == Settings.Loss.MSE ? Settings.Loss.MSE : Settings.Loss.LOG,
                usesEm() ? Settings.Optimizer.EM : Settings.Optimizer.LBFGS,
                rows.averaged() == 0);
        return new Result(learned, Fit.of(best, method, notes));
    }

    /**
     * Where log-odds add up, or a logistic table stands alone, the fit is a logistic regression or close to one. A template's many terms
     * start at their prior's mean whatever the start, so another would seldom repay its time.
     */
    private boolean needsOneStart() {
        return structure.dependency().hasLogisticTable()
                && (structure.outer() instanceof OuterLogistic
                        || structure.statements() == 1
                        || structure.dependency().influences().stream()
                                .anyMatch(influence -> !influence.template().isEmpty()));
    }

    private boolean usesEm() {
        return fitting.optimizer() == Settings.Optimizer.EM && obstacleToEm().isEmpty();
    }

    private Optional<String> obstacleToEm() {
        if (structure.dependency().hasLogisticTable()) {
            return Optional.of("a logistic table");
        }
        if (!monotony.isEmpty()) {
            return Optional.of("under 'raises' or 'lowers'");
        }
        if (!(structure.outer() instanceof HiddenChoice)) {
            return Optional.of("the rule " + structure.outer().keyword());
        }
        return IntStream.range(0, structure.statements())
                .mapToObj(structure::inner)
                .filter(rule -> !rule.suitsEm())
                .map(rule -> "the rule " + rule.keyword())
                .findFirst();
    }

    private Minimum minimize(Box box, double[] start) {
        Patience patience = structure.dependency().hasLogisticTable() ? WIDE : Patience.FULL;
        if (!monotony.isEmpty()) {
            return monotony.minimize(loss, box, start, Vectors.sum(rows.labels(false)), patience);
        }
        return usesEm()
                ? new ExpectationMaximization(loss, box).run(start)
                : Lbfgs.minimize(loss, box, start, patience);
    }

    private static boolean beats(Minimum other, Minimum best) {
        double margin = CLEARLY_BETTER * Math.max(1, other.point().value());
        double gain = best.point().value() - other.point().value();
        return gain > margin || (gain > -margin && other.converged() && !best.converged());
    }

    /** Parameters that the loss does not depend on must not keep the value of a random start. */
    private Dependency finish(double[] parameters) {
        double[][] tails = structure.tails(parameters);
        monotony.enforce(tails);
        double[] weights = structure.weights(parameters);
        Arrays.setAll(
                weights,
                s -> unseen(s).length < influence(s).rows()
                        ? weights[s]
                        : structure.outer().leastWeight());
        double[] tidy = structure.outer().tidy(weights);
        double[][] neutral = structure.tails(space.informedStart());
        LogisticTerms.At terms = space.terms.at(parameters, tails);
        List<Influence> learned = new ArrayList<>();
        for (int s = 0; s < structure.statements(); s++) {
            Map<Integer, Distribution> table = new HashMap<>();
            for (int entry = structure.tableStart(s); entry < structure.tableEnd(s); entry++) {
                Distribution fitted = space.isSeen(entry) || monotony.binds(s)
                        ? Rounding.distribution(Tails.probabilities(tails, entry))
                        : Vectors.sum(loss.imaginary[entry]) > 0
                                ? Rounding.distribution(
                                        Rounding.shares(loss.imaginary[entry]).normalised())
                                : Rounding.distribution(Tails.probabilities(neutral, entry));
                table.put(
                        entry - structure.tableStart(s),
                        structure.typed(s, entry).filter(Distribution::fixed).orElse(fitted));
            }
            Statement statement = influence(s).statement();
            learned.add(terms.learned(s)
                    .withNumbers(
                            statement.hasFixedWeight()
                                    ? statement
                                    : statement.withWeight(Rounding.probability(tidy[s])),
                            table));
            noteUnseen(s);
        }
        var rule = new Name(structure.outer().keyword(), influence(0).place());
        return new Dependency(
                structure.dependency().target(),
                Optional.of(structure.dependency().outerRule().orElse(rule)),
                learned,
                Optional.of(otherwise));
    }

    private Influence influence(int statement) {
        return structure.influence(statement);
    }

    private int[] unseen(int statement) {
        return IntStream.range(structure.tableStart(statement), structure.tableEnd(statement))
                .filter(entry -> !space.isSeen(entry))
                .toArray();
    }

    private void noteUnseen(int s) {
        Place place = influence(s).place();
        int[] unseen = unseen(s);
        if (unseen.length == influence(s).rows()) {
            notes.add(place.note(
                    Note.Kind.LEARNING,
                    "no training example has an instance of this statement, so it gets the least weight"));
        } else if (unseen.length > 0) {
            notes.add(place.note(
                    Note.Kind.LEARNING,
                    "the training data says nothing about the table's row '"
                            + influence(s).rowName(unseen[0] - structure.tableStart(s)) + "'"
                            + (unseen.length > 1 ? " and " + Words.count(unseen.length - 1L, "other") : "")));
        }
    }

    private void note(String text) {
        notes.add(new Note(Note.Kind.LEARNING, text));
    }
}
