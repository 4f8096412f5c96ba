package dev.hunch.markov.train;

import static dev.hunch.testing.Setup.NO_PROGRESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Grounded;
import dev.hunch.learn.Labels;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Solving;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Vocabulary;
import dev.hunch.markov.ground.FormulaRules;
import dev.hunch.markov.infer.InferenceMethod;
import dev.hunch.run.Shares;
import dev.hunch.syntax.MlnReader;
import dev.hunch.task.Stages;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Setup;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import dev.hunch.typing.MlnChecker;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Hybrid formulas against a sum over all possible worlds, in which each feature is written out in Java. */
class HybridTest {
    private static final int PEOPLE = 3;
    private static final int BITS = 2 * PEOPLE;

    /** In a world, bit x says whether A(x) and bit 3 + x whether B(x). NaN is no value. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Data(double[] age, double[][] gap, boolean[][] near, int labels, int known) {
        static Data of(Random random) {
            DoubleSupplier number = () -> random.nextInt(5) == 0 ? Double.NaN : random.nextInt(-20, 40) / 10.0;
            boolean[][] near = new boolean[PEOPLE][PEOPLE];
            IntStream.range(0, PEOPLE * PEOPLE).forEach(i -> near[i / PEOPLE][i % PEOPLE] = random.nextBoolean());
            return new Data(
                    DoubleStream.generate(number).limit(PEOPLE).toArray(),
                    Stream.generate(() ->
                                    DoubleStream.generate(number).limit(PEOPLE).toArray())
                            .limit(PEOPLE)
                            .toArray(double[][]::new),
                    near,
                    random.nextInt(1 << BITS),
                    random.nextInt(1 << BITS) | 1);
        }

        String text(double unit) {
            var text = new StringBuilder();
            for (int x = 0; x < PEOPLE; x++) {
                text.append(Double.isNaN(age[x]) ? "" : "Age(P" + x + ", " + Words.number(age[x] * unit) + ")\n");
                for (int y = 0; y < PEOPLE; y++) {
                    text.append(Double.isNaN(gap[x][y]) ? "" : "Gap(P" + x + ", P" + y + ", " + gap[x][y] + ")\n");
                    text.append(near[x][y] ? "Near(P" + x + ", P" + y + ")\n" : "");
                }
            }
            for (int bit = 0; bit < BITS; bit++) {
                text.append(!has(known, bit) ? "?" : has(labels, bit) ? "" : "!")
                        .append(bit < PEOPLE ? "A(P" : "B(P")
                        .append(bit % PEOPLE)
                        .append(")\n");
            }
            return text.toString();
        }
    }

    private interface Grounding {
        double value(Data data, int world, int x, int y);
    }

    /** A formula with one variable has only the groundings in which y is 0. */
    private record Hybrid(String text, int variables, Grounding grounding) {
        double total(Data data, int world) {
            return IntStream.range(0, variables == 1 ? PEOPLE : PEOPLE * PEOPLE)
                    .mapToDouble(i -> grounding.value(data, world, i % PEOPLE, i / PEOPLE))
                    .filter(Double::isFinite)
                    .sum();
        }
    }

    private static boolean has(int world, int bit) {
        return (world >> bit & 1) == 1;
    }

    private static boolean b(int world, int x) {
        return has(world, PEOPLE + x);
    }

    private static final List<Hybrid> FORMULAS = List.of(
            new Hybrid("A(x) * Age(x)", 1, (d, w, x, y) -> has(w, x) ? d.age[x] : 0),
            new Hybrid("!B(x) * Age(x) / 2", 1, (d, w, x, y) -> b(w, x) ? 0 : d.age[x] / 2),
            new Hybrid("B(x) * (Age(x) = 1.5)", 1, (d, w, x, y) -> b(w, x) ? -Math.pow(d.age[x] - 1.5, 2) : 0),
            new Hybrid("A(x) * log(Gap(x, y))", 2, (d, w, x, y) -> has(w, x) ? Math.log(d.gap[x][y]) : 0),
            new Hybrid(
                    "(A(x) ^ B(y) ^ Near(x, y)) * (Age(x) - Age(y))",
                    2,
                    (d, w, x, y) -> has(w, x) && b(w, y) && d.near[x][y] ? d.age[x] - d.age[y] : 0),
            new Hybrid("(A(x) <=> A(y)) * Gap(x, y)", 2, (d, w, x, y) -> has(w, x) == has(w, y) ? d.gap[x][y] : 0),
            new Hybrid(
                    "(Near(x, y) => A(x) ^ B(y)) * abs(Age(P1))",
                    2,
                    (d, w, x, y) -> !d.near[x][y] || (has(w, x) && b(w, y)) ? Math.abs(d.age[1]) : 0),
            new Hybrid("(B(x) ^ !Age(x)) * 2", 1, (d, w, x, y) -> b(w, x) && Double.isNaN(d.age[x]) ? 2 : 0),
            new Hybrid(
                    "(EXIST y (Near(x, y) ^ B(y))) * max(Age(x), 1)",
                    1,
                    (d, w, x, y) -> IntStream.range(0, PEOPLE).anyMatch(z -> d.near[x][z] && b(w, z))
                            ? Math.max(d.age[x], 1)
                            : 0));

