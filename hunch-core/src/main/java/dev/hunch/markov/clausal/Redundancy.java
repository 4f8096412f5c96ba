package dev.hunch.markov.clausal;

import dev.hunch.logic.Clause;
import dev.hunch.logic.Notation;
import dev.hunch.logic.WeightedFormula;
import java.util.List;
import java.util.stream.Collectors;

/** A tautology or a repeated clause takes its share of a formula's weight in Alchemy, and none in LoMRF. Otherwise they agree. */
public final class Redundancy {
    private Redundancy() {}

    /** Refuses a soft formula on which the two differ. Two constants of each type are enough to show it. */
    public static void refuse(WeightedFormula formula) {
        if (!formula.losesByDivision()) {
            return;
        }
        List<Clause> clauses = Cnf.of(formula, type -> List.of("#1", "#2"));
        long distinct = clauses.stream()
                .filter(clause -> !Clause.isTautology(clause.literals()))
                .map(clause -> clause.literals().stream()
                        .map(Notation.distinct()::literal)
                        .collect(Collectors.toSet()))
                .distinct()
                .count();
        if (distinct < clauses.size()) {
            throw formula.error(
                    "in LoMRF's dialect, a soft formula whose clause form has a tautology or a repeat is not supported",
                    "Write its distinct clauses on lines of their own, each with an equal share of the weight.");
        }
    }
}
