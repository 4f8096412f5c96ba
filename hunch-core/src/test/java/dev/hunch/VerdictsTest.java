package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Figure;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.testing.University;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What comparisons and studies say in words, and where they decline to say anything. */
class VerdictsTest {
    private static final Figure LOG_LIKELIHOOD = Figure.of(Metric.LOG_LIKELIHOOD);
    private static final Figure AUC_PR = Figure.of(Metric.AUC_PR);
    private static final String DECLARATIONS = "smokes(person)\nlucky(person)\ncough(person)\nworried(person)\n";
    private static final String SMOKING = "If {} then smokes(X) Qinf cough(X).\n";
    private static final Model COUGHS = Model.parse("m.foci", DECLARATIONS + SMOKING);
    private static final Model ADVISING = Model.parse("advising.foci", University.text("advising.foci"));
    private static final List<World> DEPARTMENTS = Stream.of("biology.db", "chemistry.db", "history.db", "physics.db")
            .map(name -> World.parse(name, University.text(name)))
            .toList();

    /** Smoking brings a cough, and a cough brings worry, each unless chance turns it round. Luck bears on nothing. */
    private static World town(int seed, int people, double noise) {
        var random = new SplittableRandom(seed);
        var text = new StringBuilder();
        for (int person = 0; person < people; person++) {
            boolean smokes = person % 3 == 0;
            boolean cough = smokes ^ (random.nextDouble() < noise);
            Map<String, Boolean> facts = Map.of(
                    "smokes",
                    smokes,
                    "cough",
                    cough,
                    "worried",
                    cough ^ (random.nextDouble() < noise),
                    "lucky",
                    random.nextBoolean());
            String argument = "(P" + person + ")\n";
            new TreeMap<>(facts)
                    .forEach((name, holds) ->
                            text.append(holds ? "" : "!").append(name).append(argument));
        }
        return World.parse("town" + seed, text.toString());
    }

    private static Hunch hunch(String... rows) {
        return new Hunch(Settings.builder().rows(List.of(rows)).build());
    }

    private static Comparison tested(World test) {
        return hunch("base-rate", "noisy-or").compare(List.of(COUGHS), List.of(town(1, 60, 0.1), test.asTestSet()));
    }

    @Test
    void threeExamplesGetNoIntervalAndNoTestAndTheVerdictSaysWhy() {
        Comparison comparison = tested(town(2, 3, 0));
        Score rules = comparison.rows().get(1).pooled();
        String why = "3 held-out examples are too few for an interval or a test, which take 10.";

        assertThat(rules.figure(AUC_PR)).isEqualTo(1);
        assertThat(comparison.figures()).allSatisfy(figure -> {
            assertThat(rules.estimate(figure).low()).isNaN();
            assertThat(rules.difference(comparison.rows().get(0).pooled(), figure)
                            .pValue())
                    .isNaN();
            assertThat(rules.whyNoInterval(figure)).contains(why);
        });
        assertThat(comparison.verdict()).hasSize(2).allMatch(sentence -> sentence.endsWith("but " + why));
        assertThat(comparison.warnings()).isEmpty();
    }

    @Test
    void aRareClassTakesOnlyTheIntervalsThatRestOnIt() {
        Score rules = tested(town(2, 12, 0)).rows().get(1).pooled();

        assertThat(rules.whyNoInterval(AUC_PR))
                .contains("4 true examples are too few for an interval or a test, which take 5.");
        assertThat(rules.whyNoInterval(LOG_LIKELIHOOD)).isEmpty();
        assertThat(rules.estimate(LOG_LIKELIHOOD).low()).isLessThan(rules.figure(LOG_LIKELIHOOD));
    }

    @Test
    void aPerfectFigureIsNotCalledCertain() {
        Score rules = tested(town(2, 30, 0)).rows().get(1).pooled();

        assertThat(rules.figure(AUC_PR)).isEqualTo(1);
        assertThat(rules.estimate(AUC_PR).low()).isNaN();
        assertThat(rules.whyNoInterval(AUC_PR).orElseThrow()).contains("the end of its range");
    }

