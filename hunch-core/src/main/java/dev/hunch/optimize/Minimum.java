package dev.hunch.optimize;

/** Where a search ended. */
public record Minimum(Point point, int iterations) {
    public boolean converged() {
        return point.isStationary();
    }
}
