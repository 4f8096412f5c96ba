package dev.hunch.learn;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.hunch.common.Note;
import dev.hunch.common.Settings;
import dev.hunch.logic.Lists;
import dev.hunch.optimize.Logistic;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The probability of each of a list of atoms. Log-odds are kept too, since a probability rounds to 1 long before the
 * logarithm of its complement stops being finite. The atoms of a numeric target have distributions in place of both.
 */
@SuppressWarnings("serial")
public final class Marginals implements Serializable {
    private static final long serialVersionUID = 1L;

    /**
     * How the probabilities were found.
     *
     * @param method what gave those that are not exact; if all are, it is {@code EXACT}, or {@code MAP} where that was asked for
     * @param sound false if the chains disagree, or an iteration did not converge
     */
    public record Report(Settings.Method method, boolean exact, boolean sound, List<Note> notes)
            implements Serializable {
        public static final Report EXACT = new Report(Settings.Method.EXACT, true, true, List.of());

        public Report {
            notes = List.copyOf(notes);
        }

        /** One report on several runs, without their notes. */
        public static Report together(List<Report> runs) {
            Report roughest =
                    runs.stream().min(Comparator.comparing(Report::exact)).orElse(EXACT);
            return new Report(roughest.method, roughest.exact, runs.stream().allMatch(Report::sound), List.of());
        }

        public Report plus(List<Note> more) {
            return new Report(method, exact, sound, Lists.concat(notes, more));
        }
    }

    private final IntUnaryOperator rowOfAtom;
    private final double[] probabilities;
    private final double[] logOdds;
    private final double[] errors;
    private final Report report;
    private final List<Mixture> distributions;

    /** Exact marginals. Takes over the arrays, which are indexed by row. Atoms that are alike share a row. */
    public Marginals(IntUnaryOperator rowOfAtom, double[] probabilities, double[] logOdds) {
        this(rowOfAtom, probabilities, logOdds, new double[logOdds.length], Report.EXACT, List.of());
    }

    private Marginals(
            IntUnaryOperator rowOfAtom,
            double[] probabilities,
            double[] logOdds,
            double[] errors,
            Report report,
            List<Mixture> distributions) {
        this.distributions = distributions;
        this.rowOfAtom = rowOfAtom;
        this.probabilities = probabilities;
        this.logOdds = logOdds;
        this.errors = errors;
        this.report = report;
    }

    /** Marginals from each atom's log-odds and standard error. */
    public static Marginals of(int atoms, IntToDoubleFunction logOdds, IntToDoubleFunction error, Report report) {
        return of(atoms, atom -> Logistic.sigmoid(logOdds.applyAsDouble(atom)), logOdds, error, report);
    }

    /** The same, with the probabilities too. Exact ones that are equal are stored once. */
    public static Marginals of(
            int atoms,
            IntToDoubleFunction probability,
            IntToDoubleFunction logOdds,
            IntToDoubleFunction error,
            Report report) {
        var probabilities = new DoubleArrayList();
        int[] rowOfAtom = new int[atoms];
        var exactRows = new LongIntHashMap();
        var odds = new DoubleArrayList();
        var errors = new DoubleArrayList();
        for (int atom = 0; atom < atoms; atom++) {
            double value = logOdds.applyAsDouble(atom);
            double spread = error.applyAsDouble(atom);
            long key = Double.doubleToLongBits(value);
            double chance = probability.applyAsDouble(atom);
            int twin = spread == 0 ? exactRows.getOrDefault(key, -1) : -1;
            rowOfAtom[atom] = twin >= 0 && probabilities.get(twin) == chance ? twin : odds.size();
            if (rowOfAtom[atom] == odds.size()) {
                if (spread == 0) {
                    exactRows.put(key, odds.size());
                }
                odds.add(value);
                probabilities.add(chance);
                errors.add(spread);
            }
        }

        return new Marginals(
                atom -> rowOfAtom[atom], probabilities.toArray(), odds.toArray(), errors.toArray(), report, List.of());
    }

    /** Distributions by row, for a numeric target. Its probabilities are NaN. */
    public static Marginals ofNumbers(IntUnaryOperator rowOfAtom, List<Mixture> distributions) {
        double[] none = new double[distributions.size()];
        Arrays.fill(none, Double.NaN);
        return new Marginals(rowOfAtom, none, none, new double[none.length], Report.EXACT, List.copyOf(distributions));
    }

    public boolean isNumeric() {
        return !distributions.isEmpty();
    }

    public Mixture distribution(int atom) {
        return distributions.get(rowOfAtom.applyAsInt(atom));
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

    public Report report() {
        return report;
    }

    public Marginals with(Report others) {
        return new Marginals(rowOfAtom, probabilities, logOdds, errors, others, distributions);
    }

    /** Those of the first so many atoms, with no tie to a world. Only this form can be serialized. */
    public Marginals packed(int atoms) {
        int[] rows = IntStream.range(0, atoms).map(rowOfAtom).toArray();
        return new Marginals(
                (IntUnaryOperator & Serializable) atom -> rows[atom],
                probabilities,
                logOdds,
                errors,
                report,
                distributions);
    }

    /** The marginals of some atoms, numbered afresh. */
    public Marginals select(int[] atoms) {
        return new Marginals(
                atom -> rowOfAtom.applyAsInt(atoms[atom]), probabilities, logOdds, errors, report, distributions);
    }
}
