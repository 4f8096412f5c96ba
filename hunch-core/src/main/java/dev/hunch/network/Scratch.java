package dev.hunch.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Buffers that exact inference reuses from one component to the next. Not for use by two threads. */
public final class Scratch {
    /** Keeps as many as are ever in use at once. */
    public static final class Pool {
        private final Queue<Scratch> idle = new ConcurrentLinkedQueue<>();

        public <T> T lend(Function<Scratch, T> work) {
            Scratch scratch = Objects.requireNonNullElseGet(idle.poll(), Scratch::new);
            T result = work.apply(scratch);
            idle.add(scratch);
            return result;
        }
    }

    private final List<double[]> levels = new ArrayList<>();
    private final List<double[]> tables = new ArrayList<>();
    private int[] entries = new int[0];

    /** For one depth of a recursion. */
    double[] level(int depth, int size) {
        return atLeast(levels, depth, size);
    }

    double[] table(int clique, int size) {
        return atLeast(tables, clique, size);
    }

    int[] entries(int size) {
        entries = entries.length < size ? new int[size] : entries;
        return entries;
    }

    private static double[] atLeast(List<double[]> buffers, int index, int size) {
        while (buffers.size() <= index) {
            buffers.add(new double[0]);
        }
        if (buffers.get(index).length < size) {
            buffers.set(index, new double[size]);
        }
        return buffers.get(index);
    }
}
