package dev.hunch.report;

import dev.hunch.Comparison;
import java.util.Map;
import java.util.Optional;

/** What the names of a comparison's rows mean, and how the rows are drawn. */
final class Variants {
    static final String DISCOVERED = "discovered";

    private static final String BASE_RATE = "base-rate";

    private static final Map<String, String> MEANINGS = Map.of(
            BASE_RATE,
            "no rules: every example gets what is usual in the training data",
            "weighted-mean",
            "a directed model that averages what its rules say",
            "noisy-or",
            "a directed model in which any one rule can bring the target about",
            "logistic",
            "a directed model that adds up the log-odds of its rules",
            "mln-clause",
            "Markov logic, with one weight for each rule",
            "mln-table",
            "Markov logic, with a weight for each line of each rule's table",
            "scale-none",
            "Markov logic whose weights are the same in a world of any size",
            "scale-domain",
            "Markov logic whose weights are divided by domSize, the number of objects of a type",
            "scale-adaptive",
            "Markov logic that learns how each weight changes with domSize, the number of objects of a type",
            DISCOVERED,
            "rules that Hunch found anew in each fold's training data");

    private Variants() {}

    /** The {@linkplain Chart#add style} of a row. The first is grey, and is kept for the base rate. */
    static int style(Comparison comparison, int row) {
        return comparison.rows().get(0).variant().equals(Optional.of(BASE_RATE)) ? row : row + 1;
    }

    static Optional<String> meaning(String variant) {

        return Optional.ofNullable(MEANINGS.get(variant));
    }
}
