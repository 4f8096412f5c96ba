package dev.hunch.directed.train;

import dev.hunch.common.Settings;
import dev.hunch.optimize.Vectors;

/** The cost of giving the probabilities P, by level, to examples with the given counts of labels. */
enum Loss {
    LOG {
        @Override
        double value(double[] labels, double[] p) {
            double value = 0;
            for (int level = 0; level < p.length; level++) {
                value -= labels[level] > 0 ? labels[level] * log(p, level) : 0;
            }
            return value;
        }

        @Override
        double slope(double[] labels, double[] p, int level) {
            return ratio(labels, p, level) - ratio(labels, p, level + 1);
        }

        @Override
        double bend(double[] labels, double[] p, int level) {
            double below = labels[level] > 0 ? Math.sqrt(labels[level]) / p[level] : 0;
            double above = labels[level + 1] > 0 ? Math.sqrt(labels[level + 1]) / p[level + 1] : 0;
            return Math.max(below, above) > 1e150 ? Math.max(below, above) : Math.sqrt(below * below + above * above);
        }
    },

    /** Half the squared distance from the label, which for true and false is (P − label)². */
    SQUARED {
        @Override
        double value(double[] labels, double[] p) {
            double examples = Vectors.sum(labels);
            double value = 0;
            for (int level = 0; level < p.length; level++) {
                value += labels[level] * (1 - p[level]) * (1 - p[level])
                        + (examples - labels[level]) * p[level] * p[level];
            }
            return value / 2;
        }

        @Override
        double slope(double[] labels, double[] p, int level) {
            return Vectors.sum(labels) * (p[level + 1] - p[level]) - (labels[level + 1] - labels[level]);
        }

        @Override
        double bend(double[] labels, double[] p, int level) {
            return Math.sqrt(2 * Vectors.sum(labels));
        }
    };

    static Loss of(Settings.Loss loss) {
        return switch (loss) {
            case LOG, PSEUDO -> LOG;
            case MSE -> SQUARED;
        };
    }

    private static double log(double[] p, int level) {
        double others = 0;
        for (int other = 0; other < p.length; other++) {
            others += other == level ? 0 : p[other];
        }
        return logarithm(p[level], others);
    }

    /** Near 1 it comes from the complement, since billions of examples would multiply its rounding error. */
    static double logarithm(double probability, double complement) {
        if (complement >= 0.5) {
            return Math.log(probability);
        }
        // Math.log1p is a slow native call. The second term makes up for the rounding of the difference.
        double rounded = 1 - complement;
        return Math.log(rounded) + (1 - rounded - complement) / rounded;
    }

    /** Labels over probability, which is 0 where there is no label. */
    static double ratio(double[] labels, double[] p, int level) {
        return labels[level] > 0 ? labels[level] / p[level] : 0;
    }

    abstract double value(double[] labels, double[] p);

    /** ∂L/∂T, where T is the probability of being above the level. */
    abstract double slope(double[] labels, double[] p, int level);

    /** √(∂²L/∂T²). The root does not overflow where a probability is tiny. */
    abstract double bend(double[] labels, double[] p, int level);
}
