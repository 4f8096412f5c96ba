package dev.hunch;

import dev.hunch.evaluate.Jackknife;

/** An estimate with its 95% confidence interval. The bounds are NaN where {@link Score#whyNoInterval} has a reason. */
public final class Interval {

    private final Jackknife.Result result;

    Interval(Jackknife.Result result) {
        this.result = result;
    }

    public double value() {
        return result.value();
    }

    public double low() {
        return result.low();
    }

    public double high() {
        return result.high();
    }

    /** The two-sided p-value of the hypothesis that the true value is 0. */
    public double pValue() {
        return result.pValue();
    }

    /** Whether the interval leaves out 0, or the value is infinite. */
    public boolean differsFromZero() {
        return result.differsFromZero();
    }
}
