package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.MatchRequest;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A page is small, asks nothing of the network, and runs nothing that a user wrote. */
@ExtendWith(Browser.Shared.class)
class SelfContainedTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>&amp;<!--<script>'";

    /** Every pair has a probability of its own, so none are grouped and the curves have the most points. */
    @Test
    void aMillionExamplesMakeASmallPageThatLoadsNothing(Browser browser) {
        List<Model> models = List.of(Model.parse("buys.foci", """
                wealth(person, #number)
                price(item, #number)
                buys(person, item)
                If {} then slope wealth(P), slope price(I) Qinf buys(P,I).
                """));
        var random = new SplittableRandom(1);
        World.Builder shop = World.builder("shop");
        for (int i = 0; i < 1000; i++) {
            shop.add("wealth", "P" + i, Integer.toString(i)).add("price", "I" + i, Integer.toString(i));
        }
        for (int i = 0; i < 20_000; i++) {
            shop.add(
                    "buys",
                    "P" + Math.max(random.nextInt(1000), random.nextInt(1000)),
                    "I" + Math.min(random.nextInt(1000), random.nextInt(1000)));
        }
        World past = World.parse(
                "past",
                "wealth(A,1)\nwealth(B,900)\nwealth(C,500)\nprice(X,3)\nprice(Y,777)\nprice(Z,400)\nbuys(B,X)\nbuys(C,Y)\nbuys(B,Z)");
        Comparison comparison = new Hunch(
                        Settings.builder().rows(List.of("logistic")).build())
                .compare(models, List.of(past, shop.build().asTestSet()));

        String page = Report.of(comparison, models);
        browser.show("million", page);
        browser.openAll();

        assertThat(browser.text("header .lead")).startsWith("1,000,000 held-out examples");
        assertThat(page.getBytes(StandardCharsets.UTF_8).length).isLessThan(3_000_000);
        assertThat(browser.texts(".chart svg")).hasSize(4);
        assertThat(browser.strings(
                        "[...document.querySelectorAll('[src], [href]:not([href^=\"#\"])')].map(own => own.outerHTML)"))
                .isEmpty();
    }

    @Test
    void namesStayTextInTablesTooltipsGraphsAndCommands(Browser browser) {
        String constant = "\"" + MARKUP + "\"";
        List<Model> models = List.of(Model.parse(
                MARKUP + ".mln",
                "// </script></pre>" + MARKUP + "\nnear(t, t)\ngood(t)\nnear(x, " + constant + ") => good(x)"));
        List<World> worlds = Stream.of("a", MARKUP)
                .map(name -> World.parse(
                        name,
                        "good(%1$s)\nnear(B,%1$s)\nnear(C,%1$s)\nnear(D,%1$s)\ngood(C)\ngood(D)".formatted(constant)))
                .toList();
        Comparison comparison = new Hunch(Settings.builder().target("good").build()).compare(models, worlds);

        browser.show("names", Report.of(comparison, models, commands -> Optional.of(commands.toString())));
        browser.openAll();
        browser.hover(".ranking");

        assertThat(browser.strings("[...document.querySelectorAll('img, main script')].map(own => own.outerHTML)"))
                .isEmpty();
        for (String part : List.of(
                ".answer",
                "tbody th",
                "select",
                ".legend",
                ".tooltip",
                ".sentence",
                ".mistake summary",
                ".facts",
                ".objects g",
                ".command",
                "#origin pre")) {
            assertThat(browser.text(part)).as(part).contains(MARKUP);
        }
    }

    @Test
    void recordsStayText(Browser browser, @TempDir Path folder) throws IOException {
        List<World> tables = new ArrayList<>();
        for (String name : List.of("licences.csv", "listings.csv")) {
            String rows = Files.readString(Runs.EXAMPLES.resolve("shops").resolve(name))
                    .replaceAll("(?m)^([LW]\\d+),", "$1<i>," + MARKUP + " ");
            tables.add(World.read(Files.writeString(folder.resolve(name), rows)));
        }

        browser.show(
                "records",
                Report.of(new Hunch(Settings.defaults()).match(MatchRequest.between(tables.get(0), tables.get(1)))));

        assertThat(browser.strings("[...document.querySelectorAll('img, i, main script')].map(own => own.outerHTML)"))
                .isEmpty();
        assertThat(browser.text("#clusters td")).contains(MARKUP);
        assertThat(browser.text("#clusters th")).contains("<i>");
    }
}
