package dev.hunch.testing;

import dev.hunch.World;
import dev.hunch.testing.RandomSchool.Block;
import dev.hunch.testing.RandomSchool.Link;
import dev.hunch.testing.SchoolRules.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world drawn from a {@link RandomSchool} with some values withheld, and the oracle that enumerates those. */
public final class SchoolWorld {
    /** Which of the targets' labels the data gives. */
    public enum Labels {
        ALL,
        SOME,
        /** Some, and of some many-valued variables only a value that they do not have. */
        PARTIAL
    }

    private static final List<String> PUPILS = List.of("1", "2", "3");

    private final RandomSchool model;
    private final Set<Link> facts = new LinkedHashSet<>();
    private final Map<Variable, Block> candidates = new LinkedHashMap<>();
    private final Map<Variable, Integer> truth = new LinkedHashMap<>();

    /** The levels that the data leaves open, in the order of a sweep: the candidates, and then the missing values. */
    private final Map<Variable, List<Integer>> unknown = new LinkedHashMap<>();

    public SchoolWorld(RandomSchool model, long seed, Labels labels) {
        this.model = model;
        var random = new Random(new SplittableRandom(seed).split().nextLong());
        drawEvidence(random);
        List<Variable> observed = List.copyOf(truth.keySet());
        drawTargets(random);
        int worlds = 1;
        List<Variable> shuffled = new ArrayList<>(truth.keySet());
        Collections.shuffle(shuffled, random);
        Map<Variable, List<Integer>> open = new HashMap<>();
        for (Variable variable : shuffled) {
            boolean target = candidates.containsKey(variable);
            List<Integer> levels = new ArrayList<>(levels(variable));
            if (levels.size() > 2 && (!target || labels == Labels.PARTIAL) && random.nextInt(4) == 0) {
                levels.remove(Integer.valueOf((truth.get(variable) + 1) % 3));
            }
            boolean hide = target
                    ? labels != Labels.ALL && random.nextInt(5) < (labels == Labels.SOME ? 1 : 3)
                    : !model.certain.contains(variable.attribute()) && random.nextInt(5) == 0;
            if (hide && worlds * levels.size() <= (labels == Labels.PARTIAL ? 100 : 18)) {
                worlds *= levels.size();
                open.put(variable, levels);
            }
        }
        Stream.concat(candidates.keySet().stream(), observed.stream())
                .filter(open::containsKey)
                .forEach(variable -> unknown.put(variable, open.get(variable)));
    }

    private void drawEvidence(Random random) {
        List<String> seniority = new ArrayList<>(PUPILS);
        Collections.shuffle(seniority, random);
        for (String first : PUPILS) {
            if (random.nextInt(4) > 0) {
                facts.add(new Link(true, "active", first));
            }
            for (String second : PUPILS) {
                if (random.nextInt(5) < 3) {
                    facts.add(new Link(true, "knows", first + second));
                }
                if (seniority.indexOf(first) <= seniority.indexOf(second) && random.nextInt(6) > 0) {
                    facts.add(new Link(true, "senior", first + second));
                }
            }
        }
        Arrays.stream(Attribute.values())
                .filter(attribute -> !attribute.isTarget())
                .flatMap(SchoolWorld::variables)
                .filter(variable -> variable.attribute().isBinary() || random.nextInt(8) > 0)
                .forEach(variable ->
                        truth.put(variable, random.nextInt(levels(variable).size())));
    }

    /** Each variable keeps its random number, so without a cycle the passes settle on a possible world. */
    private void drawTargets(Random random) {
        for (Block block : model.blocks) {
            variables(block.target())
                    .filter(variable -> new SchoolRules(facts, truth, variable).isCandidate(block))
                    .forEach(variable -> candidates.put(variable, block));
        }
        long seed = random.nextLong();
        for (int pass = 0; pass < candidates.size(); pass++) {
            var same = new Random(seed);
            for (Variable variable : candidates.keySet()) {
                double[] chances = distribution(variable, truth);
                int level = 0;
                for (double rest = same.nextDouble(); rest >= chances[level]; level++) {
                    rest -= chances[level];
                }
                truth.put(variable, level);
            }
        }
    }

