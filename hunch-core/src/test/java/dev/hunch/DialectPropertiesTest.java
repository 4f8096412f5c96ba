package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Dialect;
import dev.hunch.common.Settings;
import dev.hunch.testing.Sentence;
import dev.hunch.testing.Sentence.Bound;
import dev.hunch.testing.Sentence.Fact;
import dev.hunch.testing.Sentence.Joined;
import dev.hunch.testing.Sentence.Negation;
import dev.hunch.testing.WholeFormulas;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random models in each dialect, and random stated probabilities, against enumeration. */
class DialectPropertiesTest {
    private static final String DECLARATIONS = "A(thing)\nB(thing)\nL(thing, thing)\n";
    private static final double HARD = Double.POSITIVE_INFINITY;

    private final StringBuilder model = new StringBuilder();
    private final StringBuilder data = new StringBuilder();
    private final List<String> listed = new ArrayList<>();
    private Random random = new Random(0);
    private WholeFormulas oracle = new WholeFormulas(1);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 12));
    }

    private void start(int seed, String declarations) {
        random = new Random(seed * 7919L + 13);
        oracle = new WholeFormulas(seed % 3 == 0 ? 3 : 2);
        model.append(declarations);
        data.append("thing = {").append(String.join(", ", oracle.things)).append("}\n");
    }

    private double weight() {
        return (random.nextInt(41) - 20) / 10.0;
    }

    /** Lists some atoms that the oracle finds possible either way. */
    private void observe(double share) {
        for (String atom : oracle.atoms) {
            if (random.nextDouble() < share && isOpen(WholeFormulas.fact(atom, true))) {
                boolean truth = random.nextBoolean();
                oracle.observe(atom, truth);
                listed.add(atom);
                data.append(truth ? "" : "!").append(atom).append('\n');
            }
        }
    }

    private boolean isOpen(Sentence formula) {
        double probability = oracle.probability(formula);
        return probability > 1e-4 && probability < 1 - 1e-4;
    }

    private void assertAgrees(Model read, String target, Settings.Method method) {
        List<Prediction> found = new Hunch(
                        Settings.builder().target(target).method(method).build())
                .infer(read, World.parse("data.db", data.toString()));
        assertThat(found.stream().map(Prediction::atom))
                .containsExactlyInAnyOrderElementsOf(oracle.atoms.stream()
                        .filter(atom -> target.contains(atom.substring(0, 1)) && !listed.contains(atom))
                        .toList());
        found.forEach(own -> assertThat(own.probability())
                .as("%s in\n%s%s", own.atom(), read.text(), data)
                .isCloseTo(oracle.probability(WholeFormulas.fact(own.atom(), true)), within(1e-7)));
    }

    private void assertAgrees(Dialect dialect, String target) {
        assertAgrees(Model.parse("model.mln", model.toString(), dialect), target, Settings.Method.AUTO);
    }

    /** With no more parentheses than a tool needs whose connectives bind in the given order, tightest first. */
    private static String written(Sentence formula, List<String> order) {
        if (formula instanceof Negation negation) {
            return "!(" + written(negation.body(), order) + ")";
        }
        if (formula instanceof Bound bound) {
            return (bound.some() ? "EXIST " : "FORALL ") + bound.variable() + " (" + written(bound.body(), order) + ")";
        }
        if (!(formula instanceof Joined joined)) {
            return formula.toString();
        }
        return Stream.of(joined.left(), joined.right())
                .map(side -> side instanceof Joined inner
                                && order.indexOf(inner.connective()) >= order.indexOf(joined.connective())
                        ? "(" + written(side, order) + ")"
                        : written(side, order))
                .collect(Collectors.joining(" " + joined.connective() + " "));
    }

    private void addWholeFormulas(boolean marksVariables) {
        List<String> order = marksVariables ? List.of("^", "v", "=>", "<=>") : List.of("v", "^", "=>", "<=>");
        for (int i = 0; i < 3; i++) {
            Sentence formula = WholeFormulas.random(random, 1 + random.nextInt(3), true);
            double weight = weight();
            String text = written(formula, order);
            oracle.add(formula, weight);
            model.append(random.nextBoolean() ? weight + " " : "log(exp(" + weight + ")*2.0/2) ")
                    .append(marksVariables ? text.replaceAll("\\b([xyz])\\b", "?$1") : text)
                    .append('\n');
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void probCogKeepsEachWeightWholeAndSumsOutWhatIsUnlisted(int seed) {
        start(seed, DECLARATIONS);
        addWholeFormulas(false);
        observe(seed % 2 * 0.3);
        assertAgrees(Dialect.PROBCOG, "A, B");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void liftedInferenceKeepsEachWeightWholeToo(int seed) {
        start(3 * seed + 6000, DECLARATIONS);
        for (int i = 0; i < 2; i++) {
            Sentence formula = new Joined(
                    List.of("=>", "<=>").get(i),
                    WholeFormulas.literal(random, List.of("x", "y")),
                    new Joined(
                            "^", new Fact(true, "A", List.of("x")), WholeFormulas.literal(random, List.of("x", "y"))));
            double weight = weight();
            oracle.add(formula, weight);
            model.append(weight + " " + formula + "\n");
        }
        state("P", List.of(new Joined("v", new Fact(true, "B", List.of("x")), new Fact(true, "L", List.of("x", "y")))));
        assertAgrees(Model.parse("model.mln", model.toString(), Dialect.PROBCOG), "A, B", Settings.Method.LIFTED);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void pracmlnHasTwoGrammarsAndArgumentsWithAtMostOneValue(int seed) {
        start(seed + 1000, DECLARATIONS.replace(", thing)", ", thing?)"));
        oracle.things.forEach(one -> oracle.things.stream()
                .filter(other -> one.compareTo(other) < 0)
                .forEach(other -> oracle.add(
                        new Joined(
                                "v",
                                WholeFormulas.fact("L(x," + one + ")", false),
                                WholeFormulas.fact("L(x," + other + ")", false)),
                        HARD)));
        addWholeFormulas(seed % 2 == 0);
        observe(0.2);
        assertAgrees(Dialect.PRACMLN, "A, L");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLearnedFileMeansWhatItsSourceDidWithNoDialectNamed(int seed) {
        start(seed + 2000, DECLARATIONS);
        addWholeFormulas(true);
        String fixed = model.toString().replaceAll("(?m)^(?=[-\\dl])", "#fixweight\n");
        Model learned = new Hunch(
                        Settings.builder().target("A, B").unitClauses(false).build())
                .learn(
                        Model.parse("model.mln", fixed, Dialect.PRACMLN),
                        List.of(World.parse("past.db", "A(K)\nB(M)\nL(K, M)")))
                .model();
        observe(0.2);
        assertAgrees(Model.parse("learned.mln", learned.text()), "A, B", Settings.Method.EXACT);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void tuffyClosesWhatHasAStarAndAddsTheLogOddsOfSoftEvidence(int seed) {
        start(seed + 3000, "A(thing)\nB(thing name)\n*L(thing from, thing to)\n");
        for (int i = 0; i < 3; i++) {
            var link = new Fact(true, "L", List.of("x", "y"));
            Fact premise = WholeFormulas.literal(random, List.of("x", "y"));
            Fact head = WholeFormulas.literal(random, List.of("x", "y"));
            Fact other = WholeFormulas.literal(random, List.of("y", "K"));
            var condition =
                    new Joined("v", new Fact(false, "=", List.of("x", "y")), new Fact(true, "=", List.of("x", "M")));
            double weight = weight();
            oracle.add(
                    new Joined(
                            "=>",
                            new Joined("^", new Joined("^", link, premise), condition),
                            new Joined("v", head, other)),
                    weight);
            model.append("%s%s %s, %s, [x <> y OR x = M] => %s v %s\n"
                    .formatted(i == 0 ? "@" : "", weight, link, premise, head, other));
        }
        oracle.add(WholeFormulas.fact("B(K)", false), Math.log(0.7 / 0.3));
        data.append("0.7 !B(K)\n");
        for (String atom : oracle.atoms.subList(2 * oracle.things.size(), oracle.atoms.size())) {
            boolean truth = random.nextBoolean();
            oracle.observe(atom, truth);
            data.append(truth ? atom + "\n" : "");
        }
        assertAgrees(Model.parse("model.mln", model.toString()), seed % 2 == 0 ? "A" : "A, B", Settings.Method.AUTO);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void lomrfCompletesDefiniteClausesAndOpensWhatHasNoFact(int seed) {
        start(seed + 4000, DECLARATIONS);
        String head = seed % 2 == 0 ? "x" : "K";
        var own = new Fact(random.nextBoolean(), "B", List.of(head));
        var link = new Fact(true, "L", List.of(head, "y"));
        boolean sign = random.nextBoolean();
        var defined = new Fact(true, "A", List.of(head));
        double first = weight();
        double second = weight();
        model.append("%s %s :- %s\n".formatted(first, defined, own).replace("x", "u"));
        model.append("%s %s :- %s ^ %s\n".formatted(second, defined, link, new Fact(sign, "B", List.of("y"))));
        oracle.add(new Joined("=>", own, defined), first);
        oracle.add(new Joined("=>", new Joined("^", link, new Fact(sign, "B", List.of("y"))), defined), second);
        var some = new Bound(
                true, "z", new Joined("^", new Fact(true, "L", List.of(head, "z")), new Fact(sign, "B", List.of("z"))));
        oracle.add(new Joined("=>", defined, new Joined("v", own, some)), HARD);
        oracle.things.stream()
                .filter(thing -> head.equals("K") && !thing.equals("K"))
                .forEach(thing -> oracle.observe("A(" + thing + ")", false));
        for (String atom : oracle.atoms.subList(2 * oracle.things.size(), oracle.atoms.size())) {
            boolean truth = random.nextBoolean();
            oracle.observe(atom, truth);
            data.append(truth ? "" : "!").append(atom).append('\n');
        }
        assertAgrees(Model.parse("model.mln", model.toString()), "A", Settings.Method.AUTO);
    }

    /** Gives some formulas weights in the oracle alone, and states the probabilities that they then have. Only one distribution fits. */
    private void state(String word, List<Sentence> formulas) {
        List<Sentence> open = formulas.stream().filter(this::isOpen).toList();
        open.forEach(formula -> oracle.add(formula, weight() / 2));
        for (Sentence formula : open) {
            double probability = oracle.probability(formula);
            if (word.equals("R")
                    && formula instanceof Fact
                    && !formula.toString().matches(".*[xy].*")) {
                data.append(probability + " " + formula + "\n");
            } else {
                model.append(
                        word + "(" + written(formula, List.of("v", "^", "=>", "<=>")) + ") = " + probability + "\n");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void statedProbabilitiesAndSoftEvidenceGiveTheNearestDistributionThatHasThem(int seed) {
        start(seed + 5000, DECLARATIONS);
        addWholeFormulas(false);
        state("P", List.of(WholeFormulas.random(random, 0, false), WholeFormulas.random(random, seed % 3, true)));
        observe(0.2);
        state(
                "R",
                List.of(
                        WholeFormulas.fact("B(M)", random.nextBoolean()),
                        WholeFormulas.fact("L(K,M)", true),
                        WholeFormulas.random(random, 1, true)));
        assertAgrees(Dialect.PROBCOG, "A, B");
    }
}
