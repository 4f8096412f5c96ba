package dev.hunch.directed.infer;

import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.directed.combine.Combiner;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.combine.Rounding;
import dev.hunch.directed.ground.GroundModel;
import dev.hunch.directed.ground.Instances;
import dev.hunch.learn.Forecast;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Solving;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Template;
import dev.hunch.network.Solver;
import dev.hunch.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A FOCI model with its numbers, and an outer rule for each target. */
public record DirectedModel(FociModel model, OuterRule open, Solving solving) {
    /** Refuses a model that lacks a table, or has a weight that its rule cannot take. */
    public DirectedModel {
        model.dependencies().forEach(dependency -> new Combiner(dependency, CombiningRules.of(dependency, open)));
    }

    public GroundModel ground(Evidence world, Atoms atoms, Progress progress) {
        return new GroundModel(model, world, atoms, progress);
    }

    /** With no label given. */
    public Forecast inferenceTime(GroundModel ground) {
        return SweepTime.of(ground, solving);
    }

    public Marginals predict(GroundModel ground, Labels given, Progress progress) {
        return new DirectedInference(this, ground, given, solving, Solver.Goal.MARGINAL).marginals(progress);
    }

    /** One world from the distribution given the labels, with each atom at 0 or 1. */
    public Marginals draw(GroundModel ground, Labels given) {
        return new DirectedInference(this, ground, given, solving, Solver.Goal.DRAW).draw();
    }

    /** Refuses a label that has the probability 0 given the labels of all its parents, which inference has no need to look at. */
    public void requirePossible(GroundModel ground, Labels given) {
        new DirectedInference(this, ground, given, solving, Solver.Goal.MARGINAL).requirePossible();
    }

    public Optional<Marginals> conditionals(GroundModel ground, Labels labels) {
        return new DirectedInference(this, ground, labels, solving, Solver.Goal.MARGINAL).conditionals();
    }

    /** Of a model in another language, only the numbers that it left to be learned. */
    public List<Parameter> parameters() {
        List<Parameter> all = new ArrayList<>();
        for (Dependency dependency : model.dependencies()) {
            Attribute target = dependency.target();
            boolean whole = !dependency.statements().get(0).isTranslated();
            for (Influence influence : dependency.influences()) {
                String rule = influence.statement().text();
                influence
                        .statement()
                        .weight()
                        .filter(weight -> whole)
                        .ifPresent(weight -> all.add(new Parameter(rule, "weight", weight.value())));
                new TreeMap<>(influence.table()).forEach((row, entry) -> {
                    if (whole || !entry.fixed()) {
                        all.addAll(parameters(rule, influence.rowName(row), target, entry));
                    }
                });
                all.addAll(terms(influence, target));
            }
            dependency
                    .otherwise()
                    .filter(entry -> whole)
                    .ifPresent(entry -> all.addAll(
                            parameters("No statement for " + target.name() + " applies", "otherwise", target, entry)));
        }
        return all;
    }

    /** Its cuts, its slopes and its template's copies. */
    private static List<Parameter> terms(Influence influence, Attribute target) {
        String rule = influence.statement().text();
        List<Parameter> all = new ArrayList<>();
        for (Binning binning : influence.binnings()) {
            for (int i = 0;
                    binning.origin() == Binning.Origin.LEARNED
                            && i < binning.cuts().size();
                    i++) {
                all.add(new Parameter(
                        rule,
                        "cut " + (i + 1) + " of " + binning.number().text(),
                        binning.cuts().get(i).doubleValue()));
            }
        }
        for (Slope slope : influence.slopes()) {
            String number = slope.number().text();
            Slope.Line line = slope.line().orElseThrow();
            all.addAll(parameters(rule, "slope of " + number, target, line.perUnit()));
            all.add(new Parameter(rule, "centre of " + number, line.centre()));
            if (line.missing().stream().anyMatch(term -> term != 0)) {
                all.addAll(parameters(rule, "missing " + number, target, line.missing()));
            }
        }
        for (Template.Copy copy : influence.template().copies()) {
            new TreeMap<>(copy.table())
                    .forEach((row, entry) ->
                            all.addAll(parameters(rule, influence.rowName(copy.constants(), row), target, entry)));
        }
        return all;
    }

    private static List<Parameter> parameters(String rule, String row, Attribute target, Distribution entry) {
        return parameters(rule, row, target, entry.probabilities());
    }

    private static List<Parameter> parameters(String rule, String name, Attribute target, List<Double> byLevel) {
        return IntStream.range(target.isBinary() ? 1 : 0, target.values().size())
                .mapToObj(level -> new Parameter(
                        rule,
                        name
                                + (target.isBinary()
                                        ? ""
                                        : " -> " + target.values().get(level)),
                        byLevel.get(level)))
                .toList();
    }

    Dependency dependency(String target) {
        return model.dependency(target).orElseThrow();
    }

    Combiner combiner(String target) {
        Dependency dependency = dependency(target);
        return new Combiner(dependency, CombiningRules.of(dependency, open));
    }

    Distribution missing(Attribute attribute, Evidence world) {
        Distribution stated = model.missing().get(attribute.name());
        return stated != null ? stated : rate(knownValues(attribute, List.of(world)));
    }

    /** The shares of the values among a predicate's known atoms, with one more of each. */
    public static Distribution rate(double[] knownValues) {
        return Rounding.shares(
                Arrays.stream(knownValues).map(count -> count + 1).toArray());
    }

    /** How many of a predicate's known atoms have each value. */
    public static double[] knownValues(Attribute attribute, List<Evidence> worlds) {
        double[] counts = new double[attribute.values().size()];
        for (Evidence world : worlds) {
            Relation facts = world.relation(attribute.name());
            if (attribute.isBinary()) {
                counts[1] += facts.size();
                counts[0] += world.atomCount(attribute.predicate())
                        - facts.size()
                        - world.unknown()
                                .getOrDefault(attribute.name(), Relation.empty(0))
                                .size();
            } else {
                Domain values = world.domain(attribute.valueType());
                IntStream.range(0, facts.size())
                        .forEach(row -> counts[
                                attribute.values().indexOf(values.name(facts.get(row, attribute.valueArgument())))]++);
            }
        }
        return counts;
    }

    List<Note> notesOnMissingValues(GroundModel ground) {
        return ground.world.unknown().keySet().stream()
                .sorted()
                .filter(name -> !model.missing().containsKey(name))
                .map(name -> new Note(
                        Note.Kind.MODEL,
                        "the model has no line 'missing " + name + " -> ...', so the unknown atoms of '" + name
                                + "' follow its known ones in " + ground.world.name()))
                .toList();
    }

    /** One note for each template that meets constants without a table, among the variables that are predicted. */
    List<Note> notesOnNewConstants(GroundModel ground, IntPredicate predicted) {
        List<Note> notes = new ArrayList<>();
        for (Instances instances :
                ground.graph().instances.stream().flatMap(Optional::stream).toList()) {
            List<Influence> influences =
                    dependency(instances.range().attribute.name()).influences();
            for (int s = 0; s < influences.size(); s++) {
                Influence influence = influences.get(s);
                if (!influence.template().index().keySet().containsAll(instances.constants(s, predicted))) {
                    notes.add(
                            influence.note(
                                    Note.Kind.MODEL,
                                    "some constants of this template have no table, as happens when training never saw them, so they get the rows for '_'"));
                }
            }
        }
        return notes;
    }
}
