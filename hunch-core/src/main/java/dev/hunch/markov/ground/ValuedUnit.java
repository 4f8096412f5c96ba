package dev.hunch.markov.ground;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.query.Answers;
import dev.hunch.query.Arguments;
import dev.hunch.query.Engine;
import dev.hunch.query.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a soft clause with one unknown literal adds to each atom's cost, where its groundings differ in weight or factor. The
 * facts are joined once. A variable that only the unknown literal has stays out of the join, so a template over words and topics
 * lists the words of each paper once, and not for each topic.
 */
final class ValuedUnit {
    private final OpenClause clause;
    private final Question question;
    private final Valuation valuation;
    private final Arguments arguments;

    /** The listed variables come first, and those among them that the atom has come first of all. */
    private final int[] binding;

    private final int leading;
    private final Relation bindings;

    /** By row of the bindings. */
    private final double[] coefficients;

    /** Throws {@link TooLarge} if the bindings do not fit. */
    ValuedUnit(OpenClause clause, Schema schema, Evidence world, Relation atoms) {
        this.clause = clause;
        Atom atom = clause.open().get(0);
        List<String> free = new ArrayList<>(atom.variables());
        free.removeAll(Clause.variables(clause.falsifiers()));
        List<String> keys = Stream.concat(atom.variables().stream(), clause.valued().stream())
                .distinct()
                .filter(name -> !free.contains(name))
                .toList();
        List<String> names = Lists.concat(keys, free);
        Map<String, String> types = new HashMap<>(clause.clause().types());
        free.forEach(types::remove);
        valuation = new Valuation(clause, schema, world, names);
        arguments = new Arguments(atom, schema, world, names);
        binding = new int[names.size()];
        leading = atom.variables().size() - free.size();
        question = valuation
                .narrow(new Question(
                        new Engine(world, schema),
                        new Query(Atom.over("", keys, clause.weight().place()), clause.falsifiers(), types)))
                .within(atom, atoms);
        Answers answers = question.answers();
        bindings = answers.listed();
        coefficients = new double[bindings.size()];
        double each = (atom.positive() ? -1 : 1) * clause.feature().coefficient();
        for (int row = 0; row < coefficients.length; row++) {
            bindings.copy(row, binding);
            coefficients[row] = answers.count(row) == 0 ? 0 : each * answers.count(row) * valuation.factor(binding);
        }
    }

    /** It holds no binding, so it may outlive them. */
    Supplier<List<String>> plan() {
        Question asked = question;
        OpenClause own = clause;
        return () -> asked.plan(own.text());
    }

    /** Adds what it costs for the atom with these ids to be true. */
    void addTo(RowBuilder rows, int[] ids) {
        if (!arguments.bind(ids, binding)) {
            return;
        }
        int from = 0;
        int to = bindings.size();
        for (int key = 0; key < leading; key++) {
            from = bindings.seek(key, from, to, binding[key]);
            to = bindings.seek(key, from, to, binding[key] + 1);
        }
        for (int row = from; row < to; row++) {
            bindings.copy(row, binding);
            int weight = valuation.weight(binding);
            if (weight >= 0) {
                rows.add(weight, coefficients[row]);
            }
        }
    }
}
