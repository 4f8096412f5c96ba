package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Discovery;
import dev.hunch.Hunch;
import dev.hunch.MatchRequest;
import dev.hunch.Matching;
import dev.hunch.Suggestion;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The pages of {@code discover}, {@code suggest} and {@code match}. */
@ExtendWith(Browser.Shared.class)
class SearchPagesTest {
    @Test
    void foundRulesComeInOrderOfGain(Browser browser) {
        List<Discovery.Rule> rules = Runs.discovery().rules();

        browser.show(Sample.DISCOVERY);

        assertThat(browser.text(".answer"))
                .startsWith(rules.size() + " rules predict advisedBy")
                .contains(rules.get(0).text());
        assertThat(browser.texts(".sentence code"))
                .isEqualTo(rules.stream().map(Discovery.Rule::text).toList());
        assertThat(browser.texts(".gain").stream().map(Double::valueOf).toList())
                .hasSizeGreaterThan(1)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(browser.texts(".terms dt")).containsAll(browser.texts(".stats dt"));
    }

    @Test
    void editsComeWithTheirGainsAndWhatTheyMend(Browser browser) {
        Suggestion first = Runs.suggestions().get(0);

        browser.show(Sample.SUGGESTIONS);
        browser.openAll();

        assertThat(browser.text(".answer")).contains("to add a rule: ", "taughtBy");
        assertThat(browser.texts(".edit"))
                .hasSize(3)
                .first()
                .asString()
                .contains(
                        first.rule(),
                        Numbers.signed(first.gain().value(), 4),
                        first.mends().get(0).atom().toString(),
                        "--apply 1 --out papers-edit1.foci");

        browser.show("no-edits", Report.of(List.of(), Runs.PAPERS));

        assertThat(browser.text(".answer")).startsWith("No edit gains anything");
    }

    @Test
    void clustersComeWeakestFirstWithTheirRecordsSideBySide(Browser browser) throws IOException {
        Matching matching = Runs.shops();
        Matching.Link weakest =
                Collections.min(matching.links(), Comparator.comparingDouble(Matching.Link::probability));

        browser.show(Sample.SHOPS);

        assertThat(browser.text(".answer"))
                .contains(
                        "The " + matching.members().size() + " records",
                        "Of " + matching.links().size() + " links",
                        "precision is "
                                + Numbers.fixed(
                                        Objects.requireNonNull(
                                                matching.score(Runs.TRUE_SHOPS).get("precision")),
                                        3));
        assertThat(browser.texts("#clusters summary").get(0)).startsWith(weakest.left() + " ↔ " + weakest.right());
        assertThat(browser.texts("#clusters .predicted")).hasSize(20).isSorted();
        assertThat(line("licences.csv", weakest.left())).contains(browser.texts("#clusters td:nth-child(2)"));
        assertThat(line("listings.csv", weakest.right())).contains(browser.texts("#clusters td:nth-child(3)"));
        assertThat(browser.texts("#clusters td").get(0)).isNotBlank();
    }

    @Test
    void aMatchThatFoundNoTrueClassSaysSo(Browser browser) {
        Matching matching = new Hunch(Settings.defaults())
                .match(MatchRequest.within(World.read(Runs.EXAMPLES.resolve("shops/licences.csv"))));

        browser.show("unmatched", Report.of(matching));

        assertThat(browser.text(".doubts")).contains("true ones may be few or none");
    }

    private static String line(String file, String id) throws IOException {
        return Files.readAllLines(Runs.EXAMPLES.resolve("shops").resolve(file)).stream()
                .filter(line -> line.startsWith(id + ","))
                .findFirst()
                .orElseThrow();
    }
}
