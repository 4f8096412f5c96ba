package dev.hunch.directed;

import dev.hunch.common.Settings;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Progress;
import dev.hunch.learn.Training;
import dev.hunch.learn.WeightedRows;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Statement;
import dev.hunch.optimize.Box;
import dev.hunch.optimize.Lbfgs;
import dev.hunch.optimize.Minimum;
import dev.hunch.query.CountRows;
import dev.hunch.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Learns a FOCI model's tables and weights under one outer rule. */
public final class DirectedLearner implements Learner<CountRows> {
    /** The loss is not convex, so the search starts from the data's own rates and then from random points. */
    private static final int STARTS = 5;

    /** The share of the loss by which a later start must win. Less is the same optimum, found again. */
    private static final double CLEARLY_BETTER = 1e-7;

    public record Learned(DirectedModel model, Fit fit) implements Predictor<CountRows> {
        @Override
        public Optional<Marginals> conditionals(CountRows atoms, Labels labels) {
            return Optional.empty();
        }

        @Override
        public Marginals predict(CountRows grounding, Labels given, Progress progress) {
            return model.predict(grounding);
        }
    }

    private final FociModel model;
    private final Structure structure;
    private final Settings settings;

    public DirectedLearner(FociModel model, OuterRule outer, Settings settings) {
        this.model = model;
        this.structure = new Structure(model.statements(), outer);
        this.settings = settings;
    }

    @Override
    public CountRows ground(Evidence world, Atoms atoms, Progress progress) {
        return DirectedModel.count(model, world, atoms, progress);
    }

    @Override
    public Learned learn(List<Training<CountRows>> worlds, Progress progress) {
        var rows = new WeightedRows(worlds);
        var loss =
                new TrainingLoss(structure, rows, Loss.of(settings.loss()), otherwise(rows), settings.dirichletPrior());
        var space = new SearchSpace(structure, rows);
        Box box = space.box();
        var random = new SplittableRandom(settings.seed());
        Minimum best = minimize(loss, box, space.informedStart());
        for (int start = 1; start < STARTS; start++) {
            progress.accept((double) start / STARTS);
            Minimum other = minimize(loss, box, space.randomStart(random));
            best = beats(other, best) ? other : best;
        }
        var learned = new DirectedModel(model, structure, finish(best, space), OptionalDouble.of(loss.otherwise()));
        return new Learned(learned, Fit.of(best, notes(space)));
    }

    private Minimum minimize(TrainingLoss loss, Box box, double[] start) {
        return switch (settings.optimizer()) {
            case LBFGS, CG, NEWTON, PERCEPTRON -> Lbfgs.minimize(loss, box, start);
            case EM -> new ExpectationMaximization(loss, box).run(start);
        };
    }

    private static boolean beats(Minimum other, Minimum best) {
        double margin = CLEARLY_BETTER * Math.max(1, other.point().value());
        double gain = best.point().value() - other.point().value();
        return gain > margin || (gain > -margin && other.converged() && !best.converged());
    }

    /** The share of true labels among the examples with no instance, or among all if there are none such. */
    private double otherwise(WeightedRows rows) {
        for (int row = 0; row < rows.size(); row++) {
            if (Arrays.stream(rows.counts(row)).allMatch(count -> count == 0)) {
                return rows.positives(row) / rows.examples(row);
            }
        }
        return rows.baseRate();
    }

    /** Parameters that the loss does not depend on must not keep the value of a random start. */
    private double[] finish(Minimum best, SearchSpace space) {
        double[] parameters = best.point().x();
        double[] neutral = space.informedStart();
        double[] weights = new double[structure.statements()];
        for (int s = 0; s < structure.statements(); s++) {
            int[] unseen = unseenEntries(s, space);
            for (int entry : unseen) {
                parameters[entry] = settings.dirichletPrior() > 0 ? 0.5 : neutral[entry];
            }
            boolean applies = unseen.length < model.statements().get(s).rows();
            weights[s] = applies
                    ? parameters[structure.weightIndex(s)]
                    : structure.outer().leastWeight();
        }
        System.arraycopy(structure.outer().tidy(weights), 0, parameters, structure.entries(), weights.length);
        return Arrays.stream(parameters).map(DirectedLearner::round).toArray();
    }

    /** Keeps eight digits of the distance from 0 or 1. The rest is the search's noise, and makes a model hard to read. */
    private static double round(double parameter) {
        var digits = new MathContext(8);
        if (parameter <= 0.5) {
            return new BigDecimal(parameter, digits).doubleValue();
        }
        BigDecimal gap = new BigDecimal(1 - parameter, digits).setScale(12, RoundingMode.HALF_EVEN);
        return parameter == 1
                ? 1
                : BigDecimal.ONE.subtract(gap.max(new BigDecimal("1e-12"))).doubleValue();
    }

    private int[] unseenEntries(int statement, SearchSpace space) {
        return IntStream.range(structure.tableStart(statement), structure.tableEnd(statement))
                .filter(entry -> !space.isSeen(entry))
                .toArray();
    }

    private List<String> notes(SearchSpace space) {
        List<String> notes = new ArrayList<>();
        for (int s = 0; s < structure.statements(); s++) {
            Statement statement = model.statements().get(s);
            int[] unseen = unseenEntries(s, space);
            if (unseen.length == statement.rows()) {
                notes.add(statement.place()
                        + ": no training example has an instance of this statement, so it gets the least weight");
            } else if (unseen.length > 0) {
                notes.add(statement.place() + ": the training data says nothing about the table's row '"
                        + statement.rowName(unseen[0] - structure.tableStart(s)) + "'"
                        + (unseen.length > 1 ? " and " + Words.count(unseen.length - 1L, "other") : ""));
            }
        }
        return notes;
    }
}
