package dev.hunch.discover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Comparison;
import dev.hunch.Discovery;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.run.Listeners;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DiscoverTest {
    private static Settings.Builder settings() {
        return Settings.builder().target("t").listed(true);
    }

    private static Discovery discover(Settings.Builder settings, Toy toy) {
        return new Hunch(settings.build()).discover(toy.declarations(), List.of(toy.labelled()));
    }

    /** The written model, read again and told no label, gives the labels the probabilities that the search did. */
    private static void assertInferenceAgrees(Discovery found, Toy toy) {
        Model saved = Model.parse(found.model().name(), found.model().text());
        List<Prediction> predictions = new Hunch(settings().build()).infer(saved, toy.unlabelled());

        assertThat(predictions.stream().filter(Prediction::isExact).count())
                .as(found.model().text())
                .isEqualTo(toy.labels.size());
        assertThat(predictions.stream()
                        .filter(each -> toy.labels.get(each.atom()) || !toy.isManyValued())
                        .mapToDouble(each ->
                                Math.log(toy.labels.get(each.atom()) ? each.probability() : 1 - each.probability()))
                        .average()
                        .orElseThrow())
                .as(found.model().text())
                .isCloseTo(found.logLikelihood(), within(1e-6));
    }

    private static List<String> texts(Discovery found) {
        return found.rules().stream().map(Discovery.Rule::text).toList();
    }

    @Test
    void noTypeIsNamedLikeOneOfItsConstants() {
        String facts = IntStream.range(0, 60)
                .mapToObj(i -> "hasPosition(Person%d, %s)\n%st(Person%1$d)\n"
                        .formatted(i, i % 2 == 0 ? "Faculty" : "Faculty_visiting", i % 2 == 0 ? "" : "!"))
                .collect(Collectors.joining());

        Discovery found = new Hunch(settings().build()).discover(List.of(World.parse("w", facts)));

        assertThat(found.model().text()).contains(", positionValue)");
    }

    @ParameterizedTest
    @EnumSource(Settings.Language.class)
    void sharesAndNegationsAreWrittenAsTheyWereFound(Settings.Language language) {
        Toy toy = Toy.advising(1);
        Discovery found = discover(settings().language(language), toy);

        assertThat(texts(found))
                .anyMatch(text -> text.contains("wrote(Paper, Student)"))
                .anyMatch(text -> text.contains("First year"));
        assertThat(found.model().text()).containsPattern("// support [0-9,]+, precision 0\\.\\d\\d, gain \\d+");
        assertThat(found.model().text().contains("Candidates compete")).isEqualTo(language == Settings.Language.MLN);
        assertInferenceAgrees(found, toy);
    }

    @ParameterizedTest
    @EnumSource(Settings.Language.class)
    void aRankingIsAntisymmetric(Settings.Language language) {
        Toy toy = Toy.pairs(2, true);
        Discovery found = discover(settings().language(language).allRules(), toy);

        assertThat(found.model().text()).contains("is antisymmetric");
        assertThat(found.logLikelihood()).isGreaterThan(-0.35);
        assertInferenceAgrees(found, toy);
    }

    @Test
    void aSymmetricTargetGetsEqualProbabilities() {
        Toy toy = Toy.pairs(3, false);
        Discovery found = discover(settings().language(Settings.Language.FOCI), toy);
        Map<String, Double> chances = new Hunch(settings().build())
                .infer(found.model(), toy.unlabelled()).stream()
                        .collect(Collectors.toMap(Prediction::atom, Prediction::probability));

        assertThat(found.model().text()).contains("is symmetric");
        assertThat(found.rules()).isNotEmpty();
        chances.forEach((atom, p) -> assertThat(chances.get(atom.replaceAll("\\((.*),(.*)\\)", "($2,$1)")))
                .isCloseTo(p, within(1e-12)));
        assertInferenceAgrees(found, toy);
    }

    @ParameterizedTest
    @EnumSource(Settings.Language.class)
    void aggregatesAndThresholdsSeeOnlyThePast(Settings.Language language) {
        Toy toy = Toy.orders(4);
        Discovery found = discover(settings().language(language), toy);

        assertThat(texts(found))
                .anyMatch(text -> text.contains("paid") && text.contains("<= 90"))
                .anyMatch(text -> text.contains("age(Client) >= "));
        assertThat(texts(found)).noneMatch(text -> text.contains("complaint"));
        assertInferenceAgrees(found, toy);
    }

    /** The example's date is then in no condition of the definition. */
    @Test
    void theTimeSinceTheLastRowIsARule() {
        Toy toy = Toy.lapses(17);
        Discovery found = discover(settings().rules(1), toy);

        assertThat(texts(found)).singleElement().asString().contains("min{Date - Earlier");
        assertInferenceAgrees(found, toy);
    }

    @Test
    void aManyValuedTargetGetsRulesForItsValues() {
        Toy toy = Toy.topics(5);
        Discovery found = discover(settings(), toy);

        assertThat(texts(found)).anyMatch(text -> text.contains("\"Gene\"") && text.contains("= \"Biology\""));
        assertInferenceAgrees(found, toy);
    }

    @Test
    void aNeighboursLabelIsEvidenceAndAnExamplesOwnIsNot() {
        Toy toy = Toy.neighbours(6, true);
        Discovery found = discover(settings(), toy);
        var hunch = new Hunch(settings().build());
        World world = toy.labelled();

        assertThat(texts(found)).anyMatch(text -> text.contains("t(Person2)"));
        assertThat(toy.labels.entrySet().stream()
                        .mapToDouble(label -> {
                            double p = hunch.explain(found.model(), world, label.getKey())
                                    .prediction()
                                    .probability();
                            return Math.log(label.getValue() ? p : 1 - p);
                        })
                        .average()
                        .orElseThrow())
                .isCloseTo(found.logLikelihood(), within(1e-6));
        // Everyone knows themselves, which would give random labels away.
        assertThat(discover(settings(), Toy.neighbours(6, false)).rules()).isEmpty();
    }

    @Test
    void theModelDoesNotDependOnThreads() {
        Toy toy = Toy.advising(7);
        assertThat(discover(settings().threads(1), toy).model().text())
                .isEqualTo(discover(settings().threads(5), toy).model().text());
    }

    @Test
    void itKeepsToTheNumberOfRulesAndToTheTime() {
        Toy toy = Toy.advising(8);
        Discovery hurried = discover(settings().time(Duration.ofNanos(1)), toy);

        assertThat(discover(settings().rules(1), toy).rules()).hasSize(1);
        assertThat(hurried.wasCutShort()).isTrue();
        assertInferenceAgrees(hurried, toy);
    }

    @Test
    void itKeepsTheRulesThatItStartsFrom() {
        Toy toy = Toy.advising(9);
        Model start = Model.parse("m.mln", toy.declarations().text() + "tall(s) => t(s, p)\n");

        assertThat(texts(new Hunch(settings().rules(1).build()).discover(start, List.of(toy.labelled()))))
                .hasSize(2)
                .contains("tall(Student)");
    }

    private static Comparison compare(Model model, String row, World... worlds) {
        return new Hunch(settings().rows(List.of(row)).build()).compare(List.of(model), List.of(worlds));
    }

    @Test
    void flippingHeldOutLabelsMovesNoPrediction() {
        Toy train = Toy.advising(10);
        Toy test = Toy.advising(11);
        Score before = compare(
                        train.declarations(),
                        "discovered",
                        train.labelled(),
                        test.labelled().asTestSet())
                .rows()
                .get(0)
                .pooled();
        test.labels.replaceAll((atom, label) -> !label);
        Score after = compare(
                        train.declarations(),
                        "discovered",
                        train.labelled(),
                        test.labelled().asTestSet())
                .rows()
                .get(0)
                .pooled();

        assertThat(before.metric(Metric.AUC_ROC)).isGreaterThan(0.8);
        assertThat(after.predictions().map(Score.Example::probability).toList())
                .isEqualTo(before.predictions().map(Score.Example::probability).toList());
    }

    @Test
    void aHeldOutPairsTwinIsHidden() {
        Toy toy = Toy.pairs(12, false);
        List<String> notes = new ArrayList<>();
        new Hunch(
                        settings().rows(List.of("discovered")).folds(4).rules(1).build(),
                        Listeners.to(note -> notes.add(note.toString())))
                .compare(List.of(toy.declarations()), List.of(toy.labelled()));

        assertThat(notes).anyMatch(note -> note.contains("sees neither if one is held out"));
    }

    @Test
    void aModelIsNotScoredSilentlyOnTheLabelsThatItCameFrom() {
        Toy toy = Toy.advising(13);
        Model found = discover(settings(), toy).model();

        assertThat(compare(found, "discovered.mln", toy.labelled()).warnings())
                .anyMatch(text -> text.contains("its rules were chosen on labels"));
        assertThat(compare(
                                found,
                                "discovered.mln",
                                toy.labelled(),
                                Toy.advising(14).labelled().asTestSet())
                        .warnings())
                .isEmpty();
    }

    @Test
    void aCopyOfTheLabelIsFlagged() {
        Toy toy = Toy.advising(15);
        toy.labels.forEach((atom, label) -> toy.facts.append(label ? "copy" + atom.substring(1) + "\n" : ""));
        List<String> notes = new ArrayList<>();
        Discovery found = new Hunch(settings().build(), Listeners.to(note -> notes.add(note.toString())))
                .discover(List.of(toy.labelled()));

        assertThat(found.rules().get(0).text()).isEqualTo("copy(Student, Professor)");
        assertThat(found.rules().get(0).isLikelyLeak()).isTrue();
        assertThat(notes).anyMatch(note -> note.contains("likely leak"));
    }

    @Test
    void aTargetThatNothingCanPredictSaysWhy() {
        var hunch = new Hunch(settings().build());
        String trues = IntStream.range(0, 30)
                .mapToObj(i -> "t(A" + i + ")\nred(B" + i + ")\n")
                .collect(Collectors.joining());
        String falses =
                IntStream.range(30, 60).mapToObj(i -> "!t(A" + i + ")\n").collect(Collectors.joining());

        assertThatThrownBy(() -> hunch.discover(List.of(World.parse("w.db", trues))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("has only one class: all 30 examples are true");
        assertThatThrownBy(() -> hunch.discover(List.of(World.parse("w.db", trues + falses))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no fact touches the target 't'");
    }

    /** A quarter of a million pairs are sampled, and the intercept makes up for that. */
    @Test
    void aSampleOfManyCandidatesKeepsTheBaseRate() {
        var facts = new StringBuilder();
        var random = new Random(16);
        int trues = 0;
        for (int x = 0; x < 500; x++) {
            facts.append("seller(Seller" + x + ")\nbuyer(Buyer" + x + ")\n");
            for (int y = 0; y < 500; y++) {
                boolean met = random.nextDouble() < 0.004;
                boolean label = random.nextDouble() < (met ? 0.6 : 0.002);
                trues += label ? 1 : 0;
                facts.append(met ? "met(Seller" + x + ",Buyer" + y + ")\n" : "")
                        .append(label ? "t(Seller" + x + ",Buyer" + y + ")\n" : "");
            }
        }
        var hunch = new Hunch(Settings.builder().target("t").build());
        Discovery found = hunch.discover(List.of(World.parse("w.db", facts.toString())));
        World unlabelled = World.parse("w.db", facts.toString().replaceAll("(?m)^t\\(.*\n", ""));

        assertThat(texts(found)).containsExactly("met(Seller, Buyer)");
        assertThat(hunch.predictions(found.model(), unlabelled)
                        .mapToDouble(Prediction::probability)
                        .sum())
                .isCloseTo(trues, within(0.06 * trues));
    }
}
