package dev.hunch.syntax;

import dev.hunch.common.Dialect;
import dev.hunch.logic.Name;
import dev.hunch.logic.SizeRange;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of a Markov logic file that start with {@code //#}. They are comments to every other tool. */
record CommentLines(Source source) {
    static final String HIDDEN = "//#hidden";
    static final String CLOSED = "//#closed";
    static final String WORLDS = "//#worlds";

    private static final Pattern WORD = Pattern.compile("//.*|[^,\\h]+");
    private static final Pattern SIZES =
            Pattern.compile("(?m)^\\h*//#sizes\\h+(\\S+)\\h+(\\d{1,9})(?:\\h+to\\h+(\\d{1,9}))?\\h*$");

    /** The words after a directive, on all its lines. */
    List<Name> names(String directive) {
        if (!source.text().contains(directive)) {
            return List.of();
        }
        return Pattern.compile("(?<![^\\r\\n])[\\h\\uFEFF]*" + directive + "\\h(.*)")
                .matcher(source.text())
                .results()
                .flatMap(line -> WORD.matcher(source.text())
                        .region(line.start(1), line.end(1))
                        .results())
                .filter(word -> !word.group().startsWith("//"))
                .map(word -> new Name(word.group(), new Place(source, word.start(), word.end())))
                .toList();
    }

    List<SizeRange> sizes() {
        return SIZES.matcher(source.text())
                .results()
                .map(line -> new SizeRange(
                        line.group(1),
                        Integer.parseInt(line.group(2)),
                        Integer.parseInt(line.group(line.group(3) == null ? 2 : 3))))
                .toList();
    }

    /** The tool by whose rules the file says that its evidence is read. It must be any that the user names. */
    Optional<Dialect> worlds(Optional<Dialect> named) {
        Optional<Dialect> found = named;
        List<Name> words = names(WORLDS);
        for (Name word : words) {
            Dialect dialect = Stream.of(Dialect.values())
                    .filter(each -> each.name().equalsIgnoreCase(word.text()))
                    .findFirst()
                    .orElseThrow(() -> word.error(
                            "unknown dialect '" + word.text() + "'",
                            "Name alchemy, tuffy, probcog, pracmln or lomrf."));
            if (found.filter(other -> other != dialect).isPresent()) {
                throw word.error(
                        "this model reads its evidence as " + dialect.tool() + " does, but the dialect "
                                + Words.lower(found.get()) + " is named too",
                        "Name only one. A learned model needs no --dialect.");
            }
            found = Optional.of(dialect);
        }
        return words.isEmpty() ? Optional.empty() : found;
    }
}