    private static final String DECLARATIONS =
            "person = {P0, P1, P2}\nA(person)\nB(person)\nNear(person, person)\nAge(person, #number)\nGap(person, person, #number)\n";

    @SuppressWarnings("ArrayRecordComponent")
    private record Case(Data data, List<Hybrid> formulas, double[] weights) {
        static Case of(long seed) {
            var random = new Random(seed);
            List<Hybrid> formulas =
                    random.ints(3, 0, FORMULAS.size()).mapToObj(FORMULAS::get).toList();
            return new Case(
                    Data.of(random),
                    formulas,
                    random.doubles(formulas.size(), -0.3, 0.3).toArray());
        }

        String model() {
            return DECLARATIONS
                    + IntStream.range(0, weights.length)
                            .mapToObj(j -> Words.number(weights[j]) + " "
                                    + formulas.get(j).text() + "\n")
                            .collect(Collectors.joining());
        }

        double mass(double[] at, IntPredicate worlds) {
            return IntStream.range(0, 1 << BITS)
                    .filter(worlds)
                    .mapToDouble(world -> Math.exp(IntStream.range(0, at.length)
                            .mapToDouble(j -> at[j] * formulas.get(j).total(data, world))
                            .sum()))
                    .sum();
        }

        double loss(double[] at) {
            return Math.log(mass(at, world -> true) / mass(at, world -> ((world ^ data.labels) & data.known) == 0));
        }
    }

    private static WeightLearner learner(MarkovSetup setup, Settings.Builder settings) {
        return new WeightLearner(setup.clauses(), Stages.fitting(settings.build()), Stages.solving(settings.build()));
    }

    @Property(tries = 30, seed = "1")
    void everyMethodGivesTheMarginals(@ForAll long seed) {
        Case task = Case.of(seed);
        MarkovSetup setup = MarkovSetup.of(task.model(), task.data().text(1), "A, B");
        for (Settings.Method method : List.of(Settings.Method.EXACT, Settings.Method.GIBBS, Settings.Method.MCSAT)) {
            Marginals marginals = InferenceMethod.of(new Solving(method, OptionalInt.of(4000), 1))
                    .marginals(setup.ground(), setup.stated(), Labels.none(), NO_PROGRESS);
            for (int bit = 0; bit < BITS; bit++) {
                int atom = bit;
                assertThat(marginals.probability(atom))
                        .as("%s%n%s", method, task.model())
                        .isCloseTo(
                                task.mass(task.weights(), world -> has(world, atom))
                                        / task.mass(task.weights(), world -> true),
                                within(method == Settings.Method.EXACT ? 1e-10 : 0.05));
            }
        }
    }

    @Property(tries = 60, seed = "2")
    void theLossAndItsGradientAreThoseOfTheWorlds(@ForAll long seed) {
        Case task = Case.of(seed);
        MarkovSetup setup = MarkovSetup.of(task.model(), task.data().text(1), "A, B");
        WeightLearner learner = learner(setup, Settings.builder().gaussianPrior(Double.POSITIVE_INFINITY));
        Posterior posterior = new WeightSearch(learner, setup.training()).posterior();
        var units = new Units(setup.clauses(), Shares.of(new Grounded<>(learner, setup.training())));
        ToDoubleFunction<double[]> loss = z -> task.loss(IntStream.range(0, task.weights().length)
                .mapToDouble(j -> posterior.basis.weights(z)[j] / units.scale(j))
                .toArray());
        double[] z = new Random(seed).doubles(posterior.basis.size(), -0.1, 0.1).toArray();
        double[] gradient = new double[z.length];
        assertThat(posterior.evaluate(z, gradient, new double[z.length]))
                .as(task.model())
                .isCloseTo(loss.applyAsDouble(z), within(1e-8));
        for (int k = 0; k < z.length; k++) {
            double[] up = z.clone();
            double[] down = z.clone();
            up[k] += 1e-5;
            down[k] -= 1e-5;
            assertThat(gradient[k]).isCloseTo((loss.applyAsDouble(up) - loss.applyAsDouble(down)) / 2e-5, within(1e-4));
        }
    }

