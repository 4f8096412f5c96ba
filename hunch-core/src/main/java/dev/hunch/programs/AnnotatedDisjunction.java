package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.text.Place;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A clause that makes at most one of its heads true for each binding of all its variables. It becomes a row of coins: the i-th is tossed
 * if none before it was won, and is won with the probability p_i / (1 − Σ_{j&lt;i} p_j).
 *
 * @param ways the conjunctions of which its body is the disjunction
 */
record AnnotatedDisjunction(List<Outcome> outcomes, List<List<Literal>> ways, Place place) {
    private static final double ROUNDING = 1e-9;

    /** The probability is empty if it is to be learned. */
    record Outcome(Atom head, OptionalDouble probability) {}

    /** Those to be learned come last, where they share what the others leave. */
    AnnotatedDisjunction {
        outcomes = outcomes.stream()
                .sorted(Comparator.comparing(own -> own.probability().isEmpty()))
                .toList();
        double total = outcomes.stream()
                .mapToDouble(own -> own.probability().orElse(0))
                .sum();
        if (total > 1 + ROUNDING) {
            throw place.error(
                    "the probabilities of the heads add up to more than 1",
                    "At most one head is chosen, so lower some of them.");
        }
    }

    Stream<Atom> heads() {
        return outcomes.stream().map(Outcome::head);
    }

    /**
     * Adds its rules, and gives the coin of each that tosses one.
     *
     * @param allHeads those of the whole program, by predicate
     */
    Map<Rule, OptionalDouble> addTo(LogicProgram logic, Map<String, List<Atom>> allHeads) {
        if (outcomes.size() > 1 && !headsShowTheCoins(allHeads)) {
            return hidden(logic);
        }
        // A body that holds in two ways still tosses one coin.
        return onHeads(logic, ways.size() == 1 ? ways.get(0) : List.of(applies(logic)));
    }

    private List<Term> variables() {
        return LogicProgram.variables(
                Lists.append(ways, heads().<Literal>map(head -> head).toList()), name -> true);
    }

    private Atom applies(LogicProgram logic) {
        Atom applies = logic.text.auxiliary("applies", variables(), place);
        ways.forEach(way -> logic.add(applies, way, place));
        return applies;
    }

    /** Whether each atom of a head has one binding of this clause for its only cause, and so is true just if its coin is won. */
    private boolean headsShowTheCoins(Map<String, List<Atom>> allHeads) {
        return Math.max(1, ways.get(0).size()) + outcomes.size() - 1 <= Table.MAX_INFLUENTS
                && heads().allMatch(head ->
                        head.variables().size() == variables().size()
                                && allHeads.getOrDefault(head.predicate(), List.of()).stream()
                                                .filter(other -> mayUnify(head, other))
                                                .count()
                                        == 1);
    }

    private static boolean mayUnify(Atom one, Atom other) {
        return IntStream.range(0, one.terms().size())
                .allMatch(i -> one.terms().get(i) instanceof Term.Variable
                        || other.terms().get(i) instanceof Term.Variable
                        || one.terms().get(i).text().equals(other.terms().get(i).text()));
    }

    private Map<Rule, OptionalDouble> onHeads(LogicProgram logic, List<Literal> body) {
        Map<Rule, OptionalDouble> coins = new HashMap<>();
        List<Literal> unchosen = body;
        for (int i = 0; i < outcomes.size(); i++) {
            coins.put(logic.add(outcomes.get(i).head(), unchosen, place), coin(i));
            unchosen = Lists.append(unchosen, outcomes.get(i).head().negate());
        }
        return coins;
    }

    /** After each coin, an auxiliary atom says that the clause applies and has chosen no head yet. */
    private Map<Rule, OptionalDouble> hidden(LogicProgram logic) {
        Map<Rule, OptionalDouble> coins = new HashMap<>();
        Atom before = applies(logic);
        for (int i = 0; i < outcomes.size(); i++) {
            Atom head = outcomes.get(i).head();
            Atom after = logic.text.auxiliary("past_" + head.predicate(), before.terms(), place);
            coins.put(
                    logic.add(after, List.of(before), place),
                    coin(i).stream().map(won -> 1 - won).findAny());
            logic.add(head, List.of(before, after.negate()), place);
            before = after;
        }
        return coins;
    }

    /** A head that takes all that is left, but for rounding, is sure to win. */
    private OptionalDouble coin(int index) {
        double left = 1
                - outcomes.stream()
                        .limit(index)
                        .mapToDouble(own -> own.probability().orElse(0))
                        .sum();
        return outcomes.get(index).probability().stream()
                .map(p -> p == 0 ? 0 : p > left - index * Math.ulp(1.0) ? 1 : p / left)
                .findAny();
    }
}
