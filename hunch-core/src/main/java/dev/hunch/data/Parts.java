package dev.hunch.data;

import dev.hunch.run.Parallel;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/**
 * Fills the parts of a world side by side, and joins them in order. So constants, facts and faults come as they would from one thread, and
 * only a few parts are in the heap at once.
 */
public final class Parts {
    /** Joining is one thread's work, and more parts than this would only wait for it. */
    private static final int WAVE = 6;

    private Parts() {}

    /** Each wave of parts is joined while the next is filled. */
    public static void addTo(Facts.Builder world, int count, ObjIntConsumer<Facts.Builder> fill) {
        if (count == 1) {
            fill.accept(world, 0);
            return;
        }
        List<Facts.Builder> filled = List.of();
        for (int first = 0; first < count; first += WAVE) {
            List<Facts.Builder> wave = Stream.generate(() -> new Facts.Builder("part"))
                    .limit(Math.min(WAVE, count - first))
                    .toList();
            joinAndFill(world, filled, wave, first, fill);
            filled = wave;
        }
        filled.forEach(world::add);
    }

    private static void joinAndFill(
            Facts.Builder world,
            List<Facts.Builder> filled,
            List<Facts.Builder> wave,
            int first,
            ObjIntConsumer<Facts.Builder> fill) {
        Parallel.forEach(1 + wave.size(), job -> {
            if (job == 0) {
                filled.forEach(world::add);
            } else {
                fill.accept(wave.get(job - 1), first + job - 1);
            }
        });
    }
}
