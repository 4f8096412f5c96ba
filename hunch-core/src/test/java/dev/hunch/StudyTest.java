package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.testing.University;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest {
    private static final String TEXT = University.text("advising.foci");
    private static final Model ADVISING = Model.parse("advising.foci", TEXT);
    private static final List<World> WORLDS = Stream.of("biology.db", "chemistry.db", "history.db")
            .map(name -> World.parse(name, University.text(name)))
            .toList();

    private static Hunch hunch(String... rows) {
        return new Hunch(Settings.builder().rows(List.of(rows)).build());
    }

    private static List<String> predictions(Score score) {
        return score.predictions()
                .map(example -> example.atom() + example.probability())
                .toList();
    }

    @Test
    void theCurveDoublesItsTrainingDataAndEndsAtTheComparison() {
        Study study = hunch("mln-table").studyCurve(List.of(ADVISING), WORLDS);
        List<Study.Step> steps = study.steps();
        Score whole = study.whole().rows().get(0).pooled();

        assertThat(steps).extracting(Study.Step::label).endsWith("1/8", "1/4", "1/2", "all");
        for (int i = 0; i < steps.size(); i++) {
            assertThat((double) steps.get(i).score().trainingExamples())
                    .isCloseTo(
                            Math.scalb((double) whole.trainingExamples(), i + 1 - steps.size()), withinPercentage(40));
            assertThat(steps.get(i).score().examples()).isEqualTo(whole.examples());
        }
        assertThat(predictions(steps.get(steps.size() - 1).score())).isEqualTo(predictions(whole));
        assertThat(steps.get(0).effect(Metric.LOG_LIKELIHOOD).value()).isNegative();
    }

    @Test
    void noPointOfTheCurveSeesAHeldOutLabel() {
        List<World> relabelled = List.of(
                World.parse("biology.db", University.text("biology.db").replaceAll("(advisedBy.*Professor)\\d", "$11")),
                WORLDS.get(1),
                WORLDS.get(2));
        Function<List<World>, List<List<String>>> firstFold =
                worlds -> hunch("noisy-or").studyCurve(List.of(ADVISING), worlds).steps().stream()
                        .filter(step -> step.label().matches("1/[24]"))
                        .map(step -> predictions(step.score()).subList(0, 210))
                        .toList();

        assertThat(firstFold.apply(relabelled)).hasSize(2).isEqualTo(firstFold.apply(WORLDS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"weighted-mean", "mln-clause"})
    void droppingARuleIsComparingAFileWithoutIt(String row) {
        Model firstAlone = Model.parse("first.foci", TEXT.substring(0, TEXT.lastIndexOf("If {")) + "}");
        Score expected =
                hunch(row).compare(List.of(firstAlone), WORLDS).rows().get(0).pooled();

        Study study = hunch("base-rate", row).studyRules(List.of(ADVISING), WORLDS);
        List<Study.Step> steps = study.steps();

        assertThat(steps)
                .extracting(Study.Step::change)
                .containsExactly(Study.Change.DROP, Study.Change.DROP, Study.Change.ADD, Study.Change.ADD);
        assertThat(predictions(steps.get(1).score()))
                .isEqualTo(predictions(expected))
                .isEqualTo(predictions(steps.get(2).score()));
        assertThat(steps.get(0).effect(Metric.LOG_LIKELIHOOD).high()).isNegative();
        assertThat(steps.get(2).effect(Metric.BRIER).value()
                        + steps.get(3).effect(Metric.BRIER).value())
                .isCloseTo(
                        study.whole()
                                .rows()
                                .get(1)
                                .pooled()
                                .minus(study.whole().rows().get(0).pooled(), Metric.BRIER)
                                .value(),
                        within(1e-12));
    }

    @Test
    void hardFormulasAndThoseWithoutATargetAreNotVaried() {
        Model network = Model.parse(
                "m.mln", hunch().translate(ADVISING, "mln-clause", List.of()) + "student(x) => !professor(x)\n");

        Study study = new Hunch(Settings.builder().target("advisedBy").build())
                .studyRules(List.of(network), WORLDS.subList(0, 2));

        assertThat(study.steps()).hasSize(6).allMatch(step -> step.rule().matches("(.* => )?advisedBy\\(s,p\\)"));
    }

    @Test
    void scoresOfDifferentRunsCannotBePaired() {
        Supplier<Score> run = () -> hunch("base-rate")
                .compare(List.of(ADVISING), WORLDS)
                .rows()
                .get(0)
                .pooled();

        assertThatThrownBy(() -> run.get().minus(run.get(), Metric.BRIER)).isInstanceOf(UsageException.class);
    }
}
