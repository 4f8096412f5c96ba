package dev.hunch;

import dev.hunch.discover.Findings;
import dev.hunch.task.Discover;
import java.util.List;
import java.util.stream.IntStream;

/** A model that was found in data, and its rules. Their figures are from that same data, so they flatter it. */
public final class Discovery {
    /** One rule. Its value for an example is 1 or 0, or a number such as a share. */
    public static final class Rule {
        private final String text;
        private final Findings.Found found;

        private Rule(String text, Findings.Found found) {
            this.text = text;
            this.found = found;
        }

        /** What it asks of an example, on one line. It is for reading, and later releases may word it otherwise. */
        public String text() {
            return text;
        }

        /** What a value of 1 adds to the log-odds. */
        public double weight() {
            return found.weight();
        }

        /** The number of examples on which its value is above 0. */
        public long support() {
            return found.support();
        }

        /** The share of those that are true. */
        public double precision() {
            return found.precision();
        }

        /** The log-likelihood that the model loses without it. */
        public double gain() {
            return found.gain();
        }

        /** Whether it all but equals the label. */
        public boolean isLikelyLeak() {
            return found.isLeak();
        }
    }

    private final Discover.Result result;

    Discovery(Discover.Result result) {
        this.result = result;
    }

    /** The name of the predicate that the rules predict. */
    public String target() {
        return result.target();
    }

    /** It has its numbers filled in. */
    public Model model() {
        return new Model(result.model());
    }

    /** Those that gain most come first. */
    public List<Rule> rules() {
        return IntStream.range(0, result.texts().size())
                .mapToObj(i -> new Rule(
                        result.texts().get(i), result.findings().rules().get(i)))
                .toList();
    }

    /**
     * The mean logarithm of the probability that the model gives the label of an example that the search used. A rule that reads
     * the target is given the other examples' labels.
     */
    public double logLikelihood() {
        return result.findings().logLikelihood();
    }

    /** Whether the time ran out. Only then can another run with the same settings give another model. */
    public boolean wasCutShort() {
        return result.findings().cutShort();
    }
}
