package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Makes up a bibliography that cites each work a few times, with words lost from titles and slips in venues. */
public final class Citations {
    private static final List<String> VENUES = List.of("Astronomy", "Botany", "Geology", "Linguistics", "Medicine");
    private static final int WORLDS = 3;
    private static final int CITATIONS = 16;
    private static final int VOCABULARY = 16;
    private static final int TITLE_WORDS = 6;

    private static final double KEEPS_WORD = 0.8;
    private static final double MISSPELLS_VENUE = 0.3;
    private static final double WRONG_VENUE = 0.15;

    private final Random random;
    private final List<String> facts = new ArrayList<>();
    private int citations;

    private Citations(long seed) {
        random = new Random(seed);
    }

    /** Writes the example's bibliographies to a folder. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: Citations FOLDER");
            System.exit(2);
        }
        for (Map.Entry<String, String> file : example().entrySet()) {
            Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
        }
    }

    /** The files of {@code examples/citations}, by name. */
    static Map<String, String> example() {
        Map<String, String> files = new LinkedHashMap<>();
        for (int seed = 1; seed <= WORLDS; seed++) {
            files.put("list" + seed + ".db", bibliography(seed));
        }
        return files;
    }

    private static String bibliography(long seed) {
        var list = new Citations(seed);
        while (list.citations < CITATIONS) {
            list.addWork();
        }
        return "// Synthetic data, about no real works: " + CITATIONS
                + " citations, from dev.hunch.benchmarks.Citations with the seed " + seed + ".\n"
                + String.join("\n", list.facts) + "\n";
    }

    private void addWork() {
        List<Integer> words = new ArrayList<>();
        while (words.size() < TITLE_WORDS) {
            int word = 1 + random.nextInt(VOCABULARY);
            if (!words.contains(word)) {
                words.add(word);
            }
        }
        String venue = anyVenue();
        int first = citations + 1;
        int last = Math.min(CITATIONS, first + 1 + random.nextInt(4));
        while (citations < last) {
            addCitation(words, venue);
        }
        for (int a = first; a <= last; a++) {
            for (int b = first; b <= last; b++) {
                if (a != b) {
                    facts.add("sameWork(Citation" + a + ", Citation" + b + ")");
                }
            }
        }
    }

    private void addCitation(List<Integer> words, String venue) {
        citations++;
        for (int word : words) {
            if (random.nextDouble() < KEEPS_WORD) {
                facts.add("titleWord(Citation" + citations + ", Word" + word + ")");
            }
        }
        var written = new StringBuilder(random.nextDouble() < WRONG_VENUE ? anyVenue() : venue);
        if (random.nextDouble() < MISSPELLS_VENUE) {
            written.deleteCharAt(1 + random.nextInt(written.length() - 1));
        }
        facts.add("venue(Citation" + citations + ", " + written + ")");
    }

    private String anyVenue() {
        return VENUES.get(random.nextInt(VENUES.size()));
    }
}
