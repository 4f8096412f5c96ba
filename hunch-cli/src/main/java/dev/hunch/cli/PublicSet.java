package dev.hunch.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A public data set: who made it, and how its files follow from those of the source repository. */
record PublicSet(String name, String credit, List<Recipe> files) {
    /** A file to write. Its text comes from a function that gives the source's text at a path. */
    record Recipe(String name, Function<UnaryOperator<String>, String> text) {}

    static List<PublicSet> all() {
        return List.of(uwCse(), cora());
    }

    private static PublicSet uwCse() {
        List<Recipe> files = new ArrayList<>();
        for (String area : List.of("ai", "graphics", "language", "systems", "theory")) {
            String folder = "data/uw_cse/" + area;
            // An unlisted advisedBy atom is false, so the false ones need no line.
            files.add(new Recipe(
                    area + ".db",
                    source -> source.apply(folder + "/facts")
                            + text(source.apply(folder + "/queries").lines().filter(line -> !line.startsWith("!")))));
        }
        // Every area has the same rules, and each rule a placeholder for a weight.
        files.add(new Recipe(
                "knowledge-base.mln",
                source -> source.apply("data/uw_cse/ai/predicates") + "\n"
                        + text(source.apply("data/uw_cse/ai/rules")
                                .lines()
                                .filter(line -> !line.isBlank())
                                .map(line -> line.substring(line.indexOf(' ') + 1)))));
        return new PublicSet(
                "uw-cse", "UW-CSE is by Matthew Richardson and Pedro Domingos, University of Washington.", files);
    }

    private static PublicSet cora() {
        return new PublicSet(
                "cora",
                "Cora is by Andrew McCallum. Mikhail Bilenko and Raymond Mooney segmented it, and Parag Singla and\nPedro Domingos gave it its Markov logic form.",
                IntStream.rangeClosed(1, 5)
                        .mapToObj(fold -> new Recipe(
                                "fold" + fold + ".db",
                                source -> source.apply("data/cora/S" + fold + "/facts")
                                        + source.apply("data/cora/S" + fold + "/queries")))
                        .toList());
    }

    private static String text(Stream<String> lines) {
        return lines.map(line -> line + "\n").collect(joining());
    }
}
