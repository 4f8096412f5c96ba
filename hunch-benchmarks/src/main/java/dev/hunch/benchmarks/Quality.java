package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Scores the results of either program in the same way. */
final class Quality {
    /** A held-out label, and the probability that it was given. */
    record Scored(boolean label, double probability) {}

    private Quality() {}

    /** Reads lines such as {@code advisedBy(A,B) 0.25}. */
    static Map<String, Double> probabilities(String results) throws IOException {
        Map<String, Double> probabilities = new HashMap<>();
        for (String line : results.lines().toList()) {
            int space = line.lastIndexOf(' ');
            if (space < 0 || !line.substring(space + 1).matches("\\d[\\d.]*(e-\\d+)?")) {
                throw new IOException("a result has no probability: " + line);
            }
            probabilities.put(line.substring(0, space), Double.valueOf(line.substring(space + 1)));
        }
        return probabilities;
    }

    static double of(String atom, Map<String, Double> probabilities) throws IOException {
        Double probability = probabilities.get(atom);
        if (probability == null) {
            throw new IOException("the results lack " + atom);
        }
        return probability;
    }

    /** Average precision. Probabilities that agree to twelve decimals are a tie, which is passed in one step. */
    static double aucPr(List<Scored> examples) {
        Map<Long, int[]> ties = new TreeMap<>(Comparator.reverseOrder());
        for (Scored example : examples) {
            int[] counts = ties.computeIfAbsent(Math.round(example.probability() * 1e12), key -> new int[2]);
            counts[example.label() ? 1 : 0]++;
        }
        double trues = 0;
        double all = 0;
        double sum = 0;
        for (int[] counts : ties.values()) {
            trues += counts[1];
            all += counts[0] + counts[1];
            sum += counts[1] * trues / all;
        }
        return sum / trues;
    }

    /** The root of the mean squared difference, over the reference's atoms. */
    static double error(Map<String, Double> estimate, Map<String, Double> reference) throws IOException {
        double sum = 0;
        for (Map.Entry<String, Double> atom : reference.entrySet()) {
            sum += Math.pow(of(atom.getKey(), estimate) - atom.getValue(), 2);
        }
        return Math.sqrt(sum / reference.size());
    }

    static String describeAucPr(double area) {
        return String.format(Locale.ROOT, "AUC-PR %.3f", area);
    }
}
