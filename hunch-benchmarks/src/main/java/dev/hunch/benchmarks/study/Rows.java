package dev.hunch.benchmarks.study;

import dev.hunch.Comparison;
import dev.hunch.Score;

/** The rows of a comparison, by name. */
record Rows(Comparison comparison) {
    Score score(String name) {
        return row(name).pooled();
    }

    int parameters(String name) {
        return row(name).numbers().size();
    }

    Comparison.Row row(String name) {
        return comparison.rows().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no row " + name));
    }
}
