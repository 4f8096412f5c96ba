package dev.hunch.discover;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.query.CountRows;
import dev.hunch.query.Engine;
import dev.hunch.text.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One world's evidence and some atoms of the target, and what has been counted for them. It holds no label, so all folds
 * share it. It is safe for several threads.
 */
public final class Site {
    private final Evidence world;
    private final Terrain terrain;
    private final Schema schema;
    private final Predicate target;
    private final Relation atoms;
    private final Map<Integer, Relation.Sorted> frames = new ConcurrentHashMap<>();
    private final Map<Body, Values> counts = new ConcurrentHashMap<>();
    private final Set<Body> claimed = ConcurrentHashMap.newKeySet();
    private final Map<Factor, float[]> numbers = new ConcurrentHashMap<>();
    private final Map<Boolean, Site> closures = new ConcurrentHashMap<>();

    public Site(Terrain terrain, Evidence world, Relation atoms) {
        this.terrain = terrain;
        this.world = world;
        schema = terrain.schema();
        target = terrain.target();
        this.atoms = atoms;
    }

    public Evidence world() {
        return world;
    }

    public Relation atoms() {
        return atoms;
    }

    Site on(Relation others) {
        return new Site(terrain, world, others);
    }

    /** The same, with the reverse of each pair among the atoms too. */
    Site withReverses() {
        return closures.computeIfAbsent(true, once -> {
            Relation all = atoms.union(atoms.project(new int[] {1, 0}).relation());
            return all.size() == atoms.size() ? this : on(all);
        });
    }

    /** The row of the atom with the same two arguments in the other order, or -1. */
    int reverseOf(int row) {
        return atoms.indexOf(new int[] {atoms.get(row, 1), atoms.get(row, 0)});
    }

    /** The keys of a frame, and each atom's. */
    Relation.Sorted frame(int frame) {
        return frames.computeIfAbsent(frame, bits -> atoms.project(positions(bits)));
    }

    static int[] positions(int frame) {
        return IntStream.range(0, Integer.SIZE)
                .filter(i -> (frame >> i & 1) == 1)
                .toArray();
    }

    /** Counts the bodies, unless another fold has started on them. Folds that run at once thus share out the work. */
    void countAhead(List<Body> bodies) {
        counts(bodies.stream().filter(claimed::add).toList());
    }

    /** The number of each body's bindings. Bodies that are asked together share the parts of their plans. */
    List<Values> counts(List<Body> bodies) {
        Map<Integer, List<Body>> missing = new HashMap<>();
        List<Factor> timed = bodies.stream()
                .filter(body -> !counts.containsKey(body) && terrain.changesWithTime(body))
                .<Factor>map(Factor.Count::new)
                .toList();
        List<float[]> probed = probe(timed);
        for (int i = 0; i < timed.size(); i++) {
            float[] own = probed.get(i);
            double[] dense = IntStream.range(0, own.length)
                    .mapToDouble(atom -> Float.isNaN(own[atom]) ? 0 : own[atom])
                    .toArray();
            counts.put(timed.get(i).body(), Values.of((1 << target.arity()) - 1, dense));
        }
        bodies.stream()
                .filter(body -> !counts.containsKey(body))
                .forEach(body -> missing.computeIfAbsent(body.frame(), frame -> new ArrayList<>())
                        .add(body));
        missing.forEach((frame, own) -> {
            List<Values> found = count(
                    world, frame, own, body -> query(body.conditions(), body.types(), positions(frame), List.of()));
            IntStream.range(0, own.size()).forEach(i -> counts.put(own.get(i), found.get(i)));
        });
        return bodies.stream()
                .map(body -> Objects.requireNonNull(counts.get(body)))
                .toList();
    }

    /** By measure and then by atom, with NaN for no value. */
    List<float[]> numbers(List<? extends Factor> measures) {
        List<Factor> missing = measures.stream()
                .filter(each -> !numbers.containsKey(each))
                .map(Factor.class::cast)
                .toList();
        List<float[]> found = probe(missing);
        IntStream.range(0, missing.size()).forEach(i -> numbers.put(missing.get(i), found.get(i)));
        return measures.stream()
                .map(each -> Objects.requireNonNull(numbers.get(each)))
                .toList();
    }