    private static Stream<Variable> variables(Attribute attribute) {
        List<String> pairs =
                PUPILS.stream().flatMap(a -> PUPILS.stream().map(b -> a + b)).toList();
        return List.of(List.of(""), PUPILS, pairs).get(attribute.arity).stream()
                .map(keys -> new Variable(attribute, keys));
    }

    private static List<Integer> levels(Variable variable) {
        return IntStream.range(0, variable.attribute().levels().size()).boxed().toList();
    }

    /** A missing value with no stated rate follows the known ones, with one more of each value. */
    private double[] distribution(Variable variable, Map<Variable, Integer> levels) {
        if (candidates.containsKey(variable)) {
            return new SchoolRules(facts, levels, variable).distribution(candidates.get(variable));
        }
        List<Integer> known = new ArrayList<>(levels(variable));
        variables(variable.attribute())
                .filter(other -> truth.containsKey(other) && !unknown.containsKey(other))
                .forEach(other -> known.add(truth.get(other)));
        return model.missing.getOrDefault(
                variable.attribute(),
                levels(variable).stream()
                        .mapToDouble(level -> (double) Collections.frequency(known, level) / known.size())
                        .toArray());
    }

    /** The same, over the levels that the data leaves open. */
    private double restricted(Variable variable, Map<Variable, Integer> world) {
        double[] chances = distribution(variable, world);
        return chances[world.get(variable)]
                / unknown.get(variable).stream()
                        .mapToDouble(level -> chances[level])
                        .sum();
    }

    private List<Map<Variable, Integer>> worlds(Map<Variable, List<Integer>> open) {
        List<Map<Variable, Integer>> worlds = List.of(truth);
        for (var choice : open.entrySet()) {
            worlds = worlds.stream()
                    .flatMap(world -> choice.getValue().stream().map(level -> with(world, choice.getKey(), level)))
                    .toList();
        }
        return worlds;
    }

    private static <T> Map<Variable, T> with(Map<Variable, T> map, Variable variable, T value) {
        Map<Variable, T> copy = new LinkedHashMap<>(map);
        copy.put(variable, value);
        return copy;
    }

    private double joint(Map<Variable, Integer> world) {
        return Stream.concat(candidates.keySet().stream(), unknown.keySet().stream())
                .distinct()
                .mapToDouble(variable -> distribution(variable, world)[world.get(variable)])
                .reduce(1, (a, b) -> a * b);
    }

    private Map<String, Double> marginals(
            List<Map<Variable, Integer>> worlds, double[] masses, Map<Variable, List<Integer>> asked) {
        Map<String, Double> marginals = new TreeMap<>();
        double total = Arrays.stream(masses).sum();
        asked.forEach((variable, levels) -> levels.stream()
                .filter(level -> candidates.containsKey(variable)
                        && (level == 1 || !variable.attribute().isBinary()))
                .forEach(level -> marginals.put(
                        variable.atom(level),
                        IntStream.range(0, masses.length)
                                .mapToDouble(w -> worlds.get(w).get(variable).equals(level) ? masses[w] / total : 0)
                                .sum())));
        return marginals;
    }

    private Map<String, Double> posterior(Map<Variable, List<Integer>> open, Map<Variable, List<Integer>> asked) {
        List<Map<Variable, Integer>> worlds = worlds(open);
        return marginals(worlds, worlds.stream().mapToDouble(this::joint).toArray(), asked);
    }

    /** The probability of each unknown atom of a target. */
    public Map<String, Double> posterior() {
        return posterior(unknown, unknown);
    }

    /** The probability of each labelled atom, given the labels of the other variables. */
    public Map<String, Double> givenTheOthers() {
        Map<String, Double> all = new TreeMap<>();
        labelled().forEach(own -> all.putAll(posterior(with(unknown, own, levels(own)), Map.of(own, levels(own)))));
        return all;
    }

