package dev.hunch.directed;

import dev.hunch.common.Settings;

/** The cost of giving the probability P to some true and some false examples. */
enum Loss {
    LOG {
        @Override
        double value(double trues, double falses, Chance p) {
            return (trues > 0 ? -trues * Math.log(p.yes()) : 0) + (falses > 0 ? -falses * Math.log(p.no()) : 0);
        }

        @Override
        double slope(double trues, double falses, Chance p) {
            return (trues > 0 ? -trues / p.yes() : 0) + (falses > 0 ? falses / p.no() : 0);
        }

        @Override
        double bend(double trues, double falses, Chance p) {
            double ofYes = trues > 0 ? 1 / p.yes() : 0;
            double ofNo = falses > 0 ? 1 / p.no() : 0;
            double unit = Math.max(ofYes, ofNo);
            return unit * Math.sqrt(trues * Math.pow(ofYes / unit, 2) + falses * Math.pow(ofNo / unit, 2));
        }
    },
    SQUARED {
        @Override
        double value(double trues, double falses, Chance p) {
            return trues * p.no() * p.no() + falses * p.yes() * p.yes();
        }

        @Override
        double slope(double trues, double falses, Chance p) {
            return 2 * (falses * p.yes() - trues * p.no());
        }

        @Override
        double bend(double trues, double falses, Chance p) {
            return Math.sqrt(2 * (trues + falses));
        }
    };

    static Loss of(Settings.Loss loss) {
        return switch (loss) {
            case LOG, PSEUDO -> LOG;
            case MSE -> SQUARED;
        };
    }

    abstract double value(double trues, double falses, Chance p);

    /** ∂L/∂P. */
    abstract double slope(double trues, double falses, Chance p);

    /** √(∂²L/∂P²). The root does not overflow where P or its complement is tiny. */
    abstract double bend(double trues, double falses, Chance p);
}