    /** A factor that names a constant which this world lacks gets no values. */
    private List<float[]> probe(List<Factor> factors) {
        List<Factor> known = factors.stream()
                .filter(each -> each.body().conditions().stream()
                        .allMatch(own -> hasConstants(own, each.body().types())))
                .toList();
        List<float[]> found = known.isEmpty() ? List.of() : Probe.numbers(terrain, world, atoms, known);
        float[] none = new float[atoms.size()];
        Arrays.fill(none, Float.NaN);
        return factors.stream()
                .map(each -> known.contains(each) ? found.get(known.indexOf(each)) : none)
                .toList();
    }

    /**
     * For bodies that read the target: by how much the number of true groundings of body ∧ head rises when an atom turns true,
     * while the given atoms are true. The atom may play the head, or any of the body's own atoms of the target.
     */
    List<Values> gains(List<Body> bodies, Relation truths) {
        Evidence labelled = world.with(target.name(), truths);
        int whole = (1 << target.arity()) - 1;
        Condition head = new Condition(
                target.name(),
                IntStream.range(0, target.arity())
                        .mapToObj(Condition.Argument::of)
                        .toList(),
                true);
        List<Values> gains = new ArrayList<>();
        for (Body body : bodies) {
            List<Condition> all = Lists.append(body.conditions(), head);
            List<Condition> roles = Lists.append(body.conditionsOn(target.name()), head);
            List<Values> each = count(
                    labelled,
                    whole,
                    roles,
                    role -> query(
                            all.stream().filter(other -> !other.equals(role)).toList(),
                            body.types(),
                            role.variables().toArray(),
                            Collective.distinctPairs(body, target)));
            double[] sum = new double[atoms.size()];
            each.forEach(part -> IntStream.range(0, part.keys.length).forEach(i -> sum[part.keys[i]] += part.at(i)));
            gains.add(Values.of(whole, sum));
        }
        return gains;
    }

    private <T> List<Values> count(Evidence facts, int frame, List<T> asked, Function<T, Optional<Query>> asQuery) {
        List<Optional<Query>> queries = asked.stream().map(asQuery).toList();
        Relation keys = frame(frame).relation();
        var head = new Predicate(
                "", IntStream.of(positions(frame)).mapToObj(target.types()::get).toList(), target.place());
        CountRows rows = new Engine(facts, schema)
                .count(head, keys, queries.stream().flatMap(Optional::stream).toList());
        List<Values> all = new ArrayList<>();
        int column = 0;
        for (Optional<Query> query : queries) {
            var found = new IntArrayList();
            var values = new FloatArrayList();
            for (int key = 0; query.isPresent() && key < keys.size(); key++) {
                long count = rows.get(rows.rowOf(key), column);
                if (count != 0) {
                    found.add(key);
                    values.add((float) count);
                }
            }
            column += query.isPresent() ? 1 : 0;
            all.add(new Values(frame, found.toArray(), values.toArray()));
        }
        return all;
    }

    /** Empty if it needs a constant that this world lacks. */
    private Optional<Query> query(List<Condition> conditions, List<String> types, int[] head, List<int[]> distinct) {
        Place place = target.place();
        List<Literal> literals = new ArrayList<>();
        for (Condition condition : conditions) {
            List<Term> terms = condition.arguments().stream()
                    .map(each ->
                            each.isVariable() ? variable(each.variable()) : new Term.Constant(each.constant(), place))
                    .toList();
            if (hasConstants(condition, types)) {
                literals.add(
                        condition.predicate().equals(Condition.EQUALS)
                                ? new Constraint(terms.get(0), Constraint.Operator.EQUAL, terms.get(1), place)
                                : new Atom(condition.predicate(), terms, condition.positive(), place));
            } else if (condition.positive()) {
                return Optional.empty();
            }
        }
        distinct.forEach(pair ->
                literals.add(new Constraint(variable(pair[0]), Constraint.Operator.UNEQUAL, variable(pair[1]), place)));
        Map<String, String> named = new HashMap<>();
        IntStream.range(0, types.size()).forEach(i -> named.put(variable(i).text(), types.get(i)));
        var atom = new Atom("", IntStream.of(head).mapToObj(this::variable).toList(), true, place);
        return Optional.of(new Query(atom, literals, named).withoutUnusedVariables());
    }

    private boolean hasConstants(Condition condition, List<String> types) {
        for (int i = 0; i < condition.arguments().size(); i++) {
            Condition.Argument argument = condition.arguments().get(i);
            if (!argument.isVariable()) {
                String type = condition.predicate().equals(Condition.EQUALS)
                        ? types.get(condition.arguments().get(0).variable())
                        : schema.predicate(condition.predicate()).types().get(i);
                if (world.domain(type).find(argument.constant()) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private Term variable(int number) {
        return new Term.Variable("v" + number, target.place());
    }
}
