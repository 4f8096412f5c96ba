package dev.hunch.markov.ground;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.common.InputException;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.network.Variables;
import dev.hunch.query.Answers;
import dev.hunch.query.Arguments;
import dev.hunch.query.Engine;
import dev.hunch.query.Question;
import dev.hunch.run.Memory;
import dev.hunch.run.TooLarge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ground clauses of one clause. Only the variables of its open literals are enumerated, by a join of true facts.
 * The others are counted, and each binding's count is its multiplicity.
 */
final class ClauseInstances {
    /** With more observed literals than this, as EXIST makes, testing each binding beats inclusion and exclusion. */
    private static final int LONG_CLAUSE = 24;

    /** Up to this many bindings, their number is not worth finding. */
    private static final int FEW = 1000;

    private final OpenClause clause;
    private final Schema schema;
    private final Evidence world;
    private final Engine engine;
    private final Valuation valuation;
    private final Variables variables;
    private final List<String> keys;
    private final Predicate head;
    private final Query query;

    /** In {@code possible}, an open predicate's relation has its unknown atoms as well as its true ones. */
    ClauseInstances(OpenClause clause, Schema schema, Evidence world, Evidence possible, Variables variables) {
        this.clause = clause;
        this.schema = schema;
        this.world = world;

        this.variables = variables;
        boolean isLong = clause.falsifiers().size() > LONG_CLAUSE;
        keys = Lists.union(Clause.variables(isLong ? clause.clause().literals() : clause.open()), clause.valued());
        valuation = new Valuation(clause, schema, world, keys);

        List<Literal> body = new ArrayList<>(clause.falsifiers());
        for (Atom atom : clause.open()) {
            // On an atom that is known to be false, a negative literal is true, and a soft unit has nothing to bear on.
            boolean restricts =
                    possible.relation(atom.predicate()).size() < world.atomCount(schema.predicate(atom.predicate()));
            if (restricts && (!atom.positive() || clause.isSoftUnit())) {
                body.add(atom.positive() ? atom : atom.negate());
            }
        }
        Question question = valuation.narrow(new Question(new Engine(possible, schema), clause.query(keys, body)));
        engine = question.engine();
        query = question.query();
        head = query.signature(schema);
    }

    /** At least the number of bindings that {@link #addTo} will visit, or the most that any table can hold. */
    double estimate() {
        double all = world.atomCount(head);
        return all <= FEW ? all : engine.estimate(query, Memory.rowLimit());
    }

    /** Whether there are about this many bindings or more. It visits no more than that. */
    boolean exceeds(double count) {
        try {
            return world.atomCount(head) >= count && engine.estimate(query, (long) count) >= (long) count;
        } catch (TooLarge e) {
            return true;
        }
    }

    /** The slots that one ground clause takes: a positive literal of a block is false on all its other values. */
    double slotsEach() {
        return clause.open().stream()
                .mapToDouble(atom -> {
                    Predicate predicate = schema.predicate(atom.predicate());
                    return predicate.exclusive().stream()
                            .mapToDouble(i -> atom.positive()
                                    ? world.domain(predicate.types().get(i)).size()
                                    : 1)
                            .reduce(1, (a, b) -> a * b);
                })
                .sum();
    }

    List<String> plan() {
        return new Question(engine, query).plan(clause.text());
    }

    void addTo(NetworkBuilder network) {
        Answers answers = engine.answers(query);
        Relation bindings = answers.listed();
        List<OpenLiteral> open = clause.open().stream().map(OpenLiteral::new).toList();
        var literals = new IntArrayList();
        int[] binding = new int[keys.size()];
        for (int row = 0; row < bindings.size(); row++) {
            long count = answers.count(row);
            literals.elementsCount = 0;
            bindings.copy(row, binding);
            int weight = valuation.weight(binding);
            double factor = count > 0 && weight >= 0 ? valuation.factor(binding) : 0;
            boolean undecided = factor != 0;
            for (int i = 0; undecided && i < open.size(); i++) {
                undecided = open.get(i).addUnlessTrue(binding, literals);
            }
            boolean hard = clause.weight().isHard();
            double coefficient = clause.feature().coefficient() * count * factor;
            if (undecided && !network.add(literals, weight, coefficient, hard) && hard) {
                throw broken(bindings, row);
            }
        }
    }

    private final class OpenLiteral {
        private final boolean positive;
        private final Variables.Range unknown;
        private final Relation truths;

        private final Arguments arguments;

        OpenLiteral(Atom atom) {
            positive = atom.positive();
            unknown = variables.range(atom.predicate()).orElseThrow();
            truths = world.relation(atom.predicate());
            arguments = new Arguments(atom, schema, world, keys);
        }

        /** Adds the literal if it is unknown. Returns false if the evidence makes it true. */
        boolean addUnlessTrue(int[] binding, IntArrayList literals) {
            int[] tuple = arguments.of(binding);
            int index = unknown.part.atoms().indexOf(tuple);
            int slot = index < 0 ? Variables.FALSE : unknown.slotOfRow(index);
            if (slot == Variables.FALSE) {
                return (truths.indexOf(tuple) >= 0) != positive;
            }
            literals.add(NetworkBuilder.literal(slot, positive));
            return true;
        }
    }

    /** Completes the binding with values of the counted variables, to name one whole ground clause. */
    private InputException broken(Relation bindings, int row) {
        Map<String, Term> values = new HashMap<>();
        bind(keys, bindings, row, values);
        while (values.size() < Clause.variables(clause.clause().literals()).size()) {
            List<Literal> body =
                    clause.falsifiers().stream().map(l -> l.substitute(values)).toList();
            List<String> next = Clause.variables(body).subList(0, 1);
            Query rest = query.over(next).and(equalities(values));
            bind(next, engine.answers(rest).atoms(), 0, values);
        }
        List<Literal> ground = clause.clause().literals().stream()
                .map(l -> l.substitute(values))
                .toList();
        return HardClauseErrors.broken(world, clause.weight(), ground);
    }

    private List<Literal> equalities(Map<String, Term> values) {
        List<Literal> equalities = new ArrayList<>();
        values.forEach((name, value) -> equalities.add(new Constraint(
                new Term.Variable(name, value.place()), Constraint.Operator.EQUAL, value, value.place())));
        return equalities;
    }

    private void bind(List<String> names, Relation bindings, int row, Map<String, Term> values) {
        List<String> constants = world.arguments(query.over(names).signature(schema), bindings, row);
        for (int i = 0; i < names.size(); i++) {
            values.put(
                    names.get(i),
                    new Term.Constant(constants.get(i), clause.weight().place()));
        }
    }
}
