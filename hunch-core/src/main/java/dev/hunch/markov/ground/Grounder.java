package dev.hunch.markov.ground;

import dev.hunch.common.InputException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.Feature;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.network.Variables;
import dev.hunch.query.CountRows;
import dev.hunch.query.Engine;
import dev.hunch.run.Memory;
import dev.hunch.run.Progress;
import dev.hunch.run.TooLarge;
import dev.hunch.text.Excerpt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Grounds a model in a world: it drops what the evidence decides, and merges equal ground clauses. */
public final class Grounder {
    /** Up to this many unit clauses on a predicate are counted in one pass. More come from '+' variables, and each of those bears on few atoms. */
    private static final int DENSE_UNITS = 128;

    /** What a ground clause and each of its slots cost, from grounding to the end of inference. */
    private static final int BYTES_PER_CLAUSE = 110;

    private static final int BYTES_PER_SLOT = 24;

    private final Schema schema;
    private final Evidence world;
    private final Variables variables;

    /** The predicates that have unknown atoms. */
    private final Set<String> unknown;

    private final RowBuilder tree = new RowBuilder();
    private final NetworkBuilder network;
    private final DenseClauses dense;
    private final List<Supplier<List<String>>> plans = new ArrayList<>();

    private Grounder(Schema schema, Evidence world, Atoms atoms) {
        this.schema = schema;
        this.world = world;
        variables = new Variables(
                world,
                atoms,
                schema.predicates().stream()
                        .map(predicate ->
                                predicate.isBlock() ? new Attribute(predicate, List.of()) : Attribute.binary(predicate))
                        .toList());
        unknown = variables.atoms.parts().stream()
                .filter(part -> part.atoms().size() > 0)
                .map(part -> part.predicate().name())
                .collect(Collectors.toSet());
        network = new NetworkBuilder(variables.firstSlots(), tree);
        dense = new DenseClauses(world, schema, variables);
    }

    /**
     * Grounds the clauses whose weights {@code matter}, with the given atoms unknown.
     *
     * @param countDense whether dense clauses may be left without groundings
     */
    public static GroundMln ground(
            ClauseForm model,
            Predicate<Weight> matter,
            boolean countDense,
            Evidence world,
            Atoms atoms,
            Progress progress) {
        return new Grounder(model.schema(), world, atoms).ground(model, matter, countDense, progress);
    }

    /** The plans by which all the clauses are grounded, for people to read. */
    public static List<String> plan(ClauseForm model, boolean countDense, Evidence world, Atoms atoms) {
        var grounder = new Grounder(model.schema(), world, atoms);
        grounder.ground(model, weight -> true, countDense, Progress.none());
        return grounder.plans.stream().flatMap(plan -> plan.get().stream()).toList();
    }

    private GroundMln ground(ClauseForm model, Predicate<Weight> matter, boolean countDense, Progress progress) {
        List<OpenClause> clauses = clauses(model, world, unknown)
                .filter(clause -> clause.isListed() || matter.test(clause.weight()))
                .toList();
        Evidence possible = world.plus(variables.atoms);
        addAll(
                countDense
                        ? clauses.stream()
                                .flatMap(clause -> unlessDense(clause, possible))
                                .toList()
                        : clauses,
                possible,
                progress);
        List<Atoms.Part> clustered = variables.atoms.parts().stream()
                .filter(part -> clauses.stream().anyMatch(clause -> clause.clusters(part.predicate())))
                .toList();
        RowBuilder.Built rows = tree.build(model.plainWeights());
        return new GroundMln(
                network.build(),
                rows.tree(),
                variables,
                world,
                new UsedWeights(model.weights(), rows.indexes()),
                dense,
                clustered);
    }

    /** The clauses that have an unknown literal. */
    static Stream<OpenClause> undecided(ClauseForm model, Evidence world, Set<String> unknown) {
        return clauses(model, world, unknown).filter(clause -> !clause.open().isEmpty());
    }

    private static Stream<OpenClause> clauses(ClauseForm model, Evidence world, Set<String> unknown) {
        List<Weight> weights = model.weights();
        return model.features(world).stream()
                .flatMap(feature -> Flattening.of(feature)
                        .map(flat -> OpenClause.of(flat.clause(), flat, weights.get(feature.weight()), unknown))
                        .stream())
                .filter(clause -> clause.weight().isHard() || !clause.open().isEmpty());
    }

    /**
     * Queries that count the groundings which bear on each atom, if the atoms are independent. They are not if a clause has
     * two unknown literals. Nor may a hard clause force an atom to be true, since only one atom of a group is grounded and the
     * others would count as false. Counts say nothing of numbers, nor of a template's copies.
     */
    public static Optional<List<Query>> questions(ClauseForm model, Evidence world, Set<String> targets) {
        Set<String> unknown = new HashSet<>(targets);
        unknown.addAll(world.unknown().keySet());
        List<OpenClause> clauses = undecided(model, world, unknown).toList();
        return clauses.stream()
                        .allMatch(clause -> clause.open().size() == 1
                                && clause.feature().isUniform()
                                && !(clause.weight().isHard()
                                        && clause.open().get(0).positive()))
                ? Optional.of(clauses.stream().map(OpenClause::perAtom).toList())
                : Optional.empty();
    }

    /** What is left to store of a clause, once any dense part of it is taken out. */
    private Stream<OpenClause> unlessDense(OpenClause clause, Evidence possible) {
        if (!isDense(clause, possible)) {
            return Stream.of(clause);
        }
        List<OpenClause> stored = new ArrayList<>();
        for (Clause part : DenseClauses.split(clause.clause(), Clause.variables(clause.open()))) {
            OpenClause open = OpenClause.of(part, clause.feature(), clause.weight(), unknown);
            if (!isDense(open, possible)
                    || !dense.add(
                            open,
                            tree.extend(
                                    0, open.feature().weight(), open.feature().coefficient()))) {
                stored.add(open);
            } else {
                plans.add(() -> List.of(open.text() + " is dense, so it is counted on bits and never stored"));
            }
        }
        return stored.stream();
    }

