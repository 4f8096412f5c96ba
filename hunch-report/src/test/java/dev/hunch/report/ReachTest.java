package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** Everything can be read and reached: on a phone, on paper, in the dark, by keyboard and by a screen reader. */
@ExtendWith(Browser.Shared.class)
class ReachTest {
    /** The parts that reach past the side of the page, or of the card that they are in. */
    private static final String CUT_OFF = """
            [...document.querySelectorAll('th, td, p, pre, dd, button, select, input, svg')].filter(own => own.checkVisibility())
                .filter(own => own.getBoundingClientRect().right > (own.closest('.card') ?? document.body).getBoundingClientRect().right + 1)
                .map(own => own.outerHTML.slice(0, 200))""";

    /** The width of A4 within its margins. */
    private static final int PAPER = 700;

    @ParameterizedTest
    @EnumSource(Sample.class)
    void nothingIsCutOffOnAPhoneATabletOrPaper(Sample page, Browser browser) {
        browser.show(page);
        browser.openAll();
        int cells = browser.texts("td").size();

        for (var medium :
                List.of(Map.entry("screen", Browser.PHONE), Map.entry("screen", 840), Map.entry("print", PAPER))) {
            browser.emulate(medium.getKey(), "light", medium.getValue());
            browser.settle();
            assertThat(browser.strings(CUT_OFF)).as(medium.toString()).isEmpty();
            assertThat(browser.texts("td")).hasSize(cells);
        }
    }

    @Test
    void printingOpensEverySectionAndDrawsItsPlots(Browser browser) {
        browser.show(Sample.GRADES);
        String hidden =
                "[...document.querySelectorAll('details:not([open]), .chart:not(:has(svg))')].map(own => own.tagName)";
        assertThat(browser.strings(hidden)).contains("DETAILS", "DIV");

        assertThat(browser.whilePrinting(hidden)).isEmpty();

        assertThat(browser.strings(hidden)).contains("DETAILS");
    }

    @Test
    void theKeyboardReachesEveryControlAndEveryPoint(Browser browser) {
        browser.show(Sample.ADVISING);
        String controls =
                "[...document.querySelectorAll('a, summary, select, input, button, .chart')].filter(own => own.checkVisibility())";
        browser.strings(
                controls
                        + ".map(own => own.addEventListener('focus', () => own.dataset.reached = getComputedStyle(own).outlineStyle))");

        browser.press(Keys.TAB
                .toString()
                .repeat(browser.strings(controls + ".map(own => own.tagName)").size()));

        assertThat(browser.strings(controls + ".map(own => own.dataset.reached)"))
                .hasSizeGreaterThan(30)
                .containsOnly("solid");
        browser.find(".ranking").sendKeys(Keys.ARROW_DOWN.toString().repeat(4), Keys.END);
        assertThat(browser.text(".ranking .tooltip"))
                .startsWith("mln-table\nRecall: 1\n")
                .endsWith("1,244");
    }

    @Test
    void theThemeFollowsTheReadersExceptOnPaper(Browser browser) {
        browser.show(Sample.ADVISING);
        String colours =
                "[getComputedStyle(document.body).color, getComputedStyle(document.querySelector('.chart text')).fill]";
        List<String> light = browser.strings(colours);

        browser.emulate("screen", "dark", Browser.DESKTOP);
        assertThat(browser.strings(colours)).doesNotContainAnyElementsOf(light);
        browser.emulate("print", "dark", Browser.DESKTOP);
        assertThat(browser.strings(colours)).isEqualTo(light);
    }

    /** The pages left out have no part that these lack. */
    @ParameterizedTest
    @EnumSource(
            value = Sample.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"GRADES", "PRICES"})
    void axeFindsNothingSeriousInEitherTheme(Sample page, Browser browser) throws IOException {
        browser.show(page);
        browser.openAll();
        assertThat(browser.barriers()).isEmpty();

        browser.emulate("screen", "dark", Browser.PHONE);
        browser.settle();
        assertThat(browser.barriers()).isEmpty();
    }
}
