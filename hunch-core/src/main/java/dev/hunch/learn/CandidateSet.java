package dev.hunch.learn;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.data.Column;
import dev.hunch.data.Evidence;
import dev.hunch.data.Listing;
import dev.hunch.data.Relation;
import dev.hunch.data.Truth;
import dev.hunch.data.TypedWorld;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.query.CandidateGroups;
import dev.hunch.query.Engine;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The candidates of one world, and what the data says of each. */
public final class CandidateSet {
    private final Evidence world;
    private final List<Target> targets;
    private final Atoms atoms;
    private final List<CandidateGroups> groups = new ArrayList<>();
    private final BitSet trues = new BitSet();
    private final BitSet falses = new BitSet();
    private final BitSet unknowns = new BitSet();

    /** The labels of a numeric target, which is the only target. The atoms that have one count as true. */
    private final Optional<Column> numbers;

    /** The true labels that no candidate has. */
    private final int missedTrues;

    /** Lists every candidate. With {@code listedOnly}, an atom that the data does not list is none. */
    public CandidateSet(TypedWorld typed, Schema schema, List<Target> targets, boolean listedOnly, Listener listener) {
        this(typed, schema, targets, listedOnly, Optional.empty(), listener);
    }

    /** Given a model's {@linkplain Learner#questions questions}, many candidates that it cannot tell apart become one atom. */
    public CandidateSet(
            TypedWorld typed,
            Schema schema,
            List<Target> targets,
            boolean listedOnly,
            Optional<List<Query>> questions,
            Listener listener) {
        this.world = typed.evidence();
        this.targets = targets;
        Atoms all = Atoms.none();
        int missed = 0;
        var engine = new Engine(world, schema);
        for (Target target : targets) {
            Predicate predicate = target.predicate();
            Listing listing = typed.listing(predicate);
            CandidateGroups own = target.symmetric()
                    ? CandidateGroups.listed(inOneOrder(
                            listedOnly
                                    ? engine.candidates(target, listing.atoms().union(mirrored(listing.atoms())))
                                    : engine.candidates(target)))
                    : (listedOnly && !target.auxiliary()) || Listed.givesCandidatesOf(predicate)
                            ? CandidateGroups.listed(
                                    predicate.isBlock()
                                            ? inListedBlocks(engine.candidates(target), listing, predicate.blockKey())
                                            : engine.candidates(target, listing.atoms()))
                            : questions
                                    .map(asked -> asked.stream()
                                            .filter(query ->
                                                    query.head().predicate().equals(predicate.name()))
                                            .toList())
                                    .flatMap(asked ->
                                            engine.groups(target, asked, listing.atoms(), Engine.WORTH_GROUPING))
                                    .orElseGet(() -> CandidateGroups.listed(engine.candidates(target)));
            groups.add(own);
            unknowns.set(all.size(), all.size() + own.representatives().size(), target.auxiliary());
            BitSet ignored = label(
                    new Atoms.Part(predicate, own.representatives(), all.size()),
                    listing,
                    target.symmetric(),
                    listener);
            missed += missed(engine, target, listing, ignored);
            all = all.plus(predicate, own.representatives());
        }
        atoms = all;
        missedTrues = missed;
        numbers = typed.listing(targets.get(0).predicate()).numbers();
    }

    private CandidateSet(CandidateSet other, IntPredicate keepLabel) {
        world = other.world;
        targets = other.targets;
        atoms = other.atoms;
        numbers = other.numbers;
        missedTrues = other.missedTrues;
        groups.addAll(other.groups);
        other.trues.stream().filter(keepLabel).forEach(trues::set);
        other.falses.stream().filter(keepLabel).forEach(falses::set);
    }

    /** The same, with no label on this atom's variable. */
    public CandidateSet forgetting(int atom) {
        int[] variables = atoms.variables();
        return new CandidateSet(this, other -> variables[other] != variables[atom]);
    }

    public CandidateSet withoutLabels() {
        return new CandidateSet(this, atom -> false);
    }

