package dev.hunch.cli;

import dev.hunch.World;
import dev.hunch.common.Note;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The console of an {@link Embedded} command. It prints nothing, and another thread asks it for the notes and the progress. */
public final class EmbeddedConsole extends Console {
    public record Progress(String task, double fraction) {}

    private final Map<String, World> worlds = new HashMap<>();
    private final Map<Path, String> models = new HashMap<>();
    private final Map<String, Output.Content> outputs = new HashMap<>();
    private final Queue<Note> unread = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Progress latest;

    EmbeddedConsole() {
        super(
                OutputStream.nullOutputStream(),
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8),
                false,
                Duration.ZERO);
    }

    void hold(World world) {
        worlds.put(world.name(), world);
    }

    void hold(Path name, String model) {
        models.put(name, model);
    }

    @Override
    Optional<World> heldWorld(String name) {
        return Optional.ofNullable(worlds.get(name));
    }

    @Override
    Optional<String> heldModel(Path name) {
        return Optional.ofNullable(models.get(name));
    }

    @Override
    boolean keeps(@Nullable Path file, Output.Content content) {
        outputs.put(Objects.toString(file, ""), content);
        return true;
    }

    Output.Content output(String name) {
        return Objects.requireNonNull(outputs.get(name), name);
    }

    @Override
    public void note(Note note) {
        super.note(note);
        unread.add(note);
    }

    /** The oldest note that has not been taken, or null. */
    public @Nullable Note nextNote() {
        return unread.poll();
    }

    @Override
    public void progress(String task, double fraction) {
        latest = new Progress(task, fraction);
    }

    /** Null until some is reported. */
    public @Nullable Progress latestProgress() {
        return latest;
    }
}
