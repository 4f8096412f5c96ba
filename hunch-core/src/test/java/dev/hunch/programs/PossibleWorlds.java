package dev.hunch.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A distribution over sets of true atoms, which is built one random choice at a time. */
final class PossibleWorlds {
    private Map<Set<String>, Double> worlds = Map.of(Set.of(), 1.0);

    /** In each world, makes at most one of some atoms true, each with its probability. */
    void choose(Function<Set<String>, List<Map.Entry<String, Double>>> outcomes) {
        Map<Set<String>, Double> next = new HashMap<>();
        worlds.forEach((world, mass) -> {
            double left = 1;
            for (Map.Entry<String, Double> outcome : outcomes.apply(world)) {
                Set<String> more = new HashSet<>(world);
                more.add(outcome.getKey());
                next.merge(more, mass * outcome.getValue(), Double::sum);
                left -= outcome.getValue();
            }
            next.merge(world, left < 1e-14 ? 0 : mass * left, Double::sum);
        });
        next.values().removeIf(mass -> mass == 0);
        worlds = next;
    }

    double probability(String atom) {
        double total = worlds.values().stream().mapToDouble(mass -> mass).sum();
        return worlds.entrySet().stream()
                        .filter(world -> world.getKey().contains(atom))
                        .mapToDouble(Map.Entry::getValue)
                        .sum()
                / total;
    }

    /** Conditions on an atom's truth, unless that is all but impossible. Says whether it did. */
    boolean observe(String atom, boolean truth) {
        boolean possible = (truth ? probability(atom) : 1 - probability(atom)) > 1e-4;
        if (possible) {
            worlds.keySet().removeIf(world -> world.contains(atom) != truth);
        }
        return possible;
    }

    /** Checks that the model, and the FOCI that it translates to, give just these atoms, with their probabilities here. */
    void assertInferred(Model model, World world, Collection<String> atoms) {
        var hunch = new Hunch(
                Settings.builder().threads(1).method(Settings.Method.EXACT).build());
        for (Model own : List.of(model, Model.parse("translated.foci", hunch.translate(model, "foci", List.of())))) {
            List<Prediction> predictions = hunch.infer(own, world);
            assertThat(predictions)
                    .as(own.text())
                    .extracting(Prediction::atom)
                    .containsExactlyInAnyOrderElementsOf(atoms);
            predictions.forEach(one -> assertThat(one.probability())
                    .as("%s in%n%s", one.atom(), own.text())
                    .isCloseTo(probability(one.atom()), within(1e-9)));
        }
    }

    /** Each way to give the variables objects. */
    static List<Map<String, String>> bindings(Collection<String> variables, List<String> objects) {
        List<Map<String, String>> all = List.of(Map.of());
        for (String variable : variables) {
            all = all.stream()
                    .flatMap(start -> objects.stream().map(object -> with(start, variable, object)))
                    .toList();
        }
        return all;
    }

    static Map<String, String> with(Map<String, String> binding, String variable, String object) {
        Map<String, String> more = new HashMap<>(binding);
        more.put(variable, object);
        return more;
    }
}
