package dev.hunch;

import static dev.hunch.GroupedCandidatesTest.facts;
import static dev.hunch.GroupedCandidatesTest.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Figure;
import dev.hunch.common.Listener;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.evaluate.CrossValidation;
import dev.hunch.evaluate.Fold;
import dev.hunch.evaluate.Scores;
import dev.hunch.evaluate.Scoring;
import dev.hunch.learn.Examples;
import dev.hunch.run.Progress;
import dev.hunch.task.Problem;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.University;
import dev.hunch.translate.Translated;
import dev.hunch.translate.Translation;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Folds within a world, several models, the curve and draws on grouped candidates, beside the same candidates listed. */
class GroupedEverywhereTest {
    private static final Model ADVISING = Model.parse("advising.foci", University.text("advising.foci"));

    /** It has other types than the first model, with other constants in them, and tells other objects and pairs apart. */
    private static final Model OTHER = Model.parse("other.mln", """
            ta(course, pupil, term)
            taughtBy(course, teacher, term)
            advisedBy(pupil, teacher)
            taughtBy(c, p, t) => advisedBy(s, p)
            ta(c, s, t) ^ taughtBy(c, p, t) => advisedBy(s, p)
            ta(C3, s, t) ^ taughtBy(C4, p, t) => advisedBy(s, p)
            """);

    private static Settings.Builder rows(String... rows) {
        return Settings.builder().rows(List.of(rows));
    }

    private static void assertSame(Score grouped, Score listed, List<Figure> figures) {
        assertThat(grouped.scores().scoring().worlds())
                .allMatch(world -> world.atoms().size() < 10_000);
        assertThat(listed.scores().scoring().worlds())
                .allMatch(world -> world.atoms().size() == 21_000);
        assertThat(List.of(grouped.examples(), grouped.positives(), grouped.trainingExamples()))
                .containsExactly(listed.examples(), listed.positives(), listed.trainingExamples());
        figures.forEach(figure -> assertSame(grouped.estimate(figure), listed.estimate(figure), figure));
    }

    private static void assertSame(Interval grouped, Interval listed, Figure figure) {
        assertThat(new double[] {grouped.value(), grouped.low(), grouped.high()})
                .as(figure.name())
                .containsExactly(new double[] {listed.value(), listed.low(), listed.high()}, within(1e-7));
    }

    @Property(tries = 2, seed = "7", shrinking = ShrinkingMode.OFF)
    @FullSize(tries = 10)
    void theCurveOfSeveralModelsIsThatOfListedCandidates(@ForAll int seed) {
        List<Model> models = List.of(ADVISING, OTHER);
        Study grouped = new Hunch(rows("noisy-or", "other").seed(seed).build())
                .studyCurve(models, List.of(world(seed, null), world(~seed, null)));
        Study listed = new Hunch(
                        rows("noisy-or", "other").seed(seed).listed(true).build())
                .studyCurve(models, List.of(world(seed, "!"), world(~seed, "!")));
        List<Figure> figures = List.of(Figure.of(Metric.LOG_LIKELIHOOD), Figure.of(Metric.AUC_PR));

        assertThat(grouped.steps()).hasSize(10);
        for (int step = 0; step < 10; step++) {
            Study.Step ours = grouped.steps().get(step);
            Study.Step theirs = listed.steps().get(step);
            assertSame(
                    ours.score(),
                    theirs.score(),
                    step < 8 ? figures : listed.whole().figures());
            figures.forEach(figure -> assertSame(ours.effectOn(figure), theirs.effectOn(figure), figure));
            assertThat(ours.score().trainingExamples())
                    .isEqualTo(grouped.steps().get(step ^ 1).score().trainingExamples());
        }
    }

    @Property(tries = 2, seed = "8", shrinking = ShrinkingMode.OFF)
    @FullSize(tries = 10)
    void foldsWithinAWorldScoreAsTheSameFoldsOfListedCandidates(@ForAll int seed) {
        Comparison grouped = new Hunch(rows("noisy-or", "mln-table").seed(seed).build())
                .compare(List.of(ADVISING), List.of(world(seed, null)));
        Score first = grouped.rows().get(0).pooled();
        Score second = grouped.rows().get(1).pooled();
        Map<String, String> foldOf =
                first.predictions().collect(Collectors.toMap(Score.Example::atom, Score.Example::fold));

        List<Score> listed = listed(
                world(seed, null),
                foldOf,
                Settings.builder().combine("noisy-or").seed(seed).build());

        assertSame(first, listed.get(0), grouped.figures());
        assertSame(second, listed.get(1), grouped.figures());
        grouped.figures()
                .forEach(figure -> assertSame(
                        first.difference(second, figure), listed.get(0).difference(listed.get(1), figure), figure));
        assertThat(grouped.rows().get(0).folds()).hasSize(5).allSatisfy(fold -> {
            assertThat((double) fold.examples()).isCloseTo(first.examples() / 5.0, within(200.0));
            assertThat((double) fold.positives()).isCloseTo(first.positives() / 5.0, within(1.0));
        });
    }

