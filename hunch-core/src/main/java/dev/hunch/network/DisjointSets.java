package dev.hunch.network;

import java.util.stream.IntStream;

/** Union-find, in which each set's root is its least member. */
public final class DisjointSets {
    private final int[] parent;

    public DisjointSets(int size) {
        parent = IntStream.range(0, size).toArray();
    }

    public void join(int first, int second) {
        int a = root(first);
        int b = root(second);
        parent[Math.max(a, b)] = Math.min(a, b);
    }

    public int root(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
