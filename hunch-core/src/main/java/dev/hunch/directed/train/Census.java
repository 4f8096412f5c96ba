package dev.hunch.directed.train;

import dev.hunch.data.Evidence;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.Instances;
import dev.hunch.directed.infer.DirectedModel;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Training;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Template;
import dev.hunch.network.Variables;
import dev.hunch.optimize.Vectors;
import dev.hunch.run.Shares;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What must be known of all the training worlds before the examples of one can be counted.
 *
 * @param values for each predicate that has unknown atoms and no stated rate: how many known atoms have each value
 * @param constants those at which a training example has an instance of a template
 */
record Census(Map<String, double[]> values, Set<Census.Constants> constants) implements Serializable {
    record Constants(String target, int statement, List<String> tuple) implements Serializable {}

    static Census of(Shares<Grounded<DirectedLearner, GroundModel>> shares) {
        Set<String> unknown = Set.copyOf(shares.gather(own -> own.groundings().stream()
                .flatMap(ground -> ground.world.unknown().keySet().stream())
                .filter(name -> !own.learner().model().missing().containsKey(name))
                .distinct()
                .toList()));
        var all = new Census(new HashMap<>(), new HashSet<>());
        for (Census part : shares.ask(own -> ofShare(own, unknown))) {
            part.values.forEach((name, counts) ->
                    Vectors.add(all.values.computeIfAbsent(name, key -> new double[counts.length]), 1, counts));
            all.constants.addAll(part.constants);
        }
        return all;
    }

    private static Census ofShare(Grounded<DirectedLearner, GroundModel> share, Set<String> unknown) {
        FociModel model = share.learner().model();
        List<Evidence> evidence =
                share.groundings().stream().map(ground -> ground.world).toList();
        var census = new Census(new HashMap<>(), new HashSet<>());
        unknown.forEach(name -> census.values.put(name, DirectedModel.knownValues(model.attribute(name), evidence)));
        for (Dependency dependency : model.dependencies()) {
            if (hasTemplate(dependency)) {
                share.worlds().forEach(world -> census.addConstants(share.learner(), dependency, world));
            }
        }
        return census;
    }

    private static boolean hasTemplate(Dependency dependency) {
        return dependency.influences().stream()
                .anyMatch(influence -> !influence.template().isEmpty());
    }

    private void addConstants(DirectedLearner learner, Dependency dependency, Training<GroundModel> world) {
        int[] levels = world.grounding().levels(world.labels());
        Instances instances = learner.instances(dependency, world.grounding(), levels);
        for (int s = 0; s < dependency.influences().size(); s++) {
            for (List<String> tuple : instances.constants(s, variable -> levels[variable] != Variables.UNKNOWN)) {
                constants.add(new Constants(dependency.target().name(), s, List.copyOf(tuple)));
            }
        }
    }

    /** A rate for each predicate that has unknown atoms in training, unless the model gives one. */
    Map<String, Distribution> missing(FociModel model) {
        Map<String, Distribution> missing = new HashMap<>(model.missing());
        values.forEach((name, counts) -> missing.put(name, DirectedModel.rate(counts)));
        return missing;
    }

    /** Gives each template an empty copy for each tuple of constants that a training example has. */
    Dependency withConstants(Dependency dependency) {
        if (!hasTemplate(dependency)) {
            return dependency;
        }
        List<Influence> influences = new ArrayList<>();
        for (Influence influence : dependency.influences()) {
            List<Template.Copy> copies = constants.stream()
                    .filter(seen ->
                            seen.target.equals(dependency.target().name()) && seen.statement == influences.size())
                    .map(Constants::tuple)
                    .sorted(Comparator.comparing(tuple -> String.join(",", tuple)))
                    .map(tuple -> new Template.Copy(tuple, Map.of()))
                    .toList();
            influences.add(
                    influence.withTerms(influence.slopes(), influence.template().with(copies)));
        }
        return dependency.with(influences);
    }
}
