package dev.hunch.logic;

import java.util.List;

/**
 * A formula with the sum of its learned weights, and the lines that stand for it in a learned file: its clauses, or
 * itself if it stays whole.
 */
public record LearnedFormula(WeightedFormula source, List<WeightedFormula> lines) {
    public LearnedFormula {
        lines = List.copyOf(lines);
    }
}