    private boolean isDense(OpenClause clause, Evidence possible) {
        return dense.suits(
                clause,
                groundings -> new ClauseInstances(clause, schema, world, possible, variables).exceeds(groundings));
    }

    private void addAll(List<OpenClause> clauses, Evidence possible, Progress progress) {
        List<OpenClause> rest =
                new ArrayList<>(clauses.stream().filter(c -> !c.isSoftUnit()).toList());
        List<Runnable> together = new ArrayList<>();

        for (Atoms.Part part : variables.atoms.parts()) {
            String name = part.predicate().name();

            List<OpenClause> units = clauses.stream()
                    .filter(clause ->
                            clause.isSoftUnitOf(name) && clause.feature().isUniform())
                    .toList();
            List<OpenClause> valued = clauses.stream()
                    .filter(clause ->
                            clause.isSoftUnitOf(name) && !clause.feature().isUniform())
                    .toList();
            Predicate<OpenClause> sparse = clause -> units.size() > DENSE_UNITS && clause.namesConstants();
            units.stream().filter(sparse).forEach(rest::add);
            together.add(
                    () -> addUnits(part, units.stream().filter(sparse.negate()).toList()));
            together.add(() -> addValuedUnits(part, valued));
        }

        List<ClauseInstances> each = rest.stream()
                .map(clause -> new ClauseInstances(clause, schema, world, possible, variables))
                .toList();
        refuseIfTooLarge(rest, each);
        together.forEach(Runnable::run);
        each.forEach(instances -> plans.add(instances::plan));
        for (int i = 0; i < each.size(); i++) {
            progress.accept((i + 1.0) / (each.size() + 1));
            try {
                each.get(i).addTo(network);
            } catch (TooLarge e) {
                throw tooLarge(rest.get(i), Memory.rowLimit());
            }
        }
    }

    /** Counts all the clauses for each atom in one pass. Atoms with equal counts get one row. */
    private void addUnits(Atoms.Part part, List<OpenClause> units) {
        var queries = units.stream().map(OpenClause::perAtom).toList();
        CountRows counts = new Engine(world, schema).count(part.predicate(), part.atoms(), queries);
        if (!units.isEmpty()) {
            plans.add(() -> Excerpt.under(
                    "the clauses whose one unknown atom is of "
                            + part.predicate().name(),
                    new Engine(world, schema).plan(part.predicate(), part.atoms(), queries)));
        }
        int[] rows = new int[counts.distinct()];
        for (int distinct = 0; distinct < rows.length; distinct++) {
            long[] row = counts.row(distinct);
            for (int i = 0; i < row.length; i++) {
                Feature feature = units.get(i).feature();
                double sign = units.get(i).open().get(0).positive() ? -1 : 1;
                rows[distinct] = tree.extend(rows[distinct], feature.weight(), sign * feature.coefficient() * row[i]);
            }
        }
        for (int atom = 0; atom < counts.atoms(); atom++) {
            int slot = variables.slotOf(part.first() + atom);
            if (slot != Variables.FALSE) {
                network.setRow(slot, rows[counts.rowOf(atom)]);
            }
        }
    }

    /** Each atom gets one sparse row for all the clauses. */
    private void addValuedUnits(Atoms.Part part, List<OpenClause> clauses) {
        List<ValuedUnit> units = new ArrayList<>();
        for (OpenClause clause : clauses) {
            try {
                units.add(new ValuedUnit(clause, schema, world, part.atoms()));
            } catch (TooLarge e) {
                throw tooLarge(clause, Memory.rowLimit());
            }
        }
        units.forEach(unit -> plans.add(unit.plan()));
        int[] ids = new int[part.atoms().arity()];
        for (int atom = 0; !units.isEmpty() && atom < part.atoms().size(); atom++) {
            int slot = variables.slotOf(part.first() + atom);
            if (slot != Variables.FALSE) {
                part.atoms().copy(atom, ids);
                units.forEach(unit -> unit.addTo(tree, ids));
                network.closeRow(slot);
            }
        }
    }

    private void refuseIfTooLarge(List<OpenClause> clauses, List<ClauseInstances> groundings) {
        double bytes = 0;
        double most = 0;
        int largest = 0;
        for (int i = 0; i < clauses.size(); i++) {
            double size;
            try {
                size = groundings.get(i).estimate();
            } catch (TooLarge e) {
                size = Memory.rowLimit();
            }
            if (size >= Memory.rowLimit()) {
                throw tooLarge(clauses.get(i), size);
            }
            if (clauses.get(i).open().size() > 1) {
                bytes += size
                        * (BYTES_PER_CLAUSE + BYTES_PER_SLOT * groundings.get(i).slotsEach());
                largest = size > most ? i : largest;
                most = Math.max(most, size);
            }
            if (bytes > Math.min((double) Memory.heap(), (double) BYTES_PER_SLOT * Integer.MAX_VALUE / 2)) {
                throw tooLarge(clauses.get(largest), most);
            }
        }
    }

    private InputException tooLarge(OpenClause clause, double size) {
        return clause.weight()
                .error(
                        String.format(
                                Locale.ROOT,
                                "the ground network of %s does not fit in memory: this formula alone gives %s%.2g ground clauses",
                                world.name(),
                                size == Memory.rowLimit() ? "more than " : "about ",
                                size),
                        TooLarge.advice());
    }
}
