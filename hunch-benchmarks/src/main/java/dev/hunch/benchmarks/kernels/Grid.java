package dev.hunch.benchmarks.kernels;

import dev.hunch.Model;
import dev.hunch.World;

/** A lattice of cells, each of which tends to be like its neighbours. Its treewidth is its shorter side. */
final class Grid {
    static final Model MODEL = Model.parse("grid.mln", """
            Beside(cell, cell)
            On(cell)
            -0.2 On(x)
            0.8 Beside(x, y) => (On(x) <=> On(y))
            """);

    private Grid() {}

    static World of(int width, int height) {
        var facts = new StringBuilder();
        for (int cell = 0; cell < width * height; cell++) {
            if (cell % width > 0) {
                facts.append("Beside(Cell" + (cell - 1) + ", Cell" + cell + ")\n");
            }
            if (cell >= width) {
                facts.append("Beside(Cell" + (cell - width) + ", Cell" + cell + ")\n");
            }
        }
        return World.parse("grid.db", facts.toString());
    }
}
