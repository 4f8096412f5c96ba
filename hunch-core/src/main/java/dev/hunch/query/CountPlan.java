package dev.hunch.query;

import dev.hunch.data.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * A straight-line program that counts the solutions of conjunctions for any one atom, from sparse tables of joined true
 * facts. Three identities reduce a conjunction to such tables, where #F is the number of solutions of F:
 *
 * <ul>
 *   <li>#(F ∧ G) = #F · #G, when F and G share no summed variable;
 *   <li>#(true) = the size of the type, for a variable that nothing restricts;
 *   <li>#(F ∧ ¬g) = #F − #(F ∧ g).
 * </ul>
 *
 * Equal parts get one step, within a conjunction and between conjunctions.
 */
final class CountPlan {
    /** One value, from the atom's arguments and the values of earlier steps. Overflow throws. */
    interface Step {
        long value(int[] atom, long[] earlier);
    }

    private final Scope scope;
    private final Elimination elimination;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Conjunction, Integer> known = new HashMap<>();

    CountPlan(Scope scope, Relation atoms) {
        this.scope = scope;
        elimination = new Elimination(
                scope,
                List.of(Factor.indicator(
                        IntStream.range(0, scope.keys()).boxed().toList(), atoms)));
    }

    List<Step> steps() {
        return steps;
    }

    /** Extends the program as needed, and returns the index of the step that gives the conjunction's count. */
    int add(Conjunction conjunction) {
        Integer index = known.get(conjunction);
        if (index == null) {
            steps.add(plan(conjunction));
            index = steps.size() - 1;
            known.put(conjunction, index);
        }
        return index;
    }

    private Step plan(Conjunction conjunction) {
        List<Conjunction> parts = conjunction.components();
        if (parts.size() != 1) {
            return product(parts.stream().mapToInt(this::add).toArray());
        }
        if (conjunction.goals().isEmpty()) {
            long size = scope.size(conjunction.summed().iterator().next());
            return (atom, earlier) -> size;
        }
        if (conjunction.summed().isEmpty()) {
            Predicate<int[]> goal = conjunction.goals().iterator().next().filter();
            return (atom, earlier) -> goal.test(atom) ? 1 : 0;
        }
        Optional<Goal> negation = openNegation(conjunction);
        if (negation.isPresent()) {
            Conjunction rest = conjunction.without(negation.get());
            int all = add(rest);
            int excluded = add(rest.with(negation.get().negate()));
            return (atom, earlier) -> earlier[all] - earlier[excluded];
        }
        ToLongFunction<int[]> table = elimination.count(conjunction).lookup();
        return (atom, earlier) -> table.applyAsLong(atom);
    }

    private static Step product(int[] factors) {
        return (atom, earlier) -> {
            long product = 1;
            for (int factor : factors) {
                product = Math.multiplyExact(product, earlier[factor]);
            }
            return product;
        };
    }

    /**
     * A negated atom or inequality that must be subtracted. One whose variables all lie in a single true atom need not
     * be: it only filters that atom's facts. The widest goes first, since it then covers the most.
     */
    private static Optional<Goal> openNegation(Conjunction conjunction) {
        return conjunction.goals().stream()
                .filter(goal -> !goal.positive() && !(goal.test() instanceof Goal.Less))
                .filter(goal -> conjunction.goals().stream()
                        .noneMatch(fact -> fact.isFact() && fact.arguments().containsAll(goal.variables())))
                .reduce((a, b) -> b.variables().size() > a.variables().size() ? b : a);
    }
}
