package dev.hunch.benchmarks;

import java.util.Locale;

/** How a row stands to its target, and the figure or the failure that decides it. */
record Verdict(Status status, String detail) {
    enum Status {
        MET,
        MISSED,
        FAILED,
        UNKNOWN
    }

    static final Verdict NO_PEER = new Verdict(Status.UNKNOWN, "ALCHEMY_BIN is not set");

    static Verdict of(boolean met, String format, Object... figures) {
        return new Verdict(met ? Status.MET : Status.MISSED, String.format(Locale.ROOT, format, figures));
    }

    static Verdict speedUp(Cost ours, Cost other, double wanted) {
        double ratio = other.seconds() / ours.seconds();
        return of(ratio >= wanted, "%.2f times as fast", ratio);
    }

    /** Speed counts for nothing without the condition. */
    Verdict provided(boolean condition, String otherwise) {
        return condition ? this : new Verdict(Status.MISSED, detail + ", but " + otherwise);
    }
}
