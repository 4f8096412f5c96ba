package dev.hunch;

import dev.hunch.learn.BestValues;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.task.Explain;
import java.util.List;

/** Why an atom has its probability: contributions that add up to it, or to its log-odds. */
public final class Explanation {
    private final Prediction prediction;
    private final boolean inLogOdds;
    private final double total;
    private final Schema schema;
    private final List<Contribution> contributions;

    Explanation(Explain.Result result) {
        prediction = new Prediction(
                result.candidate(), result.marginals(), new BestValues(result.world(), result.marginals()));
        inLogOdds = result.reasons().inLogOdds();
        total = result.total();
        schema = result.schema();
        contributions = result.reasons().all().stream().map(Contribution::new).toList();
    }

    /** What inference gives the atom when its own label is not known. */
    public Prediction prediction() {
        return prediction;
    }

    /** Markov logic's contributions are log-odds, and a directed model's are probabilities, or parts of a numeric target's mean. */
    public boolean inLogOdds() {
        return inLogOdds;
    }

    /** The prediction on that scale, which is the sum of the contributions. */
    public double total() {
        return total;
    }

    public List<Contribution> contributions() {
        return contributions;
    }

    /** The type of each argument of an atom that it names. Constants of different types are different objects, even if spelt alike. */
    public List<String> typesOf(GroundAtom atom) {
        return schema.predicate(atom.name()).types().subList(0, atom.arguments().size());
    }

    /** What one rule adds, or what is owed to no rule. */
    public static final class Contribution {
        private final Reason reason;

        private Contribution(Reason reason) {
            this.reason = reason;
        }

        /** The rule's text, or what stands in for one. */
        public String rule() {
            return reason.rule();
        }

        /** The rule's file and line, or the empty string. */
        public String place() {
            return reason.place();
        }

        public double amount() {
            return reason.contribution();
        }

        public List<Groundings> groundings() {
            return reason.grounds().stream().map(Groundings::new).toList();
        }
    }

    /** Instances of a rule that bear on the atom in the same way. */
    public static final class Groundings {
        private final Reason.Grounds grounds;

        private Groundings(Reason.Grounds grounds) {
            this.grounds = grounds;
        }

        public long count() {
            return grounds.count();
        }

        /** How each bears on it. */
        public String description() {
            return grounds.description();
        }

        /** For each of the first few, its true facts. */
        public List<String> facts() {
            return grounds.facts();
        }

        /** Those facts, each by itself. */
        public List<GroundAtom> atoms() {
            return grounds.atoms().stream()
                    .map(atom -> new GroundAtom(
                            atom.predicate(),
                            atom.terms().stream().map(Term::text).toList()))
                    .distinct()
                    .toList();
        }
    }
}
