package dev.hunch.testing;

import dev.hunch.testing.RandomSchool.Block;
import dev.hunch.testing.RandomSchool.Influent;
import dev.hunch.testing.RandomSchool.Link;
import dev.hunch.testing.RandomSchool.Read;
import dev.hunch.testing.RandomSchool.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The oracle for one variable: its distribution when all others have a level, by visiting every binding. */
final class SchoolRules {
    /** The keys are pupils, one digit each. */
    record Variable(Attribute attribute, String keys) {
        String atom(int level) {
            return attribute.atom(
                    keys.chars().mapToObj(Character::toString).toList(),
                    attribute.levels().get(level));
        }
    }

    /** A binding has a digit from 1 to 3 for each of these. */
    private static final String NAMES = "XWYVZ";

    private static final int NONE = -1;

    private final Set<Link> facts;
    private final Map<Variable, Integer> levels;
    private final Variable resultant;

    /** A variable that has no level is false or, if it is many-valued, has no value. */
    SchoolRules(Set<Link> facts, Map<Variable, Integer> levels, Variable resultant) {
        this.facts = facts;
        this.levels = levels;
        this.resultant = resultant;
    }

    boolean isCandidate(Block block) {
        return block.statements().stream()
                .anyMatch(statement -> statement.links().stream()
                        .filter(link -> link.keys().matches("[XW]+"))
                        .allMatch(link -> holds(link, start())));
    }

    double[] distribution(Block block) {
        List<double[]> results = new ArrayList<>();
        List<Double> weights = new ArrayList<>();
        for (Statement statement : block.statements()) {
            List<double[]> entries = entries(statement);
            if (!entries.isEmpty()) {
                results.add(
                        statement.max()
                                ? highest(entries)
                                : mixture(entries, Collections.nCopies(entries.size(), 1.0)));
                weights.add(statement.weight()[0]);
            }
        }
        if (results.isEmpty()) {
            return block.otherwise();
        }
        double[] lowest = Arrays.copyOf(new double[] {1}, block.otherwise().length);
        return switch (block.rule()) {
            case "WeightedMean" -> mixture(results, weights);
            case "NoisyOr" ->
                highest(IntStream.range(0, results.size())
                        .mapToObj(i ->
                                mixture(List.of(results.get(i), lowest), List.of(weights.get(i), 1 - weights.get(i))))
                        .toList());
            default -> logistic(results, weights);
        };
    }

    private List<double[]> entries(Statement statement) {
        List<double[]> entries = new ArrayList<>();
        for (String withY : bindings(start(), 'Y', statement.text().contains("Y"))) {
            for (String binding : bindings(withY, 'V', statement.text().contains("V"))) {
                int row = statement.links().stream().allMatch(link -> holds(link, binding)) ? 0 : NONE;
                for (Influent influent : statement.influents()) {
                    int own = influent.kind().isEmpty()
                            ? plain(influent.reads().get(0), binding)
                            : aggregate(influent, binding);
                    row = row == NONE || own == NONE
                            ? NONE
                            : row * influent.cases().size() + own;
                }
                if (row != NONE) {
                    entries.add(statement.table()[row]);
                }
            }
        }
        return entries;
    }

    private int plain(Read read, String binding) {
        if (variable(read, binding).equals(resultant)) {
            return NONE;
        }
        return !read.attribute().isBinary() && read.value().isEmpty()
                ? level(read, binding)
                : holds(read, binding) ? 0 : 1;
    }