    /** The directed model and its translation, on folds that are given by the atoms' text. */
    private static List<Score> listed(World data, Map<String, String> foldOf, Settings settings) {
        var problem = Problem.of(ADVISING.parsed(), List.of(data.source()), settings, new Listener() {});
        List<Examples> worlds = problem.examples(settings, Problem.Questions.NONE);
        Examples world = worlds.get(0);
        Map<String, BitSet> members = new TreeMap<>();
        for (int atom : world.labels().atoms()) {
            members.computeIfAbsent(foldOf.get(world.atoms().text(world.world(), atom)), fold -> new BitSet())
                    .set(atom);
        }
        List<Fold> folds = members.entrySet().stream()
                .map(fold -> new Fold(fold.getKey(), 0, world.labels().only(fold.getValue())))
                .toList();
        var validation = new CrossValidation(worlds, folds, false, Optional.empty());
        var scoring = new Scoring(worlds, settings.threshold());
        return Stream.of(problem.model(), new Translated(Translation.TABLE, true).apply(problem.model()))
                .map(model ->
                        new Score(new Scores("listed", validation.run(model.learner(), Progress.none()), scoring)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"noisy-or", "mln-table"})
    void aFoldIsPredictedAsIfItsLabelsWereUnknown(String row) {
        Score fold = new Hunch(rows(row).build())
                .compare(List.of(ADVISING), List.of(world(1, null)))
                .rows()
                .get(0)
                .folds()
                .get(2);
        Map<String, Double> held =
                fold.predictions().collect(Collectors.toMap(Score.Example::atom, Score.Example::probability));
        World hidden = World.parse(
                "hidden",
                facts(1, "!")
                        .lines()
                        .map(line -> held.containsKey(line.replace("!", "")) ? "?" + line.replace("!", "") : line)
                        .collect(Collectors.joining("\n")));

        Model learned = new Hunch(Settings.defaults())
                .learnAs(ADVISING, row, List.of(hidden))
                .model();
        List<Prediction> predictions =
                new Hunch(Settings.builder().target("advisedBy").listed(true).build()).infer(learned, hidden);

        assertThat(predictions.stream().filter(prediction -> held.containsKey(prediction.atom())))
                .hasSize(held.size())
                .allSatisfy(prediction ->
                        assertThat(prediction.probability()).isCloseTo(held.get(prediction.atom()), within(1e-6)));
    }

    @Test
    void aModelThatTiesCandidatesTogetherHasThemAllListed() {
        Model tied = Model.parse("tied.mln", "advisedBy(pupil, teacher)\nadvisedBy(s, P1) => advisedBy(s, P2)");

        Comparison comparison = new Hunch(rows("noisy-or", "tied").folds(2).build())
                .compare(List.of(ADVISING, tied), List.of(world(1, null)));

        assertThat(comparison
                        .rows()
                        .get(1)
                        .pooled()
                        .scores()
                        .scoring()
                        .worlds()
                        .get(0)
                        .atoms()
                        .size())
                .isEqualTo(21_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noisy-or", "mln-table"})
    void aDrawFollowsTheProbabilitiesAndItsTrueAtomsCanBeHadAlone(String row) {
        Model learned = new Hunch(Settings.defaults())
                .learnAs(ADVISING, row, List.of(world(1, null)))
                .model();
        World open = World.parse("open", facts(2, null).replaceAll("(?m)^advisedBy\\(S\\d{2,}.*\n", ""));
        IntFunction<Hunch> seeded = seed -> new Hunch(Settings.builder()
                .target("advisedBy(S,P)")
                .where("student(S), professor(P)")
                .seed(seed)
                .build());
        List<Prediction> predictions = seeded.apply(0).infer(learned, open);
        List<String> whole = seeded.apply(0).sample(learned, open);
        int draws = 20;
        Map<String, Long> trues = IntStream.range(0, draws)
                .boxed()
                .flatMap(seed -> seeded.apply(seed).draws(learned, open, true))
                .collect(Collectors.groupingBy(atom -> atom, Collectors.counting()));

        assertThat(whole.stream().map(line -> line.replace("!", "")))
                .isEqualTo(predictions.stream().map(Prediction::atom).toList());
        assertThat(seeded.apply(0).draws(learned, open, true))
                .isEqualTo(whole.stream().filter(line -> !line.startsWith("!")).toList());
        predictions.stream()
                .collect(Collectors.groupingBy(prediction ->
                        (prediction.probability() > 0.05) + prediction.atom().replaceAll(".*(.)\\)", "$1")))
                .forEach((kind, own) -> {
                    double expected = draws
                            * own.stream().mapToDouble(Prediction::probability).sum();
                    double seen = own.stream()
                            .mapToDouble(prediction ->
                                    trues.getOrDefault(prediction.atom(), 0L).doubleValue())
                            .sum();
                    assertThat(seen).as(kind).isCloseTo(expected, within(4 * Math.sqrt(expected)));
                });
    }

    @Test
    void tenBillionPairsAreDrawnBesideATargetWithManyValues() {
        Model model = Model.parse("m.mln", """
                n = {1, ..., 100000}
                few = {1, ..., 3000}
                colour = {Red, Green, Blue}
                likes(n, n)
                wears(few, colour!)
                -16.118095650958 likes(a, b)
                0.693147180560 wears(x, Red)
                """);

        List<String> trues = new Hunch(Settings.builder()
                        .target("likes,wears")
                        .method(Settings.Method.EXACT)
                        .build())
                .draws(model, World.parse("w", "likes(1,1)\nwears(1,Red)"), true)
                .toList();

        assertThat(trues.stream().filter(atom -> atom.startsWith("likes")).count())
                .isCloseTo(1000, within(130L));
        assertThat(trues.stream().filter(atom -> atom.startsWith("wears")).map(atom -> atom.replaceAll(",.*", "")))
                .hasSize(2999)
                .doesNotHaveDuplicates();
        assertThat(trues.stream().filter(atom -> atom.contains("Red")).count()).isCloseTo(1500, within(110L));
    }
}
