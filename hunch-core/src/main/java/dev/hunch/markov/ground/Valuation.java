package dev.hunch.markov.ground;

import dev.hunch.data.Column;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.logic.Atom;
import dev.hunch.logic.CopyTable;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Schema;
import dev.hunch.markov.clausal.Copies;
import dev.hunch.markov.clausal.Feature;
import dev.hunch.markov.clausal.FormulaTemplate;
import dev.hunch.query.Arguments;
import dev.hunch.query.Question;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Says which weight a grounding of a clause has, and what its factor is. A binding is an id for each of some variables. */
final class Valuation {
    private static final String COPIES = "listed copies";

    private final Feature feature;
    private final Evidence world;
    private final Schema schema;
    private final List<String> names;
    private final ToDoubleFunction<int[]> factor;
    private final ToIntFunction<int[]> choice;

    /** If the template lists its choices: their ids. */
    private final Optional<Relation.Sorted> listed;

    /** @param names the variables of a binding, which include the clause's {@linkplain OpenClause#valued valued} ones */
    Valuation(OpenClause clause, Schema schema, Evidence world, List<String> names) {
        feature = clause.feature();
        this.world = world;
        this.schema = schema;
        this.names = names;
        factor = feature.factor().map(this::compile).orElse(binding -> 1);
        Optional<Copies> copies = feature.template().map(FormulaTemplate::copies);
        listed = copies.flatMap(own ->
                own.formula().listed().map(table -> ids(table, own.formula().markedTypes())));
        choice = copies.map(own -> listed.map(ids -> lookUp(own, ids)).orElseGet(() -> digits(own)))
                .orElse(binding -> 0);
    }

    /** The index of the binding's weight, or -1 if the template has no copy for it. */
    int weight(int[] binding) {
        if (feature.template().isEmpty()) {
            return feature.weight();
        }
        FormulaTemplate template = feature.template().get();
        int own = choice.applyAsInt(binding);
        return template.has(own) ? feature.weight() + own * template.stride() : -1;
    }

    /** It is 0 where arithmetic has no finite result, so that the grounding has no effect. */
    double factor(int[] binding) {
        double value = factor.applyAsDouble(binding);
        return Double.isNaN(value) ? 0 : value;
    }

    /** The number of one of the factor's atoms. */
    double number(Atom atom, int[] binding) {
        return compile(new NumericTerm.Value(atom)).applyAsDouble(binding);
    }

    /** Leaves out the answers that no listed copy has. */
    Question narrow(Question question) {
        if (listed.isEmpty()) {
            return question;
        }
        List<String> marked =
                feature.template().orElseThrow().copies().formula().perConstant();
        return question.within(COPIES, marked, listed.get().relation());
    }

    private ToDoubleFunction<int[]> compile(NumericTerm term) {
        if (term instanceof NumericTerm.Operation operation) {
            ToDoubleFunction<int[]> left = compile(operation.operands().get(0));
            ToDoubleFunction<int[]> right = operation.operands().size() > 1
                    ? compile(operation.operands().get(1))
                    : binding -> 0;
            return binding -> operation.apply(left.applyAsDouble(binding), right.applyAsDouble(binding));
        }
        if (term instanceof NumericTerm.Value value) {
            Column column = world.numbers(value.atom().predicate());
            var arguments = new Arguments(value.atom(), schema, world, names);
            return binding -> column.find(arguments.of(binding));
        }
        return binding -> ((NumericTerm.Constant) term).value();
    }

    private Relation.Sorted ids(CopyTable table, List<String> types) {
        return Relation.sort(
                IntStream.range(0, types.size())
                        .mapToObj(i -> table.column(i)
                                .mapToInt(world.domain(types.get(i))::id)
                                .toArray())
                        .toArray(int[][]::new),
                table.size());
    }

    private int[] columns(Copies copies) {
        return copies.formula().perConstant().stream().mapToInt(names::indexOf).toArray();
    }

    private ToIntFunction<int[]> lookUp(Copies copies, Relation.Sorted ids) {
        int[] choices = new int[ids.relation().size()];
        IntStream.range(0, choices.length).forEach(own -> choices[ids.rowOf(own)] = own);
        int[] columns = columns(copies);
        int[] tuple = new int[columns.length];
        return binding -> {
            for (int i = 0; i < columns.length; i++) {
                tuple[i] = binding[columns[i]];
            }
            int row = ids.relation().indexOf(tuple);
            return row < 0 ? -1 : choices[row];
        };
    }

    private ToIntFunction<int[]> digits(Copies copies) {
        int[] columns = columns(copies);
        int[] bases = IntStream.range(0, columns.length)
                .map(i -> copies.values(i).size())
                .toArray();
        int[][] digits = IntStream.range(0, columns.length)
                .mapToObj(i -> world.domain(copies.formula().markedTypes().get(i)).names().stream()
                        .mapToInt(name -> Collections.binarySearch(copies.values(i), name))
                        .toArray())
                .toArray(int[][]::new);
        return binding -> {
            int own = 0;
            for (int i = 0; i < columns.length && own >= 0; i++) {
                int digit = digits[i][binding[columns[i]]];
                own = digit < 0 ? -1 : own * bases[i] + digit;
            }
            return own;
        };
    }
}
