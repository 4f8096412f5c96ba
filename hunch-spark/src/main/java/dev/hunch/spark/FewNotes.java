package dev.hunch.spark;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Passes on the first few notes of each kind, and then says that there are more. Each of a million keys may have a note of its own. */
final class FewNotes implements Listener {
    private static final int MOST = 5;

    private final Listener listener;
    private final Map<Note.Kind, Set<Note>> heard = new EnumMap<>(Note.Kind.class);

    FewNotes(Listener listener) {
        this.listener = listener;
    }

    @Override
    public void note(Note note) {
        Set<Note> own = heard.computeIfAbsent(note.kind(), kind -> new LinkedHashSet<>());
        if (own.size() <= MOST && own.add(note)) {
            String kind = note.kind().name().toLowerCase(Locale.ROOT);
            listener.note(own.size() <= MOST ? note : new Note(note.kind(), "other keys have more " + kind + " notes"));
        }
    }

    /** Enough of them for another listener of this kind to say the same. */
    List<Note> heard() {
        return heard.values().stream().flatMap(Set::stream).toList();
    }
}