    /** Turns marginals of the {@link #queries} into those of all the atoms, in which a label is certain. */
    public Marginals byAtom(Marginals ofQueries) {
        int[] rows = new int[atoms.size()];
        for (int atom = 0, next = 0; atom < rows.length; atom++) {
            rows[atom] = trues.get(atom) || falses.get(atom) ? -1 : next++;
        }
        if (numbers.isPresent()) {
            Labels labels = listedExamples().labels();
            return Marginals.ofNumbers(
                    atom -> atom,
                    IntStream.range(0, rows.length)
                            .mapToObj(atom -> rows[atom] >= 0
                                    ? ofQueries.distribution(rows[atom])
                                    : Mixture.gaussian(labels.value(atom), 0))
                            .toList());
        }
        return Marginals.of(
                rows.length,
                atom -> rows[atom] >= 0 ? ofQueries.probability(rows[atom]) : trues.get(atom) ? 1 : 0,
                atom -> rows[atom] >= 0
                        ? ofQueries.logOdds(rows[atom])
                        : trues.get(atom) ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY,
                atom -> rows[atom] >= 0 ? ofQueries.standardError(rows[atom]) : 0,
                ofQueries.report());
    }

    /** A many-valued variable keeps all its values if the data lists one. */
    private static Relation inListedBlocks(Relation atoms, Listing listing, int[] key) {
        Relation listed = listing.atoms().project(key).relation();
        Relation.Sorted blocks = atoms.project(key);
        return atoms.select(row -> listed.indexOf(blocks.relation(), blocks.rowOf(row)) >= 0);
    }

    private static Relation mirrored(Relation pairs) {
        return pairs.project(new int[] {1, 0}).relation();
    }

    /** Of a pair that is there in both orders, the one with the lesser constant first. */
    private static Relation inOneOrder(Relation pairs) {
        return pairs.select(row -> pairs.get(row, 0) <= pairs.get(row, 1)
                || pairs.indexOf(new int[] {pairs.get(row, 1), pairs.get(row, 0)}) < 0);
    }

    /** The true atoms among some rows, but for those that the user's filters leave out, and those that pair a thing with itself. */
    private static int missed(Engine engine, Target target, Listing listing, BitSet rows) {
        Predicate predicate = target.predicate();
        if (rows.isEmpty() || predicate.isBlock() || listing.numbers().isPresent()) {
            return 0;
        }
        Relation all = listing.atoms();
        boolean ofOneType = predicate.arity() == 2
                && predicate.types().get(0).equals(predicate.types().get(1));
        Relation trues = all.select(row -> rows.get(row)
                && listing.truths().get(row) == Truth.TRUE
                && !(ofOneType && all.get(row, 0) == all.get(row, 1)));
        Relation asked = target.filters().isEmpty()
                ? trues
                : engine.candidates(new Target(predicate, target.filters(), List.of()), trues);
        return (target.symmetric() ? inOneOrder(asked) : asked).size();
    }

    /** Gives the rows that are no candidates. */
    private BitSet label(Atoms.Part part, Listing listing, boolean symmetric, Listener listener) {
        var ignored = new BitSet();
        for (int row = 0; row < listing.atoms().size(); row++) {
            int[] tuple = listing.atoms().tuple(row);
            int atom = part.atoms().indexOf(tuple);
            if (atom < 0 && symmetric) {
                atom = part.atoms().indexOf(new int[] {tuple[1], tuple[0]});
            }
            Truth truth = listing.truths().get(row);
            if (atom < 0) {
                ignored.set(row);
            } else {
                (truth == Truth.TRUE ? trues : truth == Truth.FALSE ? falses : unknowns).set(part.first() + atom);
                if (trues.get(part.first() + atom) && falses.get(part.first() + atom)) {
                    throw part.predicate()
                            .error(
                                    "in " + world.name() + ", " + world.atom(part.predicate(), tuple)
                                            + " is true in one order and false in the other",
                                    "Mend the data, since the target is symmetric.");
                }
            }
        }
        unknowns.andNot(trues);
        unknowns.andNot(falses);
        if (!ignored.isEmpty()) {
            listener.note(new Note(
                    Note.Kind.DATA,
                    world.name(),
                    "ignored " + Words.count(ignored.cardinality(), "label")
                            + " outside the candidates, such as "
                            + world.atom(part.predicate(), listing.atoms(), ignored.nextSetBit(0))));
        }
        return ignored;
    }

    public Atoms all() {
        return atoms;
    }

    /** The evidence for inference, in which the candidates that the data says are true are facts. */
    public Evidence labelledEvidence() {
        return world.given(atoms.select(trues::get));
    }

    /** The candidates that the data leaves unknown: those marked {@code ?}, and those that it does not list. */
    public Atoms unlabelled() {
        return atoms.select(atom -> !trues.get(atom) && !falses.get(atom));
    }

