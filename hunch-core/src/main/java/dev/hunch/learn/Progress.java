package dev.hunch.learn;

import dev.hunch.common.Listener;
import java.util.function.DoubleConsumer;

/** A stretch of a task. It takes the fraction of the stretch that is done, and reports that of the whole task. */
public record Progress(Listener listener, String task, double from, double to) implements DoubleConsumer {
    public static Progress of(Listener listener, String task) {
        return new Progress(listener, task, 0, 1);
    }

    /** Nobody hears it. */
    public static Progress none() {
        return of(new Listener() {}, "");
    }

    /** One of {@code count} equal parts. */
    public Progress part(int index, int count) {
        return new Progress(listener, task, at((double) index / count), at((index + 1.0) / count));
    }

    /** What is left once a fraction is done. */
    public Progress rest(double done) {
        return new Progress(listener, task, at(done), to);
    }

    @Override
    public void accept(double fraction) {
        listener.progress(task, at(fraction));
    }

    private double at(double fraction) {
        return from * (1 - fraction) + to * fraction;
    }
}
