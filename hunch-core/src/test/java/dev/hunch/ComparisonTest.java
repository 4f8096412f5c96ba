package dev.hunch;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.testing.University;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    private static final Model ADVISING = Model.parse("advising.foci", University.text("advising.foci"));
    private static final String BIOLOGY = University.text("biology.db");
    private static final List<World> OTHERS = Stream.of("chemistry.db", "history.db")
            .map(name -> World.parse(name, University.text(name)))
            .toList();

    private static List<World> worlds(String biology) {
        return List.of(OTHERS.get(0), World.parse("biology.db", biology), OTHERS.get(1));
    }

    private static List<Comparison.Row> compare(Settings.Builder settings, List<World> worlds, Model... models) {
        return new Hunch(settings.build()).compare(List.of(models), worlds).rows();
    }

    private static Map<String, Double> probabilities(Score score) {
        return score.predictions().collect(toMap(Score.Example::atom, Score.Example::probability));
    }

    private static String unlabelled(String data) {
        return data.replaceAll("advisedBy.*\n", "");
    }

    @ParameterizedTest
    @CsvSource({
        "weighted-mean, LOG, LBFGS, Infinity",
        "noisy-or, MSE, LBFGS, Infinity",
        "noisy-or, LOG, EM, Infinity",
        "weighted-mean, LOG, LBFGS, 2.5"
    })
    void aLearnedModelInfersWhatCompareGaveForThatFold(
            String rule, Settings.Loss loss, Settings.Optimizer optimizer, double negatives) {
        Settings.Builder settings =
                Settings.builder().combine(rule).loss(loss).optimizer(optimizer).negatives(negatives);
        Score fold = compare(settings.rows(List.of(rule)), worlds(BIOLOGY), ADVISING)
                .get(0)
                .folds()
                .get(1);
        String saved = new Hunch(settings.build())
                .learn(ADVISING, List.of(OTHERS.get(1), OTHERS.get(0)))
                .model()
                .text();
        List<Prediction> inferred = new Hunch(Settings.defaults())
                .infer(Model.parse("saved", saved), World.parse("new", unlabelled(BIOLOGY)));
        assertThat(fold.name()).isEqualTo("biology");
        assertThat(inferred.stream().collect(toMap(Prediction::atom, Prediction::probability)))
                .containsAllEntriesOf(probabilities(fold));
    }

    @Test
    void flippingTheLabelsOfAHeldOutWorldMovesNoneOfItsPredictions() {
        List<Comparison.Row> before = compare(Settings.builder(), worlds(BIOLOGY), ADVISING);
        String flipped = unlabelled(BIOLOGY)
                + before.get(0)
                        .folds()
                        .get(1)
                        .predictions()
                        .filter(example -> !example.label())
                        .map(Score.Example::atom)
                        .collect(joining("\n"));
        List<Comparison.Row> after = compare(Settings.builder(), worlds(flipped), ADVISING);
        assertThat(before)
                .extracting(Comparison.Row::name)
                .containsExactly("base-rate", "weighted-mean", "noisy-or", "mln-clause", "mln-table");
        for (int row = 0; row < before.size(); row++) {
            assertThat(probabilities(after.get(row).folds().get(1)))
                    .isEqualTo(probabilities(before.get(row).folds().get(1)));
            assertThat(probabilities(after.get(row).folds().get(0)))
                    .isNotEqualTo(probabilities(before.get(row).folds().get(0)));
        }
    }

    @Test
    void foldsOfOneWorldAreStratifiedAndEachIsLearnedFromTheRestAlone() {
        Comparison.Row row = compare(
                        Settings.builder().folds(4).rows(List.of("noisy-or")),
                        List.of(World.parse("biology", BIOLOGY)),
                        ADVISING)
                .get(0);
        assertThat(probabilities(row.pooled())).hasSize(30 * 7);
        assertThat(row.folds()).extracting(Score::name).containsExactly("1", "2", "3", "4");
        var hunch = new Hunch(Settings.builder().combine("noisy-or").build());
        for (Score fold : row.folds()) {
            assertThat(fold.examples()).isBetween(52L, 53L);
            assertThat(fold.positives()).isBetween(6L, 7L);
            World hidden = World.parse(
                    "hidden",
                    BIOLOGY + fold.predictions().map(e -> "?" + e.atom()).collect(joining("\n")));
            Model learned = hunch.learn(ADVISING, List.of(hidden)).model();
            assertThat(hunch.infer(learned, hidden).stream().collect(toMap(Prediction::atom, Prediction::probability)))
                    .containsAllEntriesOf(probabilities(fold));
        }
    }

    @Test
    void allRowsShareOneSampleOfNegativesThatTheSeedDecides() {
        List<Comparison.Row> rows = compare(Settings.builder().negatives(2), worlds(BIOLOGY), ADVISING);
        var sample = probabilities(rows.get(0).folds().get(1)).keySet();
        for (Comparison.Row row : rows) {
            assertThat(row.folds()).allMatch(fold -> fold.examples() == 3 * fold.positives());
            assertThat(probabilities(row.folds().get(1)).keySet()).isEqualTo(sample);
        }
        Comparison.Row reseeded = compare(Settings.builder().negatives(2).seed(2), worlds(BIOLOGY), ADVISING)
                .get(0);
        assertThat(probabilities(reseeded.folds().get(1)).keySet()).isNotEqualTo(sample);
    }

    @Test
    void theOrderOfTheFactsDoesNotMatter() {
        List<String> lines = new ArrayList<>(BIOLOGY.lines().toList());
        Collections.shuffle(lines, new Random(1));
        List<Comparison.Row> plain = compare(Settings.builder().negatives(3), worlds(BIOLOGY), ADVISING);
        List<Comparison.Row> shuffled =
                compare(Settings.builder().negatives(3), worlds(String.join("\n", lines)), ADVISING);
        for (int row = 0; row < plain.size(); row++) {
            assertThat(probabilities(shuffled.get(row).folds().get(1)))
                    .isEqualTo(probabilities(plain.get(row).folds().get(1)));
        }
    }

    @Test
    void theFirstModelSetsTheCandidatesOfTheOthers() {
        // The second model has no student or professor predicate, so it does not even know everyone.
        String statement = "publication(W,S)} then publication(W,P) Qinf (Mean) advisedBy(S,P).";
        String declarations = "publication(paper, person) advisedBy(person, person)\n";
        Model guarded = Model.parse(
                "a/guarded.foci",
                "student(person) professor(person) " + declarations + "If {student(S), professor(P), " + statement);
        Model open = Model.parse("b/open.foci", declarations + "If {" + statement);
        List<Comparison.Row> rows = compare(
                Settings.builder().rows(List.of("mln-table", "open:noisy-or", "guarded:noisy-or")),
                worlds(BIOLOGY + "student(Aardvark)"),
                guarded,
                open);
        assertThat(rows)
                .extracting(Comparison.Row::name)
                .containsExactly("guarded:mln-table", "open:mln-table", "open:noisy-or", "guarded:noisy-or");
        for (int pair : new int[] {0, 2}) {
            assertThat(probabilities(rows.get(pair).folds().get(1)))
                    .hasSize(31 * 7)
                    .isEqualTo(probabilities(rows.get(pair + 1).folds().get(1)));
        }
    }

    @Test
    void aModelThatNamesItsRuleGetsOnlyThatDirectedRow() {
        Model named = Model.parse("named", ADVISING.text().replace("CR {", "NoisyOr {"));
        assertThat(compare(Settings.builder(), OTHERS, named))
                .extracting(Comparison.Row::name)
                .containsExactly("base-rate", "noisy-or", "mln-clause", "mln-table");
        assertThatThrownBy(() -> compare(Settings.builder().rows(List.of("weighted-mean")), OTHERS, named))
                .isInstanceOf(UsageException.class);
    }

    @Test
    void progressRisesToOne() {
        List<Double> fractions = new ArrayList<>();
        var listener = new Listener() {
            @Override
            public void progress(String task, double fraction) {
                fractions.add(fraction);
            }
        };
        new Hunch(Settings.defaults(), listener).compare(List.of(ADVISING), OTHERS);
        assertThat(fractions).endsWith(1.0).hasSizeGreaterThan(20);
        for (int i = 1; i < fractions.size(); i++) {
            assertThat(fractions.get(i)).isGreaterThan(fractions.get(i - 1) - 1e-12);
        }
    }
}
