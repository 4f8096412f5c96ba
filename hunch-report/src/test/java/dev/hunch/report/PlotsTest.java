package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Comparison;
import dev.hunch.Score;
import dev.hunch.Study;
import dev.hunch.common.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

@ExtendWith(Browser.Shared.class)
class PlotsTest {
    private static final String OUTPUTS = ".precision, .recall, .found, .alarms, .missed, .rejected";

    /** Counts the examples one by one. */
    private static List<String> outputs(Comparison.Row row, double threshold) {
        long[] counts = new long[4];
        row.pooled()
                .predictions()
                .forEach(example -> counts[(example.probability() >= threshold ? 0 : 2) + (example.label() ? 0 : 1)]++);
        return Stream.concat(
                        Stream.of(counts[1], counts[2])
                                .map(wrong -> Numbers.fixed((double) counts[0] / (counts[0] + wrong), 3)),
                        Arrays.stream(counts).mapToObj(Numbers::whole))
                .toList();
    }

    @Test
    void theSliderGivesPrecisionRecallAndTheFourCounts(Browser browser) {
        List<Comparison.Row> rows = Runs.advising().rows();
        browser.show(Sample.ADVISING);
        assertThat(browser.texts(OUTPUTS)).isEqualTo(outputs(rows.get(4), 0.5));

        browser.find(".threshold input").sendKeys(Keys.ARROW_LEFT.toString().repeat(30));

        assertThat(browser.text(".slider b")).isEqualTo("0.2");
        assertThat(browser.texts(OUTPUTS)).isEqualTo(outputs(rows.get(4), 0.2));

        browser.find(".threshold select").sendKeys(Keys.HOME);

        assertThat(browser.texts(OUTPUTS)).isEqualTo(outputs(rows.get(0), 0.2)).startsWith("n/a");
    }

    @Test
    void tooltipsAreLabelled(Browser browser) {
        browser.show(Sample.ADVISING);

        browser.hover(".ranking");
        assertThat(browser.text(".tooltip"))
                .containsPattern("[a-z-]+\nRecall: 0\\.\\d+\nPrecision: 0\\.\\d+\nExamples decided true: \\d+");
        browser.hover(".chart:not(.ranking)");
        assertThat(browser.text(".tooltip").strip())
                .matches("[a-z-]+\nPredicted probability: 0\\.\\d+\nShare that is true: [\\d.]+\nExamples: \\d+");
    }

    @Test
    void aPointThatCannotBeDrawnIsMarked(Browser browser) {
        List<Score> lost = Runs.curve().steps().stream()
                .map(Study.Step::score)
                .filter(score -> Double.isInfinite(score.metric(Metric.LOG_LIKELIHOOD)))
                .toList();
        browser.show(Sample.CURVE);

        assertThat(browser.texts("#curves figcaption").get(0)).contains("A cross at the foot");
        List<String> crosses = browser.strings("""
                [...document.querySelector('#curves .chart').querySelectorAll('path')]
                    .filter(path => path.getAttribute('d').split('L').length >= 12 && path.getAttribute('fill') !== 'none')
                    .map(path => path.getAttribute('transform'))""");
        assertThat(crosses).isNotEmpty().hasSameSizeAs(lost).doesNotHaveDuplicates();

        browser.hover("#curves .chart");
        browser.find("#curves .chart").sendKeys(Keys.ARROW_UP.toString().repeat(10), Keys.ARROW_DOWN, Keys.HOME);
        List<String> told = new ArrayList<>();
        for (int point = 0; point < 4; point++) {
            told.add(browser.text("#curves .tooltip"));
            browser.press(Keys.ARROW_RIGHT);
        }
        assertThat(told).anyMatch(tooltip -> tooltip.contains("Log-likelihood: −∞"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void tenRowsCanBeToldApart(String theme, Browser browser) {
        browser.show(Sample.CURVE);
        browser.emulate("screen", theme, Browser.PHONE);
        browser.settle();

        assertThat(browser.texts(".ranking + .legend button"))
                .isEqualTo(Runs.curve().whole().rows().stream()
                        .map(Comparison.Row::name)
                        .toList())
                .hasSize(10);
        String strokes = "[...document.querySelectorAll(arguments[0])].map(line => getComputedStyle(line).stroke)";
        assertThat(browser.strings(strokes, ".ranking path[fill=none][stroke-width='2']"))
                .doesNotHaveDuplicates()
                .isEqualTo(browser.strings(strokes, ".ranking + .legend path:first-child"));
        assertThat(browser.strings("""
                [...document.querySelectorAll('.ranking + .legend button, .ranking')].flatMap((one, i, all) => all.slice(0, i).filter(other => {
                    const [a, b] = [one, other].map(own => own.getBoundingClientRect());
                    return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
                }).map(other => other.textContent))""")).as("overlaps").isEmpty();

        browser.find(".ranking + .legend button").sendKeys(Keys.ENTER);
        assertThat(browser.strings(strokes, ".ranking path[fill=none][stroke-width='2']"))
                .hasSize(9);
    }
}
