package dev.hunch.data;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.logic.Compatibility;
import dev.hunch.run.Listeners;
import dev.hunch.run.Parallel;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Reads {@code .db} files as worlds. */
public final class DbReader {
    private DbReader() {}

    public static Facts parse(Source source) {
        return read(source.name(), List.of(source), Compatibility.HUNCH, new Listener() {});
    }

    /** Reads the sources as one world. Only Alchemy's dialect has anything to note. */
    public static Facts read(String name, List<Source> sources, Compatibility compatibility, Listener listener) {
        boolean large = sources.stream().anyMatch(source -> source.pieces().size() > 1);
        int threads = Runtime.getRuntime().availableProcessors();
        return (large ? Parallel.run(threads, () -> inPieces(name, sources, compatibility)) : Optional.<Facts>empty())
                .orElseGet(() -> whole(name, sources, compatibility, listener));
    }

    private static Facts whole(String name, List<Source> sources, Compatibility compatibility, Listener listener) {
        var facts = new Facts.Builder(name);
        sources.forEach(source -> new DbScanner(source, source.text(), 0, compatibility, listener).readAll(facts));
        return facts.build();
    }

    /**
     * Empty if a piece has a note or a fault, which only a reader of the whole text can judge. A comment that runs into the next piece is
     * such a fault, so no piece that starts inside one is ever trusted.
     */
    static Optional<Facts> inPieces(String name, List<Source> sources, Compatibility compatibility) {
        var facts = new Facts.Builder(name);
        var noted = new AtomicBoolean();
        Listener listener = Listeners.to(note -> noted.set(true));
        try {
            for (Source source : sources) {
                Parts.addTo(facts, source.pieces().size(), (part, index) -> {
                    Source.Piece piece = source.pieces().get(index);
                    new DbScanner(source, piece.text().get(), piece.start(), compatibility, listener).readAll(part);
                });
            }
        } catch (InputException e) {
            return Optional.empty();
        }
        return noted.get() ? Optional.empty() : Optional.of(facts.build());
    }

    /** The worlds of a file in which a line of three dashes parts one from the next. They are numbered if there are several. */
    public static List<Facts> worlds(Source source) {
        List<Facts> worlds = new ArrayList<>();
        var scanner = new DbScanner(source, source.text(), 0, Compatibility.HUNCH, new Listener() {});
        do {
            var facts = new Facts.Builder(source.name() + "#" + (worlds.size() + 1));
            scanner.readWorld(facts);
            Optional.of(facts.build()).filter(world -> !world.isEmpty()).ifPresent(worlds::add);
        } while (scanner.skipDivider());
        return worlds.size() > 1 ? worlds : List.of(Facts.join(source.name(), worlds));
    }
}
