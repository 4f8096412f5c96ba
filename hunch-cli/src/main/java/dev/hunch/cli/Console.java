package dev.hunch.cli;

import dev.hunch.World;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** The standard streams. Results go to one; notes, errors and the progress bar share the other. */
sealed class Console implements Listener, AutoCloseable permits DriverConsole, EmbeddedConsole {
    private static final int TICKS = 100;
    private static final int WIDTH = 72;
    private static final String ERASE_LINE = "\r\033[K";

    private final OutputStream out;
    private final PrintStream err;
    private final boolean terminal;
    private final long showFrom;
    private final List<Note> heard = new ArrayList<>();
    private boolean quiet;
    private List<String> secrets = List.of();
    private @Nullable ProgressBar bar;

    /** Work that ends within {@code patience} shows no bar. */
    Console(OutputStream out, PrintStream err, boolean terminal, Duration patience) {
        showFrom = System.nanoTime() + patience.toNanos();
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    /** A URL in the wrong place is quoted back as an argument or as a file's name, and it may hold a password. */
    void hideUrls(String[] args) {
        secrets = Arrays.stream(args)
                .map(arg -> arg.replaceFirst("^--[\\w-]+=", ""))
                .filter(arg -> Inputs.isUrl(arg) && arg.matches("(?is).*(@|(password|pwd)=).*"))
                .flatMap(url -> Stream.of(url, url.replaceAll("/+", "/").replaceFirst("/$", "")))
                .toList();
    }

    void setQuiet(boolean quiet) {
        this.quiet = quiet;
    }

    OutputStream out() {
        removeBar();
        return out;
    }

    /** The world that stands in for a file. Only an {@link Embedded} command has any. */
    Optional<World> heldWorld(String name) {
        return Optional.empty();
    }

    /** The worlds at a location. */
    List<World> open(String location, CellOptions cells) {
        return heldWorld(location).map(List::of).orElseGet(() -> Inputs.open(location)).stream()
                .map(cells::applyTo)
                .toList();
    }

    /** The text that stands in for a model's file. */
    Optional<String> heldModel(Path name) {
        return Optional.empty();
    }

    /** Whether it takes an output, which is then not written. */
    boolean keeps(@Nullable Path file, Output.Content content) {
        return false;
    }

    /** The notes so far, as the objects of JSON output. */
    List<Object> notes() {
        return heard.stream()
                .<Object>map(note -> Records.object(
                        List.of("kind", "place", "text"),
                        List.of(Records.word(note.kind()), hidden(note.place()), hidden(note.text()))))
                .toList();
    }

    @Override
    public void note(Note note) {
        heard.add(note);
        note(note.toString());
    }

    @Override
    public void note(String message) {
        if (!quiet) {
            say("note: " + message);
        }
    }

    void error(String message) {
        say("error: " + message);
    }

    private void say(String text) {
        removeBar();
        err.println(hidden(text));
    }

    private String hidden(String text) {
        return secrets.stream().reduce(text, (shown, secret) -> shown.replace(secret, "(the URL)"));
    }

    @Override
    public void progress(String task, double fraction) {
        if (!terminal || quiet || System.nanoTime() - showFrom < 0) {
            return;
        }
        if (bar != null && !bar.getTaskName().equals(task)) {
            removeBar();
        }
        long done = (long) (fraction * TICKS);
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(TICKS)
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(100)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(line -> err.print(ERASE_LINE + line), WIDTH))
                    .build();
        }
        bar.stepTo(done);
    }

    private void removeBar() {
        if (bar != null) {
            bar.close();
            bar = null;
            err.print(ERASE_LINE);
        }
    }

    @Override
    public void close() {
        removeBar();
    }
}
