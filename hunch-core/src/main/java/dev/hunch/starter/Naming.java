package dev.hunch.starter;

import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes the names of tables and columns apart into words, and makes a model's names of them, each one once. */
public final class Naming {
    private static final Set<String> ID = Set.of("id", "key", "uuid", "guid", "pk", "fk");
    private static final Map<String, String> IRREGULAR = Map.of(
            "people",
            "person",
            "children",
            "child",
            "men",
            "man",
            "women",
            "woman",
            "movies",
            "movie",
            "series",
            "series",
            "species",
            "species",
            "news",
            "news");
    /** The language's own words, which would be hard to read as names even where they may be. */
    private static final String TAKEN =
            "if then qinf weight otherwise true false strength fixed missing raises lowers bins slope dated target from count sum mean min max"
                    + " share log exp sqrt abs pow by settled after days";

    private final Set<String> taken = new HashSet<>(List.of(TAKEN.split(" ")));

    /** In lower case: {@code raceID}, {@code race_id} and {@code Race Id} all have race and id. */
    public static List<String> words(String name) {
        return Arrays.stream(name.split(
                        "[^\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]+|(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})",
                        -1))
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Whether a column is called id, race_id or the like. */
    static boolean isId(String name) {
        List<String> words = words(name);
        return !words.isEmpty() && ID.contains(words.get(words.size() - 1));
    }

    /** What one row or value is of, as {@code race} for {@code races} and for {@code race_id}. */
    static List<String> thing(String name) {
        List<String> words = new ArrayList<>(words(name));
        words.removeIf(ID::contains);
        if (!words.isEmpty()) {
            words.add(singular(words.remove(words.size() - 1)));
        }
        return words;
    }

    private static String singular(String word) {
        return IRREGULAR.getOrDefault(
                word,
                word.replaceFirst("(?<=..)ies$", "y").replaceFirst("(?<=ss|x|ch|sh|[^aeiou]us)es$|(?<=.[^sui])s$", ""));
    }

    /** A name that has not been given yet, as in {@code loanAmount}. */
    public String fresh(List<String> words) {
        String joined = words.stream().skip(1).map(Naming::capital).collect(Collectors.joining());
        String name = words.isEmpty() ? "value" : words.get(0) + joined;
        String stem = Character.isLetter(name.codePointAt(0)) ? name : "n" + name;
        return take(stem) ? stem : Words.numbered(stem, 2, this::take);
    }

    private boolean take(String name) {
        return taken.add(name.toLowerCase(Locale.ROOT));
    }

    boolean isFree(List<String> words) {
        return !words.isEmpty() && !taken.contains(String.join("", words));
    }

    /** A variable that is named after its type. Some scripts have no capitals. */
    static String variable(String type) {
        String name = capital(type);
        return Character.isUpperCase(name.codePointAt(0)) ? name : "X" + name;
    }

    private static String capital(String word) {
        int first = word.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + word.substring(Character.charCount(first));
    }
}