    /** The same, with a note if there are none. */
    public Atoms queries(Listener listener) {
        if (atoms.size() == 0 && world.relations().values().stream().allMatch(facts -> facts.size() == 0)) {
            throw noExamples(
                    "it has no true fact that the model uses",
                    "Check that this is the right file, and that it is whole.");
        }
        Atoms queries = unlabelled();
        if (queries.size() == 0) {
            listener.note(new Note(
                    Note.Kind.DATA,
                    world.name(),
                    "there is nothing to infer, since "
                            + (atoms.size() == 0 ? whyNoCandidate() : "the data labels every candidate")));
        }
        return queries;
    }

    /** The candidates with labels only where the data lists them as true or false. */
    public Examples listedExamples() {
        BitSet known = (BitSet) trues.clone();
        known.or(falses);
        return withLabelsOn(known);
    }

    private Examples withLabelsOn(BitSet known) {
        Labels labels = numbers.map(this::numbered).orElseGet(() -> new Labels(known, trues, this::copies));
        return new Examples(world, atoms, labels, groups, missedTrues, 0);
    }

    private Labels numbered(Column column) {
        Relation keys = atoms.parts().get(0).atoms();
        double[] values = new double[keys.size()];
        Arrays.setAll(values, atom -> trues.get(atom) ? column.find(keys.tuple(atom)) : Double.NaN);
        return Labels.ofNumbers(values);
    }

    private long copies(int atom) {
        int part = atoms.indexOfPart(atom);
        return groups.get(part).size(atom - atoms.parts().get(part).first());
    }

    /** How many candidates the {@link #queries} stand for. */
    public long queried() {
        return IntStream.range(0, atoms.size())
                .filter(atom -> !trues.get(atom) && !falses.get(atom))
                .mapToLong(this::copies)
                .sum();
    }

    /**
     * The candidates and their labels, less the negatives left unsampled. One that is not listed is false, except that a
     * many-valued or numeric variable with no true atom has no label.
     */
    public Examples examples(double negativesPerTrue, long seed) {
        if (atoms.size() == 0) {
            throw noExamples(whyNoCandidate(), "Add the facts that the conditions need, or leave this world out.");
        }
        BitSet manyValued = manyValued();
        BitSet unlabelled = unlabelled(manyValued);
        if (unlabelled.cardinality() == atoms.size()) {
            throw noExamples(
                    manyValued.isEmpty() ? "every candidate is marked '?'" : "no candidate has a value",
                    "Label some candidates, or leave this world out.");
        }
        var known = new BitSet();
        known.set(0, atoms.size());
        known.andNot(unlabelled);
        Examples all = withLabelsOn(known);
        if (!Double.isFinite(negativesPerTrue) || numbers.isPresent()) {
            return all;
        }
        if (trues.isEmpty()) {
            throw noExamples(
                    "negatives are sampled for each true example, and it has none",
                    "Keep all the negatives, or leave this world out.");
        }
        return Negatives.sample(all, Math.round(negativesPerTrue * all.trues(all.labels())), sampler(seed));
    }

    private BitSet manyValued() {
        var own = new BitSet();
        atoms.parts()
                .forEach(part -> own.set(
                        part.first(),
                        part.first() + part.atoms().size(),
                        part.predicate().isBlock() || numbers.isPresent()));
        return own;
    }

    private BitSet unlabelled(BitSet manyValued) {
        BitSet unlabelled = (BitSet) unknowns.clone();
        if (!manyValued.isEmpty()) {
            int[] variableOf = atoms.variables();
            var valued = new BitSet();
            trues.stream().forEach(atom -> valued.set(variableOf[atom]));
            manyValued.stream().forEach(atom -> unlabelled.set(atom, !valued.get(variableOf[atom])));
        }
        return unlabelled;
    }

    /** Depends on the world's content, and not on its name or position, so each command draws the same sample. */
    private SplittableRandom sampler(long seed) {
        long content = atoms.text(world, trues.nextSetBit(0)).hashCode();
        return new SplittableRandom(seed ^ (content << 32));
    }

    private String whyNoCandidate() {
        Target target = targets.get(0);
        for (Query guard : target.guards()) {
            for (Literal literal : guard.body()) {
                if (literal instanceof Atom atom
                        && atom.positive()
                        && world.relation(atom.predicate()).size() == 0) {
                    return "it has no true '" + atom.predicate() + "' fact, and so no candidate";
                }
            }
        }
        for (String type : target.predicate().types()) {
            if (world.domain(type).size() == 0) {
                return "it has no constant of the type " + type + ", and so no candidate";
            }
        }
        return "no atom meets the conditions on candidates";
    }

    private InputException noExamples(String cause, String fix) {
        Atom head = targets.get(0).guards().get(0).head();
        return head.error(
                "the world " + world.name() + " has no examples of '" + head.predicate() + "': " + cause, fix);
    }
}
