package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Listing;
import dev.hunch.data.Truth;
import dev.hunch.data.TypedWorld;
import dev.hunch.discover.Findings;
import dev.hunch.discover.Labelled;
import dev.hunch.discover.Site;
import dev.hunch.discover.Symmetry;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Cost;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Training;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The whole search for rules as a learner, so that each fold runs its own. It predicts by reading back the model that it wrote.
 *
 * @param worlds those of the finder's problem, in order
 */
record Discovering(Finder finder, List<Evidence> worlds) implements Learner<Discovering.Ground> {
    record Ground(int world, Atoms atoms, Site site) {}

    @Override
    @SuppressWarnings("ReferenceEquality") // two worlds may have one name, and even the same facts
    public Ground ground(Evidence world, Atoms atoms, Progress progress) {
        int index = IntStream.range(0, worlds.size())
                .filter(w -> worlds.get(w) == world)
                .findFirst()
                .orElseThrow();
        return new Ground(index, atoms, finder.site(new Examples(world, atoms, Labels.none())));
    }

    @Override
    public Cost cost(Ground grounding) {
        return new Cost(0, 0, 0, 0, 0);
    }

    @Override
    public Predictor<Ground> learn(List<Training<Ground>> training, Progress progress) {
        List<Labelled> all = training.stream()
                .map(world -> new Labelled(world.grounding().site(), world.labels(), 1))
                .toList();
        // A held-out pair's twin is the same observation, so the search must not see it.
        Symmetry symmetry = Symmetry.of(finder.terrain().target(), all);
        List<Labelled> seen = all.stream()
                .map(world ->
                        new Labelled(world.site(), symmetry.withoutTwinsOfUnlabelled(world.site(), world.labels()), 1))
                .toList();
        Findings findings = finder.search(seen, List.of(), progress);
        List<Note> notes = new ArrayList<>(finder.leaks(findings));
        if (findings.cutShort()) {
            notes.add(new Note(
                    Note.Kind.LEARNING,
                    "the time ran out, so a fold's search gave the best model that it had by then"));
        }
        if (symmetry != Symmetry.NONE
                && IntStream.range(0, all.size())
                        .anyMatch(w ->
                                !all.get(w).labels().isOfSameAtoms(seen.get(w).labels()))) {
            notes.add(
                    new Note(
                            Note.Kind.LEARNING,
                            "the label of a pair gives that of its reverse, so the search for rules sees neither if one is held out"));
        }
        return new Written(finder.rewritten(finder.written(findings, List.of())), findings, symmetry, notes);
    }

    static final class Written implements Predictor<Ground> {
        private final Problem problem;
        private final Findings findings;
        private final Symmetry symmetry;
        private final List<Note> notes;

        /** By world: its atoms, and its evidence under the written model. */
        private final Map<Integer, Examples> adopted = new HashMap<>();

        Written(Problem problem, Findings findings, Symmetry symmetry, List<Note> notes) {
            this.problem = problem;
            this.findings = findings;
            this.symmetry = symmetry;
            this.notes = notes;
        }

        /** That of the model which it wrote. */
        Problem problem() {
            return problem;
        }

        @Override
        public Marginals predict(Ground grounding, Labels given, Progress progress) {
            Labels seen = symmetry.withoutTwinsOfUnlabelled(grounding.site(), given);
            Examples own = adopted.computeIfAbsent(
                    grounding.world(),
                    world -> problem.adopt(
                            new Examples(grounding.site().world(), grounding.atoms(), Labels.none()),
                            problem.worlds().get(world)));
            Atoms.Part part = own.atoms().parts().get(0);
            List<Truth> truths = IntStream.range(0, part.atoms().size())
                    .mapToObj(atom -> !seen.has(atom) ? Truth.UNKNOWN : seen.isTrue(atom) ? Truth.TRUE : Truth.FALSE)
                    .toList();
            var quiet = new Listener() {};
            var candidates = new CandidateSet(
                    new TypedWorld(own.world(), Map.of(part.predicate().name(), new Listing(part.atoms(), truths))),
                    problem.model().schema(),
                    problem.targets(),
                    true,
                    quiet);
            Marginals marginals =
                    candidates.byAtom(problem.model().infer(candidates, candidates.queries(quiet), false, progress));
            return marginals.report().exact() ? marginals.with(Marginals.Report.EXACT) : marginals;
        }

        @Override
        public Fit fit() {
            return Fit.closedForm().noting(notes);
        }

        /** Each fold has rules of its own, so there are none in common. */
        @Override
        public List<Parameter> parameters() {
            return List.of();
        }

        @Override
        public Optional<Marginals> conditionals(Ground grounding, Labels labels) {
            return findings.tiesAtomsOf(grounding.atoms().predicates().get(0).name())
                    ? Optional.empty()
                    : Optional.of(predict(grounding, Labels.none(), Progress.none()));
        }
    }
}
