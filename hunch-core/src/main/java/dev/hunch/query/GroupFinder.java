package dev.hunch.query;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.hunch.data.Relation;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Target;
import dev.hunch.run.Memory;
import dev.hunch.run.TooLarge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a target's {@link CandidateGroups} without listing its candidates. Every count is built from the tables of a
 * {@link CountPlan}. A table over one argument describes single objects, so objects on which all such tables agree form a
 * class. A table over several arguments is sparse, and each atom that it has a row for is a group by itself.
 */
final class GroupFinder {

    private final Scope scope;
    private final List<Integer> keys;

    /** By key: the ids that a candidate can have there. */
    private final List<CountFactor> allowed;

    private GroupFinder(Engine engine, Predicate head, List<BitSet> ids) {
        scope = new Scope(engine, head);
        keys = IntStream.range(0, scope.keys()).boxed().toList();
        allowed = keys.stream()
                .map(key -> CountFactor.indicator(
                        List.of(key), Relation.diagonal(1, scope.size(key)).select(ids.get(key)::get)))
                .toList();
    }

    /** See {@link Engine#groups}. */
    static Optional<CandidateGroups> find(Candidates candidates, List<Query> questions, Relation apart, int least) {
        Target target = candidates.target();
        return unlessTooLarge(() -> objectsOf(candidates, least)
                .flatMap(ids -> new GroupFinder(candidates.engine(), target.predicate(), ids)
                        .distinguish(Lists.concat(target.guards(), target.filters(), questions), apart))
                .map(found -> CandidateGroups.of(found.singles(), new Cells(found.classes()), candidates::among)));
    }

    /** See {@link Engine#distinctions}. */
    static Optional<Distinctions> distinguish(Engine engine, Predicate head, List<BitSet> ids, List<Query> questions) {
        return unlessTooLarge(
                () -> new GroupFinder(engine, head, ids).distinguish(questions, Relation.empty(head.arity())));
    }

    private static <T> Optional<T> unlessTooLarge(Supplier<Optional<T>> search) {
        try {
            return search.get();
        } catch (TooLarge | ArithmeticException e) {
            return Optional.empty(); // listing says which rule is to blame, or needs smaller joins
        }
    }

    /** The ids that a candidate can have at each key, if at least so many candidates are a product of objects, with no fact to tie them. */
    private static Optional<List<BitSet>> objectsOf(Candidates candidates, int least) {
        Predicate head = candidates.target().predicate();
        List<BitSet> ids = Stream.generate(BitSet::new).limit(head.arity()).toList();
        double largest = 0;
        for (Query source : candidates.sources()) {
            var solutions = new Solutions(new Scope(candidates.engine(), head), source);
            double size = solutions.isProduct() ? 1 : 0;
            for (int key = 0; key < ids.size(); key++) {
                BitSet own = solutions.ids(key);
                ids.get(key).or(own);
                size *= own.cardinality();
            }
            largest = Math.max(largest, size);
        }
        return largest < least ? Optional.empty() : Optional.of(ids);
    }

    private Optional<Distinctions> distinguish(List<Query> queries, Relation apart) {
        var plan = new CountPlan(scope, allowed);
        queries.forEach(query -> plan.add(scope.compile(query)));
        List<CountPlan.Leaf> shared =
                plan.leaves().stream().filter(leaf -> leaf.keys().size() > 1).toList();
        List<int[]> classes =
                keys.stream().map(key -> classes(key, plan.leaves())).toList();
        if (new Cells(classes).count() > Memory.rowLimit()
                || shared.stream().anyMatch(leaf -> leaf.support().get().isEmpty())) {
            return Optional.empty();
        }
        var found = new CountFactor.Builder(keys);
        Stream.concat(
                        Stream.of(CountFactor.indicator(keys, apart)),
                        shared.stream().map(leaf -> leaf.support().get().orElseThrow()))
                .forEach(support -> {
                    List<CountFactor> factors =
                            Lists.append(allowed, CountFactor.indicator(support.variables(), support.rows()));
                    Join.run(keys, factors, List.of(), found::add);
                });
        return Optional.of(new Distinctions(classes, found.build().rows()));
    }

    /** Two objects are of one class if every table over their key alone agrees on them. */
    private int[] classes(int key, List<CountPlan.Leaf> leaves) {
        Relation ids = allowed.get(key).rows();
        int[] classes = new int[scope.size(key)];
        Arrays.fill(classes, -1);
        List<CountPlan.Leaf> own =
                leaves.stream().filter(leaf -> leaf.keys().equals(List.of(key))).toList();
        var known = new ObjectIntHashMap<LongArrayList>();
        int[] atom = new int[keys.size()];
        for (int row = 0; row < ids.size(); row++) {
            atom[key] = ids.get(row, 0);
            var counts = new LongArrayList(own.size());
            own.forEach(leaf -> counts.add(leaf.count().applyAsLong(atom)));
            classes[atom[key]] = known.getOrDefault(counts, known.size());
            known.put(counts, classes[atom[key]]);
        }
        return classes;
    }
}
