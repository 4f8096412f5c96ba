package dev.hunch.task;

import dev.hunch.common.Figure;
import dev.hunch.evaluate.Jackknife;
import dev.hunch.evaluate.Scores;
import dev.hunch.evaluate.Verdict;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Says how many training examples are enough for the best row. A loss that the data cannot tell from none may still be large, so a share
 * is enough only if the far end of its loss's interval is small.
 */
record CurveVerdict(Compare.Result whole, List<StudyStep> steps) {
    /** A share is enough if it keeps this percentage of the row's gain over the base rate. */
    private static final int KEPT = 95;

    List<String> sentences() {
        Scores best = whole.rows().get(Scores.best(whole.rows(), figure()));
        String unanswered = "The curve cannot say how many examples are enough: ";
        Optional<String> tooFew = best.counted().tooFewFor(figure());
        if (tooFew.isPresent()) {
            return List.of(unanswered + tooFew.get() + ".");
        }
        Jackknife.Result gain = best.minus(whole.baseRate(), figure());
        if (!(gain.low() > 0)) {
            return List.of(unanswered + "even with all " + examples(best)
                    + ", no row has a clear and finite gain over the base rate.");
        }
        List<StudyStep> smaller = steps.stream()
                .filter(step ->
                        step.before().equals(best) && step.scores().trainingExamples() < best.trainingExamples())
                .toList();
        return smaller.isEmpty()
                ? List.of(unanswered + "no smaller share of the data could be learned from.")
                : List.of(
                        enough(best, smaller, gain.value()),
                        "Each share is one random draw of the training data, so take this as rough.");
    }

    private String enough(Scores best, List<StudyStep> smaller, double gain) {
        int first = smaller.size();
        while (first > 0 && -smaller.get(first - 1).effect().low() <= gain * (100 - KEPT) / 100) {
            first--;
        }
        if (first == smaller.size()) {
            return unsettled(best, smaller.get(first - 1));
        }
        StudyStep least = smaller.get(first);
        return "About " + examples(least.scores()) + " are enough for " + best.name() + ": " + least.label()
                + " of the data gives it at least " + KEPT + "% of its gain in " + Verdict.name(figure())
                + " over the base rate"
                + (first == 0 ? ", and fewer were not tried." : ".");
    }

    private String unsettled(Scores best, StudyStep half) {
        Jackknife.Result effect = half.effect();
        String change = String.format(Locale.ROOT, "from %,d to ", half.scores().trainingExamples()) + examples(best)
                + ", its " + Verdict.name(figure())
                + " goes from " + Verdict.digits(half.scores().get(figure())) + " to "
                + Verdict.digits(best.get(figure()));
        return effect.value() < 0 && effect.differsFromZero()
                ? best.name() + " is still improving, so more data may help: " + change
                        + ", by more than chance explains."
                : "The data cannot tell whether " + best.name() + " has enough examples: " + change
                        + ", which could be chance.";
    }

    private Figure figure() {
        return whole.baseRate().scoring().logScore();
    }

    private static String examples(Scores scores) {
        return Words.count(scores.trainingExamples(), "example");
    }
}
