package dev.hunch.directed.ground;

import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.network.Variables;
import dev.hunch.text.Excerpt;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A directed model in one world, with no labels, for people to read. */
public record GraphText(GroundModel ground) {
    /** For each target, the plan that counts its instances. */
    public List<String> plan() {
        List<String> lines = new ArrayList<>();
        ground.graph().instances.stream()
                .flatMap(Optional::stream)
                .forEach(instances -> lines.addAll(Excerpt.under(
                        "the instances of " + instances.range().attribute.name() + " whose influents are all known",
                        instances.plan())));
        return Lists.concat(lines, denseNotes());
    }

    /** Each variable, its parents, and the table rows on which it has instances whose influents are all known. */
    public List<String> network() {
        int size = ground.variables.size();
        List<String> lines = Excerpt.under(Words.count(size, "variable"), Excerpt.of(size, this::variable));
        return Lists.concat(lines, denseNotes());
    }

    private List<String> denseNotes() {
        DenseStatements dense = ground.graph().dense;
        return ground.model.influences().stream()
                .filter(influence -> dense != null && dense.statements.contains(influence))
                .map(influence ->
                        influence.place() + " is dense, so its instances are counted on bits and never stored")
                .toList();
    }

    private String variable(int variable) {
        Variables variables = ground.variables;
        int[] parents = ground.graph().parents(variable);
        return variables.text(ground.world, variable)
                + (parents.length == 0
                        ? ""
                        : "  parents "
                                + String.join(
                                        " ", Excerpt.of(parents.length, i -> variables.text(ground.world, parents[i]))))
                + ground.graph()
                        .instances
                        .get(variables.indexOfRange(variable))
                        .map(instances -> counts(instances, variable))
                        .orElse("  missing value");
    }

    private String counts(Instances instances, int variable) {
        double[] counts = instances.knownCounts(variable);
        var text = new StringBuilder();
        int entry = 0;
        for (Influence influence : instances.dependency.influences()) {
            for (int row = 0; row < influence.rows(); row++, entry++) {
                if (counts[entry] > 0) {
                    text.append("  [" + Words.number(counts[entry]) + " on row " + influence.rowName(row) + " of "
                            + influence.place() + "]");
                }
            }
        }
        return text.toString();
    }
}
