package dev.hunch.logic;

import dev.hunch.text.Place;
import dev.hunch.text.Placed;
import dev.hunch.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A formula of a Markov logic network.
 *
 * @param factor what the formula is multiplied by, which makes it one feature whose value is 0 where it is false
 * @param perConstant the variables marked {@code +}, which ask for a copy of the formula for each constant
 * @param listed the only copies that there are, with the weights that they have in place of the stated one
 * @param types the type of each variable, which is empty until the formula is checked
 */
public record WeightedFormula(
        Formula formula,
        Optional<NumericTerm> factor,
        Kind kind,
        OptionalDouble weight,
        Enclosure enclosure,
        List<String> perConstant,
        Optional<CopyTable> listed,
        Map<String, String> types,
        Place place)
        implements Placed {

    public enum Kind {
        /** Learning sets the weight. A stated one is the prior's mean. */
        SOFT,
        /** Learning leaves the weight alone. */
        FIXED,
        /** No world may break the formula. */
        HARD
    }

    /** The square brackets around a formula. */
    public enum Enclosure {
        NONE,
        /** One pair, which only Alchemy's learning heeds. */
        SINGLE,
        /** Two pairs: each true grounding of the formula adds the whole weight, which is not divided among clauses. */
        DOUBLE
    }

    public WeightedFormula {
        perConstant = List.copyOf(perConstant);
        types = Map.copyOf(types);
    }

    /** A formula with no weight and no marks. */
    public static WeightedFormula plain(Formula formula, Kind kind, Map<String, String> types, Place place) {
        return new WeightedFormula(
                formula,
                Optional.empty(),
                kind,
                OptionalDouble.empty(),
                Enclosure.NONE,
                List.of(),
                Optional.empty(),
                types,
                place);
    }

    public WeightedFormula withWeight(double value) {
        return new WeightedFormula(
                formula, factor, kind, OptionalDouble.of(value), enclosure, perConstant, listed, types, place);
    }

    /** The formula times a term over numeric evidence. It must not be hard. */
    public WeightedFormula times(NumericTerm term) {
        return new WeightedFormula(
                formula, Optional.of(term), kind, weight, enclosure, perConstant, listed, types, place);
    }

    /** The factor, if it reads only sizes. It then multiplies the weight, which is divided among the clauses as usual. */
    public Optional<NumericTerm> sizing() {
        return factor.filter(NumericTerm::isSizing);
    }

    /** Whether it has any other factor, and so is one feature. */
    public boolean isHybrid() {
        return factor.isPresent() && sizing().isEmpty();
    }

    /** Whether it is in square brackets. */
    public boolean indivisible() {
        return enclosure != Enclosure.NONE;
    }

    /** Whether its weight belongs to the formula, and not to its clauses. */
    public boolean isUndivided() {
        return enclosure == Enclosure.DOUBLE && kind != Kind.HARD;
    }

    /** Whether dividing its weight among clauses gives other probabilities than leaving it whole. */
    public boolean losesByDivision() {
        return kind != Kind.HARD && !isHybrid() && !isUndivided() && !formula.isClause() && !formula.isConjunction();
    }

    /** The formula with its whole weight on each true grounding. */
    public WeightedFormula undivided() {
        return losesByDivision()
                ? new WeightedFormula(
                        formula, factor, kind, weight, Enclosure.DOUBLE, perConstant, listed, types, place)
                : this;
    }

    /** The types of the variables that no quantifier binds. */
    public Map<String, String> freeTypes() {
        Map<String, String> free = new HashMap<>(types);
        formula.parts().forEach(part -> {
            if (part instanceof Formula.Quantified quantified) {
                free.remove(quantified.variable());
            }
        });
        return free;
    }

    /** The formula with these variables marked {@code +}, and with all their copies or those that are listed. */
    public WeightedFormula withCopies(List<String> variables, Optional<CopyTable> only) {
        return new WeightedFormula(formula, factor, kind, weight, enclosure, variables, only, types, place);
    }

    public WeightedFormula withTypes(Map<String, String> others) {
        return new WeightedFormula(formula, factor, kind, weight, enclosure, perConstant, listed, others, place);
    }

    public WeightedFormula withFormula(Formula other) {
        return new WeightedFormula(other, factor, kind, weight, enclosure, perConstant, listed, types, place);
    }

    /** Applies a change to each term of the formula and of its factor. */
    public WeightedFormula rewrite(UnaryOperator<Term> change) {
        WeightedFormula changed = withFormula(formula.rewriteTerms(change));
        return factor.map(term -> changed.times(term.rewrite(change))).orElse(changed);
    }

    /** Applies a change to each atom of the formula and of its factor. */
    public WeightedFormula withAtoms(UnaryOperator<Atom> change) {
        WeightedFormula changed = withFormula(formula.rewrite(leaf ->
                leaf.literal() instanceof Atom atom ? new Formula.Leaf(change.apply(atom), leaf.starred()) : leaf));
        return factor.map(term -> changed.times(term.withAtoms(change))).orElse(changed);
    }

    /** The types of the variables that are marked {@code +}. */
    public List<String> markedTypes() {
        return perConstant.stream()
                .map(variable -> Objects.requireNonNull(types.get(variable)))
                .toList();
    }

    /** The literals of the formula, and then the atoms of its factor. */
    public Stream<Literal> literals() {
        return Stream.concat(
                formula.leaves().map(Formula.Leaf::literal), factor.stream().flatMap(term -> term.atoms().stream()));
    }

    /** As it is written, on one line and without its weight. */
    public String text() {
        return place.text().replaceAll("\\s+", " ")
                + listed.filter(table -> !place.text().contains("+" + perConstant.get(0)))
                        .map(table -> " and " + Words.count(table.size() - 1, "line") + " of its form")
                        .orElse("");
    }
}
