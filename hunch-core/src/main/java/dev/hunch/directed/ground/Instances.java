package dev.hunch.directed.ground;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import dev.hunch.directed.combine.Counts;
import dev.hunch.directed.combine.Structure;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import dev.hunch.network.Variables;
import dev.hunch.query.CountRows;
import dev.hunch.query.Engine;
import dev.hunch.run.Memory;
import dev.hunch.run.Progress;
import dev.hunch.run.TooLarge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The instances of one target's statements, for each of its variables. Those whose influents are known are only counted.
 * Those with an open influent are stored, and find their row once the open variables have levels. So are all those of
 * a logistic table, with their numbers and constants.
 */
public final class Instances {
    /** In place of a level to test for: the influent's case is the level of the variable that it reads. */
    private static final int ANY = -1;

    final Dependency dependency;
    private final Uncertainty uncertainty;
    private final Variables.Range range;
    private final List<Query> queries = new ArrayList<>();
    private final CountRows known;
    private final double[][] knownCounts;

    /**
     * The stored instances, one after another. Each starts with the table entry that it has when all its open influents are
     * on their first case, and the number of those influents. Three numbers follow for each: the variable or aggregate that
     * it reads, the level that it tests for (or {@link #ANY}), and how many entries apart its cases lie.
     */
    private final IntArrayList code = new IntArrayList();

    private final IntArrayList offsets = new IntArrayList();
    private final DoubleArrayList copies = new DoubleArrayList();

    /** A variable's instances form a linked list. This has each list's head, or -1, and {@link #previous} has the links. */
    private final int[] last;

    private final IntArrayList previous = new IntArrayList();

    private final BitSet withParents = new BitSet();

    private final int[] starts;
    private final boolean anyListed;

    /** By instance, if any table is logistic: its statement or, if that is not logistic, −1; its constants; its first number. */
    private final IntArrayList details = new IntArrayList();

    private final DoubleArrayList numbers = new DoubleArrayList();

    /** By statement: the tuples of constants that its instances have, numbered. */
    private final List<Map<List<String>, Integer>> constants = new ArrayList<>();

    /** Leaves out the statements that are {@code countedElsewhere}. */
    Instances(Dependency dependency, Uncertainty uncertainty, Set<Influence> countedElsewhere, Progress progress) {
        this.dependency = dependency;
        this.uncertainty = uncertainty;
        anyListed = dependency.hasLogisticTable();
        range = uncertainty.variables.range(dependency.target().name()).orElseThrow();
        boolean anyOpen =
                dependency.influents().anyMatch(i -> uncertainty.open(i).isPresent());
        last = new int[anyOpen || anyListed ? range.keys.size() : 0];
        Arrays.fill(last, -1);
        starts = Structure.tableStarts(dependency);

        var entries = new IntArrayList();
        for (int s = 0; s < dependency.influences().size(); s++) {
            Influence influence = dependency.influences().get(s);
            constants.add(new HashMap<>());
            for (Query variant : countedElsewhere.contains(influence) ? List.<Query>of() : influence.instances()) {
                for (int row = 0; !influence.isLogistic() && row < influence.rows(); row++) {
                    queries.add(variant.and(literals(influence, row, 0)));
                    entries.add(starts[s] + row);
                }
                storeOpen(s, variant);
            }
        }
        known = new Engine(uncertainty.world(), uncertainty.schema())
                .count(dependency.target().keys(""), range.keys, queries, progress);
        knownCounts = new double[known.distinct()][starts[starts.length - 1]];
        for (int row = 0; row < knownCounts.length; row++) {
            for (int query = 0; query < entries.size(); query++) {
                knownCounts[row][entries.get(query)] += (double) known.get(row, query);
            }
        }
    }

    /** What holds when the influents in a mask are open, and the others have their cases in a row. */
    private List<Literal> literals(Influence influence, int row, int mask) {
        List<Literal> literals = new ArrayList<>();
        for (int i = 0; i < influence.influents().size(); i++) {
            Cases influent = influence.influents().get(i);
            boolean isOpen = ((mask >> i) & 1) == 1;
            Atom own = influence.literals(row).get(i);
            if (!isOpen) {
                literals.add(own);
            }
            // No fact is true of an open variable, so only a negation, or an aggregate, must rule those out.
            if (isOpen || !own.positive() || !own.predicate().equals(influent.source())) {
                uncertainty
                        .open(influent)
                        .ifPresent(
                                open -> literals.add(new Atom(open.relation(), influent.keys(), isOpen, own.place())));
            }
        }
        return literals;
    }

