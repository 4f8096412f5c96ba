package dev.hunch.learn;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.hunch.optimize.Logistic;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/**
 * The probability of each of a list of atoms. Log-odds are kept too, since a probability rounds to 1 long before the
 * logarithm of its complement stops being finite.
 */
public final class Marginals {
    private final IntUnaryOperator rowOfAtom;
    private final double[] probabilities;
    private final double[] logOdds;
    private final double[] errors;
    private final List<String> notes;

    /** Exact marginals. Takes over the arrays, which are indexed by row. Atoms that are alike share a row. */
    public Marginals(IntUnaryOperator rowOfAtom, double[] probabilities, double[] logOdds) {
        this(rowOfAtom, probabilities, logOdds, new double[logOdds.length], List.of());
    }

    private Marginals(
            IntUnaryOperator rowOfAtom, double[] probabilities, double[] logOdds, double[] errors, List<String> notes) {
        this.rowOfAtom = rowOfAtom;
        this.probabilities = probabilities;
        this.logOdds = logOdds;
        this.errors = errors;
        this.notes = List.copyOf(notes);
    }

    /** Marginals from each atom's log-odds and standard error. Exact ones that are equal are stored once. */
    public static Marginals of(int atoms, IntToDoubleFunction logOdds, IntToDoubleFunction error, List<String> notes) {
        int[] rowOfAtom = new int[atoms];
        var exactRows = new LongIntHashMap();
        var odds = new DoubleArrayList();
        var errors = new DoubleArrayList();
        for (int atom = 0; atom < atoms; atom++) {
            double value = logOdds.applyAsDouble(atom);
            double spread = error.applyAsDouble(atom);
            long key = Double.doubleToLongBits(value);
            rowOfAtom[atom] = spread == 0 ? exactRows.getOrDefault(key, odds.size()) : odds.size();
            if (rowOfAtom[atom] == odds.size()) {
                if (spread == 0) {
                    exactRows.put(key, odds.size());
                }
                odds.add(value);
                errors.add(spread);
            }
        }
        double[] probabilities = odds.stream().map(Logistic::sigmoid).toArray();
        return new Marginals(atom -> rowOfAtom[atom], probabilities, odds.toArray(), errors.toArray(), notes);
    }

    public double probability(int atom) {
        return probabilities[rowOfAtom.applyAsInt(atom)];
    }

    public double logOdds(int atom) {
        return logOdds[rowOfAtom.applyAsInt(atom)];
    }

    public double standardError(int atom) {
        return errors[rowOfAtom.applyAsInt(atom)];
    }

    /** How the probabilities were found, where that is not simply exact, and why they might be off. */
    public List<String> notes() {
        return notes;
    }

    public Marginals withNotes(List<String> others) {
        return new Marginals(rowOfAtom, probabilities, logOdds, errors, others);
    }
}
