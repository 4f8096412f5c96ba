package dev.hunch.directed.ground;

import dev.hunch.common.InputException;
import dev.hunch.logic.Influence;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names a cycle among the ground atoms of a model that must have none. */
final class GroundCycle {
    private static final int SHOWN = 6;

    private GroundCycle() {}

    static InputException error(GroundModel ground) {
        int[] cycle = ground.graph().cycle();
        IntFunction<String> predicate =
                i -> ground.variables.rangeOf(cycle[i % cycle.length]).attribute.name();
        int[] named = IntStream.range(0, cycle.length)
                .filter(i -> !ground.model.isAuxiliary(predicate.apply(i)))
                .toArray();
        int first = named.length == 0 ? 0 : named[0];
        String through = Arrays.stream(named)
                .skip(1)
                .limit(SHOWN)
                .mapToObj(i -> ground.variables.text(ground.world, cycle[i]))
                .collect(Collectors.joining(", "));
        Influence reader = ground.model.dependency(predicate.apply(first)).orElseThrow().influences().stream()
                .max(Comparator.comparing(influence -> influence.influents().stream()
                        .anyMatch(influent -> influent.source().equals(predicate.apply(first + 1)))))
                .orElseThrow();
        return reader.error(
                "in " + ground.world.name() + ", the ground atoms form a cycle: "
                        + ground.variables.text(ground.world, cycle[first]) + " depends on itself"
                        + (through.isEmpty()
                                ? ""
                                : " through " + through + (named.length > SHOWN + 1 ? " and others" : "")),
                "The atoms must form a Bayesian network. Add a condition that puts them in an order.");
    }
}
