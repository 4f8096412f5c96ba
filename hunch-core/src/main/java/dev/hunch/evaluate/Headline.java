package dev.hunch.evaluate;

import dev.hunch.text.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The counts of a comparison in one line. Several targets are counted one by one, since not all have examples that are true or false. */
public final class Headline {
    private Headline() {}

    public static String of(Scores scores, Optional<LocalDate> splitTime) {
        List<Scores> targets = scores.byTarget();
        int folds = scores.runs().size();
        String examples = targets.stream().map(Scores::name).collect(Collectors.joining(", ")) + ": "
                + Words.count(scores.counted().examples(), "held-out example");
        String where = folds > 1
                ? " in " + folds + " folds"
                : splitTime.map(date -> " from " + date + " on").orElse(" in the test set");
        return targets.size() == 1
                ? examples + trues(scores) + where
                : examples + where + ", "
                        + Words.list(targets.stream().map(Headline::ofTarget).toList(), "and");
    }

    private static String ofTarget(Scores target) {
        return String.format(Locale.ROOT, "%,d of %s%s", target.counted().examples(), target.name(), trues(target));
    }

    private static String trues(Scores scores) {
        long trues = scores.counted().positives();
        return trues == 0 ? "" : String.format(Locale.ROOT, " (%,d true)", trues);
    }
}
