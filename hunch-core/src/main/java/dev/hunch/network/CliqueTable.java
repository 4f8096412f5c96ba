package dev.hunch.network;

import com.carrotsearch.hppc.IntArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Makes the table of costs over some variables, in which the first changes fastest.
 *
 * <p>The terms form a trie on their last variable. The table over j + 1 variables is copies of that over j, plus each
 * branch's own table where variable j falsifies it. So the work is a few passes, however many terms there are.
 */
final class CliqueTable {
    /** The values of the variable at one position on which a term can count. */
    private record Key(int position, IntArrayList values) {}

    private static final class Node {
        final IntArrayList terms = new IntArrayList();
        final Map<Key, Node> branches = new LinkedHashMap<>();
    }

    private final GroundNetwork network;
    private final int[] variables;

    /** The size of the table over the variables before each position. */
    private final int[] strides;

    private final Node root = new Node();

    CliqueTable(GroundNetwork network, int[] variables) {
        this.network = network;
        this.variables = variables;
        strides = new int[variables.length + 1];
        strides[0] = 1;
        for (int position = 0; position < variables.length; position++) {
            strides[position + 1] = strides[position] * network.values(variables[position]);
        }
    }

    int size() {
        return strides[variables.length];
    }

    int stride(int position) {
        return strides[position];
    }

    /** Takes a term whose variables are all here. */
    void add(int term) {
        int[] slots = network.slotsOf(term);
        Node node = root;
        for (int position = variables.length - 1; position >= 0; position--) {
            var values = new IntArrayList();
            for (int slot : slots) {
                if (network.variableOf(slot) == variables[position]) {
                    values.add(slot - network.firstSlot(variables[position]));
                }
            }
            if (!values.isEmpty()) {
                node = node.branches.computeIfAbsent(new Key(position, values), key -> new Node());
            }
        }
        node.terms.add(term);
    }

    /** Writes each entry's total cost into the start of {@code table}. */
    void fill(double[] costs, double[] table, Scratch scratch) {
        fill(root, variables.length, costs, table, scratch, 0);
    }

    private void fill(Node node, int positions, double[] costs, double[] table, Scratch scratch, int depth) {
        table[0] = 0;
        for (int i = 0; i < node.terms.size(); i++) {
            table[0] += costs[node.terms.get(i)];
        }
        for (int position = 0; position < positions; position++) {
            int stride = strides[position];
            for (int start = stride; start < strides[position + 1]; start += stride) {
                System.arraycopy(table, 0, table, start, stride);
            }
            for (var branch : node.branches.entrySet()) {
                if (branch.getKey().position() == position) {
                    boolean leaf = branch.getValue().branches.isEmpty();
                    double[] own = scratch.level(depth, leaf ? 1 : stride);
                    fill(branch.getValue(), leaf ? 0 : position, costs, own, scratch, depth + 1);
                    IntArrayList values = branch.getKey().values();
                    for (int i = 0; i < values.size(); i++) {
                        spread(own, leaf, table, values.get(i) * stride, stride);
                    }
                }
            }
        }
    }

    private static void spread(double[] own, boolean constant, double[] table, int start, int length) {
        if (!constant) {
            add(own, 0, table, start, length);
        } else if (own[0] != 0) {
            double cost = own[0];
            for (int entry = start; entry < start + length; entry++) {
                table[entry] += cost;
            }
        }
    }

    /** The transpose of {@link #fill}: gives each term the sum of the entries that it counts in. It spoils the table. */
    void collect(double[] table, double[] massByTerm, Scratch scratch) {
        collect(root, variables.length, table, massByTerm, scratch, 0);
    }

    private void collect(Node node, int positions, double[] table, double[] massByTerm, Scratch scratch, int depth) {
        for (int position = positions - 1; position >= 0; position--) {
            int stride = strides[position];
            for (var branch : node.branches.entrySet()) {
                if (branch.getKey().position() == position) {
                    IntArrayList values = branch.getKey().values();
                    double[] own = scratch.level(depth, stride);
                    System.arraycopy(table, values.get(0) * stride, own, 0, stride);
                    for (int i = 1; i < values.size(); i++) {
                        add(table, values.get(i) * stride, own, 0, stride);
                    }
                    collect(branch.getValue(), position, own, massByTerm, scratch, depth + 1);
                }
            }
            for (int start = stride; start < strides[position + 1]; start += stride) {
                add(table, start, table, 0, stride);
            }
        }
        for (int i = 0; i < node.terms.size(); i++) {
            massByTerm[node.terms.get(i)] = table[0];
        }
    }

    private static void add(double[] source, int from, double[] target, int to, int length) {
        for (int i = 0; i < length; i++) {
            target[to + i] += source[from + i];
        }
    }

    /** For each entry, that of a table over some of the variables, whose strides are given by position. */
    void project(int[] otherStrides, int[] entries) {
        entries[0] = 0;
        for (int position = 0; position < variables.length; position++) {
            for (int entry = strides[position]; entry < strides[position + 1]; entry++) {
                entries[entry] = entries[entry - strides[position]] + otherStrides[position];
            }
        }
    }
}
