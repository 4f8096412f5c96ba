package dev.hunch.discover;

import dev.hunch.run.Parallel;
import java.time.Duration;
import java.util.Optional;

/** A budget of time, which runs from when this is made. */
public final class Deadline {
    private final long start = System.nanoTime();
    private final Optional<Duration> budget;
    private volatile boolean reached;

    public Deadline(Optional<Duration> budget) {
        this.budget = budget;
    }

    /** Whether that share of the budget is spent. Whoever hears "yes" must cut its work short. */
    public boolean hasSpent(double share) {
        Parallel.stopIfCancelled();
        boolean spent = budget.isPresent()
                && (System.nanoTime() - start) / 1e6
                        >= share * (double) budget.get().toMillis();
        if (spent) {
            reached = true;
        }
        return spent;
    }

    boolean wasReached() {
        return reached;
    }
}
