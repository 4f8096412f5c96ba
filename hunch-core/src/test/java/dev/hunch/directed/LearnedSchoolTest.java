package dev.hunch.directed;

import static dev.hunch.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.common.Settings;
import dev.hunch.testing.RandomSchool;
import dev.hunch.testing.SchoolWorld;
import dev.hunch.testing.SchoolWorld.Labels;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Learning and comparing in the whole directed language. The oracle reads the numbers back from the learned file. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class LearnedSchoolTest {
    @Property(tries = 80, seed = "51")
    void theObjectiveIsTheLikelihoodWithMissingValuesSummedOut(@ForAll long seed) {
        var school = new RandomSchool(seed);
        var world = new SchoolWorld(school, seed, Labels.ALL);
        Assume.that(world.canTeach());
        double truth = world.logLoss();
        Learned learned = new Hunch(Settings.builder().dirichletPrior(0).build())
                .learn(Model.parse("school.foci", school.toString()), List.of(world.world("world")));
        cover("a missing value matters", world.dependsOnMissingValues(), 25);
        school.adopt(learned.model().text());
        assertThat(learned.objective())
                .as("%s%s", learned.model().text(), world)
                .isCloseTo(world.logLoss(), within(1e-5))
                .isLessThanOrEqualTo(truth + 1e-9);
    }

    @Property(tries = 100, seed = "52")
    void aComparisonScoresWhatTheLearnedFileGives(@ForAll long seed, @ForAll boolean givenLabels) {
        var school = new RandomSchool(seed);
        var training = new SchoolWorld(school, seed, Labels.SOME);
        var test = new SchoolWorld(school, seed + 1, givenLabels && seed % 2 == 0 ? Labels.SOME : Labels.ALL);
        Assume.that(training.canTeach() && test.canTeach());
        Model model = Model.parse("school.foci", school.toString());
        var hunch = new Hunch(Settings.builder().rows(List.of(school.row())).givenLabels(givenLabels).method(Settings.Method.EXACT).build());
        Model learned = hunch.learn(model, List.of(training.world("training"))).model();
        school.adopt(learned.text());
        Map<String, Double> expected = givenLabels
                ? test.givenTheOthers()
                : hunch.infer(learned, test.withoutLabels()).stream()
                        .collect(Collectors.toMap(Prediction::atom, Prediction::probability));

        Comparison comparison = hunch.compare(List.of(model), List.of(training.world("training"), test.world("test")));
        assertThat(comparison.rows().get(0).folds().get(1).predictions())
                .as("%s%s", learned.text(), test)
                .hasSize(expected.size())
                .allSatisfy(example -> assertThat(example.probability()).as(example.atom()).isCloseTo(expected.get(example.atom()), within(1e-9)));
        cover("a missing value matters", test.dependsOnMissingValues(), 25);
        cover("a label informs its unknown cause", test.hasLabelledEffect(), 2);
        cover(school.features, "several targets", "mode", "Logistic of many values", "many-valued target");
    }
}
