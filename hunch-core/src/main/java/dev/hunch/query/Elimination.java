package dev.hunch.query;

import dev.hunch.data.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Sums the variables out of a connected conjunction, one at a time, which leaves a table over the keys. */
final class Elimination {
    private final Scope scope;
    private final List<Factor> restrictions;
    private final Map<List<Integer>, List<Factor>> projections = new HashMap<>();

    /** Counts are needed, and are right, only where the keys meet all the restrictions. */
    Elimination(Scope scope, List<Factor> restrictions) {
        this.scope = scope;
        this.restrictions = restrictions;
    }

    Factor count(Conjunction conjunction) {
        List<Factor> factors = new ArrayList<>();
        List<Goal> filters = new ArrayList<>();
        for (Goal goal : conjunction.goals()) {
            if (goal.isFact()) {
                factors.add(goal.factor());
            } else {
                filters.add(goal);
            }
        }
        Set<Integer> left = new TreeSet<>(conjunction.summed());
        while (!left.isEmpty()) {
            int cheapest = left.stream()
                    .min(Comparator.comparingDouble(variable -> cost(variable, factors, filters)))
                    .orElseThrow();
            eliminate(cheapest, factors, filters);
            left.remove(cheapest);
        }
        return factors.get(0);
    }

    /** An upper bound on the size of the join that would eliminate the variable. */
    private double cost(int variable, List<Factor> factors, List<Goal> filters) {
        List<Factor> joined = mentioning(variable, factors);
        double[] rowsById = new double[scope.size(variable)];
        Arrays.fill(rowsById, 1);
        for (Factor factor : joined) {
            int[] degrees = new int[rowsById.length];
            int column = factor.variables().indexOf(variable);
            for (int row = 0; row < factor.rows().size(); row++) {
                degrees[factor.rows().get(row, column)]++;
            }
            Arrays.setAll(rowsById, id -> rowsById[id] * degrees[id]);
        }
        double cost = Arrays.stream(rowsById).sum();
        for (int other : neighbours(variable, joined, filters)) {
            if (mentioning(other, joined).isEmpty()) {
                cost *= scope.size(other);
            }
        }
        return cost;
    }

    /** Replaces the factors and filters that mention the variable by their sum over it. */
    private void eliminate(int variable, List<Factor> factors, List<Goal> filters) {
        List<Factor> joined = mentioning(variable, factors);
        factors.removeAll(joined);
        List<Integer> kept = neighbours(variable, joined, filters);
        List<Integer> order = new ArrayList<>(List.of(variable));
        order.addAll(kept);

        // Without this, two keys that meet at a popular value would pair up whether or not they are asked about.
        List<Integer> keys = kept.stream().filter(v -> !scope.isSummed(v)).toList();
        joined.addAll(projections.computeIfAbsent(keys, own -> project(restrictions, own)));
        // Nor is a binding of use that a factor still to come will reject.
        joined.addAll(project(
                factors.stream()
                        .filter(factor -> kept.containsAll(factor.variables()))
                        .toList(),
                kept));
        for (int each : order) {
            if (mentioning(each, joined).isEmpty()) {
                joined.add(Factor.indicator(List.of(each), Relation.diagonal(1, scope.size(each))));
            }
        }
        List<Goal> ready = filters.stream()
                .filter(filter -> order.containsAll(filter.variables()))
                .toList();
        filters.removeAll(ready);
        var sum = new Factor.Builder(kept);
        Join.run(order, joined, ready, sum::add);
        factors.add(sum.build());
    }

    /** Where each table is not 0, as far as some variables show. */
    private static List<Factor> project(List<Factor> tables, List<Integer> keys) {
        List<Factor> projected = new ArrayList<>();
        for (Factor restriction : tables) {
            List<Integer> shared =
                    keys.stream().filter(restriction.variables()::contains).toList();
            if (shared.size() == restriction.variables().size()) {
                projected.add(Factor.indicator(restriction.variables(), restriction.rows()));
            } else if (!shared.isEmpty()) {
                int[] columns = shared.stream()
                        .mapToInt(restriction.variables()::indexOf)
                        .toArray();
                projected.add(Factor.indicator(
                        shared, restriction.rows().project(columns).relation()));
            }
        }
        return projected;
    }

    private static List<Factor> mentioning(int variable, List<Factor> factors) {
        List<Factor> found = new ArrayList<>(factors);
        found.removeIf(factor -> !factor.variables().contains(variable));
        return found;
    }

    /** The other variables of the given factors, and of the filters that mention the variable, in ascending order. */
    private static List<Integer> neighbours(int variable, List<Factor> joined, List<Goal> filters) {
        Set<Integer> found = new TreeSet<>();
        joined.forEach(factor -> found.addAll(factor.variables()));
        filters.stream().map(Goal::variables).filter(v -> v.contains(variable)).forEach(found::addAll);
        found.remove(variable);
        return List.copyOf(found);
    }
}
