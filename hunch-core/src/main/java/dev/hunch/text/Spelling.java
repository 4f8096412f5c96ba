package dev.hunch.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that a user probably meant. */
public final class Spelling {
    private Spelling() {}

    /** The closest other name that differs only by letter case, quotes and a slip or two of the fingers. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String folded = fold(name);
        int allowed = folded.length() < 3 ? 0 : folded.length() < 7 ? 1 : 2;
        var distance = new DamerauLevenshteinDistance(allowed);
        Optional<String> best = Optional.empty();
        int least = Integer.MAX_VALUE;
        for (String other : new TreeSet<>(known)) {
            int edits = distance.apply(folded, fold(other)); // -1 past the threshold
            if (edits >= 0 && edits < least && !other.equals(name)) {
                best = Optional.of(other);
                least = edits;
            }
        }
        return best;
    }

    /** A sentence that offers the nearest name, or else the given advice. */
    public static String suggest(String name, Collection<String> known, String otherwise) {
        return nearest(name, known).map(near -> "Did you mean '" + near + "'?").orElse(otherwise);
    }

    /** The name without its quotes and letter case. */
    public static String fold(String name) {
        return name.replace("\"", "").toLowerCase(Locale.ROOT);
    }
}
