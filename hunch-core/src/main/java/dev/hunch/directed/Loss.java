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
        double bend(double trues, double falses, Chance p, double change) {
            double ofYes = trues > 0 ? change / p.yes() : 0;
            double ofNo = falses > 0 ? change / p.no() : 0;
            return trues * ofYes * ofYes + falses * ofNo * ofNo;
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
        double bend(double trues, double falses, Chance p, double change) {
            return 2 * (trues + falses) * change * change;
        }
    };

    static Loss of(Settings.Loss loss) {
        return switch (loss) {
            case LOG -> LOG;
            case MSE -> SQUARED;
        };
    }

    abstract double value(double trues, double falses, Chance p);

    /** ∂L/∂P. */
    abstract double slope(double trues, double falses, Chance p);

    /** ∂²L/∂P² · change², the Gauss-Newton curvature in a parameter that moves P at the rate {@code change}. */
    abstract double bend(double trues, double falses, Chance p, double change);
}
