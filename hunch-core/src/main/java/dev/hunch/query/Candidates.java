package dev.hunch.query;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Lists the target atoms that can be true. */
public final class Candidates {
    private Candidates() {}

    public static Relation of(Evidence world, Schema schema, Target target) {
        var scope = new Scope(world, schema, target.predicate());
        List<Integer> keys = IntStream.range(0, scope.keys()).boxed().toList();
        var union = new Factor.Builder(keys);
        Set<Conjunction> seen = new HashSet<>();
        for (Query guard : target.guards()) {
            Conjunction conjunction = scope.compile(guard);
            if (seen.add(conjunction)) {
                solve(conjunction, scope, keys, union);
            }
        }
        return union.build().rows();
    }

    /** A guard has only the head's variables, so once it is compiled it has only keys. */
    private static void solve(Conjunction guard, Scope scope, List<Integer> keys, Factor.Builder result) {
        List<Factor> factors = new ArrayList<>();
        List<Goal> filters = new ArrayList<>();
        keys.forEach(key -> factors.add(Factor.indicator(List.of(key), Relation.diagonal(1, scope.size(key)))));
        for (Goal goal : guard.goals()) {
            if (goal.isFact()) {
                factors.add(Factor.matching(((Goal.Member) goal.test()).facts(), goal.arguments()));
            } else if (goal.isEquality() && !goal.variables().isEmpty()) {
                Relation pairs =
                        Relation.diagonal(2, scope.size(goal.variables().get(0)));
                factors.add(Factor.matching(pairs, goal.arguments()));
            } else {
                filters.add(goal);
            }
        }
        Join.run(keys, factors, filters, result);
    }
}
