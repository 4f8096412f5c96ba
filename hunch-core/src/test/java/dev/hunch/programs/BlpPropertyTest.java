package dev.hunch.programs;

import static dev.hunch.testing.Coverage.cover;

import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.logic.Lists;
import dev.hunch.testing.FullSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Compares Bayesian logic programs with the network of their provable atoms, in which each combines the tables of its ground clauses. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class BlpPropertyTest {
    private static final List<String> OBJECTS = List.of("a", "b", "c");
    private static final List<String> TRUTH = List.of("true", "false");
    private static final List<String> GRADES = List.of("low", "fixed", "high");

    /** Its head has the variable X, or else the constant a. */
    private record Clause(Goal head, List<Goal> logical, List<Goal> parents, Map<List<String>, double[]> table) {}

    private SplittableRandom random;
    private final Set<String> features = new HashSet<>();
    private final List<String> lines = new ArrayList<>();

    /** The logical atoms that hold, and the Bayesian ones that exist. */
    private final Set<String> provable = new HashSet<>();

    private final Map<String, List<String>> domains = new HashMap<>();

    @Property(tries = 60, seed = "3")
    @FullSize(tries = 1500)
    void aProgramHasItsDistribution(@ForAll long seed) {
        random = new SplittableRandom(seed);
        Stream.of(features, lines, provable).forEach(Collection::clear);
        provable.addAll(List.of("thing(a)", "thing(b)", "edge(a,b)"));
        Stream.of("thing(c)", "edge(a,c)", "edge(b,c)")
                .filter(fact -> random.nextBoolean())
                .forEach(provable::add);
        new TreeSet<>(provable).forEach(fact -> lines.add(fact + "."));
        var worlds = new PossibleWorlds();
        List<String> atoms = new ArrayList<>();
        for (int layer = 0; layer < 3; layer++) {
            atoms.addAll(addPredicate(layer, worlds));
        }
        String seen = atoms.get(random.nextInt(atoms.size()));
        if (random.nextBoolean() && worlds.observe(seen, true)) {
            features.add("evidence");
            lines.add("evidence(" + (seen.contains(",") ? seen.replaceFirst(",(.*)\\)", "), $1") : seen) + ").");
        }
        worlds.assertInferred(Model.parse("random.blp", String.join("\n", lines)), World.none(), atoms);
        cover(
                features,
                "evidence",
                "mean of several clauses",
                "noisy_or of several clauses",
                "many values",
                "missing variable");
    }

    /** Gives the atoms that stand for its variables' values. */
    private List<String> addPredicate(int layer, PossibleWorlds worlds) {
        String name = "p" + layer;
        domains.put(name, random.nextBoolean() ? TRUTH : GRADES);
        String rule = domains.get(name).equals(TRUTH) && random.nextBoolean() ? "noisy_or" : "mean";
        lines.add("domain(%1$s/1, %2$s). combining_rule(%1$s/1, %3$s). query(%1$s(_))."
                .formatted(name, domains.get(name), rule));
        List<Clause> clauses = IntStream.range(0, random.nextInt(1, 4))
                .mapToObj(i -> clause(layer, i == 0))
                .toList();
        List<String> atoms = new ArrayList<>();
        for (String object : OBJECTS) {
            var head = new Goal(name, object);
            Map<Clause, List<Map<String, String>>> instances = new HashMap<>();
            clauses.forEach(clause -> instances.put(clause, instances(clause, head)));
            instances.values().removeIf(List::isEmpty);
            features.add(
                    instances.isEmpty()
                            ? "missing variable"
                            : instances.size() > 1 ? rule + " of several clauses" : "one clause");
            if (!instances.isEmpty()) {
                provable.add(head.toString());
                List<String> own = values(head, Map.of());
                atoms.addAll(own);
                worlds.choose(world -> IntStream.range(0, own.size())
                        .mapToObj(value -> Map.entry(own.get(value), combine(rule, instances, value, world)))
                        .toList());
            }
        }
        return atoms;
    }

    private double combine(
            String rule, Map<Clause, List<Map<String, String>>> instances, int value, Set<String> world) {
        DoubleStream chances = instances.entrySet().stream()
                .flatMapToDouble(own -> own.getValue().stream()
                        .mapToDouble(binding -> own.getKey()
                                .table()
                                .get(own.getKey().parents().stream()
                                        .map(parent -> valueOf(parent, binding, world))
                                        .toList())[value]));
        return rule.equals("mean")
                ? chances.average().orElseThrow()
                : 1 - chances.reduce(1, (none, chance) -> none * (1 - chance));
    }

    /** The atoms for a variable's values, but for false. */
    private List<String> values(Goal variable, Map<String, String> binding) {
        if (domains.get(variable.predicate()).equals(TRUTH)) {
            return List.of(variable.under(binding));
        }
        features.add("many values");
        return GRADES.stream()
                .map(grade -> new Goal(variable.predicate(), variable.terms().get(0), grade).under(binding))
                .toList();
    }

    private String valueOf(Goal variable, Map<String, String> binding, Set<String> world) {
        List<String> atoms = values(variable, binding);
        return domains.get(variable.predicate())
                .get(IntStream.range(0, atoms.size())
                        .filter(i -> world.contains(atoms.get(i)))
                        .findFirst()
                        .orElse(1));
    }

    private List<Map<String, String>> instances(Clause clause, Goal head) {
        List<Goal> body = Stream.concat(clause.logical().stream(), clause.parents().stream())
                .toList();
        Set<String> variables =
                body.stream().flatMap(atom -> atom.terms().stream()).collect(Collectors.toSet());
        return PossibleWorlds.bindings(variables, OBJECTS).stream()
                .filter(binding -> clause.head().under(binding).equals(head.toString()))
                .filter(binding -> body.stream().allMatch(atom -> provable.contains(atom.under(binding))))
                .toList();
    }

    /** Only a later clause is recursive, so that some atoms exist. */
    private Clause clause(int layer, boolean first) {
        int shape = first ? random.nextInt(2) : random.nextInt(4);
        var head = new Goal("p" + layer, shape == 0 ? "a" : "X");
        List<Goal> logical =
                shape == 0 ? List.of() : List.of(shape == 1 ? new Goal("thing", "X") : new Goal("edge", "Y", "X"));
        List<Goal> parents = new ArrayList<>();
        for (int count = shape == 0 || layer == 0 ? 0 : random.nextInt(2); count > 0; count--) {
            parents.add(new Goal("p" + random.nextInt(layer), shape > 1 || random.nextBoolean() ? "Y" : "X"));
        }
        if (shape == 3) {
            parents.add(new Goal("p" + layer, "Y"));
        }
        String body = Stream.concat(logical.stream(), parents.stream())
                .map(Goal::toString)
                .collect(Collectors.joining(", "));
        lines.add(head + (body.isEmpty() ? "" : " | " + body) + ".");
        var clause = new Clause(head, logical, parents, new HashMap<>());
        addRows(clause, List.of());
        return clause;
    }

    private void addRows(Clause clause, List<String> values) {
        if (values.size() < clause.parents().size()) {
            domains.get(clause.parents().get(values.size()).predicate())
                    .forEach(next -> addRows(clause, Lists.append(values, next)));
            return;
        }
        double[] weights =
                random.doubles(domains.get(clause.head().predicate()).size()).toArray();
        double[] chances = Arrays.stream(weights)
                .map(weight -> weight / Arrays.stream(weights).sum())
                .toArray();
        clause.table().put(values, chances);
        lines.add("cpd(" + String.join(", ", Lists.append(values, Arrays.toString(chances))) + ").");
    }
}
