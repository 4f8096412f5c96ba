package dev.hunch.discover;

import dev.hunch.logic.Lists;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A rule before it has a weight: a product of factors, of which all but the first are true or false. */
public record FactorProduct(List<Factor> factors) {
    static FactorProduct of(Factor factor) {
        return new FactorProduct(List.of(factor));
    }

    Factor first() {
        return factors.get(0);
    }

    FactorProduct times(Factor other) {
        return new FactorProduct(Lists.append(factors, other));
    }

    int size() {
        return factors.stream().mapToInt(Factor::size).sum();
    }

    /** A model has one rule at most for each set of these. */
    Set<Object> parts() {
        return factors.stream().map(Factor::part).collect(Collectors.toSet());
    }

    /** How many atoms of a predicate it reads. */
    int reads(String predicate) {
        return first() instanceof Factor.Count
                ? first().body().conditionsOn(predicate).size()
                : 0;
    }
}