    private void storeOpen(int statement, Query variant) {
        Influence influence = dependency.influences().get(statement);
        List<Cases> influents = influence.influents();
        int openable = IntStream.range(0, influents.size())
                .filter(i -> uncertainty.open(influents.get(i)).isPresent())
                .map(i -> 1 << i)
                .sum();
        for (int mask = openable;
                mask >= (influence.isLogistic() ? 0 : 1);
                mask = mask == 0 ? -1 : (mask - 1) & openable) {
            int own = mask;
            int[] open = IntStream.range(0, influents.size())
                    .filter(i -> ((own >> i) & 1) == 1)
                    .toArray();
            for (int row = 0; row < influence.rows(); row++) {
                int current = row;
                if (Arrays.stream(open).allMatch(i -> influence.caseOf(i, current) == 0)) {
                    try {
                        store(statement, variant.and(literals(influence, row, mask)), open, starts[statement] + row);
                    } catch (TooLarge e) {
                        throw influence.error(
                                "the instances of this statement "
                                        + (own == 0 ? "" : "that have an unknown influent ")
                                        + "do not fit in memory",
                                TooLarge.advice());
                    }
                }
            }
        }
    }

    /** Lists the resultant's keys beside those of each open influent, and beside any value that it tests for. */
    private void store(int statement, Query query, int[] open, int entry) {
        Influence influence = dependency.influences().get(statement);
        List<Cases> influents =
                Arrays.stream(open).mapToObj(influence.influents()::get).toList();
        List<Term> terms = new ArrayList<>(InstanceValues.termsOf(influence));
        for (Cases influent : influents) {
            terms.addAll(influent.keys());
            influent.tested().ifPresent(terms::add);
        }
        var found = new InstanceValues(
                uncertainty.world(), uncertainty.schema(), range.attribute, range.keys, query, terms);
        int[] owners = found.owners();
        int[][] sources =
                influents.stream().map(influent -> sources(influent, found)).toArray(int[][]::new);
        int[][] tests =
                influents.stream().map(influent -> tests(influent, found)).toArray(int[][]::new);
        int[] strides = Arrays.stream(open).map(influence::stride).toArray();
        for (int row = 0; row < found.size(); row++) {
            previous.add(last[owners[row]]);
            last[owners[row]] = offsets.size();
            offsets.add(code.size());
            copies.add((double) found.times(row));
            code.add(entry, open.length);
            for (int i = 0; i < open.length; i++) {
                code.add(sources[i][row], tests[i][row], strides[i]);
                withParents.set(owners[row]);
            }
        }
        if (anyListed) {
            storeDetails(statement, found);
        }
        if (offsets.size() > Memory.rowLimit()) {
            throw new TooLarge();
        }
    }

    private int[] sources(Cases influent, InstanceValues found) {
        Uncertainty.Open open = uncertainty.open(influent).orElseThrow();
        List<String> types = uncertainty.schema().predicate(open.relation()).types();
        return Arrays.stream(found.find(open.keys(), influent.keys(), types))
                .map(open.source())
                .toArray();
    }

    /** The level that makes the influent true, or {@link #ANY}. */
    private int[] tests(Cases influent, InstanceValues found) {
        Optional<Variables.Range> source = uncertainty.variables.range(influent.source());
        if (influent.tested().isPresent()) {
            int[] levelsOfIds = source.orElseThrow().levelsOfIds(uncertainty.world());
            return Arrays.stream(found.ids(
                            influent.tested().get(), source.get().attribute.valueType()))
                    .map(id -> levelsOfIds[id])
                    .toArray();
        }
        int[] tests = new int[found.size()];
        Arrays.fill(tests, source.filter(own -> own.attribute.isBinary()).isPresent() ? 1 : ANY);
        return tests;
    }

    private void storeDetails(int statement, InstanceValues found) {
        Influence influence = dependency.influences().get(statement);
        Map<List<String>, Integer> known = constants.get(statement);
        List<List<String>> own = found.constants(influence.template());
        double[][] columns = influence.slopes().stream()
                .map(slope -> found.numbers(slope.number()))
                .toArray(double[][]::new);
        for (int row = 0; row < found.size(); row++) {
            details.add(
                    influence.isLogistic() ? statement : -1,
                    influence.template().isEmpty() ? -1 : known.computeIfAbsent(own.get(row), key -> known.size()),
                    numbers.size());
            for (double[] column : columns) {
                numbers.add(column[row]);
            }
        }
    }

    public Variables.Range range() {
        return range;
    }

    /** Variables that have no parents, and are of one kind, have the same counts. */
    public int kind(int variable) {
        return anyListed ? variable - range.first : known.rowOf(variable - range.first);
    }

    public int kinds() {
        return anyListed ? range.keys.size() : knownCounts.length;
    }

