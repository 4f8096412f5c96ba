package dev.hunch.learn;

import java.util.SplittableRandom;

/** Seeded shuffling of primitive arrays. */
public final class Shuffle {
    private Shuffle() {}

    public static int[] of(int[] values, SplittableRandom random) {
        int[] shuffled = values.clone();
        for (int i = 1; i < shuffled.length; i++) {
            int other = random.nextInt(i + 1);
            shuffled[i] = shuffled[other];
            shuffled[other] = values[i];
        }
        return shuffled;
    }
}
