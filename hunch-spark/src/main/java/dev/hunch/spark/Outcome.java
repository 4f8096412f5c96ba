package dev.hunch.spark;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.UsageException;
import dev.hunch.run.Indivisible;
import dev.hunch.run.Listeners;
import dev.hunch.run.Parallel;
import dev.hunch.run.Progress;
import java.io.Serializable;
import java.sql.DriverManager;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;

/**
 * What came of some work on a worker: its notes, and a value or a fault. A fault in the user's input comes back in this way because Spark
 * would try a task that threw it again, and would then bury the message.
 */
record Outcome<T>(
        List<Note> notes, @Nullable T value, @Nullable RuntimeException fault) implements Serializable {
    /** The work gets as many threads as Spark gives a task. */
    static <T> Outcome<T> of(Function<Progress, T> work) {
        findDatabaseDrivers();
        Set<Note> notes = new LinkedHashSet<>();
        Progress progress = Progress.of(Listeners.to(notes::add), "");
        RuntimeException fault;
        try {
            T value = Parallel.run(TaskContext.get().cpus(), () -> work.apply(progress));
            return new Outcome<>(List.copyOf(notes), value, null);
        } catch (InputException e) {
            fault = new InputException(String.valueOf(e.getMessage())); // its cause need not be serializable
        } catch (UsageException | Indivisible e) {
            fault = e;
        } catch (OutOfMemoryError e) {
            fault = new InputException(
                    "a worker has not enough memory. Give it more, as in --executor-memory 8g, or use more workers.");
        }
        return new Outcome<>(List.copyOf(notes), null, fault);
    }

    /** Java looks for them once, through the thread that first asks, and only Spark's own threads can see the application's jars. */
    static void findDatabaseDrivers() {
        var unused = DriverManager.getDrivers();
    }

    /** Tells the notes, and throws the fault if there is one. */
    void report(Listener listener) {
        notes.forEach(listener::note);
        if (fault != null) {
            throw fault;
        }
    }

    T get() {
        if (fault != null) {
            throw fault;
        }
        return Objects.requireNonNull(value);
    }
}
