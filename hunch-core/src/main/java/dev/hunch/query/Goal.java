package dev.hunch.query;

import dev.hunch.data.Relation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A literal over the ids of one world. An argument that is not negative is a variable's number; a constant is the
 * complement ({@code ~}) of its id.
 */
record Goal(Test test, boolean positive, List<Integer> arguments) {
    sealed interface Test {
        boolean holds(int[] ids);
    }

    /** The arguments are a true fact. */
    record Member(Relation facts) implements Test {
        @Override
        public boolean holds(int[] ids) {
            return facts.indexOf(ids) >= 0;
        }
    }

    record Equal() implements Test {
        @Override
        public boolean holds(int[] ids) {
            return ids[0] == ids[1];
        }
    }

    record Less(NumericOrder order) implements Test {
        @Override
        public boolean holds(int[] ids) {
            return order.less(ids[0], ids[1]);
        }
    }

    static Goal equal(int left, int right) {
        return new Goal(new Equal(), true, List.of(left, right));
    }

    Goal negate() {
        return new Goal(test, !positive, arguments);
    }

    /** Whether the goal's solutions are rows of a relation, which a join can read. */
    boolean isFact() {
        return positive && test instanceof Member;
    }

    /** The facts that fit a goal that {@link #isFact}. */
    Factor factor() {
        return Factor.matching(((Member) test).facts(), arguments);
    }

    /** The bindings that pass the test, whatever the sign. An ordering has too many. */
    Optional<Factor> support(Scope scope) {
        return test instanceof Less
                ? Optional.empty()
                : Optional.of(
                        test instanceof Member
                                ? factor()
                                : Factor.matching(
                                        Relation.diagonal(
                                                2, scope.size(variables().get(0))),
                                        arguments));
    }

    boolean isEquality() {
        return positive && test instanceof Equal;
    }

    /** The variables, each once, in ascending order. */
    List<Integer> variables() {
        return arguments.stream().filter(a -> a >= 0).distinct().sorted().toList();
    }

    Goal substitute(int variable, int argument) {
        return new Goal(
                test,
                positive,
                arguments.stream().map(a -> a == variable ? argument : a).toList());
    }

    /** Tests the goal under a binding, which is indexed by variable. The result is not for use by two threads. */
    Predicate<int[]> filter() {
        int[] places = arguments.stream().mapToInt(Integer::intValue).toArray();
        int[] ids = Arrays.stream(places).map(a -> ~a).toArray();
        return binding -> {
            for (int i = 0; i < places.length; i++) {
                if (places[i] >= 0) {
                    ids[i] = binding[places[i]];
                }
            }
            return test.holds(ids) == positive;
        };
    }
}
