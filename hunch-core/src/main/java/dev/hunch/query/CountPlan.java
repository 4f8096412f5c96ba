package dev.hunch.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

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

    /**
     * A step that reads some of the atom's arguments, and no earlier step.
     *
     * @param support the bindings off which it is constant, unless they are most
     */
    record Leaf(List<Integer> keys, ToLongFunction<int[]> count, Supplier<Optional<Factor>> support) {}

    private final Scope scope;
    private final List<Leaf> leaves = new ArrayList<>();
    private final Elimination elimination;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Conjunction, Integer> known = new HashMap<>();

    /** Counts are right only for atoms that meet the restrictions. */
    CountPlan(Scope scope, List<Factor> restrictions) {
        this.scope = scope;
        elimination = new Elimination(scope, restrictions);
    }

    List<Leaf> leaves() {
        return leaves;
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
            Goal goal = conjunction.goals().iterator().next();
            Predicate<int[]> test = goal.filter();
            return leaf(new Leaf(goal.variables(), atom -> test.test(atom) ? 1 : 0, () -> goal.support(scope)));
        }
        Optional<Goal> negation = openNegation(conjunction);
        if (negation.isPresent()) {
            Conjunction rest = conjunction.without(negation.get());
            int all = add(rest);
            int excluded = add(rest.with(negation.get().negate()));
            return (atom, earlier) -> earlier[all] - earlier[excluded];
        }
        Factor table = elimination.count(conjunction);
        return leaf(new Leaf(table.variables(), table.lookup(), () -> Optional.of(table)));
    }

    private Step leaf(Leaf leaf) {
        leaves.add(leaf);
        ToLongFunction<int[]> count = leaf.count();
        return (atom, earlier) -> count.applyAsLong(atom);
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