    @Test
    void sampledNegativesMarkTheFiguresThatTheyDistort() {
        Function<Double, Comparison> keeping = negatives -> new Hunch(Settings.builder()
                        .rows(List.of("mln-table"))
                        .negatives(negatives)
                        .build())
                .compare(List.of(ADVISING), DEPARTMENTS);
        Comparison sample = keeping.apply(1.0);
        Comparison all = keeping.apply(1000.0);

        assertThat(sample.figures().stream()
                        .filter(figure -> sample.caveat(figure).orElse("").contains("flatters")))
                .extracting(Figure::name)
                .containsExactly("auc_pr", "precision", "f1", "mrr", "hits_at_1", "hits_at_10");
        assertThat(sample.figures().stream()
                        .filter(figure -> sample.caveat(figure).isEmpty()))
                .extracting(Figure::name)
                .containsExactly("balanced_likelihood", "auc_roc", "recall");
        assertThat(sample.warnings()).singleElement().asString().startsWith("only 11% of the false examples");
        assertThat(sample.verdict()).last().asString().endsWith("flatters AUC-PR.");
        assertThat(all.warnings()).isEmpty();
        assertThat(all.caveat(AUC_PR)).isEmpty();
        assertThat(all.verdict().get(0))
                .startsWith("mln-table beats the base rate (log-likelihood -0.140 against -0.325)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"noisy-or", "mln-table"})
    void eachTargetsOnlyRuleGetsItsOwnGain(String row) {
        Model both = Model.parse("m.foci", DECLARATIONS + SMOKING + "If {} then smokes(X) Qinf worried(X).\n");
        List<World> towns = List.of(town(1, 150, 0.1), town(2, 150, 0.1));

        Study study = hunch("base-rate", row).studyRules(List.of(both), towns);
        List<Score> base = study.whole().rows().get(0).pooled().targets();
        List<Score> whole = study.whole().rows().get(1).pooled().targets();

        assertThat(study.whole().summary())
                .matches(
                        "cough, worried: 600 held-out examples in 2 folds, 300 of cough \\(\\d+ true\\) and 300 of worried \\(\\d+ true\\)");
        assertThat(study.steps())
                .extracting(Study.Step::label)
                .containsExactly("m.foci:5", "m.foci:6", "m.foci:5", "m.foci:6");
        for (int rule = 0; rule < 2; rule++) {
            double own =
                    whole.get(rule).difference(base.get(rule), LOG_LIKELIHOOD).value() / 2;
            assertThat(own).isGreaterThan(0.05);
            assertThat(study.steps().get(rule).effectOn(LOG_LIKELIHOOD).value()).isCloseTo(-own, within(1e-3));
            assertThat(study.steps().get(2 + rule).effectOn(LOG_LIKELIHOOD).value())
                    .isCloseTo(own, within(1e-3));
        }
        assertThat(study.skipped()).isEmpty();
    }

    @Test
    void theFirstFormulaIsNotCreditedWithWhatAHardOneDoes() {
        Model network = Model.parse(
                "m.mln", DECLARATIONS + "lucky(x) => cough(x)\nsmokes(x) => cough(x).\ncough(x) => smokes(x).\n");

        Study study = new Hunch(Settings.builder().target("cough").build())
                .studyRules(List.of(network), List.of(town(1, 30, 0), town(2, 30, 0)));

        assertThat(study.steps())
                .isNotEmpty()
                .allSatisfy(
                        step -> assertThat(step.effect(Metric.BRIER).value()).isCloseTo(0, within(1e-9)));
    }

    @Test
    void theStudyOfRulesNamesTheOneThatMattersAndAComparedRowHasTheSameGains() {
        Model model =
                Model.parse("m.foci", DECLARATIONS + "CR {\n" + SMOKING + "If {} then lucky(X) Qinf cough(X).\n}");
        List<World> towns = List.of(town(1, 150, 0.1), town(2, 150, 0.1));
        Function<Study.Step, String> gain =
                step -> step.rule() + step.effectOn(LOG_LIKELIHOOD).value();

        Study study = hunch("mln-clause").studyRules(List.of(model), towns);
        Comparison.Row compared =
                hunch("mln-clause").compare(List.of(model), towns).rows().get(0);

        assertThat(study.verdict()).hasSize(2);
        assertThat(study.verdict().get(0))
                .startsWith("1 of the 2 rules matters to mln-clause, which loses log-likelihood without m.foci:6");
        assertThat(study.verdict().get(1)).startsWith("The data cannot tell whether it needs m.foci:7");
        assertThat(compared.withoutEachRule().map(gain))
                .containsExactlyElementsOf(
                        study.steps().stream().limit(2).map(gain).toList());
    }

    @Test
    void theCurveIsFiniteUnderTheDefaultPriorAndKeepsAPointThatIsNot() {
        Study smoothed = hunch("noisy-or").studyCurve(List.of(ADVISING), DEPARTMENTS);
        Study bare = new Hunch(Settings.builder()
                        .rows(List.of("noisy-or"))
                        .dirichletPrior(0)
                        .build())
                .studyCurve(List.of(ADVISING), DEPARTMENTS);

        assertThat(smoothed.steps())
                .hasSize(4)
                .allMatch(step -> Double.isFinite(step.score().figure(LOG_LIKELIHOOD)));
        assertThat(bare.steps()).hasSize(4);
        assertThat(bare.steps().get(0).score().figure(LOG_LIKELIHOOD)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(smoothed.skipped())
                .containsExactly(
                        "Learning from 1/16 of the data is skipped for every row: it leaves some fold no true example to learn from.");
    }

    @Test
    void theCurveSaysHowManyExamplesAreEnoughOnlyWhereTheDataShowsIt() {
        BiFunction<Integer, Double, String> verdict = (people, noise) -> hunch("noisy-or")
                .studyCurve(List.of(COUGHS), List.of(town(1, people, noise), town(2, people, noise)))
                .verdict()
                .get(0);

        assertThat(verdict.apply(4000, 0.1)).matches("About (250|500) examples are enough for noisy-or: .*");
        assertThat(verdict.apply(30, 0.1)).doesNotContain("are enough for");
        assertThat(verdict.apply(300, 0.5)).endsWith("no row has a clear and finite gain over the base rate.");
        assertThat(verdict.apply(4, 0.0)).contains("8 held-out examples are too few");
    }
}
