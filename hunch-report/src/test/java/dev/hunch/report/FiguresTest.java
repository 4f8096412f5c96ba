package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Interval;
import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.Study;
import dev.hunch.World;
import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The answer at the top of a comparison or a study, and the figures under it. */
@ExtendWith(Browser.Shared.class)
class FiguresTest {
    @Test
    void aComparisonLeadsWithItsAnswerAndExplainsEachTerm(Browser browser) {
        Comparison comparison = Runs.advising();
        Interval area = comparison.best(Metric.AUC_PR).pooled().interval(Metric.AUC_PR);

        browser.show(Sample.ADVISING);

        assertThat(browser.texts(".answer p"))
                .startsWith(comparison.verdict().toArray(String[]::new))
                .anyMatch(sentence -> sentence.contains("of the 124 true examples"))
                .anyMatch(sentence -> sentence.contains("owes most to the rule at advising.foci:11"));
        assertThat(browser.texts("td.best"))
                .contains(String.format(Locale.ROOT, "%.3f\n%.3f to %.3f", area.value(), area.low(), area.high()));
        assertThat(browser.texts("#figures .terms dt"))
                .containsAll(browser.texts("#figures thead th:not(:first-child)"))
                .containsAll(browser.texts("#figures tbody th"));
        assertThat(browser.texts("#figures td[data-heading=Inference]"))
                .hasSize(5)
                .allMatch(cell -> cell.startsWith("exact"));
    }

    @Test
    void aStudyOfRulesGivesEachItsOwnGainAndSaysWhatCouldNotRun(Browser browser) {
        Study study = Runs.rules();
        List<Double> losses = study.steps().stream()
                .filter(step -> step.change() == Study.Change.DROP)
                .map(step -> step.effect(Metric.LOG_LIKELIHOOD).value())
                .toList();

        browser.show(Sample.RULES);

        assertThat(browser.texts(".answer p")).startsWith(study.verdict().toArray(String[]::new));
        assertThat(browser.texts("#dropping h3"))
                .containsExactly("Without grades.foci:14", "Without grades.foci:18", "Without grades.foci:23");
        assertThat(browser.texts("#rules .gain").stream().map(gain -> gain.split(" ", -1)[0]))
                .containsExactlyElementsOf(
                        losses.stream().map(loss -> Numbers.signed(-loss, 4)).toList())
                .doesNotHaveDuplicates();

        browser.show(Sample.CURVE);

        assertThat(browser.texts(".answer p")).startsWith(Runs.curve().verdict().toArray(String[]::new));
        assertThat(browser.texts("#skipped li"))
                .isNotEmpty()
                .isEqualTo(Runs.curve().skipped());
    }

    @Test
    void eachTargetHasItsFiguresAndTheCountsAgree(Browser browser) {
        Score honours = Runs.grades().rows().get(0).pooled().targets().get(1);
        String trues = honours.positives() + " true";

        browser.show(Sample.GRADES);

        assertThat(browser.text("header .lead"))
                .contains("360 held-out examples", "270 of grade", "90 of honours (" + trues);
        assertThat(browser.texts("#figures h3"))
                .containsExactly("All targets: 360 examples", "grade: 270 examples", "honours: 90 examples, " + trues);
        assertThat(browser.texts("#decisions h3"))
                .isSubsetOf(browser.texts("#figures h3"))
                .hasSize(2);
        assertThat(browser.text("#figures > table:nth-of-type(3) tbody tr:first-child"))
                .contains(Numbers.fixed(honours.metric(Metric.LOG_LIKELIHOOD), 4));
        assertThat(browser.texts(".found, .alarms, .missed, .rejected").stream()
                        .mapToLong(Long::parseLong)
                        .sum())
                .isEqualTo(90);
        assertThat(browser.texts(".found, .missed").stream()
                        .mapToLong(Long::parseLong)
                        .sum())
                .isEqualTo(honours.positives());
    }

