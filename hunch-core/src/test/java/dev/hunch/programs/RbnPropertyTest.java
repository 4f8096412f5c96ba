package dev.hunch.programs;

import static dev.hunch.testing.Coverage.cover;

import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.testing.FullSize;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Compares relational Bayesian networks with the value of each atom's formula in each world. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class RbnPropertyTest {
    private static final List<String> OBJECTS = List.of("a", "b", "c");
    private static final int RELATIONS = 3;

    /** The world has the predefined atoms too. */
    private record Formula(String text, ToDoubleBiFunction<Map<String, String>, Set<String>> value) {
        double in(Map<String, String> binding, Set<String> world) {
            return value.applyAsDouble(binding, world);
        }
    }

    private SplittableRandom random;
    private final Set<String> features = new HashSet<>();
    private final List<String> lines = new ArrayList<>();

    /** The number of the relation that is being defined, which reads the earlier ones. */
    private int relation;

    @Property(tries = 60, seed = "2")
    @FullSize(tries = 2000)
    void aNetworkHasItsDistribution(@ForAll long seed) {
        random = new SplittableRandom(seed);
        Stream.of(features, lines).forEach(Collection::clear);
        var worlds = new PossibleWorlds();
        List<String> data =
                new ArrayList<>(List.of("thing(a)", "thing(b)", "thing(c)", "odd(a)", "odd(c)", "edge(a,b)"));
        Stream.of("edge(a,c)", "edge(b,c)", "edge(c,c)")
                .filter(edge -> random.nextBoolean())
                .forEach(data::add);
        data.forEach(fact -> worlds.choose(world -> List.of(Map.entry(fact, 1.0))));
        List<String> atoms = new ArrayList<>();
        for (relation = 0; relation < RELATIONS; relation++) {
            var head = new Goal("r" + relation, "x");
            Formula formula = probability(List.of("x"), 2);
            lines.add("r" + relation + "([thing]x) = " + formula.text() + ";");
            for (Map<String, String> binding : PossibleWorlds.bindings(List.of("x"), OBJECTS)) {
                atoms.add(head.under(binding));
                worlds.choose(world -> List.of(Map.entry(head.under(binding), formula.in(binding, world))));
            }
        }
        String seen = pick(atoms);
        boolean truth = random.nextBoolean();
        if (worlds.observe(seen, truth)) {
            features.add("evidence");
            data.add((truth ? "" : "!") + seen);
            atoms.remove(seen);
        }
        worlds.assertInferred(
                Model.parse("random.rbn", String.join("\n", lines)),
                World.parse("world", String.join("\n", data)),
                atoms);
        cover(features, "evidence", "n-or", "mean", "l-reg", "prod", "macro", "mixture");
    }

    private Formula probability(List<String> scope, int depth) {
        String kind = depth == 0
                ? pick(List.of("constant", "test", "test"))
                : pick(List.of("test", "mixture", "mixture", "macro", "n-or", "mean", "l-reg", "prod"));
        features.add(kind);
        return switch (kind) {
            case "constant" -> constant(random.nextInt(11) / 10.0);
            case "test" -> test(scope, relation > 0);
            case "mixture" ->
                mixture(probability(scope, depth - 1), probability(scope, depth - 1), probability(scope, depth - 1));
            case "macro" -> {
                Formula macro = macro(scope, probability(scope, depth - 1));
                yield mixture(macro, macro, constant(0.25));
            }
            case "l-reg" -> combination(kind, scope, inner -> term(inner, depth - 1));
            default -> combination(kind, scope, inner -> probability(inner, depth - 1));
        };
    }

    /** A term of a logistic regression. */
    private Formula term(List<String> scope, int depth) {
        if (depth > 0 && random.nextInt(3) == 0) {
            return combination("sum", scope, inner -> term(inner, 0));
        }
        Formula weight = constant(pick(List.of(-1.5, 0.5, 2.0, -12.0)));
        Formula test = test(scope, relation > 0);
        return new Formula(
                "((" + weight.text() + " * " + test.text() + ") - 0.25)",
                (binding, world) -> weight.in(binding, world) * test.in(binding, world) - 0.25);
    }

    private Formula macro(List<String> scope, Formula body) {
        String call = "@m" + lines.size() + "(" + String.join(",", scope) + ")";
        lines.add(call + " = " + body.text() + ";");
        return new Formula(call, body.value());
    }

    private Formula mixture(Formula f, Formula g, Formula h) {
        return new Formula(
                (random.nextBoolean() ? "WIF %s THEN %s ELSE %s" : "(%s : %s, %s)")
                        .formatted(f.text(), g.text(), h.text()),
                (binding, world) -> f.in(binding, world) * g.in(binding, world)
                        + (1 - f.in(binding, world)) * h.in(binding, world));
    }

    /** Its variable may hide one of the scope. */
    private Formula combination(String function, List<String> scope, Function<List<String>, Formula> part) {
        String variable = pick(List.of("y", "y", "z"));
        List<String> inner =
                Stream.concat(scope.stream(), Stream.of(variable)).distinct().toList();
        List<Formula> parts = Stream.generate(() -> part.apply(inner))
                .limit(random.nextInt(1, 3))
                .toList();
        Formula where = random.nextBoolean() ? atom(new Goal("edge", variable, "x")) : test(inner, false);
        String list = parts.stream().map(Formula::text).collect(Collectors.joining(", "));
        return new Formula(
                (random.nextBoolean() ? "COMBINE %2$s WITH %1$s FORALL %3$s WHERE %4$s" : "%s{%s | %s : %s}")
                        .formatted(function, list, variable, where.text()),
                (binding, world) -> combine(
                        function,
                        OBJECTS.stream()
                                .map(object -> PossibleWorlds.with(binding, variable, object))
                                .filter(own -> where.in(own, world) == 1)
                                .flatMapToDouble(own -> parts.stream().mapToDouble(one -> one.in(own, world)))));
    }

    private static double combine(String function, DoubleStream values) {
        return switch (function) {
            case "n-or" -> 1 - values.reduce(1, (none, value) -> none * (1 - value));
            case "mean" -> values.average().orElse(0);
            case "prod" -> values.reduce(1, (product, value) -> product * value);
            case "sum" -> values.sum();
            default -> 1 / (1 + Math.exp(-values.sum()));
        };
    }

    private Formula test(List<String> scope, boolean mayBeRandom) {
        Formula one = literal(scope, mayBeRandom);
        Formula other = literal(scope, mayBeRandom);
        return switch (random.nextInt(6)) {
            case 0 -> new Formula("~" + one.text(), (binding, world) -> 1 - one.in(binding, world));
            case 1 ->
                new Formula(
                        "(" + one.text() + " & " + other.text() + ")",
                        (binding, world) -> Math.min(one.in(binding, world), other.in(binding, world)));
            case 2 ->
                new Formula(
                        "(" + one.text() + " | " + other.text() + ")",
                        (binding, world) -> Math.max(one.in(binding, world), other.in(binding, world)));
            default -> one;
        };
    }

    private Formula literal(List<String> scope, boolean mayBeRandom) {
        String left = pick(scope);
        String right = pick(scope);
        return switch (random.nextInt(mayBeRandom ? 7 : 3)) {
            case 0 ->
                new Formula(
                        left + "=" + right,
                        (binding, world) -> binding.get(left).equals(binding.get(right)) ? 1 : 0);
            case 1 -> atom(new Goal("odd", left));
            case 2 -> atom(new Goal("edge", left, right));
            default -> atom(new Goal("r" + random.nextInt(relation), left));
        };
    }

    private static Formula atom(Goal atom) {
        return new Formula(atom.toString(), (binding, world) -> world.contains(atom.under(binding)) ? 1 : 0);
    }

    private static Formula constant(double value) {
        return new Formula(Double.toString(value), (binding, world) -> value);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
