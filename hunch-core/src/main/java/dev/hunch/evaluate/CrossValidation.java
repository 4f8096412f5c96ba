package dev.hunch.evaluate;

import dev.hunch.learn.Examples;
import dev.hunch.learn.Forecast;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Training;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Learns without each fold in turn, and predicts it. The learner is never handed a held-out label.
 *
 * @param share how much of the training data to use. Each fold then grounds its own.
 */
public record CrossValidation(List<Examples> worlds, List<Fold> folds, boolean givenLabels, Optional<Subsample> share) {
    /** One result for each fold, in order. */
    public <G> List<HeldOut> run(Learner<G> learner, Progress progress) {
        return run(learner, 0, runs().size(), progress).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** The same for each of a range of the {@link #runs}. */
    public <G> List<List<HeldOut>> run(Learner<G> learner, int from, int to, Progress progress) {
        List<List<Fold>> runs = runs();
        long start = System.nanoTime();
        List<Training<G>> grounded = learner.groundAll(worlds, progress.part(0.25));
        long groundingShare = share.isPresent() ? 0 : (System.nanoTime() - start) / runs.size();
        forecast(learner, grounded, runs.size()).warning("cross-validation").ifPresent(progress::note);
        return Parallel.map(
                to - from,
                index -> run(
                        learner, grounded, runs.get(from + index), groundingShare, progress.part(0.75 / (to - from))));
    }

    private <G> List<HeldOut> run(
            Learner<G> learner, List<Training<G>> grounded, List<Fold> held, long groundingNanos, Progress progress) {
        long begun = System.nanoTime();
        Map<Integer, Examples> examples = training(held);
        List<Training<G>> training = share.isPresent()
                ? learner.groundAll(List.copyOf(examples.values()), Progress.none())
                : examples.entrySet().stream()
                        .map(world -> new Training<>(
                                grounded.get(world.getKey()).grounding(),
                                world.getValue().labels()))
                        .toList();
        Predictor<G> predictor = learner.learn(
                training.stream().filter(each -> !each.labels().isEmpty()).toList(), progress.part(0.5));
        Duration time = Duration.ofNanos(System.nanoTime() - begun + groundingNanos);
        long trainedOn = examples.values().stream()
                .mapToLong(each -> each.count(each.labels()))
                .sum();
        List<HeldOut> results = new ArrayList<>();
        for (Fold fold : held) {
            Examples world = worlds.get(fold.world());
            G grounding = grounded.get(fold.world()).grounding();
            Progress part = progress.part(0.5 / held.size());
            Marginals marginals = givenLabels
                    ? GivenLabels.predict(predictor, grounding, world, fold.heldOut(), part)
                    : predictor.predict(grounding, fold.visible(world.labels()), part);
            results.add(new HeldOut(
                    fold,
                    new Classes(world.world(), world.atoms()),
                    marginals,
                    predictor.fit(),
                    time,
                    trainedOn,
                    predictor::parameters,
                    Optional.of(predictor)));
        }
        progress.accept(1);
        return results;
    }

    /** Each fold learns from the worlds that keep a label, and infers the part of its own world that it holds out. */
    private <G> Forecast forecast(Learner<G> learner, List<Training<G>> grounded, int runs) {
        double[] learned = new double[worlds.size()];
        double[] inferred = new double[worlds.size()];
        Arrays.fill(learned, runs);
        for (Fold fold : folds) {
            Examples world = worlds.get(fold.world());
            learned[fold.world()] -= fold.heldOut().size() == world.labels().size() ? 1 : 0;
            inferred[fold.world()] += givenLabels
                    ? 0
                    : world.unlabelledShare()
                            + (double) fold.heldOut().atoms().length
                                    / world.atoms().size();
        }
        return Forecast.sum(Parallel.map(worlds.size(), w -> {
            G grounding = grounded.get(w).grounding();
            return Forecast.sum(List.of(
                    learned[w] > 0
                            ? learner.learningTime(grounding)
                                    .times(learned[w]
                                            * share.map(Subsample::share).orElse(1.0))
                            : Forecast.NONE,
                    inferred[w] > 0 ? learner.inferenceTime(grounding).times(inferred[w]) : Forecast.NONE));
        }));
    }

    /** Whether each fold leaves a true example of every target to learn from. */
    public boolean hasExamples() {
        return runs().stream()
                .map(this::training)
                .allMatch(training -> training.values().stream()
                                .flatMap(world -> Arrays.stream(world.labels().atoms())
                                        .filter(world.labels()::isTrue)
                                        .mapToObj(world.atoms()::indexOfPart))
                                .distinct()
                                .count()
                        == Examples.labelledParts(worlds).size());
    }

    /** By the name of a fold and the index of a world: what is left to learn from when that fold is held out. */
    public Map<String, Map<Integer, Examples>> trainingSets() {
        Map<String, Map<Integer, Examples>> sets = new LinkedHashMap<>();
        runs().forEach(held -> sets.put(held.get(0).name(), training(held)));
        return sets;
    }

    /** The folds that are held out together. */
    public List<List<Fold>> runs() {
        return Fold.byName(folds, Fold::name);
    }

    /** By the index of the world. */
    private Map<Integer, Examples> training(List<Fold> held) {
        Labels[] labels = worlds.stream().map(Examples::labels).toArray(Labels[]::new);
        held.forEach(fold -> labels[fold.world()] = fold.visible(labels[fold.world()]));
        Map<Integer, Examples> training = new TreeMap<>();
        for (int index = 0; index < labels.length; index++) {
            Examples world = worlds.get(index);
            if (!labels[index].isEmpty()) {
                training.put(
                        index,
                        share.isPresent()
                                ? share.get().of(index, world, labels[index])
                                : new Examples(world.world(), world.atoms(), labels[index], world.groups()));
            }
        }
        return training;
    }
}
