package dev.hunch.data;

import dev.hunch.run.Parallel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * Makes the parts of something large side by side, and joins them in order. So constants, facts and faults come as they would from one
 * thread, and only a few parts are in the heap at once.
 */
public final class Parts {
    /** Joining is one thread's work, and more parts than this would only wait for it. */
    private static final int WAVE = 6;

    private Parts() {}

    /** Each part is made by the thread that fills it, so that no two threads write to one line of the cache. */
    public static void addTo(Facts.Builder world, int count, ObjIntConsumer<Facts.Builder> fill) {
        if (count == 1) {
            fill.accept(world, 0);
            return;
        }
        IntFunction<Facts.Builder> make = index -> {
            var part = new Facts.Builder("part");
            fill.accept(part, index);
            return part;
        };
        join(count, make, world::add);
    }

    /** Each wave of parts is joined while the next is made. */
    public static <T> void join(int count, IntFunction<T> make, Consumer<T> join) {
        List<T> made = List.of();
        for (int first = 0; first < count; first += WAVE) {
            made = joinAndMake(made, join, first, Math.min(WAVE, count - first), make);
        }
        made.forEach(join);
    }

    private static <T> List<T> joinAndMake(List<T> made, Consumer<T> join, int first, int count, IntFunction<T> make) {
        List<Optional<T>> results = Parallel.map(1 + count, job -> {
            if (job > 0) {
                return Optional.of(make.apply(first + job - 1));
            }
            made.forEach(join);
            return Optional.empty();
        });
        return results.stream().flatMap(Optional::stream).toList();
    }
}
