package dev.hunch.cli;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Expands wildcards for Windows, whose shells do not. Java's own launcher there expands those in the last part of a path, and knows which
 * words were quoted. That leaves the paths with a wildcard in a folder's name.
 */
final class Wildcards {
    private static final Pattern IN_FOLDER = Pattern.compile("([^*?]*[/\\\\]|)([^/\\\\]*[*?].*[/\\\\].*)");

    private Wildcards() {}

    static String[] expand(String... words) {
        return Arrays.stream(words).flatMap(Wildcards::expand).toArray(String[]::new);
    }

    /** The same with a wildcard in any part of the path. Letter case counts, and hidden files are left out. */
    static List<String> expandAsShell(String word) {
        var shape = Pattern.compile(expression(new File(word).getPath()));
        List<String> paths = expand(word + "/")
                .filter(path -> !word.endsWith("/") || new File(path).isDirectory())
                .filter(path -> shape.matcher(path).matches()
                        && !new File(path).getName().startsWith("."))
                .toList();
        return paths.isEmpty() || new File(word).exists() ? List.of(word) : paths;
    }

    private static String expression(String wildcard) {
        return wildcard.codePoints()
                .mapToObj(c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
                .collect(Collectors.joining());
    }

    /** A word that matches no file stays as it is. */
    private static Stream<String> expand(String word) {
        var parts = IN_FOLDER.matcher(word);
        if (!parts.matches()) {
            return Stream.of(word);
        }
        List<String> paths = List.of(parts.group(1));
        for (String name : parts.group(2).split("[/\\\\]+", 0)) {
            paths = paths.stream().flatMap(folder -> matches(folder, name)).toList();
        }
        return paths.isEmpty() ? Stream.of(word) : paths.stream();
    }

    private static Stream<String> matches(String folder, String wildcard) {
        return Stream.ofNullable(new File(folder.isEmpty() ? "." : folder).list())
                .flatMap(Arrays::stream)
                .filter(Pattern.compile("(?iu)" + expression(wildcard)).asMatchPredicate())
                .sorted()
                .map(name -> folder.isEmpty() ? name : new File(folder, name).getPath());
    }
}