    /** The marginals that are reached by drawing each unknown variable in turn from its own table. */
    public Map<String, Double> stationary() {
        List<Map<Variable, Integer>> worlds = worlds(unknown);
        double[] masses = Arrays.copyOf(new double[] {1}, worlds.size());
        List<double[]> steps = unknown.keySet().stream()
                .map(variable -> worlds.stream()
                        .mapToDouble(world -> restricted(variable, world))
                        .toArray())
                .toList();
        List<Integer> sizes = unknown.values().stream().map(List::size).toList();
        for (int sweep = 0; sweep < 1000; sweep++) {
            // The worlds count up in mixed radix, so those that differ in one variable lie a stride apart.
            for (int v = 0, span = worlds.size(); v < steps.size(); span /= sizes.get(v++)) {
                int stride = span / sizes.get(v);
                double[] rest = new double[masses.length];
                for (int w = 0; w < masses.length; w++) {
                    rest[w - w % span + w % stride] += masses[w];
                }
                for (int w = 0; w < masses.length; w++) {
                    masses[w] = rest[w - w % span + w % stride] * steps.get(v)[w];
                }
            }
        }
        return marginals(worlds, masses, unknown);
    }

    /** −Σ log P(label | influents), with the missing values summed out of each term. All targets must have labels. */
    public double logLoss() {
        List<Map<Variable, Integer>> worlds = worlds(unknown);
        double[] masses = worlds.stream()
                .mapToDouble(world -> unknown.keySet().stream()
                        .mapToDouble(own -> restricted(own, world))
                        .reduce(1, (a, b) -> a * b))
                .toArray();
        return labelled()
                .mapToDouble(own -> -Math.log(IntStream.range(0, masses.length)
                        .mapToDouble(w -> masses[w] * distribution(own, worlds.get(w))[truth.get(own)])
                        .sum()))
                .sum();
    }

    private Stream<Variable> labelled() {
        return candidates.keySet().stream().filter(variable -> !unknown.containsKey(variable));
    }

    /** Whether each target has an example. */
    public boolean canTeach() {
        return labelled().map(Variable::attribute).distinct().count() == model.blocks.size();
    }

    /** Whether a missing value changes the distribution of some candidate. */
    public boolean dependsOnMissingValues() {
        return unknown.keySet().stream()
                .filter(own -> !candidates.containsKey(own))
                .flatMap(own -> unknown.get(own).stream().map(level -> with(truth, own, level)))
                .anyMatch(world -> candidates.keySet().stream()
                        .anyMatch(own -> !Arrays.equals(distribution(own, world), distribution(own, truth))));
    }

    /** Whether an unknown target changes the distribution of a labelled one, which then informs its cause. */
    public boolean hasLabelledEffect() {
        return unknown.keySet().stream()
                .filter(candidates::containsKey)
                .flatMap(own -> unknown.get(own).stream().map(level -> with(truth, own, level)))
                .anyMatch(world ->
                        labelled().anyMatch(own -> !Arrays.equals(distribution(own, world), distribution(own, truth))));
    }

    public World world(String name) {
        return World.parse(name, toString());
    }

    public World withoutLabels() {
        return World.parse("unlabelled", data(variable -> !candidates.containsKey(variable)));
    }

    private String data(Predicate<Variable> listed) {
        List<String> lines = new ArrayList<>(facts.stream().map(Link::toString).toList());
        truth.keySet().stream().filter(listed).forEach(variable -> {
            List<Integer> open = unknown.get(variable);
            boolean binary = variable.attribute().isBinary();
            if (open == null) {
                lines.add((binary && truth.get(variable) == 0 ? "!" : "") + variable.atom(truth.get(variable)));
            } else {
                lines.add("?" + variable.atom(open.get(0)));
                levels(variable).stream()
                        .filter(level -> !open.contains(level))
                        .forEach(level -> lines.add("!" + variable.atom(level)));
            }
        });
        return String.join("\n", lines) + "\n";
    }

    @Override
    public String toString() {
        return data(variable -> true);
    }
}
