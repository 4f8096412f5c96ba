package dev.hunch.markov.ground;

import static java.util.Objects.requireNonNull;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Computed;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.markov.clausal.Weight;
import dev.hunch.network.Variables;
import dev.hunch.query.AtomBits;
import dev.hunch.query.BitLayout;
import dev.hunch.query.BitPlan;
import dev.hunch.query.BitSums;
import dev.hunch.run.TooLarge;
import dev.hunch.text.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Clauses with too many groundings to store, such as transitivity. What an atom's value costs under them is counted on
 * bits when it is needed.
 *
 * <p>The variables of such a clause's open literals must differ, so that an atom is in a grounding at most once. The
 * groundings in which some are equal belong to {@linkplain #split shorter clauses}.
 */
public final class DenseClauses {
    /** The groundings in all, and for each unknown atom, from which a clause is dense. */
    private static final double MIN_GROUNDINGS = 2_000;

    private static final double MIN_PER_ATOM = 10;

    /** A change of value costs little in a stored clause of two literals, so that is stored for longer. */
    private static final double MIN_PAIRS = 2_000_000;

    /** A component of up to this many atoms may be solved exactly. */
    private static final int EXACT_ATOMS = 24;

    private static final int MAX_VARIABLES = 5;
    private static final int MAX_VISITS = 4096;

    /** The plan counts all the violated groundings. */
    public record Dense(BitPlan plan, int row, Weight weight) {}

    /** Under the clause with this index, two atoms that agree on the key's arguments are not both true. */
    public record Exclusion(int clause, Atoms.Part part, List<Integer> key) {}

    /** A clause with nothing but one literal of a relation for each pair of three different objects. */
    public record Triangle(Atoms.Part part, List<Side> sides) {}

    /** A literal of such a clause, whose variables are numbered. */
    public record Side(int from, int to, boolean positive) {}

    private final Evidence world;
    private final Schema schema;
    private final Variables variables;
    private final BitLayout layout;
    private final List<Dense> clauses = new ArrayList<>();

    private final List<Exclusion> exclusions = new ArrayList<>();

    private final List<Triangle> triangles = new ArrayList<>();

    /** By part of the unknown atoms. */
    private final List<List<BitSums.Addend>> roles;

    DenseClauses(Evidence world, Schema schema, Variables variables) {
        this.world = world;
        this.schema = schema;
        this.variables = variables;
        layout = new BitLayout(
                world,
                schema,
                variables.atoms.parts().stream().map(Atoms.Part::predicate).toList());
        roles = Stream.<List<BitSums.Addend>>generate(ArrayList::new)
                .limit(variables.atoms.parts().size())
                .toList();
    }

    /** Whether a clause has a form that can be counted, and so many groundings that it had better be. */
    boolean suits(OpenClause clause, DoublePredicate hasGroundings) {
        List<Atom> open = clause.open();
        if (open.size() < 2 || !clause.feature().isUniform()) {
            return false;
        }
        List<String> own = Clause.variables(open);
        Set<String> types = own.stream().map(clause.clause().types()::get).collect(Collectors.toSet());
        double atoms = open.stream()
                .map(this::part)
                .distinct()
                .mapToDouble(part -> part.atoms().size())
                .sum();
        // A variable that every open literal has splits the network into a component for each of its values.
        double components = own.stream()
                .filter(variable ->
                        open.stream().allMatch(atom -> atom.variables().contains(variable)))
                .mapToDouble(variable -> world.domain(
                                requireNonNull(clause.clause().types().get(variable)))
                        .size())
                .reduce(1, (a, b) -> a * b);
        return atoms > EXACT_ATOMS * components
                && own.size() <= MAX_VARIABLES
                && clause.falsifiers().stream().noneMatch(Computed.class::isInstance)
                && open.stream().allMatch(atom -> isPlain(atom, types))
                && hasGroundings.test(Math.max(open.size() == 2 ? MIN_PAIRS : MIN_GROUNDINGS, MIN_PER_ATOM * atoms));
    }

    /** A constant of a variable's type could make two literals one atom. */
    private boolean isPlain(Atom atom, Set<String> variableTypes) {
        Predicate predicate = part(atom).predicate();
        return !predicate.isBlock()
                && IntStream.range(0, predicate.arity())
                        .noneMatch(i -> atom.terms().get(i) instanceof Term.Constant
                                && variableTypes.contains(predicate.types().get(i)));
    }

    private Atoms.Part part(Atom atom) {
        return variables.range(atom.predicate()).orElseThrow().part;
    }

    /** Clauses that share out the groundings, one for each way in which the given variables can be equal. */
    static List<Clause> split(Clause clause, List<String> open) {
        Set<String> texts =
                clause.literals().stream().map(Notation.distinct()::literal).collect(Collectors.toSet());
        if (clause.literals().stream()
                        .anyMatch(l -> texts.contains(Notation.distinct().literal(l.negate())))
                || open.stream().anyMatch(v -> texts.contains(v + " = " + v))) {
            return List.of();
        }
        for (String u : open) {
            for (String v : open.subList(0, open.indexOf(u))) {
                if (Objects.equals(clause.types().get(u), clause.types().get(v))
                        && !texts.contains(u + " = " + v)
                        && !texts.contains(v + " = " + u)) {
                    return splitOn(clause, open, u, v);
                }
            }
        }
        Set<String> seen = new HashSet<>();
        return List.of(new Clause(
                clause.literals().stream()
                        .filter(l -> seen.add(Notation.distinct().literal(l)))
                        .toList(),
                clause.types()));
    }

    private static List<Clause> splitOn(Clause clause, List<String> open, String gone, String kept) {
        Place place = clause.literals().get(0).place();
        Term term = new Term.Variable(kept, place);
        List<Literal> apart = new ArrayList<>(clause.literals());
        apart.add(new Constraint(new Term.Variable(gone, place), Constraint.Operator.EQUAL, term, place));
        Map<String, String> types = new HashMap<>(clause.types());
        types.remove(gone);
        var merged = new Clause(
                clause.literals().stream()
                        .map(l -> l.substitute(Map.of(gone, term)))
                        .toList(),
                types);
        return Stream.concat(
                        split(new Clause(apart, clause.types()), open).stream(),
                        split(
                                merged,
                                open.stream().filter(name -> !name.equals(gone)).toList())
                                .stream())
                .toList();
    }

    /** Takes a clause that {@link #split} gave, unless counting it would be too slow or its bits too many. */
    boolean add(OpenClause clause, int row) {
        try {
            List<BitPlan> plans = new ArrayList<>();
            for (Atom atom : clause.open()) {
                plans.add(layout.plan(schema.predicate(atom.predicate()), clause.hangingOn(atom)));
            }
            if (plans.stream().anyMatch(plan -> plan.visits() > MAX_VISITS)) {
                return false;
            }
            BitPlan whole = layout.plan(clause.violation().signature(schema), clause.violation());
            for (int i = 0; i < plans.size(); i++) {
                Atom atom = clause.open().get(i);
                roles.get(variables.atoms.parts().indexOf(part(atom)))
                        .add(new BitSums.Addend(plans.get(i), clauses.size(), atom.positive() ? -1 : 1));
            }
            addExclusion(clause.open());
            addTriangle(clause);
            return clauses.add(new Dense(whole, row, clause.weight()));
        } catch (TooLarge e) {
            return false;
        }
    }

    private void addExclusion(List<Atom> open) {
        Atom first = open.get(0);
        if (open.size() == 2
                && open.stream()
                        .allMatch(atom -> !atom.positive() && atom.predicate().equals(first.predicate()))) {
            List<Integer> key = IntStream.range(0, first.terms().size())
                    .filter(i -> first.terms().get(i) instanceof Term.Variable own
                            && open.get(1).terms().get(i) instanceof Term.Variable other
                            && own.text().equals(other.text()))
                    .boxed()
                    .toList();
            exclusions.add(new Exclusion(clauses.size(), part(first), key));
        }
    }

    private void addTriangle(OpenClause clause) {
        List<Atom> open = clause.open();
        List<String> corners = Clause.variables(open);
        if (open.size() == 3
                && corners.size() == 3
                && clause.clause().types().size() == 3
                && clause.clusters(part(open.get(0)).predicate())
                && open.stream()
                                .map(atom -> Set.copyOf(atom.variables()))
                                .filter(pair -> pair.size() == 2)
                                .distinct()
                                .count()
                        == 3
                && clause.clause().literals().stream()
                        .allMatch(literal -> open.contains(literal) || equatesVariables(literal))) {
            triangles.add(new Triangle(
                    part(open.get(0)),
                    open.stream()
                            .map(atom -> new Side(
                                    corners.indexOf(
                                            ((Term.Variable) atom.terms().get(0)).text()),
                                    corners.indexOf(
                                            ((Term.Variable) atom.terms().get(1)).text()),
                                    atom.positive()))
                            .toList()));
        }
    }

    private static boolean equatesVariables(Literal literal) {
        return literal instanceof Constraint constraint
                && constraint.operator() == Constraint.Operator.EQUAL
                && constraint.terms().stream().allMatch(Term.Variable.class::isInstance);
    }

    /** The clauses as triangles of one relation, or none if they are not all such. */
    public List<Triangle> triangles() {
        return triangles.size() == clauses.size()
                        && triangles.stream()
                                .allMatch(triangle -> triangle.part().first()
                                        == triangles.get(0).part().first())
                ? triangles
                : List.of();
    }

    public List<Exclusion> exclusions() {
        return exclusions;
    }

    public List<Dense> clauses() {
        return clauses;
    }

    /** Whether some dense clause has the atoms of this part of the unknown atoms. */
    public boolean reads(int part) {
        return !roles.get(part).isEmpty();
    }

    /** By clause: how many more groundings are violated when an atom of the part is true. Each literal adds those that hang on it alone. */
    public BitSums roles(int part) {
        return new BitSums(roles.get(part));
    }

    /** The evidence, with every unknown atom false. */
    public AtomBits newWorld() {
        return layout.newWorld();
    }
}
