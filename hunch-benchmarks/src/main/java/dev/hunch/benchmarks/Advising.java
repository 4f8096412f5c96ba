package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A held-out world in which {@code advisedBy} is predicted for every pair of a student and a professor. */
record Advising(String facts) {
    static final List<String> UW_AREAS = List.of("ai", "graphics", "language", "systems", "theory");

    /** The files of UW-CSE's other areas, as a list for Alchemy. */
    static String areasBut(String heldOut) {
        return UW_AREAS.stream()
                .filter(area -> !area.equals(heldOut))
                .map(area -> area + ".db")
                .collect(Collectors.joining(","));
    }

    static void copyAreas(Bench bench) throws IOException {
        for (String area : UW_AREAS) {
            bench.write(area + ".db", bench.shared("data/uw-cse/" + area + ".db"));
        }
    }

    String unlabelled() {
        return facts.replaceAll("(?m)^advisedBy\\(.*\\R?", "");
    }

    List<Quality.Scored> score(String results) throws IOException {
        Map<String, Double> probabilities = Quality.probabilities(results);
        Set<String> trues = Set.copyOf(arguments("advisedBy"));
        List<String> professors = arguments("professor");
        List<Quality.Scored> pairs = new ArrayList<>();
        for (String student : arguments("student")) {
            for (String professor : professors) {
                String pair = student + "," + professor;
                pairs.add(
                        new Quality.Scored(trues.contains(pair), Quality.of("advisedBy(" + pair + ")", probabilities)));
            }
        }
        return pairs;
    }

    private List<String> arguments(String predicate) {
        return facts.lines()
                .filter(line -> line.startsWith(predicate + "("))
                .map(line -> line.substring(predicate.length() + 1, line.indexOf(')'))
                        .replace(" ", ""))
                .distinct()
                .toList();
    }
}
