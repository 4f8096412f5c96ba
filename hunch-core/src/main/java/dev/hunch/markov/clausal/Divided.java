package dev.hunch.markov.clausal;

import dev.hunch.logic.Clause;
import dev.hunch.logic.LearnedFormula;
import dev.hunch.logic.WeightedFormula;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/** A formula with no marks, and the share of its weight that each clause has; or, if it is whole, the index of its weight. */
record Divided(WeightedFormula formula, List<Feature> shares, int whole) {
    /**
     * The formula under learned weights. A clause that k formulas share stands under each with 1/k of its weight.
     *
     * @param uses by index of a weight: that k
     * @param summed whether the file is to hold it whole, with the sum of its clauses' weights
     */
    LearnedFormula learned(WeightValues values, IntUnaryOperator uses, boolean summed) {
        IntToDoubleFunction finite =
                index -> Double.isFinite(values.get(index)) ? values.get(index) : 0; // a hard line shows none
        List<WeightedFormula> lines = new ArrayList<>();
        BigDecimal total = BigDecimal.valueOf(whole >= 0 ? finite.applyAsDouble(whole) : 0);
        for (Feature share : shares) {
            double part = finite.applyAsDouble(share.weight()) / uses.applyAsInt(share.weight());
            lines.add(line(share.clause()).withWeight(part));
            total = total.add(BigDecimal.valueOf(Math.signum(share.coefficient()) * part));
        }
        WeightedFormula source = formula.withWeight(total.doubleValue());
        return new LearnedFormula(source, whole >= 0 || summed ? List.of(source) : lines);
    }

    private WeightedFormula line(Clause clause) {
        WeightedFormula line = Division.alone(clause, formula);
        return formula.sizing().map(line::times).orElse(line);
    }
}
