package dev.hunch.network;

import java.util.SplittableRandom;

/** Draws from a discrete distribution. */
public final class Draw {
    private Draw() {}

    /** An index of a range whose probabilities add up to 1. Rounding never picks one whose probability is 0. */
    public static int from(double[] probabilities, int from, int to, SplittableRandom random) {
        double left = random.nextDouble();
        int drawn = from;
        for (int i = from; i < to && left >= 0; i++) {
            drawn = probabilities[i] > 0 ? i : drawn;
            left -= probabilities[i];
        }
        return drawn;
    }
}
