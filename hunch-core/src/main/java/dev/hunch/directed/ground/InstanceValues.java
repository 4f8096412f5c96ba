package dev.hunch.directed.ground;

import dev.hunch.data.Column;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Quantity;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Template;
import dev.hunch.logic.Term;
import dev.hunch.query.Answers;
import dev.hunch.query.Arguments;
import dev.hunch.query.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The instances of a statement for some of its target's variables, with their numbers and the constants of some of their terms.
 * Instances that agree in the variables of all those are one row.
 */
public final class InstanceValues {
    private static final String CANDIDATE = "instance of";

    private final Evidence world;
    private final Schema schema;
    private final Query query;
    private final Relation keys;
    private final List<String> keyTypes;
    private final List<String> columns;
    private final Relation bindings;
    private final Answers answers;

    /** The rows of the bindings that have an instance. */
    private final int[] rows;

    /**
     * Throws {@link TooLarge} if they do not fit.
     *
     * @param keys the target's variables
     * @param query one whose solutions are instances
     * @param terms all that will be asked about, among them the keys of the numbers
     */
    public InstanceValues(
            Evidence world, Schema schema, Attribute target, Relation keys, Query query, List<Term> terms) {
        this.world = world;
        this.schema = schema;
        this.query = query;
        this.keys = keys;
        Predicate candidate = target.keys(CANDIDATE);
        keyTypes = candidate.types();

        columns = Stream.concat(query.head().terms().stream(), terms.stream())
                .filter(Term.Variable.class::isInstance)
                .map(Term::text)
                .distinct()
                .toList();

        answers = new Engine(world.with(CANDIDATE, keys), schema.plus(candidate))
                .answers(query.over(columns).and(List.of(query.head().renamed(CANDIDATE))));
        bindings = answers.listed();
        rows = IntStream.range(0, bindings.size())
                .filter(row -> answers.count(row) > 0)
                .toArray();
    }

    /** The terms that tell a statement's instances on one row apart: its template's variables and its slopes' keys. */
    public static List<Term> termsOf(Influence influence) {
        return Stream.concat(
                        influence.template().variables().stream(),
                        influence.slopes().stream().flatMap(slope -> slope.number().atom().terms().stream()))
                .toList();
    }

    public int size() {
        return rows.length;
    }

    /** How many instances a row stands for. */
    public long times(int row) {
        return answers.count(rows[row]);
    }

    /** By row: the position of its resultant among the target's variables. */
    public int[] owners() {
        return find(keys, query.head().terms(), keyTypes);
    }

    /** By row: where a relation of the given types has its values of the terms, or −1. */
    public int[] find(Relation relation, List<Term> terms, List<String> types) {
        var arguments = new Arguments(terms, types, world, columns);
        int[] binding = new int[columns.size()];
        int[] found = new int[size()];
        for (int row = 0; row < found.length; row++) {
            bindings.copy(rows[row], binding);
            found[row] = relation.indexOf(arguments.of(binding));
        }
        return found;
    }

    /** By row: the id of a term's constant. */
    public int[] ids(Term term, String type) {
        int[] ids = new int[size()];
        if (term instanceof Term.Variable) {
            int column = columns.indexOf(term.text());
            Arrays.setAll(ids, row -> bindings.get(rows[row], column));
        } else {
            Arrays.fill(ids, world.domain(type).id(term.text()));
        }
        return ids;
    }

    /** By row. A missing value is NaN. */
    public double[] numbers(Quantity number) {
        Atom atom = number.atom();
        Column column = world.numbers(atom.predicate());

        return Arrays.stream(find(
                        column.keys(),
                        atom.terms(),
                        schema.predicate(atom.predicate()).types()))
                .mapToDouble(row -> row < 0 ? Double.NaN : column.values()[row])
                .toArray();
    }

    /** By row: the constants of a template's variables. */
    public List<List<String>> constants(Template template) {
        List<List<String>> byVariable = new ArrayList<>();
        for (Term variable : template.variables()) {
            String type = Objects.requireNonNull(query.types().get(variable.text()));
            Map<Integer, String> spelt = new HashMap<>();
            byVariable.add(Arrays.stream(ids(variable, type))
                    .mapToObj(id -> spelt.computeIfAbsent(
                            id, key -> Constants.plainest(world.domain(type).name(id))))
                    .toList());
        }
        return Lists.view(
                rows.length,
                row -> byVariable.stream().map(names -> names.get(row)).toList());
    }
}
