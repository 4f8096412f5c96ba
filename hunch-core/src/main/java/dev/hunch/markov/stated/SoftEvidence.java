package dev.hunch.markov.stated;

import dev.hunch.common.Dialect;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Conventions;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.StatedProbability;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the facts that have probabilities against a model. */
final class SoftEvidence {
    private SoftEvidence() {}

    /** Those of predicates that the model lacks are skipped, like any other facts. */
    static List<StatedProbability> checked(List<StatedProbability> facts, Schema schema, Conventions conventions) {
        List<StatedProbability> kept = new ArrayList<>();
        Map<String, StatedProbability> byAtom = new HashMap<>();
        for (StatedProbability fact : facts) {
            var atom = (Atom) fact.formula().literals().findFirst().orElseThrow();
            Optional<Predicate> predicate = schema.find(atom.predicate());
            if (predicate.isPresent()) {
                requireSuited(fact, predicate.get(), conventions);
                StatedProbability earlier = byAtom.put(Notation.plain().literal(atom), fact);
                if (earlier != null) {
                    throw fact.error("this atom has a probability at " + earlier.place() + " already", "Keep one.");
                }
                kept.add(fact);
            }
        }
        return kept;
    }

    private static void requireSuited(StatedProbability fact, Predicate predicate, Conventions conventions) {
        String fix = "Give the atom as true or false, or mark it '?'.";
        if (conventions.worlds() == Dialect.LOMRF) {
            throw fact.error("LoMRF has no soft evidence", fix);
        }
        if (predicate.isFunction() || predicate.isNumeric() || predicate.types().contains(Predicate.DATE)) {
            throw fact.error("a fact of a function, a number or a date cannot have a probability", "Remove it.");
        }
        if (conventions.worlds() == Dialect.PRACMLN && conventions.closed().contains(predicate.name())) {
            throw fact.error(
                    "'" + predicate.name() + "' is fuzzy or closed, and degrees of truth are not supported", fix);
        }
    }
}
