package dev.hunch.programs;

import static dev.hunch.testing.Coverage.cover;

import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.testing.FullSize;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Compares ProbLog programs with the process that they describe: each ground clause whose body holds chooses at most one head. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ProbLogPropertyTest {
    private static final List<String> OBJECTS = List.of("1", "2", "3");

    /** The predicate of each layer reads only lower ones, or itself along an edge, which rises. */
    private static final int[] ARITIES = {1, 0, 1, 1, 0};

    private record Body(String text, BiPredicate<Map<String, String>, Set<String>> holds) {}

    private SplittableRandom random;
    private final Set<String> features = new HashSet<>();
    private final List<String> clauses = new ArrayList<>();
    private final Set<String> facts = new HashSet<>();
    private PossibleWorlds worlds;

    @Property(tries = 80, seed = "1")
    @FullSize(tries = 3000)
    void aProgramHasItsDistribution(@ForAll long seed) {
        random = new SplittableRandom(seed);
        worlds = new PossibleWorlds();
        Stream.of(features, clauses, facts).forEach(Collection::clear);
        Stream.of("thing(1)", "thing(2)", "thing(3)", "edge(1,2)").forEach(facts::add);
        Stream.of("edge(1,3)", "edge(2,3)").filter(edge -> random.nextBoolean()).forEach(facts::add);
        facts.forEach(fact -> clauses.add(fact + "."));
        List<String> atoms = new ArrayList<>();
        for (int layer = 0; layer < ARITIES.length; layer++) {
            for (int count = random.nextInt(1, 3); count > 0; count--) {
                addClause(layer);
            }
            if (ARITIES[layer] == 1 && random.nextInt(3) == 0) {
                addRecursion("p" + layer);
            }
            Goal any = atom(layer, List.of("X"));
            OBJECTS.stream()
                    .map(object -> any.under(Map.of("X", object)))
                    .distinct()
                    .forEach(atoms::add);
        }
        for (int count = random.nextInt(3); count > 0; count--) {
            String atom = pick(atoms);
            boolean truth = random.nextBoolean();
            if (worlds.observe(atom, truth)) {
                features.add("evidence");
                clauses.add("evidence(" + atom + ", " + truth + ").");
            }
        }
        atoms.forEach(atom -> clauses.add("query(" + atom + ")."));
        Collections.shuffle(clauses, new Random(seed));
        worlds.assertInferred(Model.parse("random.problog", String.join("\n", clauses)), World.none(), atoms);
        cover(
                features,
                "evidence",
                "recursion",
                "disjunction of heads",
                "disjunction",
                "negation",
                "negated conjunction",
                "none",
                "comparison");
    }

    private void addClause(int layer) {
        List<String> variables = List.of("X", "Y").subList(0, random.nextInt(3));
        List<Body> body = new ArrayList<>();
        if (variables.size() == 2 && random.nextBoolean()) {
            body.add(holds(new Goal("edge", "X", "Y")));
        } else {
            variables.forEach(variable -> body.add(holds(new Goal("thing", variable))));
        }
        List<String> terms =
                Stream.concat(variables.stream(), Stream.of(pick(OBJECTS))).toList();
        for (int count = layer == 0 ? 0 : random.nextInt(3); count > 0; count--) {
            body.add(goal(layer, terms));
        }
        List<Map.Entry<Goal, Double>> heads = new ArrayList<>();
        int count = pick(List.of(0, 1, 1, 2, 3));
        heads.add(Map.entry(atom(layer, terms), count == 0 ? 1 : random.nextInt(1, 6) / 10.0));
        while (heads.size() < count) {
            features.add("disjunction of heads");
            heads.add(Map.entry(atom(random.nextInt(layer, ARITIES.length), terms), random.nextBoolean() ? 0.25 : 0.1));
        }
        clauses.add(heads.stream()
                        .map(head -> (count == 0 ? "" : head.getValue() + "::") + head.getKey())
                        .collect(Collectors.joining("; "))
                + (body.isEmpty() ? "" : " :- " + body.stream().map(Body::text).collect(Collectors.joining(", ")))
                + ".");
        for (Map<String, String> binding : PossibleWorlds.bindings(variables, OBJECTS)) {
            worlds.choose(world -> body.stream().allMatch(goal -> goal.holds().test(binding, world))
                    ? heads.stream()
                            .map(head -> Map.entry(head.getKey().under(binding), head.getValue()))
                            .toList()
                    : List.of());
        }
    }

    private void addRecursion(String predicate) {
        features.add("recursion");
        boolean positive = random.nextBoolean();
        clauses.add("0.7::%1$s(Y) :- edge(X,Y), %2$s%1$s(X).".formatted(predicate, positive ? "" : "\\+"));
        for (Map<String, String> binding : PossibleWorlds.bindings(List.of("Y", "X"), OBJECTS)) {
            worlds.choose(world -> facts.contains(new Goal("edge", "X", "Y").under(binding))
                            && world.contains(new Goal(predicate, "X").under(binding)) == positive
                    ? List.of(Map.entry(new Goal(predicate, "Y").under(binding), 0.7))
                    : List.of());
        }
    }

    private Body goal(int layer, List<String> terms) {
        Body one = holds(atom(random.nextInt(layer), terms));
        Body other = holds(atom(random.nextInt(layer), terms));
        String left = pick(terms);
        String right = pick(terms);
        String kind = pick(List.of(
                "atom", "atom", "negation", "disjunction", "negated conjunction", "none", "comparison", "inequality"));
        features.add(kind);
        return switch (kind) {
            case "negation" -> new Body("\\+" + one.text(), one.holds().negate());
            case "disjunction" ->
                new Body(
                        "(" + one.text() + "; " + other.text() + ")",
                        one.holds().or(other.holds()));
            case "negated conjunction" ->
                new Body(
                        "\\+ (" + one.text() + ", " + other.text() + ")",
                        one.holds().and(other.holds()).negate());
            case "none" ->
                new Body("not(p0(_))", (binding, world) -> world.stream().noneMatch(atom -> atom.startsWith("p0")));
            case "comparison" ->
                new Body(
                        left + " + 1 =< " + right,
                        (binding, world) -> number(left, binding) + 1 <= number(right, binding));
            case "inequality" ->
                new Body(left + " \\= " + right, (binding, world) -> number(left, binding) != number(right, binding));
            default -> one;
        };
    }

    private static int number(String term, Map<String, String> binding) {
        return Integer.parseInt(binding.getOrDefault(term, term));
    }

    private Body holds(Goal atom) {
        return new Body(
                atom.toString(),
                (binding, world) -> facts.contains(atom.under(binding)) || world.contains(atom.under(binding)));
    }

    private Goal atom(int layer, List<String> terms) {
        return new Goal("p" + layer, ARITIES[layer] == 0 ? List.of() : List.of(pick(terms)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
