package dev.hunch.derive;

import static dev.hunch.testing.Coverage.cover;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.testing.Enumeration;
import dev.hunch.testing.Operators;
import dev.hunch.testing.Rule.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random definitions against the naive fixed point. */
class DatalogTest {
    private static final List<String> NODES = List.of("-1", "2", "9", "10");
    private static final List<String> VARIABLES = List.of("A", "B", "C");
    private static final List<Map<String, String>> BINDINGS = IntStream.range(0, 64)
            .mapToObj(i -> Map.of("A", NODES.get(i % 4), "B", NODES.get(i / 4 % 4), "C", NODES.get(i / 16)))
            .toList();

    /** Stratum 0 is observed. */
    private record Name(String text, int arity, int stratum) {}

    private static final List<Name> NAMES = List.of(
            new Name("edge", 2, 0),
            new Name("link", 2, 0),
            new Name("start", 1, 0),
            new Name("path", 2, 1),
            new Name("seen", 1, 1),
            new Name("near", 2, 2),
            new Name("far", 2, 2),
            new Name("any", 0, 2),
            new Name("last", 1, 3));

    private record Definition(int stratum, Part head, List<Part> body) {
        @Override
        public String toString() {
            return head + " :- " + body.stream().map(Part::toString).collect(joining(", ")) + ".";
        }
    }

    private Random random = new Random(0);

    @Property(tries = 120, seed = "41", shrinking = ShrinkingMode.OFF)
    void derivedFactsAreTheLeastModel(@ForAll long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        List<Definition> definitions = new ArrayList<>();
        Set<String> facts = new TreeSet<>();
        var model = new StringBuilder("node = {-1, 2, 9, 10} goal(node)\n");
        for (Name name : NAMES) {
            model.append(new Part(true, name.text(), Collections.nCopies(name.arity(), "node")) + "\n");
            for (int n = name.stratum() == 0 ? 3 * name.arity() : random.nextInt(8) / 7; n > 0; n--) {
                facts.add(atom(name, true, NODES).toString());
            }
            for (int n = name.stratum() == 0 ? 0 : 2 + random.nextInt(2); n > 0; n--) {
                definitions.add(definition(name, n == 1));
            }
        }
        Collections.shuffle(definitions, random);
        definitions.forEach(definition -> model.append(definition + "\n"));
        model.append("If {} then last(X) Qinf goal(X).");
        String data = String.join("\n", facts);
        List<String> actual = new Hunch(Settings.defaults())
                .derive(Model.parse("rules.foci", model.toString()), List.of(World.parse("facts", data)))
                .get(0);

        int longest = 0;
        boolean negated = false;
        for (int stratum = 1; stratum <= 3; stratum++) {
            int rounds = 0;
            while (facts.addAll(consequences(definitions, stratum, facts, true))) {
                rounds++;
            }
            longest = Math.max(longest, rounds);
            negated |= !facts.containsAll(consequences(definitions, stratum, facts, false));
        }
        assertThat(actual).as("%s%n%s", model, data).containsExactlyInAnyOrderElementsOf(facts);
        cover("three rounds or more", longest >= 3, 25);
        cover("a negation matters", negated, 40);
    }

    private Definition definition(Name head, boolean base) {
        List<Part> body = new ArrayList<>();
        List<String> terms = Stream.of(VARIABLES, VARIABLES, VARIABLES, List.of(pick(NODES)))
                .flatMap(List::stream)
                .toList();
        for (int n = 1 + random.nextInt(2); n > 0; n--) {
            int stratum = base || n > 1 ? random.nextInt(head.stratum() + (base ? 0 : 1)) : head.stratum();
            body.add(atom(
                    pick(NAMES.stream()
                            .filter(name -> name.stratum() == stratum)
                            .toList()),
                    true,
                    terms));
        }
        List<String> safe = new ArrayList<>(
                body.stream().flatMap(part -> part.terms().stream()).toList());
        if (!safe.contains("C") || random.nextInt(8) == 0) {
            body.add(
                    !safe.contains("A") || random.nextBoolean()
                            ? new Part(true, "node", List.of("C"))
                            : new Part(true, "=", List.of("C", "A")));
            safe.add("C");
        }
        if (random.nextInt(3) == 0) {
            body.add(atom(
                    pick(NAMES.stream()
                            .filter(name -> name.stratum() < head.stratum())
                            .toList()),
                    false,
                    safe));
        }
        if (random.nextInt(3) == 0) {
            body.add(new Part(true, pick(List.of("<", "<=", "=", "!=", ">=", ">")), List.of(pick(safe), "C")));
        }
        Collections.shuffle(body, random);
        return new Definition(head.stratum(), atom(head, true, safe), body);
    }

    private Part atom(Name name, boolean positive, List<String> terms) {
        return new Part(
                positive,
                name.text(),
                Stream.generate(() -> pick(terms)).limit(name.arity()).toList());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> consequences(List<Definition> all, int stratum, Set<String> facts, boolean negation) {
        return all.stream()
                .filter(definition -> definition.stratum() == stratum)
                .flatMap(definition -> BINDINGS.stream()
                        .filter(binding -> definition.body().stream()
                                .allMatch(part -> (!negation && !part.positive()) || holds(part, binding, facts)))
                        .map(binding -> Enumeration.ground(definition.head(), binding)))
                .toList();
    }

    private static boolean holds(Part part, Map<String, String> binding, Set<String> facts) {
        if (Character.isLetter(part.name().charAt(0))) {
            return part.name().equals("node") || facts.contains(Enumeration.ground(part, binding)) == part.positive();
        }
        int[] sides = part.terms().stream()
                .mapToInt(term -> Integer.parseInt(binding.getOrDefault(term, term)))
                .toArray();
        return Operators.holds(sides[0], part.name(), sides[1]);
    }
}
