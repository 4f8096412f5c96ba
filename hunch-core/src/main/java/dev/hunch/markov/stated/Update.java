package dev.hunch.markov.stated;

import dev.hunch.common.Dialect;
import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.CandidateSet;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.optimize.Logistic;
import dev.hunch.run.Progress;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns what is known as probabilities into weights, for one world. Those that hold before the evidence are met first, and their
 * weights then stay.
 *
 * @param program one whose stated probabilities are checked
 */
public record Update(MlnProgram program, CandidateSet candidates, Inference inference, Progress progress) {
    /** A search on noisy estimates that ends as near as this has not failed. */
    private static final double NEAR_ENOUGH = 0.01;

    public MarkovModel of(MarkovModel model, List<StatedProbability> softFacts) {
        List<StatedProbability> soft = SoftEvidence.checked(softFacts, model.schema(), program.conventions());
        List<StatedProbability> after = stated(true);
        MarkovModel updated = model;
        if (!stated(false).isEmpty()) {
            Evidence world = withoutEvidence(model);
            noteGiven(model, world);
            updated = meeting(updated, stated(false), world, candidates.all(), "before the evidence");
        }
        if (program.conventions().worlds() == Dialect.TUFFY) {
            updated = withLogOdds(updated, soft);
        } else {
            after = Lists.concat(after, soft);
        }
        return meeting(updated, after, candidates.labelledEvidence(), candidates.unlabelled(), "given the evidence");
    }

    private List<StatedProbability> stated(boolean posterior) {
        return program.probabilities().stream()
                .filter(own -> own.posterior() == posterior)
                .toList();
    }

    /** Nothing is known of a target, nor of a predicate that is hidden or open. The facts of the others are the given structure. */
    private Evidence withoutEvidence(MarkovModel model) {
        Set<String> all = program.predicates().stream().map(Predicate::name).collect(Collectors.toSet());
        Evidence world = candidates.withoutLabels().labelledEvidence();
        for (String name : Lists.union(program.hidden(), program.open(all, Set.of()))) {
            if (!isTarget(name)) {
                world = world.opening(model.schema().predicate(name));
            }
        }
        return world;
    }

    private boolean isTarget(String name) {
        return candidates.all().predicates().stream()
                .anyMatch(target -> target.name().equals(name));
    }

    /** A user may well have meant as evidence what is taken as structure, and ProbCog would take it so. */
    private void noteGiven(MarkovModel model, Evidence world) {
        List<String> given = model.formulas().stream()
                .flatMap(formula -> Clause.atoms(formula.literals().toList()).stream())
                .map(atom -> model.schema().predicate(atom.predicate()))
                .distinct()
                .filter(own -> !own.isFunction() && !own.isNumeric() && !isTarget(own.name()))
                .filter(own -> !program.conventions().closed().contains(own.name()))
                .filter(own -> world.unknown()
                                .getOrDefault(own.name(), Relation.empty(own.arity()))
                                .size()
                        < world.atomCount(own))
                .map(Predicate::name)
                .toList();
        if (!given.isEmpty()) {
            progress.note(stated(false)
                    .get(0)
                    .note(
                            Note.Kind.INFERENCE,
                            "this holds given the facts of " + Words.list(given, "and")
                                    + ", which therefore do not move"
                                    + " it; a predicate's facts count as evidence if it is a target or is hidden"));
        }
    }

    /** In Tuffy, soft evidence is virtual evidence: its log-odds add to what the formulas say of the atom. */
    private MarkovModel withLogOdds(MarkovModel model, List<StatedProbability> soft) {
        if (!soft.isEmpty()) {
            note("as in Tuffy, soft evidence adds its log-odds to " + Words.count(soft.size(), "atom")
                    + ", and the formulas move the probability from there");
        }
        double[] logOdds =
                soft.stream().mapToDouble(own -> Logistic.logit(own.value())).toArray();
        return Gauge.weighted(model, formulas(soft), logOdds);
    }

    private MarkovModel meeting(
            MarkovModel model, List<StatedProbability> stated, Evidence world, Atoms unknown, String when) {
        List<StatedProbability> all = stated.stream()
                .filter(own -> own.formula().freeTypes().values().stream()
                        .allMatch(type -> world.domain(type).size() > 0))
                .toList();
        if (all.isEmpty()) {
            return model;
        }
        var gauge = new Gauge(model, formulas(all), world, unknown, inference);
        var fitting = new ProportionalFitting(
                all.stream().mapToDouble(StatedProbability::value).toArray(), gauge.groundings(), gauge::measure);
        ProportionalFitting.Trial last = fitting.run();
        boolean exact = last.measured().exact();
        if (!fitting.meets(last) && (exact || !(fitting.largestGap(last) <= NEAR_ENOUGH))) {
            throw unmet(all, last, "in " + world.name() + ", no weights give this probability " + when);
        }
        note("fitted " + Words.count(all.size(), "weight") + ", so that each stated probability holds " + when
                + (exact ? "" : approximately(fitting.precision(last))));
        return Gauge.weighted(model, formulas(all), last.weights());
    }

    private static String approximately(double precision) {
        return String.format(
                Locale.ROOT,
                ", within %.1g as far as approximate inference can tell; standard errors leave this out",
                precision);
    }

    /** The weights of the probabilities that conflict grow without bound, so the heaviest are named. */
    private static InputException unmet(List<StatedProbability> all, ProportionalFitting.Trial last, String problem) {
        double[] sizes = Arrays.stream(last.weights()).map(Math::abs).toArray();
        double heaviest = Arrays.stream(sizes).max().orElseThrow();
        List<StatedProbability> blamed = IntStream.range(0, sizes.length)
                .filter(k -> !(sizes[k] < heaviest / 20))
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -sizes[k]))
                .limit(4)
                .sorted()
                .map(all::get)
                .toList();
        List<String> others =
                blamed.stream().skip(1).map(own -> own.place().toString()).toList();
        return blamed.get(0)
                .error(
                        problem + (others.isEmpty() ? "" : ", together with that at " + Words.list(others, "and")),
                        (others.isEmpty() ? "It conflicts" : "They conflict with each other, or")
                                + " with the facts, the candidates or the hard formulas. Change or remove one"
                                + (last.measured().exact()
                                        ? "."
                                        : "; or, since inference was approximate, raise --samples."));
    }

    private static List<WeightedFormula> formulas(List<StatedProbability> stated) {
        return stated.stream().map(StatedProbability::formula).toList();
    }

    private void note(String text) {
        progress.note(new Note(Note.Kind.INFERENCE, text));
    }
}