    private int aggregate(Influent influent, String outer) {
        Read first = influent.reads().get(0);
        List<Integer> found = bindings(outer, 'Z', true).stream()
                .filter(binding -> influent.links().stream().allMatch(link -> holds(link, binding))
                        && influent.reads().stream()
                                .allMatch(read -> holds(read, binding)
                                        && !variable(read, binding).equals(resultant)))
                .map(binding -> level(first, binding))
                .toList();
        if (influent.kind().equals("exists")) {
            return found.isEmpty() ? 1 : 0;
        } else if (influent.kind().equals("count")) {
            return caseOf(first.value().equals("M") ? new HashSet<>(found).size() : found.size(), influent);
        } else if (found.isEmpty() && !influent.kind().equals("sum")) {
            return NONE;
        } else if (influent.kind().equals("mode")) {
            return found.stream()
                    .sorted()
                    .reduce((a, b) -> Collections.frequency(found, b) > Collections.frequency(found, a) ? b : a)
                    .orElseThrow();
        }
        var numbers = found.stream()
                .mapToDouble(
                        level -> Double.parseDouble(first.attribute().levels().get(level)))
                .summaryStatistics();
        return caseOf(
                switch (influent.kind()) {
                    case "min" -> numbers.getMin();
                    case "max" -> numbers.getMax();
                    case "mean" -> numbers.getAverage();
                    default -> numbers.getSum();
                },
                influent);
    }

    private static int caseOf(double number, Influent influent) {
        return influent.operator().isEmpty()
                ? (int) influent.cuts().stream().filter(cut -> number >= cut).count()
                : Operators.holds(number, influent.operator(), influent.cuts().get(0)) ? 0 : 1;
    }

    private String start() {
        return (resultant.keys() + "11111").substring(0, NAMES.length());
    }

    private static List<String> bindings(String binding, char name, boolean used) {
        int at = NAMES.indexOf(name);
        return IntStream.rangeClosed(1, used ? 3 : 1)
                .mapToObj(digit -> binding.substring(0, at) + digit + binding.substring(at + 1))
                .toList();
    }

    private static String ground(String keys, String binding) {
        var digits = new StringBuilder();
        keys.chars().forEach(name -> digits.append(binding.charAt(NAMES.indexOf(name))));
        return digits.toString();
    }

    private static Variable variable(Read read, String binding) {
        return new Variable(read.attribute(), ground(read.keys(), binding));
    }

    private int level(Read read, String binding) {
        return levels.getOrDefault(variable(read, binding), NONE);
    }

    private boolean holds(Link link, String binding) {
        return link.name().equals("letter")
                || facts.contains(new Link(true, link.name(), ground(link.keys(), binding))) == link.positive();
    }

    private boolean holds(Read read, String binding) {
        int level = level(read, binding);
        return read.positive()
                == switch (read.value()) {
                    case "" -> level == 1;
                    case "M" -> level != NONE;
                    case "V" -> level == Integer.parseInt(ground("V", binding)) - 1;
                    default -> level == read.attribute().levels().indexOf(read.value());
                };
    }

    private static double[] mixture(List<double[]> parts, List<Double> weights) {
        double total = weights.stream().reduce(0.0, Double::sum);
        double[] mixture = new double[parts.get(0).length];
        for (int i = 0; i < parts.size(); i++) {
            for (int level = 0; level < mixture.length; level++) {
                mixture[level] += weights.get(i) / total * parts.get(i)[level];
            }
        }
        return mixture;
    }

    /** The distribution of the highest of independent draws. */
    private static double[] highest(List<double[]> draws) {
        return draws.stream()
                .reduce((first, second) -> {
                    double[] both = new double[first.length];
                    for (int a = 0; a < both.length; a++) {
                        for (int b = 0; b < both.length; b++) {
                            both[Math.max(a, b)] += first[a] * second[b];
                        }
                    }
                    return both;
                })
                .orElseThrow();
    }

    /** For each level, the odds of reaching it are the product of the parts' odds, each to the power of its weight. */
    private static double[] logistic(List<double[]> parts, List<Double> weights) {
        double[] result = Arrays.copyOf(new double[] {1}, parts.get(0).length);
        for (int level = 1; level < result.length; level++) {
            double odds = 1;
            for (int i = 0; i < parts.size(); i++) {
                double[] part = parts.get(i);
                odds *= Math.pow(
                        Arrays.stream(part, level, part.length).sum()
                                / Arrays.stream(part, 0, level).sum(),
                        weights.get(i));
            }
            result[level] = odds / (1 + odds);
            result[level - 1] -= result[level];
        }
        return result;
    }
}
