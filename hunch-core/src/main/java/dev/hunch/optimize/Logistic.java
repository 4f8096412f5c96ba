package dev.hunch.optimize;

/** The logistic function and its relatives, without overflow or cancellation. */
public final class Logistic {
    private Logistic() {}

    public static double sigmoid(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** log sigmoid(x), which stays finite where the sigmoid itself rounds to 0. */
    public static double logSigmoid(double logOdds) {
        return Math.min(logOdds, 0) - Math.log1p(Math.exp(-Math.abs(logOdds)));
    }

    public static double logit(double probability) {
        return Math.log(probability) - Math.log1p(-probability);
    }

    /** log(exp a + exp b). */
    public static double logSum(double a, double b) {
        double least = Math.min(a, b);
        double most = Math.max(a, b);
        return least == Double.NEGATIVE_INFINITY ? most : most + Math.log1p(Math.exp(least - most));
    }
}
