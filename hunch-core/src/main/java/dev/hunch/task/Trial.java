package dev.hunch.task;

import dev.hunch.evaluate.BaseRate;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Rule;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * One cross-validation: that of a row of a comparison, or of a step of a study. It names everything by number, so it means the same in
 * any copy of the comparison.
 *
 * @param parts it learns from one of this many parts of the training data; 0 for the data as it is
 * @param dropped the rules that are left out
 */
record Trial(int row, int parts, BitSet dropped) implements Serializable {
    static Trial whole(int row) {
        return new Trial(row, 0, new BitSet());
    }

    static Trial onShare(int row, int parts) {
        return new Trial(row, parts, new BitSet());
    }

    static Trial without(int row, BitSet dropped) {
        return new Trial(row, 0, dropped);
    }

    Contender contender(Compare comparison) {
        return comparison.contenders().get(row);
    }

    CrossValidation validation(Compare comparison) {
        return comparison.validation(
                contender(comparison).model(), parts == 0 ? OptionalDouble.empty() : OptionalDouble.of(1.0 / parts));
    }

    /** With no rule left that bears on a target, the base rate stands in. */
    Learner<?> learner(Compare comparison) {
        Contender own = contender(comparison);
        if (dropped.isEmpty()) {
            return own.isDiscovered() && parts == 0 ? comparison.discovering() : own.learner(comparison.model(own));
        }
        List<Rule> rules = comparison.rules(own.model());
        if (IntStream.range(0, rules.size())
                .allMatch(rule -> dropped.get(rule) || rules.get(rule).reaches().isEmpty())) {
            return new BaseRate();
        }
        return own.learner(comparison.model(own).only(rule -> !dropped.get(rule)));
    }
}
