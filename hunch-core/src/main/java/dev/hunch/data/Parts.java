package dev.hunch.data;

import dev.hunch.run.Parallel;
import java.util.List;
import java.util.function.ObjIntConsumer;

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
            filled = joinAndFill(world, filled, first, Math.min(WAVE, count - first), fill);
        }
        filled.forEach(world::add);
    }

    /** Each part is made by the thread that fills it, so that no two threads write to one line of the cache. */
    private static List<Facts.Builder> joinAndFill(
            Facts.Builder world, List<Facts.Builder> filled, int first, int count, ObjIntConsumer<Facts.Builder> fill) {
        return Parallel.map(1 + count, job -> {
                    if (job == 0) {
                        filled.forEach(world::add);
                        return world;
                    }
                    var part = new Facts.Builder("part");
                    fill.accept(part, first + job - 1);
                    return part;
                })
                .subList(1, 1 + count);
    }
}
