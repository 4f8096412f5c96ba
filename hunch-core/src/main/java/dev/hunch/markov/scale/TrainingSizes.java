package dev.hunch.markov.scale;

import dev.hunch.common.Note;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.SizeRange;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.Feature;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.text.Words;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The sizes that a learned model can be trusted at, and the warning for a world beyond them. */
public final class TrainingSizes {
    /** A plain weight is trusted up to this factor beyond the training sizes. */
    private static final double REACH = 2;

    private TrainingSizes() {}

    /** The predicates that have unknown atoms in learning. */
    public static List<String> open(List<Examples> worlds) {
        return worlds.stream()
                .flatMap(world -> Stream.concat(
                        world.atoms().predicates().stream().map(Predicate::name),
                        world.world().unknown().keySet().stream()))
                .distinct()
                .toList();
    }

    /** The sizes of the types on which the learned probabilities hang. */
    public static List<SizeRange> of(ClauseForm model, List<Examples> worlds, Set<String> open) {
        Set<String> types = new TreeSet<>();
        // One constant stands for all under EXIST, which is enough to see the variables by.
        for (Feature feature : model.features(worlds.get(0).world(), type -> List.of(""))) {
            Weight weight = model.weights().get(feature.weight());
            if (weight.kind() == WeightedFormula.Kind.SOFT) {
                weight.sizing().ifPresent(term -> term.sizes().forEach(size -> types.add(size.type())));
                unbounded(feature, open).forEach(types::add);
            }
        }
        return types.stream()
                .map(type -> {
                    IntSummaryStatistics sizes = worlds.stream()
                            .mapToInt(world -> world.world().domain(type).size())
                            .summaryStatistics();
                    return new SizeRange(type, sizes.getMin(), sizes.getMax());
                })
                .toList();
    }

    /**
     * The types of the variables over which an unknown atom is in ever more groundings. A variable is bounded if it needs a fact of the
     * evidence, as y does in {@code Friends(x, y) ^ Smokes(y) => Smokes(x)} with known friends.
     */
    private static Stream<String> unbounded(Feature feature, Set<String> open) {
        Clause clause = feature.clause();
        List<Atom> atoms = Clause.atoms(clause.literals());
        Set<String> bounded = new HashSet<>();
        feature.template()
                .ifPresent(
                        template -> bounded.addAll(template.copies().formula().perConstant()));
        atoms.stream()
                .filter(atom -> !open.contains(atom.predicate())
                        && !atom.positive()
                        && atom.variables().size() > 1)
                .forEach(atom -> bounded.addAll(atom.variables()));
        return clause.types().entrySet().stream()
                .filter(variable -> !bounded.contains(variable.getKey())
                        && atoms.stream()
                                .anyMatch(atom -> open.contains(atom.predicate())
                                        && !atom.variables().contains(variable.getKey())))
                .map(variable -> variable.getValue());
    }

    /** A learned function of a size is trusted only between the sizes that it was fitted to. */
    public static List<Note> warnings(List<SizeRange> ranges, MarkovModel model, Evidence world) {
        List<String> followed = model.formulas().stream()
                .flatMap(formula -> formula.factor().stream())
                .flatMap(factor -> factor.sizes().stream())
                .map(NumericTerm.Size::type)
                .toList();
        return ranges.stream()
                .filter(range -> world.domains().containsKey(range.type()))
                .flatMap(range -> {
                    int size = world.domain(range.type()).size();
                    boolean adaptive = followed.contains(range.type());
                    double reach = adaptive ? 1 : REACH;
                    String text = "it has " + Words.count(size, "constant") + " of the type " + range.type()
                            + ", and the model was learned on " + range.span() + "; "
                            + (adaptive
                                    ? "its weights are extrapolated, so the probabilities may be far off"
                                    : "plain weights do not carry that far, so the probabilities may be far off;"
                                            + " learn with --scale domain or --scale adaptive");
                    return size > reach * range.most() || size * reach < range.least()
                            ? Stream.of(new Note(Note.Kind.WARNING, world.name(), text))
                            : Stream.empty();
                })
                .toList();
    }
}
