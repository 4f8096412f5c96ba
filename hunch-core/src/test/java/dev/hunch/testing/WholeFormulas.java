package dev.hunch.testing;

import dev.hunch.testing.Sentence.Bound;
import dev.hunch.testing.Sentence.Fact;
import dev.hunch.testing.Sentence.Joined;
import dev.hunch.testing.Sentence.Negation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The oracle for formulas that keep their whole weights. It makes no clauses: each grounding is evaluated in each world, whose atoms
 * are the bits of a number. The predicates are A and B of one thing, and L of two.
 */
public final class WholeFormulas {
    public final List<String> things;
    public final List<String> atoms = new ArrayList<>();
    private final double[] scores;

    public WholeFormulas(int size) {
        things = List.of("K", "M", "N").subList(0, size);
        things.forEach(one -> atoms.addAll(List.of("A(" + one + ")", "B(" + one + ")")));
        things.forEach(one -> things.forEach(other -> atoms.add("L(" + one + "," + other + ")")));
        scores = new double[1 << atoms.size()];
    }

    /** A sentence whose free variables are among x and y. Only the variable z is quantified, and at most once. */
    public static Sentence random(Random random, int depth, boolean mayQuantify) {
        if (depth == 0) {
            return literal(random, List.of("x", "x", "y", "K"));
        }
        if (mayQuantify && random.nextInt(5) == 0) {
            Sentence own = new Fact(random.nextBoolean(), "L", List.of("x", "z"));
            return new Bound(
                    random.nextBoolean(),
                    "z",
                    random.nextBoolean()
                            ? own
                            : new Joined(random.nextBoolean() ? "^" : "v", own, literal(random, List.of("z"))));
        }
        var joined = new Joined(
                List.of("^", "^", "v", "v", "=>", "<=>").get(random.nextInt(6)),
                random(random, random.nextInt(depth), mayQuantify),
                random(random, depth - 1, false));
        return random.nextInt(6) == 0 ? new Negation(joined) : joined;
    }

    public static Fact literal(Random random, List<String> terms) {
        String name = List.of("A", "B", "L").get(random.nextInt(3));
        return new Fact(
                random.nextBoolean(),
                name,
                Stream.generate(() -> terms.get(random.nextInt(terms.size())))
                        .limit(name.equals("L") ? 2 : 1)
                        .toList());
    }

    /** An infinite weight makes the formula hard. */
    public void add(Sentence formula, double weight) {
        for (IntPredicate grounding : groundings(formula)) {
            for (int world = 0; world < scores.length; world++) {
                scores[world] -= grounding.test(world) ? 0 : weight;
            }
        }
    }

    public void observe(String atom, boolean truth) {
        add(fact(atom, truth), Double.POSITIVE_INFINITY);
    }

    public static Fact fact(String atom, boolean truth) {
        List<String> parts = List.of(atom.split("[(,)]"));
        return new Fact(truth, parts.get(0), parts.subList(1, parts.size()));
    }

    /** The mean over the formula's groundings. It is NaN if no world is possible. */
    public double probability(Sentence formula) {
        List<IntPredicate> groundings = groundings(formula);
        return sum(world -> (double)
                        groundings.stream().filter(own -> own.test(world)).count())
                / sum(world -> groundings.size());
    }

    private double sum(IntToDoubleFunction value) {
        return IntStream.range(0, scores.length)
                .filter(world -> Double.isFinite(scores[world]))
                .mapToDouble(world -> Math.exp(scores[world]) * value.applyAsDouble(world))
                .sum();
    }

    private List<IntPredicate> groundings(Sentence formula) {
        List<Map<String, String>> bindings = List.of(Map.of());
        for (String variable : List.of("x", "y")) {
            if (formula.toString().matches(".*\\b" + variable + "\\b.*")) {
                bindings = bindings.stream()
                        .flatMap(binding -> things.stream().map(thing -> with(binding, variable, thing)))
                        .toList();
            }
        }
        return bindings.stream().map(binding -> ground(formula, binding)).toList();
    }

    private static Map<String, String> with(Map<String, String> binding, String variable, String thing) {
        Map<String, String> more = new HashMap<>(binding);
        more.put(variable, thing);
        return more;
    }

    private IntPredicate ground(Sentence formula, Map<String, String> binding) {
        if (formula instanceof Fact fact) {
            List<String> terms = fact.terms().stream()
                    .map(term -> binding.getOrDefault(term, term))
                    .toList();
            if (fact.name().equals("=")) {
                return world -> terms.get(0).equals(terms.get(1)) == fact.positive();
            }
            int bit = atoms.indexOf(new Fact(true, fact.name(), terms).toString());
            return world -> ((world >> bit & 1) == 1) == fact.positive();
        }
        if (formula instanceof Negation negation) {
            return ground(negation.body(), binding).negate();
        }
        if (formula instanceof Bound bound) {
            return things.stream()
                    .map(thing -> ground(bound.body(), with(binding, bound.variable(), thing)))
                    .reduce(bound.some() ? IntPredicate::or : IntPredicate::and)
                    .orElseThrow();
        }
        var joined = (Joined) formula;
        IntPredicate left = ground(joined.left(), binding);
        IntPredicate right = ground(joined.right(), binding);
        return switch (joined.connective()) {
            case "^" -> left.and(right);
            case "v" -> left.or(right);
            case "=>" -> left.negate().or(right);
            default -> world -> left.test(world) == right.test(world);
        };
    }
}