    @Property(tries = 20, seed = "3")
    void otherUnitsChangeTheWeightAndNothingElse(@ForAll long seed) {
        Data data = Data.of(new Random(seed));
        for (Settings.Builder settings : List.of(
                Settings.builder(),
                Settings.builder().laplacePrior(5),
                Settings.builder().loss(Settings.Loss.PSEUDO),
                Settings.builder().optimizer(Settings.Optimizer.CG))) {
            List<double[]> learned = Stream.of(1.0, 1e6, 1e-12)
                    .map(unit -> {
                        MarkovSetup setup =
                                MarkovSetup.of(DECLARATIONS + "A(x) * Age(x)\nA(x)", data.text(unit), "A, B");
                        double[] weights = learner(setup, settings)
                                .learn(setup.training(), NO_PROGRESS)
                                .values();
                        return new double[] {weights[0] * unit, weights[1]};
                    })
                    .toList();
            learned.forEach(weights -> assertThat(weights).containsExactly(learned.get(0), within(1e-4)));
        }
    }

    @Test
    void thePriorIsOnTheEffectOfATypicalValue() {
        MarkovSetup setup = MarkovSetup.of(
                DECLARATIONS + "A(x) * Age(x)", "Age(P0, 30)\nAge(P1, 40)\nAge(P2, 1e9)\nA(P0)\nA(P1)\n?A(P2)", "A");
        double weight = learner(setup, Settings.builder())
                .learn(setup.training(), NO_PROGRESS)
                .values()[0];
        double meanSquare = (30 * 30 + 40 * 40) / 2.0;
        assertThat(30 / (1 + Math.exp(30 * weight)) + 40 / (1 + Math.exp(40 * weight)))
                .isCloseTo(weight * meanSquare / 4, within(1e-4));
    }

    @Property(tries = 40, seed = "4")
    void theReasonsAddUpToTheLogOdds(@ForAll long seed) {
        Case task = Case.of(seed);
        MarkovModel model = MlnChecker.check(
                MlnReader.read(List.of(new Source("m.mln", task.model())), Compatibility.HUNCH, Setup.SILENT),
                Vocabulary.none());
        CandidateSet candidates =
                MarkovSetup.of(task.model(), task.data().text(1), "A, B").candidates();
        int world = task.data().labels();
        IntFunction<Evidence> given =
                own -> candidates.labelledEvidence().given(candidates.all().select(atom -> has(own, atom)));
        double sum = FormulaRules.reasons(
                        model,
                        given.apply(world | 1),
                        given.apply(world & ~1),
                        model.schema().predicate("A"),
                        Relation.diagonal(1, 1))
                .stream()
                .mapToDouble(Reason::contribution)
                .sum();
        assertThat(sum)
                .as(task.model())
                .isCloseTo(
                        Math.log(task.mass(task.weights(), own -> own == (world | 1))
                                / task.mass(task.weights(), own -> own == (world & ~1))),
                        within(1e-9));
    }

    @Test
    void aWrittenFormulaReadsBackAsItself() {
        for (Hybrid hybrid : FORMULAS) {
            String once = written("1 " + hybrid.text());
            assertThat(written("1 " + once)).isEqualTo(once);
        }
        assertThat(written("1 !A(+x) * Age(x) / (2 - -1)")).isEqualTo("!A(+x) * (Age(+x) / (2 - -1))");
    }

    private static String written(String line) {
        return Notation.plain()
                .formula(MlnReader.read(
                                List.of(new Source("m.mln", DECLARATIONS + line)), Compatibility.HUNCH, Setup.SILENT)
                        .formulas()
                        .get(0));
    }

    @Test
    void aFaultIsNamed() {
        Map.of(
                        "1 A(x) => B(x) * Age(x)", "can only multiply a whole formula",
                        "1 A(x) * Age(x) + 1", "needs parentheses",
                        "A(x) * Age(x).", "cannot be hard",
                        "1 A(x) * Near(x, x)", "not a numeric predicate",
                        "1 Age(x, a) => A(x)", "leaves out the number",
                        "1 A(x) * (Age(x) > 3)", "gives no number",
                        "1 A(x) * log(Age(x), 2)", "takes 1 number")
                .forEach((line, message) -> assertThatThrownBy(() -> MarkovSetup.of(DECLARATIONS + line, "", "A"))
                        .hasMessageContaining(message));
    }
}
