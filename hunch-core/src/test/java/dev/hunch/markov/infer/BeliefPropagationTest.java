package dev.hunch.markov.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.Settings.Method;
import dev.hunch.markov.ground.GroundMln;
import dev.hunch.network.GroundNetwork;
import dev.hunch.run.Progress;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Notes;
import dev.hunch.testing.RandomCrowd;
import dev.hunch.testing.Singers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BeliefPropagationTest {
    private static final String TRANSITIVE = "0.2 Visits(x,y) ^ Visits(y,z) => Visits(x,z)\n";

    private final Notes notes = new Notes();

    private List<Prediction> infer(String model, String data, Method method, String targets) {
        return new Hunch(Settings.builder().method(method).target(targets).build(), notes)
                .infer(Model.parse("model.mln", model), World.parse("data.db", data));
    }

    private static FactorGraph graph(String model, String data, String targets) {
        GroundMln grounding = MarkovSetup.of(model, data, targets).ground();
        GroundNetwork network = grounding.network();
        return FactorGraph.of(
                network,
                network.costs(grounding.rows().costs(grounding.weights().stated())));
    }

    /** Even these weak weights can give several fixed points. Where the two runs end in different ones, the beliefs must say so. */
    @Property(tries = 100, seed = "153")
    @FullSize(tries = 1000)
    void theCompressedGraphHasTheFixedPointOfTheGroundOne(@ForAll long seed) {
        var crowd = new RandomCrowd(seed, 7, 0.3);
        Assume.that(!crowd.model().contains(".\n") && !crowd.model().contains("+m"));
        FactorGraph ground = graph(crowd.model(), crowd.data(), RandomCrowd.TARGETS);
        var colours = new ColourPassing(ground);
        Statistics.label("merged")
                .collect(colours.compressed.clauses() < ground.clauses())
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 80));
        var plain = new BeliefPropagation(ground).run(1000, Progress.none());
        var lifted = new BeliefPropagation(colours.compressed).run(1000, Progress.none());
        assertThat(plain.converged() && lifted.converged()).as("%s", crowd).isTrue();
        double[] fields = IntStream.range(0, ground.variables())
                .flatMap(variable -> IntStream.range(0, ground.values(variable))
                        .map(value -> colours.compressed.firstSlot[colours.colourOf(variable)] + value))
                .mapToDouble(slot -> lifted.fields()[slot])
                .toArray();

        assertThat(fields).as("%s", crowd).containsExactly(replies(ground, fields), within(1e-5));
        boolean same = IntStream.range(0, fields.length).allMatch(i -> Math.abs(fields[i] - plain.fields()[i]) <= 1e-5);
        Statistics.label("the same fixed point")
                .collect(same)
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 97));
        if (!same) {
            notes.heard.clear();
            infer(crowd.model(), "", Method.LIFTED_BP, RandomCrowd.TARGETS);
            assertThat(notes.heard).as("%s", crowd).anyMatch(note -> note.contains("from other starts"));
        }
    }

    /** The slots' own costs, plus the messages that each clause settles on while the beliefs stay as given. A fixed point gets itself. */
    private static double[] replies(FactorGraph graph, double[] fields) {
        double[] replies = graph.slotCosts.clone();
        double[] messages = new double[graph.edges()];
        for (int clause = 0; clause < graph.clauses(); clause++) {
            int[] edges = IntStream.range(graph.firstEdge[clause], graph.firstEdge[clause + 1])
                    .toArray();
            for (int turn = 0; turn < 20 * edges.length; turn++) {
                int own = edges[turn % edges.length];
                double othersFalsify = Arrays.stream(edges)
                        .filter(edge -> edge != own)
                        .mapToDouble(edge -> chanceToFalsify(graph, fields, edge, messages[edge]))
                        .reduce(1, (a, b) -> a * b);
                messages[own] = -Math.log1p(othersFalsify * Math.expm1(-graph.clauseCosts[clause]));
            }
            for (int edge : edges) {
                graph.signs.get(graph.signOf[edge]).stream()
                        .forEach(value -> replies[graph.firstSlot[graph.variableOf[edge]] + value] += messages[edge]);
            }
        }
        return replies;
    }

    private static double chanceToFalsify(FactorGraph graph, double[] fields, int edge, double message) {
        double inside = 0;
        double outside = 0;
        for (int value = 0; value < graph.values(graph.variableOf[edge]); value++) {
            double weight = Math.exp(-fields[graph.firstSlot[graph.variableOf[edge]] + value]);
            if (graph.signs.get(graph.signOf[edge]).get(value)) {
                inside += weight * Math.exp(message);
            } else {
                outside += weight;
            }
        }
        return inside / (inside + outside);
    }

    /**
     * Seven people who copy each other are just past the point where two modes form. The even fixed point is then unstable. Messages
     * that go one by one slide off it, and merged ones cannot.
     */
    @Test
    void aWeakCrowdHasSeveralFixedPointsAndBothMethodsSaySo() {
        String model = Singers.people(7) + "Sings(person)\n0.44616 Sings(y) => Sings(x)\n";

        double lifted = infer(model, "", Method.LIFTED_BP, "Sings").get(0).probability();
        double ground = infer(model, "", Method.BP, "Sings").get(0).probability();

        assertThat(lifted).isCloseTo(0.5, within(1e-6));
        assertThat(Math.abs(ground - 0.5)).isGreaterThan(0.3);
        assertThat(notes.heard)
                .filteredOn(note -> note.contains("from other starts"))
                .hasSize(2);
    }

    @Test
    void theCompressedGraphDoesNotGrowWithTheDomain() {
        List<Integer> sizes = IntStream.of(12, 30)
                .mapToObj(n -> new ColourPassing(graph(Singers.mild(n), Singers.evidence(n), Singers.TARGETS))
                        .compressed.edges())
                .toList();
        assertThat(sizes.get(1)).isEqualTo(sizes.get(0)).isLessThan(60);
    }

    @Test
    void bothAgreeUnderThreeVariablesAndEvidenceOnPairs() {
        String model = Singers.mild(12) + TRANSITIVE;
        String data = Singers.evidence(12) + "Visits(P1,P12)\nVisits(P2,P11)\n";
        List<Prediction> ground = infer(model, data, Method.BP, Singers.TARGETS);
        List<Prediction> lifted = infer(model, data, Method.LIFTED_BP, Singers.TARGETS);
        for (int i = 0; i < ground.size(); i++) {
            assertThat(lifted.get(i).probability()).isCloseTo(ground.get(i).probability(), within(1e-6));
        }
        assertThat(lifted.get(0).method()).isEqualTo(Method.LIFTED_BP);
        assertThat(notes.heard).hasSize(2).allMatch(note -> note.contains("it converged"));
    }

    /** All the messages to one atom move at once, and plain damping would swing between all true and all false. */
    @Test
    void mergedMessagesThatRepelEachOtherSettle() {
        String model = Singers.people(60) + "Sings(person)\n3 Sings(x)\n0.2 !Sings(x) v !Sings(y)\n";
        double lifted = infer(model, "", Method.LIFTED_BP, "Sings").get(0).probability();
        assertThat(notes.heard).singleElement().asString().contains("it converged");
        assertThat(lifted).isCloseTo(infer(model, "", Method.BP, "Sings").get(0).probability(), within(1e-6));
    }

    @Test
    void aLongChainIsLeftAsItIsAndIsExact() {
        String model = Singers.declarations(200) + "0.8 Visits(x,y) ^ Sings(x) => Sings(y)\n";
        String data = IntStream.range(1, 200)
                .mapToObj(i -> "Visits(P" + i + ",P" + (i + 1) + ")\n")
                .collect(Collectors.joining());
        List<Prediction> exact = infer(model, data, Method.EXACT, "Sings");
        List<Prediction> lifted = infer(model, data, Method.LIFTED_BP, "Sings");
        for (int i = 0; i < exact.size(); i++) {
            assertThat(lifted.get(i).probability()).isCloseTo(exact.get(i).probability(), within(1e-6));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BP", "LIFTED_BP"})
    void startsThatEndInDifferentModesBringAWarning(Method method) {
        infer(Singers.mild(30), Singers.evidence(30), method, Singers.TARGETS);
        assertThat(notes.heard).noneMatch(note -> note.contains("other starts"));
        infer(Singers.twoModes(30), "", method, Singers.TARGETS);
        assertThat(notes.heard)
                .anyMatch(
                        note -> note.contains("from other starts, belief propagation converges to other probabilities")
                                && note.contains("may be far off"));
    }
}
