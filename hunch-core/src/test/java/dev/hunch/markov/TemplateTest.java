package dev.hunch.markov;

import static dev.hunch.testing.Setup.NO_PROGRESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Vocabulary;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.markov.train.WeightLearner;
import dev.hunch.syntax.MlnReader;
import dev.hunch.task.Stages;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Setup;
import dev.hunch.text.Source;
import dev.hunch.typing.MlnChecker;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** A template whose copies are never made, against one whose copies are. */
class TemplateTest {
    private static final String DECLARATIONS = """
            doc = {D0, D1, D2, D3}
            word = {W0, W1, W2, W3}
            kind = {K0, K1, K2}
            Has(doc, word)
            Link(doc, doc)
            Share(doc, word, #number)
            Kind(doc, kind!)
            Good(doc)
            """;

    private static final List<String> FORMULAS = List.of(
            "Has(d, +w) => Kind(d, +k)",
            "Has(e, +u) => Kind(e, +k)",
            "Has(d, W1) => Kind(d, K2)",
            "Has(d, W2) => Kind(d, +k)",
            "Has(d, +w) => Kind(d, K0)",
            "Kind(d, +k)",
            "Has(d, +w) ^ Good(d)",
            "Has(d, +w) <=> Good(d)",
            "*Has(d, +w) ^ *Good(d) ^ Link(d, e)",
            "Link(d, e) ^ Has(e, +w) => Kind(d, +k)",
            "Link(d, e) ^ Kind(d, +k) => Kind(e, +j)",
            "Has(d, +w) ^ Has(d, +u) => Good(d)",
            "Has(d, +w) => Good(d) ^ Kind(d, +k)",
            "Link(+d, e) => Good(e)",
            "Kind(d, +k) * Share(d, +w)",
            "(Link(d, e) ^ Kind(d, +k)) * Share(e, +w)",
            "(Good(d) ^ Kind(d, +k)) * (Share(d, +w) - 1)");

    private static String data(Random random) {
        var text = new StringBuilder();
        for (int d = 0; d < 4; d++) {
            for (int i = 0; i < 4; i++) {
                text.append(i < 3 && random.nextBoolean() ? "Has(D" + d + ", W" + i + ")\n" : "");
                text.append(random.nextInt(3) == 0 ? "Link(D" + d + ", D" + i + ")\n" : "");
                text.append(
                        i < 3 && random.nextBoolean()
                                ? "Share(D" + d + ", W" + i + ", " + random.nextInt(-9, 30) / 10.0 + ")\n"
                                : "");
            }
            text.append("Kind(D" + d + ", K" + random.nextInt(3) + ")\n")
                    .append(random.nextBoolean() ? "" : "!")
                    .append("Good(D" + d + ")\n");
        }
        return text.toString();
    }

    private static MarkovModel checked(String text) {
        return MlnChecker.check(
                MlnReader.read(List.of(new Source("m.mln", text)), Compatibility.HUNCH, Setup.SILENT),
                Vocabulary.none());
    }

    private static double[] marginals(ClauseForm form, MarkovSetup setup) {
        Examples examples = setup.candidates().listedExamples();
        Marginals marginals = InferenceMethod.of(Stages.solving(Settings.defaults()))
                .stated(form, examples.world(), examples.atoms(), 1, NO_PROGRESS);
        return IntStream.range(0, examples.atoms().size())
                .mapToDouble(marginals::probability)
                .toArray();
    }

    @Property(tries = 60, seed = "1")
    void itInfersAndLearnsWhatItsCopiesDo(@ForAll long seed) {
        var random = new Random(seed);
        String model = DECLARATIONS
                + random.ints(3, 0, FORMULAS.size())
                        .mapToObj(i -> random.nextInt(-5, 6) / 10.0 + " " + FORMULAS.get(i) + "\n")
                        .collect(Collectors.joining());
        MarkovSetup setup = MarkovSetup.of(model, data(random), "Kind, Good");
        Settings settings = (random.nextInt(4) == 0 ? Settings.builder().laplacePrior(3) : Settings.builder()).build();
        var sparse = new ClauseForm(checked(model), true, 0, ClauseForm.Brackets.NOTHING, 0);
        var made = new ClauseForm(checked(model), true, 0, ClauseForm.Brackets.NOTHING, Integer.MAX_VALUE);
        Statistics.collect(sparse.plainWeights() < made.plainWeights());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 80));
        assertThat(marginals(sparse, setup)).as(model).containsExactly(marginals(made, setup), within(1e-10));

        List<WeightLearner.Learned> learned = Stream.of(sparse, made)
                .map(form -> new WeightLearner(form, Stages.fitting(settings), Stages.solving(settings)))
                .map(learner -> learner.learn(
                        learner.groundAll(List.of(setup.candidates().listedExamples()), NO_PROGRESS), NO_PROGRESS))
                .toList();
        assertThat(learned.get(0).fit().objective())
                .as(model)
                .isCloseTo(learned.get(1).fit().objective(), within(1e-6));
        List<List<Parameter>> sorted = learned.stream()
                .map(one -> one.parameters().stream()
                        .sorted(Comparator.comparing(Parameter::rule).thenComparing(Parameter::value))
                        .toList())
                .toList();
        assertThat(sorted.get(0).stream().map(Parameter::rule))
                .isEqualTo(sorted.get(1).stream().map(Parameter::rule).toList());
        if (Double.isInfinite(settings.laplacePrior())) { // under a Laplace prior the best weights need not be unique
            assertThat(sorted.get(0).stream().mapToDouble(Parameter::value).toArray())
                    .as(model)
                    .containsExactly(
                            sorted.get(1).stream().mapToDouble(Parameter::value).toArray(), within(1e-4));
        }
    }

    /** Each line of the second model has a variable of its own, so none is folded. */
    @Property(tries = 6, seed = "2")
    void foldedLinesMeanWhatTheySay(@ForAll long seed) {
        var random = new Random(seed);
        String form = List.of(
                        "!Has(#, $w) v Kind(#, $k)",
                        "Kind(#, $k) * pow(Share(#, $w), 2)",
                        "!Has(#, $w) v !Kind(#, $k) v !Kind(D1, $k) v Good(#)",
                        "Has(#, $w) <=> Kind(#, $k)")
                .get(random.nextInt(4));
        var folded = new StringBuilder(DECLARATIONS);
        var apart = new StringBuilder(DECLARATIONS);
        for (int i = 0; i < 700; i++) {
            String line = random.nextInt(-9, 10) / 10.0 + " "
                    + form.replace("$w", "W" + random.nextInt(200)).replace("$k", "K" + random.nextInt(3)) + "\n";
            folded.append(line.replace("#", "d"));
            apart.append(line.replace("#", "d" + i));
        }
        MarkovSetup setup = MarkovSetup.of(apart.toString(), data(random), "Kind, Good");
        assertThat(checked(folded.toString()).formulas()).hasSize(1);
        assertThat(checked(apart.toString()).formulas()).hasSize(700);
        assertThat(marginals(ClauseForm.stated(checked(folded.toString())), setup))
                .containsExactly(marginals(setup.clauses(), setup), within(1e-10));
    }
}
