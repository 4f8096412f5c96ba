package dev.hunch.testing;

import dev.hunch.testing.Rule.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Random statements and a small random world. They have negation, comparisons, constants, repeated and unrestricted
 * variables, propositions, empty and full relations, and types with no constant.
 */
public final class RandomCase {
    private static final Map<String, List<String>> OBSERVED = new TreeMap<>(Map.of(
            "rain", List.of(),
            "big", List.of("shop"),
            "near", List.of("shop", "shop"),
            "sells", List.of("shop", "good"),
            "costs", List.of("good", "price"),
            "ships", List.of("shop", "shop", "good"),
            "asks", List.of("shop", "good", "price")));
    private static final List<List<String>> TARGETS = List.of(
            List.of("shop", "good"),
            List.of("shop", "shop"),
            List.of("shop"),
            List.of("shop", "price"),
            List.of("shop", "shop", "good"),
            List.of());

    public final Map<String, List<String>> domains = new TreeMap<>();
    public final Set<String> facts = new TreeSet<>();
    public final List<String> targetTypes;
    public final List<Rule> rules = new ArrayList<>();
    private final Random random;

    public RandomCase(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        domains.put("shop", List.of("s1", "s2", "s3", "s4").subList(0, pick(List.of(1, 2, 3, 3, 4, 4, 4))));
        domains.put("good", List.of("g1", "g2", "g3").subList(0, pick(List.of(0, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3))));
        domains.put("price", List.of("10", "9", "-1.5", "9.0").subList(0, pick(List.of(1, 2, 3, 4, 4))));
        OBSERVED.forEach((name, types) -> {
            double density = pick(List.of(0.0, 0.2, 0.3, 0.4, 0.4, 0.5, 0.5, 0.6, 0.6, 0.7, 0.8, 1.0));
            atoms(name, types).stream()
                    .filter(a -> random.nextDouble() < density)
                    .forEach(facts::add);
        });
        targetTypes = pick(TARGETS);
        for (int n = 1 + random.nextInt(3); n > 0; n--) {
            rules.add(rule());
        }
    }

    private Rule rule() {
        Map<String, String> variables = new LinkedHashMap<>();
        Part resultant = new Part(true, "goal", terms(targetTypes, variables));
        List<Part> conditions = new ArrayList<>();
        for (int n = random.nextInt(5); n > 0; n--) {
            conditions.add(random.nextInt(3) == 0 ? comparison(variables) : atom(random.nextBoolean(), variables));
        }
        List<Part> influents = Stream.generate(() -> atom(true, variables))
                .limit(1 + random.nextInt(3))
                .toList();
        if (random.nextInt(5) == 0) {
            variable(pick(List.copyOf(domains.keySet())), variables);
        }
        return new Rule(variables, conditions, influents, random.nextBoolean(), resultant);
    }

    private Part atom(boolean positive, Map<String, String> variables) {
        String name = pick(List.copyOf(OBSERVED.keySet()));
        return new Part(positive, name, terms(OBSERVED.get(name), variables));
    }

    private Part comparison(Map<String, String> variables) {
        String type = pick(List.of("shop", "shop", "good", "price", "price"));
        String operator =
                pick(type.equals("price") ? List.of("<", "<=", ">", ">=", "!=", "=") : List.of("!=", "!=", "!=", "="));
        List<String> sides = List.of(variable(type, variables), term(type, variables));
        return new Part(true, operator, random.nextBoolean() ? sides : List.of(sides.get(1), sides.get(0)));
    }

    private List<String> terms(List<String> types, Map<String, String> variables) {
        return types.stream().map(type -> term(type, variables)).toList();
    }

    private String term(String type, Map<String, String> variables) {
        boolean constant = random.nextInt(8) == 0 && !domains.get(type).isEmpty();
        return constant ? pick(domains.get(type)) : variable(type, variables);
    }

    private String variable(String type, Map<String, String> variables) {
        String name = Character.toUpperCase(type.charAt(0)) + "v" + random.nextInt(type.equals("shop") ? 3 : 2);
        variables.put(name, type);
        return name;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Every tuple of constants of the given types. */
    public List<List<String>> tuples(List<String> types) {
        List<List<String>> tuples = List.of(List.of());
        for (String type : types) {
            tuples = tuples.stream()
                    .flatMap(start -> domains.get(type).stream()
                            .map(last -> Stream.concat(start.stream(), Stream.of(last))
                                    .toList()))
                    .toList();
        }
        return tuples;
    }

    public List<String> atoms(String name, List<String> types) {
        return tuples(types).stream()
                .map(tuple -> new Part(true, name, tuple).toString())
                .toList();
    }

    public String declarations() {
        var text = new StringBuilder();
        domains.forEach((type, constants) -> text.append(type + " = {" + String.join(", ", constants) + "}\n"));
        OBSERVED.forEach((name, types) -> text.append(new Part(true, name, types) + "\n"));
        return text + new Part(true, "goal", targetTypes).toString() + "\n";
    }

    public String model() {
        return declarations() + rules.stream().map(Rule::toString).collect(Collectors.joining("\n", "CR {\n", "\n}\n"));
    }

    /** The facts, in no useful order. */
    public String data() {
        return facts.stream()
                .sorted(Comparator.comparingInt(fact -> fact.hashCode() * 0x9E3779B9))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** The facts, and a random label for each atom of the target. */
    public String labelledData() {
        return data()
                + atoms("goal", targetTypes).stream()
                        .map(atom -> (isTrue(atom) ? "" : "!") + atom + "\n")
                        .collect(Collectors.joining());
    }

    public boolean isTrue(String targetAtom) {
        return new Random(targetAtom.hashCode() * 7919L + facts.size()).nextInt(5) < 2;
    }

    @Override
    public String toString() {
        return model() + data();
    }
}
