package dev.hunch.network;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Variables, and the ground clauses that the evidence leaves open.
 *
 * <p>A variable is an atom or a block, and has a <em>slot</em> for each of its values. A clause is held as the slots
 * that make its literals false, and is violated when each of its variables is on one of them. A <em>term</em> is a slot
 * or a clause, numbered in that order, and has a <em>row</em>, which gives its cost. A world's probability is
 * proportional to exp(−Σ cost), over the slots that it takes and the clauses that it violates.
 */
public final class GroundNetwork {
    private final int[] firstSlot;
    private final int[] variableOfSlot;
    private final int[] origins;
    private final int[] clauseStart;
    private final int[] clauseSlots;
    private final int[] rows;

    /** Takes over the arrays. A clause's slots are in ascending order. */
    public GroundNetwork(int[] firstSlot, int[] origins, int[] clauseStart, int[] clauseSlots, int[] rows) {
        this.firstSlot = firstSlot;
        this.origins = origins;
        this.clauseStart = clauseStart;
        this.clauseSlots = clauseSlots;
        this.rows = rows;
        variableOfSlot = new int[origins.length];
        for (int variable = 0; variable < variables(); variable++) {
            Arrays.fill(variableOfSlot, firstSlot[variable], firstSlot[variable + 1], variable);
        }
    }

    public int variables() {
        return firstSlot.length - 1;
    }

    public int slots() {
        return origins.length;
    }

    public int clauses() {
        return clauseStart.length - 1;
    }

    public int terms() {
        return rows.length;
    }

    /** The variable's slots run from here to the next variable's first. */
    public int firstSlot(int variable) {
        return firstSlot[variable];
    }

    public int values(int variable) {
        return firstSlot[variable + 1] - firstSlot[variable];
    }

    public int variableOf(int slot) {
        return variableOfSlot[slot];
    }

    /** The slot's number in the whole world's network, of which this one may be a part. */
    public int origin(int slot) {
        return origins[slot];
    }

    /** The clause's entries run from here to the next clause's start. */
    public int start(int clause) {
        return clauseStart[clause];
    }

    public int slotAt(int entry) {
        return clauseSlots[entry];
    }

    public int[] slotsOf(int term) {
        int clause = term - slots();
        return clause < 0 ? new int[] {term} : Arrays.copyOfRange(clauseSlots, start(clause), start(clause + 1));
    }

    public int[] variablesOf(int clause) {
        int[] variables = new int[start(clause + 1) - start(clause)];
        int count = 0;
        for (int entry = start(clause); entry < start(clause + 1); entry++) {
            int variable = variableOfSlot[clauseSlots[entry]];
            if (count == 0 || variables[count - 1] != variable) {
                variables[count++] = variable;
            }
        }
        return count == variables.length ? variables : Arrays.copyOf(variables, count);
    }

    public int row(int term) {
        return rows[term];
    }

    /** The cost of each term. */
    public double[] costs(double[] costByRow) {
        double[] costs = new double[rows.length];
        Arrays.setAll(costs, term -> costByRow[rows[term]]);
        return costs;
    }

    /** Networks with equal shapes have equal distributions under all weights, whatever their atoms. */
    public List<IntBuffer> shape() {
        return List.of(firstSlot, clauseStart, clauseSlots, rows).stream()
                .map(array -> IntBuffer.wrap(array).asReadOnlyBuffer())
                .toList();
    }

    public IntStream slotRange(int variable) {
        return IntStream.range(firstSlot[variable], firstSlot[variable + 1]);
    }

    /** The world in which each variable is on its first slot. */
    public int[] firstValues() {
        return Arrays.copyOf(firstSlot, variables());
    }

    /** The terms that count in a world, which gives each variable's slot. */
    public IntStream termsIn(int[] world) {
        IntStream violated = IntStream.range(0, clauses())
                .filter(clause -> Arrays.stream(variablesOf(clause))
                        .allMatch(variable ->
                                Arrays.binarySearch(clauseSlots, start(clause), start(clause + 1), world[variable])
                                        >= 0));
        return IntStream.concat(Arrays.stream(world), violated.map(clause -> slots() + clause));
    }

    public int[] origins() {
        return origins.clone();
    }
}
