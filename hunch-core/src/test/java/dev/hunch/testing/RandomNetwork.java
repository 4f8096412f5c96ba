package dev.hunch.testing;

import dev.hunch.testing.Sentence.Fact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * A small random Markov logic network with data. It has all the connectives, quantifiers, equality, constants, a partial
 * function, a block, hard formulas, and unknown evidence.
 */
public final class RandomNetwork {
    public static final String TARGETS = "P, Q, R, K";
    static final List<String> COLOURS = List.of("Red", "Tan", "Jade");

    public final List<String> things;
    public final List<Sentence> formulas = new ArrayList<>();

    /** Infinite for a hard formula. */
    public final List<Double> weights = new ArrayList<>();

    /** The atoms of each variable. Exactly one atom of a block is true. */
    final List<List<String>> variables = new ArrayList<>();

    /** The evidence, and the labels. An atom that is absent is unknown. */
    public final Map<String, Boolean> known = new TreeMap<>();

    final Map<String, String> function = new TreeMap<>();
    private final Random random;

    /**
     * @param clausal whether each formula is one clause, and so has one weight in learning
     * @param unknowns about how many variables to leave without a label
     */
    public RandomNetwork(long seed, boolean clausal, int size, int unknowns) {
        random = new Random(new SplittableRandom(seed).nextLong());
        things = List.of("A", "B", "C").subList(0, size);
        variables.add(List.of("R"));
        for (String a : things) {
            variables.add(List.of("P(" + a + ")"));
            variables.add(COLOURS.stream()
                    .map(colour -> "K(" + a + "," + colour + ")")
                    .toList());
            variables.add(List.of("E(" + a + ")"));
            things.forEach(b -> variables.add(List.of("Q(" + a + "," + b + ")")));
            things.forEach(b -> known.put("F(" + a + "," + b + ")", random.nextBoolean()));
            if (random.nextInt(4) > 0) {
                function.put(a, pick(things));
            }
        }
        Collections.shuffle(variables, random);
        for (int i = 0; i < variables.size(); i++) {
            List<String> atoms = variables.get(i);
            if (i >= unknowns || (atoms.get(0).startsWith("E") && random.nextInt(3) > 0)) {
                String chosen = atoms.size() > 1 || random.nextBoolean() ? pick(atoms) : "";
                atoms.forEach(atom -> known.put(atom, atom.equals(chosen)));
            } else if (atoms.size() > 1 && random.nextInt(3) == 0) {
                known.put(pick(atoms), false);
            }
        }
        for (int n = 2 + random.nextInt(5); n > 0; n--) {
            boolean hard = random.nextInt(7) == 0;
            formulas.add(
                    clausal || (hard && random.nextBoolean())
                            ? clause(hard ? 3 : 1 + random.nextInt(3))
                            : formula(2, true));
            weights.add(
                    hard
                            ? Double.POSITIVE_INFINITY
                            : (random.nextInt(41) - 20) / (random.nextInt(8) == 0 ? 3.0 : 10.0));
        }
    }

    private Sentence clause(int literals) {
        Sentence rest = literals == 1 && random.nextInt(5) == 0 ? new Sentence.Bound(true, "z", bound()) : fact();
        return literals == 1 ? rest : new Sentence.Joined("v", rest, clause(literals - 1));
    }

    private Sentence formula(int depth, boolean quantifiers) {
        int kind = depth == 0 ? 0 : random.nextInt(12);
        if (kind < 2) {
            return fact();
        }
        if (kind == 2) {
            return new Sentence.Negation(formula(depth - 1, quantifiers));
        }
        if (kind == 3 && quantifiers) {
            Sentence body = random.nextBoolean()
                    ? bound()
                    : new Sentence.Joined(pick(List.of("^", "v", "=>")), bound(), bound());
            return new Sentence.Bound(random.nextBoolean(), "z", body);
        }
        if (kind == 4) {
            var equality = new Fact(random.nextBoolean(), "=", List.of("x", "y"));
            return new Sentence.Joined(
                    pick(List.of("^", "v")), equality, new Fact(random.nextBoolean(), "Q", List.of("x", "y")));
        }
        String connective = pick(List.of("^", "v", "v", "=>", "=>", "<=>"));
        boolean left = quantifiers && !connective.equals("<=>");
        return new Sentence.Joined(connective, formula(depth - 1, left), formula(depth - 1, false));
    }

    private Fact bound() {
        return random.nextBoolean()
                ? new Fact(random.nextBoolean(), pick(List.of("P", "E")), List.of("z"))
                : new Fact(random.nextBoolean(), pick(List.of("Q", "Q", "F")), List.of(term(), "z"));
    }

    private Fact fact() {
        String name = pick(List.of("P", "P", "Q", "Q", "Q", "K", "K", "R", "E", "F"));
        List<String> terms = switch (name) {
            case "R" -> List.of();
            case "P", "E" -> List.of(term());
            case "K" -> List.of(term(), random.nextInt(4) == 0 ? "c" : pick(COLOURS));
            default -> List.of(term(), term());
        };
        return new Fact(random.nextBoolean(), name, terms);
    }

    private String term() {
        return pick(List.of("x", "x", "x", "x", "y", "y", "y", "y", "A", "f(x)"));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public String model() {
        var text = new StringBuilder("thing = {" + String.join(", ", things) + "}\ncolour = {Red, Tan, Jade}\n");
        text.append("P(thing)\nQ(thing, thing)\nR\nK(thing, colour!)\nE(thing)\nF(thing, thing)\nthing f(thing)\n");
        for (int i = 0; i < formulas.size(); i++) {
            text.append(
                    weights.get(i).isInfinite()
                            ? formulas.get(i) + ".\n"
                            : weights.get(i) + " " + formulas.get(i) + "\n");
        }
        return text.toString();
    }

    public String data() {
        var text = new StringBuilder();
        known.forEach((atom, truth) -> text.append((truth ? "" : "!") + atom + "\n"));
        variables.stream()
                .flatMap(List::stream)
                .filter(atom -> !known.containsKey(atom))
                .forEach(atom -> text.append("?" + atom + "\n"));
        function.forEach((argument, value) -> text.append(value + " = f(" + argument + ")\n"));
        return text.toString();
    }

    @Override
    public String toString() {
        return model() + data();
    }
}