    /** By statement, and by the number that this world gives a tuple of constants: its copy in a model's template, or −1. */
    public int[][] copiesIn(Dependency model) {
        int[][] found = new int[constants.size()][];
        for (int s = 0; s < found.length; s++) {
            Map<List<String>, Integer> index =
                    model.influences().get(s).template().index();
            int[] own = new int[constants.get(s).size()];
            constants.get(s).forEach((tuple, number) -> own[number] = index.getOrDefault(tuple, -1));
            found[s] = own;
        }
        return found;
    }

    /** The tuples of constants that a statement's template has in the instances of some variables. */
    public Set<List<String>> constants(int statement, IntPredicate variables) {
        var used = new BitSet();
        for (int variable = range.first; !constants.get(statement).isEmpty() && variable < range.end(); variable++) {
            for (int own = variables.test(variable) ? latest(variable) : -1; own >= 0; own = previous.get(own)) {
                if (details.get(3 * own) == statement) {
                    used.set(details.get(3 * own + 1));
                }
            }
        }
        return constants.get(statement).entrySet().stream()
                .filter(entry -> used.get(entry.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /**
     * Overwrites the counts with the variable's, when the open variables have the given levels.
     *
     * @param templates what {@link #copiesIn} gives for the model that will read the counts
     */
    public void count(int variable, int[] levels, int[][] templates, Counts into) {
        double[] counts = into.byEntry;
        System.arraycopy(knownCounts[known.rowOf(variable - range.first)], 0, counts, 0, counts.length);
        into.clearLists();
        for (int instance = latest(variable); instance >= 0; instance = previous.get(instance)) {
            int entry = entry(instance, levels);
            if (entry >= 0) {
                counts[entry] += copies.get(instance);
                if (anyListed && details.get(3 * instance) >= 0) {
                    list(instance, entry, templates, into);
                }
            }
        }
    }

    /** The entry that a stored instance is on, or −1 if one of its aggregates has no value. */
    private int entry(int instance, int[] levels) {
        int at = offsets.get(instance);
        int entry = code.get(at);
        for (int i = at + 2, end = i + 3 * code.get(at + 1); i < end && entry >= 0; i += 3) {
            int source = code.get(i);
            int test = code.get(i + 1);
            int own = source < 0
                    ? uncertainty.caseOf(source, levels)
                    : test == ANY ? levels[source] : levels[source] == test ? 0 : 1;
            entry = own < 0 ? -1 : entry + own * code.get(i + 2);
        }
        return entry;
    }

    /** The variable's stored instances. Without a logistic table, those are the ones that have an open influent. */
    public int[] storedOf(int variable) {
        return IntStream.iterate(latest(variable), instance -> instance >= 0, previous::get)
                .toArray();
    }

    /** The counts of one stored instance alone, which must read no aggregate. */
    public double[] countsOf(int instance, int[] levels) {
        double[] counts = new double[starts[starts.length - 1]];
        counts[entry(instance, levels)] = copies.get(instance);
        return counts;
    }

    private void list(int instance, int entry, int[][] templates, Counts into) {
        int statement = details.get(3 * instance);
        int tuple = details.get(3 * instance + 1);
        int from = details.get(3 * instance + 2);
        int to = from + dependency.influences().get(statement).slopes().size();
        into.list(
                statement,
                entry - starts[statement],
                tuple < 0 ? -1 : templates[statement][tuple],
                copies.get(instance),
                numbers.buffer,
                from,
                to);
    }

    private int latest(int variable) {
        return last.length == 0 ? -1 : last[variable - range.first];
    }

    public boolean hasParents(int variable) {
        return withParents.get(variable - range.first);
    }

    /** The open variables that the variable's counts depend on, in ascending order. */
    public int[] parents(int variable) {
        return parentsOf(storedOf(variable));
    }

    /** The same for some stored instances. */
    public int[] parentsOf(int... instances) {
        var parents = new IntHashSet();
        for (int instance : instances) {
            for (int at = offsets.get(instance), i = 0; i < code.get(at + 1); i++) {
                uncertainty.forEachVariable(code.get(at + 2 + 3 * i), parents::add);
            }
        }
        int[] sorted = parents.toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    /** The plan that counted the instances whose influents are all known. */
    List<String> plan() {
        return new Engine(uncertainty.world(), uncertainty.schema())
                .plan(range.attribute.keys(""), range.keys, queries);
    }

    /** By entry: how many of the variable's instances have only known influents. */
    public double[] knownCounts(int variable) {
        double[] counts = knownCounts[known.rowOf(variable - range.first)].clone();
        for (int instance = latest(variable); instance >= 0; instance = previous.get(instance)) {
            int at = offsets.get(instance);
            counts[code.get(at)] += code.get(at + 1) == 0 ? copies.get(instance) : 0;
        }
        return counts;
    }

    /** How many instances are stored. */
    int stored() {
        return offsets.size();
    }
}
