package dev.hunch;

import dev.hunch.evaluate.Confusions;

/** How the held-out examples that are true or false are decided at one threshold. */
public final class Confusion {
    private final Confusions.Counts counts;

    Confusion(Confusions.Counts counts) {
        this.counts = counts;
    }

    public long truePositives() {
        return counts.truePositives();
    }

    public long falsePositives() {
        return counts.falsePositives();
    }

    public long falseNegatives() {
        return counts.falseNegatives();
    }

    public long trueNegatives() {
        return counts.trueNegatives();
    }
}
