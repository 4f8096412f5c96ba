package dev.hunch.learn;

import java.util.List;

/** What one rule adds to an atom's probability or log-odds, and the groundings through which it does. */
public record Reason(String rule, String place, double contribution, List<Grounds> grounds) {
    /** Groundings that are alike, and the true facts of the first few. */
    public record Grounds(String description, long count, List<String> facts) {}
}
