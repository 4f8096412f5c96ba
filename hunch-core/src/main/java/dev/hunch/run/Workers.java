package dev.hunch.run;

import dev.hunch.common.Listener;
import java.util.List;

/** Those who take on independent units of work, such as worlds and folds: this process's threads, or the machines of a cluster. */
public interface Workers {
    /** Threads have one memory, so they take all the units as one share, which its steps divide through {@link Parallel}. */
    Workers THREADS = new Workers() {
        @Override
        public <U> Shares<List<U>> deal(List<U> units, Listener listener) {
            return Shares.of(units);
        }

        @Override
        public boolean areElsewhere() {
            return false;
        }
    };

    /**
     * Cuts the units into shares, each of which has one or more that follow each other. The units must be serializable.
     *
     * @param listener hears, once each, the notes of steps that run elsewhere
     */
    <U> Shares<List<U>> deal(List<U> units, Listener listener);

    /** Whether they are other processes, which have only what is sent to them. */
    default boolean areElsewhere() {
        return true;
    }
}
