package dev.hunch.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The work of an {@link Embedded} command, on a thread of its own, so that the caller stays free to show progress and to stop it. */
public final class Job<T> {
    private final FutureTask<T> task;
    private final Thread thread;

    Job(Callable<T> work) {
        task = new FutureTask<>(work);
        thread = new Thread(task, "hunch");
        thread.setDaemon(true);
    }

    /** The caller holds the job before it starts, and so can always stop it. */
    public Job<T> start() {
        thread.start();
        return this;
    }

    /** Whether the work has ended within this time. */
    public boolean endsWithin(long milliseconds) throws InterruptedException {
        thread.join(milliseconds);
        return !thread.isAlive();
    }

    /** Asks the work to stop, which it does at its next check. */
    public void cancel() {
        thread.interrupt();
    }

    /** Waits for the work, and throws its fault as the cause. */
    public T result() throws InterruptedException, ExecutionException {
        return task.get();
    }
}
