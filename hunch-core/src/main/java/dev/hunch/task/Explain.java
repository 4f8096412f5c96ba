package dev.hunch.task;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.data.DbReader;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.data.Relation;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Source;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Explains one atom. The rules are read in the world where each other unknown candidate has its more probable value, and what
 * that leaves of the inferred answer is a contribution of its own.
 */
public record Explain(Settings settings, Listener listener) {
    private static final double NEGLIGIBLE = 1e-12;

    /** The marginals are those of all the candidates, and the total is the atom's on the scale of the reasons. */
    public record Result(
            Schema schema,
            Examples world,
            Examples.Candidate candidate,
            Marginals marginals,
            Family.Reasons reasons,
            double total) {}

    public Result run(ParsedModel<?> model, WorldSource world, String text) {
        if (settings.method() == Settings.Method.MAP) {
            throw new UsageException("the method map gives no probability to explain");
        }
        new Unsuited(settings, model, listener).refuseForInference();
        var problem = Problem.of(model, List.of(world), settings, listener);
        CandidateSet labelled = problem.candidates(problem.worlds().get(0), settings, problem.model()::questions);
        Examples all = labelled.listedExamples();
        Facts.Fact fact = parse(text);
        int index = indexOfTarget(problem, fact);
        Atoms.Part part = all.atoms().parts().get(index);
        int[] ids = ids(all.world(), part.predicate(), fact.arguments());
        if (problem.targets().get(index).symmetric() && all.groups().get(index).rowOf(ids) < 0) {
            ids = new int[] {ids[1], ids[0]};
        }
        int row = all.groups().get(index).rowOf(ids);
        if (row < 0) {
            throw new UsageException(all.world().atom(part.predicate(), ids) + " is no candidate, so "
                    + (problem.isNumeric() ? "the rules give it no number" : "it is false whatever the rules say"));
        }
        int atom = part.first() + row;
        if (all.labels().has(atom)) {
            listener.note(new Note(
                    Note.Kind.DATA,
                    "the data labels this atom "
                            + (problem.isNumeric()
                                    ? Words.number(all.labels().value(atom))
                                    : all.labels().isTrue(atom)) + "; it is explained as if that were unknown"));
        }
        CandidateSet others = labelled.forgetting(atom);
        Family.Checked rules = problem.modelFor(others);
        Marginals marginals = new Infer(settings, listener).solve(rules, others, false);
        Family.Reasons reasons = reasons(rules::reasons, all, likely(all.atoms(), marginals, atom), atom, ids);
        return withRemainder(
                problem.model().schema(),
                all,
                new Examples.Candidate(fact.predicate(), all.world().arguments(part.predicate(), ids), atom),
                marginals,
                reasons);
    }

    /** As {@link Family.Checked#reasons}. */
    interface Reasoner {
        Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom);
    }

    /** In the world where only some of the other candidates are true. */
    static Family.Reasons reasons(Reasoner model, Examples all, BitSet trues, int atom, int[] ids) {
        Atoms.Part part = all.atoms().partOf(atom);
        Relation own = Relation.of(ids);
        Evidence without = all.world().given(all.atoms().select(trues::get));
        Relation others = without.relation(part.predicate().name());
        Evidence with = without.with(
                part.predicate().name(),
                others.select(other -> !sameVariable(part.predicate(), others, other, ids))
                        .union(own));
        return model.reasons(with, without, part.predicate(), own);
    }

    static Result withRemainder(
            Schema schema, Examples world, Examples.Candidate candidate, Marginals marginals, Family.Reasons found) {
        int atom = candidate.atom();
        List<Reason> reasons = new ArrayList<>(found.all());
        double total = marginals.isNumeric()
                ? marginals.distribution(atom).mean()
                : found.inLogOdds() ? marginals.logOdds(atom) : marginals.probability(atom);
        // A hard formula that only the guessed world would break does not decide the atom.
        reasons.removeIf(reason -> !Double.isFinite(reason.contribution()) && reason.contribution() != total);
        double sum = reasons.stream().mapToDouble(Reason::contribution).sum();
        if (!marginals.isNumeric() && sum != total && Math.abs(total - sum) > NEGLIGIBLE * Math.max(1, Math.abs(sum))) {
            reasons.add(new Reason(
                    "Through other atoms: what is unknown about them, and what the known ones imply",
                    "",
                    total - sum,
                    List.of()));
        }
        return new Result(schema, world, candidate, marginals, new Family.Reasons(reasons, found.inLogOdds()), total);
    }

    private static boolean sameVariable(Predicate target, Relation atoms, int row, int[] ids) {
        return Arrays.stream(target.blockKey()).allMatch(key -> atoms.get(row, key) == ids[key]);
    }

    /** The atoms that are more probable than not, or than the others of their block, with one left out. */
    static BitSet likely(Atoms atoms, Marginals marginals, int leftOut) {
        int[] variables = atoms.variables();
        var best = new IntIntHashMap();
        var likely = new BitSet();
        for (int atom = 0; atom < variables.length; atom++) {
            if (atom != leftOut && !atoms.partOf(atom).predicate().isBlock()) {
                likely.set(atom, marginals.probability(atom) > 0.5);
            } else if (atom != leftOut
                    && marginals.probability(atom) >= marginals.probability(best.getOrDefault(variables[atom], atom))) {
                best.put(variables[atom], atom);
            }
        }
        Arrays.stream(best.values().toArray()).forEach(likely::set);
        return likely;
    }

    private static Facts.Fact parse(String text) {
        try {
            return DbReader.parse(new Source("--atom", text))
                    .only()
                    .orElseThrow(() ->
                            new UsageException("--atom takes one atom, such as advisedBy(Ann,Bo), with no '!' or '?'"));
        } catch (InputException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    private static int indexOfTarget(Problem problem, Facts.Fact fact) {
        List<String> names = List.copyOf(problem.labelledNames());
        if (!problem.targetNames().contains(fact.predicate())) {
            throw new UsageException("'" + fact.predicate() + "' is not a target. "
                    + Spelling.suggest(fact.predicate(), names, "Explain an atom of " + Words.list(names, "or") + "."));
        }
        return List.copyOf(problem.targetNames()).indexOf(fact.predicate());
    }

    static int[] ids(Evidence world, Predicate target, List<String> arguments) {
        if (arguments.size() != target.arity()) {
            throw new UsageException(
                    target + " takes " + Words.count(target.arity(), "argument") + ", not " + arguments.size());
        }
        return IntStream.range(0, target.arity())
                .map(i -> {
                    Domain domain = world.domain(target.types().get(i));
                    String name = arguments.get(i);
                    if (domain.find(name) < 0) {
                        throw new UsageException(
                                world.name() + " has no " + target.types().get(i) + " " + name + ". "
                                        + Spelling.suggest(name, domain.names(), "Write it as the data does."));
                    }
                    return domain.id(name);
                })
                .toArray();
    }
}
