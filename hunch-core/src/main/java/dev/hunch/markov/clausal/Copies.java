package dev.hunch.markov.clausal;

import dev.hunch.logic.CopyTable;
import dev.hunch.logic.Formula;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Place;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The copies that {@code +} and {@code *} ask for. A <em>choice</em> is a constant for each marked variable, and has a copy for each
 * way to sign the starred atoms. Each copy has the whole stated weight.
 */
public final class Copies {
    /** The most copies that are ever made one by one. */
    static final int LIMIT = 1_000_000;

    private final WeightedFormula formula;

    /** By variable, in order. Unless the formula lists its choices, the digits of a choice pick from these. */
    private final List<List<String>> values;

    private final long stars;

    Copies(WeightedFormula formula, Schema schema) {
        this.formula = formula;
        values = formula.listed().isPresent()
                ? List.of()
                : formula.markedTypes().stream()
                        .map(type -> List.copyOf(new TreeSet<>(schema.constants(type))))
                        .toList();
        stars = formula.formula().leaves().filter(Formula.Leaf::starred).count();
    }

    /** Declares the data's constants of each type marked {@code +}, so that all worlds have the same copies. */
    public static MarkovModel declareConstants(MarkovModel model, Function<String, Set<String>> data) {
        Stream<WeightedFormula> unlisted =
                model.formulas().stream().filter(formula -> formula.listed().isEmpty());
        return new MarkovModel(model.schema().with(undeclared(unlisted, model.schema(), data)), model.formulas());
    }

    /**
     * Lists the copies of each template that has unique variables. Those of one type take distinct constants, in the order of
     * their names.
     */
    public static MarkovModel unique(MarkovModel model, Map<Place, List<String>> unique) {
        return new MarkovModel(
                model.schema(),
                model.formulas().stream()
                        .flatMap(formula -> Optional.ofNullable(unique.get(formula.place()))
                                .map(variables -> new Copies(formula, model.schema()).rising(variables))
                                .orElseGet(() -> Stream.of(formula)))
                        .toList());
    }

    private Stream<WeightedFormula> rising(List<String> variables) {
        require(formula, choices(), LIMIT);
        List<String> types = formula.markedTypes();
        int[] marks =
                variables.stream().mapToInt(formula.perConstant()::indexOf).toArray();
        Map<List<String>, Double> kept = new LinkedHashMap<>();
        for (int choice = 0; choice < choices(); choice++) {
            List<String> constants = constants(choice);
            Map<String, String> last = new HashMap<>();
            if (IntStream.of(marks)
                    .allMatch(i -> isAfter(constants.get(i), last.put(types.get(i), constants.get(i))))) {
                kept.put(constants, formula.weight().orElse(0));
            }
        }
        return kept.isEmpty()
                ? Stream.empty()
                : Stream.of(formula.withCopies(formula.perConstant(), Optional.of(new CopyTable(kept))));
    }

    private static boolean isAfter(String constant, @Nullable String earlier) {
        return earlier == null || earlier.compareTo(constant) < 0;
    }

    /** For each type that the formulas mark, the data's constants that the schema lacks, in order. */
    static List<TypeDeclaration> undeclared(
            Stream<WeightedFormula> formulas, Schema schema, Function<String, Set<String>> data) {
        return formulas.flatMap(formula -> formula.markedTypes().stream())
                .distinct()
                .map(type -> {
                    var constants = new TreeSet<>(data.apply(type));
                    constants.removeAll(schema.constants(type));
                    return new TypeDeclaration(type, List.copyOf(constants));
                })
                .toList();
    }

    public WeightedFormula formula() {
        return formula;
    }

    /** One variable's constants, if the formula does not list its choices. The last variable's digit is the lowest. */
    public List<String> values(int variable) {
        return values.get(variable);
    }

    double choices() {
        return formula.listed()
                .map(table -> (double) table.size())
                .orElseGet(() -> values.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b));
    }

    double signings() {
        return Math.pow(2, (double) stars);
    }

    /** Refuses a formula that has too many copies, of a kind that has this limit. */
    static void require(WeightedFormula formula, double count, int limit) {
        if (count > limit) {
            throw formula.error(
                    String.format(
                            Locale.ROOT, "this formula would have %.3g copies, and the limit is %,d", count, limit),
                    "Mark fewer variables with '+', and fewer atoms with '*'.");
        }
    }

    Stream<WeightedFormula> all() {
        require(formula, choices() * signings(), LIMIT);
        return IntStream.range(0, (int) choices()).boxed().flatMap(this::of);
    }

    Stream<WeightedFormula> of(int choice) {
        return IntStream.range(0, (int) signings()).mapToObj(signs -> copy(signed(signs), choice));
    }

    List<String> constants(int choice) {
        if (formula.listed().isPresent()) {
            return formula.listed().get().constants(choice);
        }
        String[] constants = new String[values.size()];
        for (int i = constants.length - 1, rest = choice;
                i >= 0;
                rest /= values.get(i--).size()) {
            constants[i] = values.get(i).get(rest % values.get(i).size());
        }
        return List.of(constants);
    }

    Map<String, Term> substitution(int choice) {
        List<String> constants = constants(choice);
        Map<String, Term> terms = new HashMap<>();
        IntStream.range(0, constants.size())
                .forEach(i ->
                        terms.put(formula.perConstant().get(i), new Term.Constant(constants.get(i), formula.place())));
        return terms;
    }

    /** The formula with its variables still in it. The bits of {@code signs} negate the starred atoms. */
    WeightedFormula signed(int signs) {
        int[] star = {0};
        return formula.withFormula(formula.formula()
                .rewrite(leaf -> Formula.of(
                        leaf.starred() && ((signs >> star[0]++) & 1) == 1
                                ? leaf.literal().negate()
                                : leaf.literal())));
    }

    WeightedFormula copy(WeightedFormula signed, int choice) {
        Map<String, Term> constants = substitution(choice);
        Map<String, String> types = new HashMap<>(formula.types());
        types.keySet().removeAll(constants.keySet());
        WeightedFormula copy = signed.rewrite(
                        term -> term instanceof Term.Variable ? constants.getOrDefault(term.text(), term) : term)
                .withTypes(types)
                .withCopies(List.of(), Optional.empty());
        return formula.listed()
                .map(table -> copy.withWeight(table.weight(choice)))
                .orElse(copy);
    }

    /** Finds the choice that has some constants, or gives -1. */
    ToIntFunction<List<String>> finder() {
        if (formula.listed().isPresent()) {
            Map<List<String>, Integer> choices = new HashMap<>();
            IntStream.range(0, (int) choices()).forEach(choice -> choices.put(constants(choice), choice));
            return constants -> choices.getOrDefault(constants, -1);
        }
        return constants -> {
            int choice = 0;
            for (int i = 0; i < values.size() && choice >= 0; i++) {
                int digit = Collections.binarySearch(values.get(i), constants.get(i));
                choice = digit < 0 ? -1 : choice * values.get(i).size() + digit;
            }
            return choice;
        };
    }
}
