package dev.hunch.directed;

import static dev.hunch.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.RandomSchool;
import dev.hunch.testing.SchoolWorld;
import dev.hunch.testing.SchoolWorld.Labels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Learning and comparing in the whole directed language. The oracle reads the numbers back from the learned file. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class LearnedSchoolTest {
    @Property(tries = 50, seed = "51")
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

    @Property(tries = 40, seed = "52")
    @FullSize(tries = 600)
    void aComparisonScoresWhatTheLearnedFileGives(@ForAll long seed, @ForAll boolean givenLabels) {
        var school = new RandomSchool(seed);
        var training = new SchoolWorld(school, seed, Labels.SOME);
        var test = new SchoolWorld(school, seed + 1, givenLabels && seed % 2 == 0 ? Labels.SOME : Labels.ALL);
        Assume.that(training.canTeach() && test.canTeach());
        Model model = Model.parse("school.foci", school.toString());
        var hunch = new Hunch(Settings.builder()
                .rows(List.of(school.row()))
                .givenLabels(givenLabels)
                .method(Settings.Method.EXACT)
                .build());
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
                .allSatisfy(example -> assertThat(example.probability())
                        .as(example.atom())
                        .isCloseTo(expected.get(example.atom()), within(1e-9)));
        cover("a missing value matters", test.dependsOnMissingValues(), 25);
        cover("a label informs its unknown cause", test.hasLabelledEffect(), 2);
        cover(school.features, "several targets", "mode", "Logistic of many values", "many-valued target");
    }

    /** The model leaves its declarations and its values to the data, and the learned file must not. */
    @Example
    void soItDoesWithDefinitionsAndSimilarities() {
        Model model = Model.parse("papers.foci", """
                topic(paper, field!)
                alike(P,Q) :- word(P,_), word(Q,_), Jaccard(word, P, Q) >= 0.5, P != Q.
                chain(P,Q) :- alike(P,Q).
                chain(P,Q) :- chain(P,R), alike(R,Q), P != Q.
                If {chain(P,Q)} then Q.new, count{word(Q,_)} >= 2 raises Qinf P.topic.
                // about citing
                NoisyOr {
                  If {word(P,W), word(P,U), EditDistance(W,U) = 1} then P.topic Qinf P.cited.
                  If {} then P.topic = art Qinf P.cited. strength 3 true -> 0.9 false -> 0.2
                }
                """);
        var random = new Random(53);
        List<String> evidence = new ArrayList<>();
        List<World> worlds = new ArrayList<>();
        for (String name : List.of("training", "test")) {
            var facts = new StringBuilder();
            var labels = new StringBuilder();
            for (int paper = 0; paper < 6; paper++) {
                for (int word : random.ints(2, 0, 4).toArray()) {
                    facts.append("word(P" + paper + ","
                            + List.of("cat", "cot", "dog", "dig").get(word) + ")\n");
                }
                facts.append(List.of("", "!", "?").get(paper / 2) + "new(P" + paper + ")\n");
                labels.append(
                        "topic(P" + paper + "," + List.of("art", "law", "war").get(paper % 3) + ")\n");
                labels.append((random.nextBoolean() ? "" : "!") + "cited(P" + paper + ")\n");
            }
            evidence.add(facts.toString());
            worlds.add(World.parse(name, facts.toString() + labels));
        }
        var hunch = new Hunch(Settings.builder().rows(List.of("weighted-mean")).build());
        Model learned = hunch.learn(model, worlds.subList(0, 1)).model();
        World unlabelled = World.parse("unlabelled", evidence.get(1));
        double[] expected = hunch.compare(List.of(model), worlds)
                .rows()
                .get(0)
                .folds()
                .get(1)
                .predictions()
                .mapToDouble(Score.Example::probability)
                .toArray();
        assertThat(Arrays.stream(expected).distinct()).hasSizeGreaterThan(8);
        assertThat(hunch.infer(learned, unlabelled).stream()
                        .mapToDouble(Prediction::probability)
                        .toArray())
                .containsExactly(expected, within(1e-12));
        assertThat(learned.text()).contains("missing new -> 0.5", "NoisyOr {\n  // about citing\n");

        Model network = Model.parse("papers.mln", hunch.translate(learned, "mln-exact", List.of()));
        World derived = World.parse(
                "derived",
                String.join("\n", hunch.derive(learned, List.of(unlabelled)).get(0)));
        assertThat(new Hunch(Settings.builder()
                                .target("topic, cited")
                                .method(Settings.Method.EXACT)
                                .build())
                        .infer(network, derived).stream()
                                .mapToDouble(Prediction::probability)
                                .toArray())
                .containsExactly(expected, within(1e-6));
    }
}
