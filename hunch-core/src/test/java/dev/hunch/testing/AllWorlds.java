package dev.hunch.testing;

import dev.hunch.testing.Sentence.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The oracle for Markov logic: it counts each formula's true features in every world that agrees with some facts. */
public final class AllWorlds {
    /** A ground clause or conjunction over the unknown atoms, which are the bits of a world. */
    private record Ground(
            int formula, double share, boolean conjunction, long positive, long negative, boolean decided) {
        boolean holds(long world) {
            return conjunction
                    ? !decided && (world & positive) == positive && (world & negative) == 0
                    : decided || (world & positive) != 0 || (~world & negative) != 0;
        }
    }

    private final RandomNetwork network;
    private final Map<String, Boolean> known;
    private final List<String> atoms;
    private final List<Ground> features = new ArrayList<>();

    /** For each world that breaks no hard formula: the counts by formula. */
    private final Map<Long, double[]> counts = new LinkedHashMap<>();

    public AllWorlds(RandomNetwork network, Map<String, Boolean> known) {
        this.network = network;
        this.known = known;
        atoms = network.variables.stream()
                .flatMap(List::stream)
                .filter(atom -> !known.containsKey(atom))
                .toList();
        IntStream.range(0, network.formulas.size()).forEach(this::addFormula);
        List<Long> worlds = List.of(0L);
        for (List<String> variable : network.variables) {
            List<Long> options = new ArrayList<>();
            variable.stream().filter(atoms::contains).forEach(atom -> options.add(bit(atom)));
            if (variable.size() == 1 || options.isEmpty()) {
                options.add(0L);
            }
            worlds = worlds.stream()
                    .flatMap(world -> options.stream().map(option -> world | option))
                    .toList();
        }
        for (long world : worlds) {
            double[] own = new double[network.formulas.size()];
            boolean possible = true;
            for (Ground feature : features) {
                if (isHard(feature.formula())) {
                    possible &= feature.holds(world);
                } else if (feature.holds(world)) {
                    own[feature.formula()] += feature.share();
                }
            }
            if (possible) {
                counts.put(world, own);
            }
        }
    }

    private boolean isHard(int formula) {
        return network.weights.get(formula).isInfinite();
    }

    private long bit(String atom) {
        return 1L << atoms.indexOf(atom);
    }

    private void addFormula(int formula) {
        List<List<Fact>> clauses = new ArrayList<>(network.formulas.get(formula).clauses(true, network.things));
        clauses.replaceAll(clause -> clause.stream().distinct().toList());
        List<Fact> units = clauses.stream()
                .filter(clause -> clause.size() == 1)
                .map(clause -> clause.get(0))
                .toList();
        boolean join = units.size() > 1 && !isHard(formula);
        clauses.removeIf(clause -> join && clause.size() == 1);
        double share = 1.0 / (clauses.size() + (join ? 1 : 0));
        clauses.forEach(clause -> ground(formula, share, false, clause));
        if (join) {
            ground(formula, share, true, units);
        }
    }

    private void ground(int formula, double share, boolean conjunction, List<Fact> literals) {
        Matcher variable = Pattern.compile("\\b[xyzc]\\b").matcher(literals.toString());
        if (variable.find()) {
            for (String value : variable.group().equals("c") ? RandomNetwork.COLOURS : network.things) {
                ground(
                        formula,
                        share,
                        conjunction,
                        literals.stream()
                                .map(l -> l.bind(variable.group(), value))
                                .toList());
            }
            return;
        }
        long positive = 0;
        long negative = 0;
        boolean decided = false;
        for (Fact literal : literals) {
            List<String> terms = literal.terms().stream()
                    .map(term -> term.startsWith("f(") ? network.function.getOrDefault(term.substring(2, 3), "") : term)
                    .toList();
            if (terms.contains("")) {
                return; // a function with no value
            }
            String atom = new Fact(true, literal.name(), terms).toString();
            Boolean truth =
                    literal.name().equals("=") ? Boolean.valueOf(terms.get(0).equals(terms.get(1))) : known.get(atom);
            if (truth != null) {
                decided |= (truth == literal.positive()) != conjunction;
            } else if (literal.positive()) {
                positive |= bit(atom);
            } else {
                negative |= bit(atom);
            }
        }
        features.add(new Ground(formula, share, conjunction, positive, negative, decided));
    }

    public boolean isContradictory() {
        return counts.isEmpty();
    }

    /** The unknown atoms that are not evidence. */
    public List<String> queries() {
        return atoms.stream().filter(atom -> !atom.startsWith("E")).toList();
    }

    private static double score(double[] counts, List<Double> weights) {
        double score = 0;
        for (int i = 0; i < counts.length; i++) {
            score += counts[i] == 0 ? 0 : counts[i] * weights.get(i);
        }
        return score;
    }

    /** The greatest score of a world that has the given values. */
    public double bestScore(Map<String, Boolean> values, List<Double> weights) {
        return scores(values, weights).max().orElse(Double.NEGATIVE_INFINITY);
    }

    /** log Σ exp(score) over the worlds that have the given values. */
    public double logMass(Map<String, Boolean> values, List<Double> weights) {
        double best = bestScore(values, weights);
        return best
                + Math.log(scores(values, weights)
                        .map(score -> Math.exp(score - best))
                        .sum());
    }

    private DoubleStream scores(Map<String, Boolean> values, List<Double> weights) {
        long mask = values.keySet().stream()
                .filter(atoms::contains)
                .mapToLong(this::bit)
                .sum();
        long wanted = values.keySet().stream()
                .filter(atoms::contains)
                .filter(values::get)
                .mapToLong(this::bit)
                .sum();
        return counts.entrySet().stream()
                .filter(world -> (world.getKey() & mask) == wanted)
                .mapToDouble(world -> score(world.getValue(), weights));
    }

    public double marginal(String atom) {
        return Math.exp(logMass(Map.of(atom, true), network.weights) - logMass(Map.of(), network.weights));
    }

    /** −log P(labels). */
    public double logLoss(Map<String, Boolean> labels, List<Double> weights) {
        return logMass(Map.of(), weights) - logMass(labels, weights);
    }

    /** −Σ log P(a variable's label, given all other labels). */
    public double pseudoLoss(Map<String, Boolean> labels, List<Double> weights) {
        double loss = 0;
        for (List<String> variable : network.variables) {
            Map<String, Boolean> others = new HashMap<>(labels);
            variable.forEach(others::remove);
            loss += logMass(others, weights) - logMass(labels, weights);
        }
        return loss;
    }
}
