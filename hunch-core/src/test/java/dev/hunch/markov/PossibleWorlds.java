package dev.hunch.markov;

import dev.hunch.testing.Enumeration;
import dev.hunch.testing.RandomCase;
import dev.hunch.testing.Rule.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The oracle for Markov logic: reads a translated file, and counts true groundings in every possible world. */
final class PossibleWorlds {
    /** How the variables of a random case, and those that the writer makes up, come out. */
    private static final String VARIABLE = "[sgp]v\\d|a\\d";

    private final Enumeration enumeration;
    private final List<String> atoms;
    private final Map<String, List<String>> declarations = new HashMap<>();

    /** By world, whose bits are the atoms: the true groundings of each soft formula, and whether it is possible. */
    private final List<int[]> counts = new ArrayList<>();

    private final boolean[] possible;

    PossibleWorlds(String file, RandomCase evidence) {
        enumeration = new Enumeration(evidence);
        atoms = evidence.atoms("goal", evidence.targetTypes);
        possible = new boolean[1 << atoms.size()];
        Arrays.fill(possible, true);
        for (String line : file.replace("\"", "").lines().toList()) {
            if (line.isEmpty() || line.startsWith("//") || line.contains("{")) {
                continue;
            }
            if (line.endsWith(".")) {
                addHard(line.substring(0, line.length() - 1).split(" => ", -1));
            } else if (line.contains(" => ")
                    || declarations.containsKey(part(line).name())) {
                addSoft(parts(line.replace(" => ", " ^ ")));
            } else {
                declarations.put(part(line).name(), part(line).terms());
            }
        }
    }

    private void addSoft(List<Part> parts) {
        int[] byWorld = new int[possible.length];
        for (Map<String, String> binding : bindings(parts)) {
            boolean body = holds(parts.subList(0, parts.size() - 1), binding);
            int head = atoms.indexOf(Enumeration.ground(parts.get(parts.size() - 1), binding));
            for (int world = 0; world < byWorld.length; world++) {
                byWorld[world] += !body || has(world, head) ? 1 : 0;
            }
        }
        counts.add(byWorld);
    }

    private void addHard(String[] sides) {
        List<List<Part>> alternatives = Stream.of(sides[1].split(" v ", -1))
                .map(text -> parts(text.startsWith("(") ? text.substring(1, text.length() - 1) : text))
                .toList();
        for (Map<String, String> binding : bindings(List.of(part(sides[0])))) {
            if (alternatives.stream().noneMatch(parts -> holds(parts, binding))) {
                int atom = atoms.indexOf(Enumeration.ground(part(sides[0]), binding));
                IntStream.range(0, possible.length).filter(w -> has(w, atom)).forEach(w -> possible[w] = false);
            }
        }
    }

    private boolean holds(List<Part> parts, Map<String, String> binding) {
        return parts.stream().allMatch(part -> enumeration.holds(part, binding));
    }

    private List<Map<String, String>> bindings(List<Part> parts) {
        Map<String, String> types = new HashMap<>();
        for (int pass = 0; pass < parts.size(); pass++) {
            for (Part part : parts) {
                for (int i = 0; i < part.terms().size(); i++) {
                    List<String> declared = declarations.get(part.name());
                    String type = declared != null
                            ? declared.get(i)
                            : types.get(part.terms().get(1 - i));
                    if (type != null && part.terms().get(i).matches(VARIABLE)) {
                        types.put(part.terms().get(i), type);
                    }
                }
            }
        }
        return enumeration.bindings(types);
    }

    private static List<Part> parts(String conjunction) {
        return Stream.of(conjunction.split(" \\^ ", -1))
                .map(PossibleWorlds::part)
                .toList();
    }

    private static Part part(String text) {
        if (text.startsWith("!(")) {
            Part strict = part(text.substring(2, text.length() - 1));
            return new Part(true, strict.name().equals("<") ? ">=" : "<=", strict.terms());
        }
        String[] words = text.split(" ", -1);
        if (words.length == 3 && !text.contains("(")) {
            return new Part(true, words[1], List.of(words[0], words[2]));
        }
        List<String> names = Stream.of(text.split("[!(), ]", -1))
                .filter(name -> !name.isEmpty())
                .toList();
        return new Part(!text.startsWith("!"), names.get(0), names.subList(1, names.size()));
    }

    private static boolean has(int world, int atom) {
        return ((world >> atom) & 1) == 1;
    }

    private int world(List<String> truths) {
        return truths.stream().mapToInt(atom -> 1 << atoms.indexOf(atom)).sum();
    }

    private double[] logDistribution(double[] weights) {
        double[] scores = new double[possible.length];
        for (int world = 0; world < scores.length; world++) {
            scores[world] = possible[world] ? 0 : Double.NEGATIVE_INFINITY;
            for (int formula = 0; formula < counts.size(); formula++) {
                scores[world] += weights[formula] * counts.get(formula)[world];
            }
        }
        double top = Arrays.stream(scores).max().orElseThrow();
        double logSum =
                Math.log(Arrays.stream(scores).map(s -> Math.exp(s - top)).sum());
        return Arrays.stream(scores).map(score -> score - top - logSum).toArray();
    }

    double marginal(String atom, double[] weights) {
        double[] logs = logDistribution(weights);
        return IntStream.range(0, logs.length)
                .filter(world -> has(world, atoms.indexOf(atom)))
                .mapToDouble(world -> Math.exp(logs[world]))
                .sum();
    }

    double logProbability(List<String> truths, double[] weights) {
        return logDistribution(weights)[world(truths)];
    }

    double[] expectedLessActualCounts(List<String> truths, double[] weights) {
        double[] logs = logDistribution(weights);
        return counts.stream()
                .mapToDouble(byWorld -> IntStream.range(0, logs.length)
                        .mapToDouble(world -> Math.exp(logs[world]) * (byWorld[world] - byWorld[world(truths)]))
                        .sum())
                .toArray();
    }
}