    @Test
    void sampledNegativesAreFlaggedBesideAucPr(Browser browser) {
        browser.show(Sample.CURVE);

        assertThat(browser.texts("#figures th.doubted"))
                .contains("AUC-PR\nsampled")
                .doesNotContain("AUC-ROC\nsampled");
        assertThat(browser.texts("#figures .caveat")).anyMatch(note -> note.startsWith("AUC-PR. Sampling flatters"));

        browser.show(Sample.ADVISING);

        assertThat(browser.texts(".doubted, .caveat")).isEmpty();
    }

    @Test
    void threeExamplesGetNoIntervalOrTestAndAReason(Browser browser) {
        World three = World.parse(
                        "three",
                        "student(S)\nprofessor(A)\nprofessor(B)\nprofessor(C)\npublication(W,S)\npublication(W,A)\nadvisedBy(S,A)")
                .asTestSet();
        List<Model> models = List.of(Runs.PAPERS);
        Comparison comparison = new Hunch(Settings.defaults()).compare(models, List.of(Runs.UNIVERSITY.get(0), three));

        browser.show("three", Report.of(comparison, models));
        browser.openAll();

        assertThat(browser.text("#figures table")).contains("1.000").doesNotContain(" to ", "p =", "p <");
        assertThat(browser.texts("#figures .no-interval"))
                .contains(comparison
                        .rows()
                        .get(1)
                        .pooled()
                        .whyNoInterval(Figure.of(Metric.AUC_PR))
                        .orElseThrow());
    }

    @Test
    void aNumericTargetHasItsOwnFiguresAndPlots(Browser browser) {
        browser.show(Sample.PRICES);

        assertThat(browser.text("main"))
                .contains("Log-density", "MAE", "Coverage", "True against predicted", "Predicted too low")
                .doesNotContain("AUC", "n/a", "Threshold");
    }

    @Test
    void aSplitInTimeAndTheBlockingRecallAreTold(Browser browser) {
        List<Model> models = List.of(Model.parse("late.foci", """
                sent(order, #date)
                open(order)
                far(order)
                late(order)
                dated late by sent
                If {open(O)} then far(O) Qinf late(O).
                """));
        World.Builder orders = World.builder("orders");
        for (int i = 0; i < 120; i++) {
            String order = "O" + i;
            orders.add("sent", order, LocalDate.of(2020, 1, 1).plusDays(i).toString());
            Map.of("open", i % 10 > 0, "far", i % 2 == 0, "late", i % 4 == 0).forEach((predicate, holds) -> {
                if (holds) {
                    orders.add(predicate, order);
                }
            });
        }
        var hunch = new Hunch(Settings.builder()
                .splitTime(LocalDate.of(2020, 3, 1))
                .rows(List.of("noisy-or"))
                .build());

        browser.show("dated", Report.of(hunch.compare(models, List.of(orders.build())), models));

        assertThat(browser.text("header .lead")).contains("from 2020-03-01 on");
        assertThat(browser.text("#figures"))
                .contains("those before 2020-03-01", "Blocking recall 0.800 of the true labels");
    }

    @Test
    void scaledAndDiscoveredRowsHaveTheirRulesAndSayHowTheyWereInferred(Browser browser) {
        List<Model> models = List.of(Model.read(Runs.EXAMPLES.resolve("university/advising.mln")));
        var hunch = new Hunch(Settings.builder()
                .target("advisedBy(S,P)")
                .where("student(S), professor(P)")
                .method(Settings.Method.BP)
                .loss(Settings.Loss.PSEUDO)
                .rows(List.of("scale-domain", "discovered"))
                .build());

        browser.show("scaled", Report.of(hunch.compare(models, Runs.UNIVERSITY.subList(0, 2)), models));
        browser.openAll();

        assertThat(browser.texts("#figures td[data-heading=Inference]").get(0)).startsWith("approximate: bp");
        assertThat(browser.texts("#figures .terms dt")).contains("scale-domain", "discovered");
        assertThat(browser.text("#rules > details .sentence")).contains("publication(");
        assertThat(browser.text("#rules > .rule .sentence")).contains("publication(");
        assertThat(browser.text("#rules table")).contains("domSize(");
    }
}
