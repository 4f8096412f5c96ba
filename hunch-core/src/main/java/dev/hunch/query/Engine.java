package dev.hunch.query;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.run.Memory;
import dev.hunch.run.TooLarge;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Answers queries about one world. It is safe for several threads.
 *
 * <p>The indexes that it builds and the parts of plans that it has joined go into the world's {@link Evidence#memo}. So
 * an engine costs nothing to make, and all those of one world, or of worlds derived from it, share their work.
 */
public record Engine(Evidence world, Schema schema) {
    /** Fewer candidates than this are as quick to list as to group. */
    public static final int WORTH_GROUPING = 20_000;

    /** Counts the solutions of each query for each of some atoms of the predicate, which is every query's head. */
    public CountRows count(Predicate head, Relation atoms, List<Query> queries) {
        return count(head, atoms, queries, done -> {});
    }

    /** The same, telling {@code progress} the fraction that is done. */
    public CountRows count(Predicate head, Relation atoms, List<Query> queries, DoubleConsumer progress) {
        return new Counter(new Scope(this, head), atoms, queries, progress).rows(atoms, progress);
    }

    /** The atoms for which a query has a solution. Throws {@link TooLarge} before it stores more than fits. */
    public Answers answers(Query query) {
        Predicate head = query.signature(schema);
        var solutions = new Solutions(new Scope(this, head), query);
        if (world.atomCount(head) >= Memory.rowLimit() && solutions.estimate(Memory.rowLimit()) >= Memory.rowLimit()) {
            throw new TooLarge();
        }
        Relation listed = solutions.list();
        return new Answers(
                listed, solutions.isExact() || listed.size() == 0 ? null : count(head, listed, List.of(query)));
    }

    /**
     * Hands over each solution of a query whose head has all its variables, and stores none. The array starts with the head's
     * ids, is used again, and must not be changed.
     */
    public void forEach(Query query, Consumer<int[]> visitor) {
        var solutions = new Solutions(new Scope(this, query.signature(schema)), query);
        if (!solutions.isExact()) {
            throw new IllegalArgumentException("the head lacks a variable");
        }
        solutions.visit((binding, count) -> visitor.accept(binding));
    }

    /**
     * An upper bound on the number of a query's answers, or a number of at least {@code limit}. It visits no more than
     * that many. It joins the true facts first, and so may throw {@link TooLarge}.
     */
    public double estimate(Query query, long limit) {
        return new Solutions(new Scope(this, query.signature(schema)), query).estimate(limit);
    }

    /** The atoms of a target that can be true. */
    public Relation candidates(Target target) {
        return new Candidates(this, target).all();
    }

    /** Those of the given atoms that are candidates. */
    public Relation candidates(Target target, Relation among) {
        return new Candidates(this, target).among(among);
    }

    /**
     * The candidates, in groups on which the target's conditions and the questions have equal counts. Empty where listing
     * them is the better way.
     *
     * @param apart atoms that must each be a group by itself
     * @param least the fewest candidates that are worth grouping
     */
    public Optional<CandidateGroups> groups(Target target, List<Query> questions, Relation apart, int least) {
        Predicate head = target.predicate();
        return head.arity() < 2 || head.isBlock() || world.atomCount(head) < least
                ? Optional.empty()
                : GroupFinder.find(new Candidates(this, target), questions, apart, least);
    }

    /**
     * What some queries tell apart, among the atoms that have the given ids at each argument. Empty where nearly every atom would be a
     * single.
     */
    public Optional<Distinctions> distinctions(Predicate head, List<BitSet> ids, List<Query> questions) {
        return GroupFinder.distinguish(this, head, ids, questions);
    }

    /** The lines of the plan by which {@link #count} answers the queries. */
    public List<String> plan(Predicate head, Relation atoms, List<Query> queries) {
        return new Counter(new Scope(this, head), atoms, queries, done -> {}).describe();
    }
}
