package dev.hunch.discover;

import dev.hunch.logic.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A conjunction that is asked of a candidate. The first variables are the target's arguments, and the others are
 * <em>free</em>. Conditions are sorted and free variables renumbered, so that most ways to write one body are equal.
 */
public final class Body {
    private final int arity;
    private final List<Condition> conditions;
    private final List<String> types;
    private final List<Integer> origins;
    private final String key;

    /** @param types by variable; free variables that no condition has are dropped */
    Body(int arity, List<Condition> written, List<String> types) {
        this.arity = arity;
        List<Integer> order = new ArrayList<>(IntStream.range(0, arity).boxed().toList());
        conditions = written.stream()
                .sorted(Comparator.comparing(condition -> condition.key(arity)))
                .map(condition -> condition.renumbered(variable -> {
                    if (!order.contains(variable)) {
                        order.add(variable);
                    }
                    return order.indexOf(variable);
                }))
                .toList();
        this.types = order.stream().map(types::get).toList();
        origins = List.copyOf(order);
        var text = new StringBuilder();
        conditions.forEach(condition -> text.append(condition.key(Integer.MAX_VALUE)));
        key = text.toString();
    }

    int arity() {
        return arity;
    }

    List<Condition> conditions() {
        return conditions;
    }

    List<String> types() {
        return types;
    }

    /** By variable: the number that it had as it was written. */
    List<Integer> origins() {
        return origins;
    }

    public int size() {
        return conditions.size();
    }

    /** A bit for each of the target's arguments that it mentions. */
    int frame() {
        return variables().filter(variable -> variable < arity).reduce(0, (bits, variable) -> bits | (1 << variable));
    }

    boolean hasFreeVariables() {
        return types.size() > arity;
    }

    /** Whether every free variable occurs twice. */
    boolean isClosed() {
        return IntStream.range(arity, types.size()).allMatch(variable -> occurrences(variable) > 1);
    }

    long occurrences(int variable) {
        return variables().filter(other -> other == variable).count();
    }

    private IntStream variables() {
        return conditions.stream().flatMapToInt(Condition::variables);
    }

    List<Condition> conditionsOn(String predicate) {
        return conditions.stream()
                .filter(condition -> condition.predicate().equals(predicate))
                .toList();
    }

    /** @param allTypes these types, and those of the condition's new variables */
    Body and(Condition more, List<String> allTypes) {
        return new Body(arity, Lists.append(conditions, more), allTypes);
    }

    Body with(List<Condition> others) {
        return new Body(arity, others, types);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Body body && key.equals(body.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return key.replace('\n', ' ').replace('\r', ';');
    }
}
