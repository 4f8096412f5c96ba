package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Comparison;
import dev.hunch.LearnedRule;
import dev.hunch.Score;
import dev.hunch.common.Metric;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;

@ExtendWith(Browser.Shared.class)
class RulesAndMistakesTest {
    @Test
    void aRuleIsASentenceWithItsNumbersSupportAndGain(Browser browser) {
        Comparison.Row best = Runs.advising().best(Metric.LOG_LIKELIHOOD);
        double loss = best.withoutEachRule()
                .findFirst()
                .orElseThrow()
                .effect(Metric.LOG_LIKELIHOOD)
                .value();
        LearnedRule rule = best.rules().get(0);
        LearnedRule.Line line = rule.tables().get(0).lines().get(0);
        double weight =
                line.byFold(0).stream().mapToDouble(value -> value).average().orElseThrow();

        browser.show(Sample.ADVISING);

        assertThat(browser.texts("#rules .rule").get(0))
                .startsWith(
                        "Where student(S), professor(P) and publication(W,S): advisedBy(S,P) depends on publication(W,P).")
                .contains(
                        "Held-out gain\n" + Numbers.signed(-loss, 4),
                        "Support\n" + Numbers.whole(rule.support().orElseThrow()));
        assertThat(browser.texts("#rules tbody tr").get(0))
                .startsWith("true")
                .contains(Numbers.briefSigned(weight))
                .endsWith("166");
    }

    @Test
    void noNameIsMadeUpAndANumberHasAPlotOfItsEffect(Browser browser) {
        browser.show(Sample.GRADES);
        browser.openAll();

        assertThat(browser.text("#rules, #mistakes"))
                .contains("the mean of M where homework(S,C,_,M)", "50 to under 70", "at least 2")
                .doesNotContainPattern("(bin|mean|count)\\d");
        assertThat(browser.texts(".effects figure:has(svg) figcaption"))
                .containsExactly(
                        "The effect of the mean of M where homework(S,C,_,M)",
                        "The effect of the mean of M where homework(S,C,_,M)");
    }

    @Test
    void theEffectOfASlopeRisesAsTheDataDoes(Browser browser) {
        browser.show(Sample.PRICES);

        browser.find(".effects .chart").sendKeys(Keys.HOME);
        List<Double> first = numbers(browser.texts(".effects .tooltip span"));
        browser.press(Keys.END);
        List<Double> last = numbers(browser.texts(".effects .tooltip span"));

        assertThat((last.get(1) - first.get(1)) / (last.get(0) - first.get(0))).isBetween(1.95, 2.05);
    }

    private static List<Double> numbers(List<String> texts) {
        return texts.stream()
                .map(text -> Double.valueOf(text.replaceFirst(".*: ", "").replace('−', '-')))
                .toList();
    }

    @Test
    void aMistakeOpensToItsContributionsItsFactsAndAGraph(Browser browser) {
        Score.Example worst = Runs.advising()
                .best(Metric.LOG_LIKELIHOOD)
                .pooled()
                .worstMistakes(false, 1)
                .get(0);
        List<String> people = worst.groundAtom().arguments();
        browser.show(Sample.ADVISING);
        assertThat(browser.texts(".why")).isEmpty();

        browser.find("#mistakes h3:last-of-type + .mistake summary").sendKeys(Keys.ENTER);

        assertThat(browser.text(".mistake[open] summary"))
                .startsWith(worst.atom())
                .contains("fold " + worst.fold());
        List<Double> amounts = numbers(browser.texts(".why .amount"));
        assertThat(amounts.stream()
                        .limit(amounts.size() - 1L)
                        .mapToDouble(amount -> amount)
                        .sum())
                .isCloseTo(Math.log(worst.probability() / (1 - worst.probability())), Offset.offset(0.03));
        assertThat(browser.texts(".why .facts code"))
                .anyMatch(fact -> fact.matches("publication\\(\\w+," + people.get(1) + "\\)"));
        assertThat(browser.strings(
                        "[...document.querySelectorAll('.mistake[open] .own title')].map(own => own.textContent)"))
                .isEqualTo(people);
        assertThat(browser.texts(".objects figcaption span")).contains("advisedBy?", "publication");
        assertThat(browser.texts(".objects text.type")).contains("paper");
    }

    @Test
    void theNextStepsHaveCommandsOnlyIfTheCallerWritesThem(Browser browser) {
        browser.show(Sample.ADVISING);
        assertThat(browser.texts("#next .command"))
                .anyMatch(command -> command.endsWith("--out advising-learned.mln --as mln-table"));

        browser.show(Sample.GRADES);
        assertThat(browser.texts("#next li")).isNotEmpty();
        assertThat(browser.texts(".command")).isEmpty();
    }
}
