package dev.hunch.testing;

/** The meaning of a comparison of numbers. */
public final class Operators {
    private Operators() {}

    public static boolean holds(double left, String operator, double right) {
        return operator.equals("!=") ? left != right : operator.contains(left < right ? "<" : left > right ? ">" : "=");
    }
}
