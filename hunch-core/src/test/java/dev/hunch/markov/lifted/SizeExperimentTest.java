package dev.hunch.markov.lifted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.common.Settings.SizeFunction;
import dev.hunch.learn.Marginals;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Vocabulary;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.ScaledFormulas;
import dev.hunch.run.Progress;
import dev.hunch.syntax.MlnReader;
import dev.hunch.task.Stages;
import dev.hunch.testing.MarkovSetup;
import dev.hunch.testing.Notes;
import dev.hunch.testing.Singers;
import dev.hunch.text.Source;
import dev.hunch.typing.MlnChecker;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each person sings with the probability 0.3, and visits each person with one that depends on that alone. Weights are learned, with no
 * prior, from the expected counts of worlds of 5, 10, 15 and 20 people, and then predict for 200.
 */
class SizeExperimentTest {
    private static final String MODEL = """
            Sings(person)
            Visits(person, person)
            Sings(x)
            Visits(x,y)
            Sings(x) ^ Visits(x,y)
            """;

    enum Town {
        DENSE,
        DILUTED,
        SPARSE;

        double visit(boolean sings, int n) {
            return switch (this) {
                case DENSE -> sings ? 0.2 : 0.1;
                case DILUTED -> sings ? 0.1 + 0.5 / n : 0.1;
                case SPARSE -> (sings ? 2.0 : 1.0) / n;
            };
        }
    }

    private static ClauseForm clauses(String scale) {
        MarkovModel model = MlnChecker.check(
                MlnReader.read(List.of(new Source("model.mln", MODEL)), Compatibility.HUNCH, new Notes()),
                Vocabulary.none());
        MarkovModel scaled = switch (scale) {
            case "none" -> model;
            case "domain" -> ScaledFormulas.byConnections(model);
            default ->
                ScaledFormulas.adaptive(
                        model,
                        new TreeMap<>(Map.of(
                                "person",
                                Stream.of(scale.split(" ", -1))
                                        .map(SizeFunction::valueOf)
                                        .toList())),
                        type -> new NumericTerm.Constant(11));
        };
        return new ClauseForm(scaled, false, 0, ClauseForm.Brackets.NOTHING);
    }

    private static LiftedMln world(ClauseForm clauses, int n) {
        var candidates =
                MarkovSetup.of(Singers.people(n) + MODEL, "", "Sings, Visits").candidates();
        return LiftedMln.of(
                clauses, weight -> true, candidates.labelledEvidence(), candidates.all(), LiftedMln.Policy.ALWAYS);
    }

    private static LiftedLoss expectedWorld(ClauseForm clauses, Town town, int n) {
        LiftedMln world = world(clauses, n);
        double[] counts = new double[clauses.weights().size()];
        double bySingers = 0.3 * town.visit(true, n);
        for (ClauseFactor factor : world.clauses.factors) {
            var literals = factor.clause().literals();
            double broken = literals.size() == 2
                    ? n * n * bySingers
                    : ((Atom) literals.get(0)).predicate().equals("Sings")
                            ? n * 0.7
                            : n * n * (1 - bySingers - 0.7 * town.visit(false, n));
            counts[factor.weight()] += factor.coefficient() * broken;
        }
        return new LiftedLoss(world, counts);
    }

    private static double[] learn(ClauseForm clauses, Town town) {
        var search = new LiftedSearch(
                IntStream.of(5, 10, 15, 20)
                        .mapToObj(n -> expectedWorld(clauses, town, n))
                        .toList(),
                clauses.weights(),
                Stages.fitting(Settings.builder()
                        .gaussianPrior(Double.POSITIVE_INFINITY)
                        .build()));
        assertThat(search.run(2000, Progress.none()).converged()).isTrue();
        return search.weights();
    }

    @ParameterizedTest
    @CsvSource({
        "none, DENSE, 1.0000, 36.46",
        "none, DILUTED, 0.9922, 25.72",
        "none, SPARSE, 1.0000, 24.95",
        "domain, DENSE, 0.2464, 22.35",
        "domain, DILUTED, 0.2845, 20.28",
        "domain, SPARSE, 0.2359, 13.82",
        "LINEAR LOG, DENSE, 0.3000, 26.00",
        "LINEAR LOG, DILUTED, 1.0000, 136.48",
        "LINEAR LOG, SPARSE, 1.0000, 70.25",
        "LOG INVERSE, DENSE, 1.0000, 37.16",
        "LOG INVERSE, DILUTED, 0.0355, 19.88",
        "LOG INVERSE, SPARSE, 0.3142, 1.40"
    })
    void eachKindOfWeightCarriesToItsOwnKindOfTown(String scale, Town town, double sings, double visits) {
        ClauseForm clauses = clauses(scale);
        Marginals marginals = world(clauses, 200).solve(learn(clauses, town)).marginals();
        assertThat(marginals.probability(0)).isCloseTo(sings, within(1e-4));
        assertThat(IntStream.range(200, 400).mapToDouble(marginals::probability).sum())
                .isCloseTo(visits, within(0.01));
    }

    /** The conjunction's weight is the opposite of its clause's. */
    @Test
    void theDenseTownHasTheKnownWeights() {
        assertThat(learn(clauses("none"), Town.DENSE))
                .containsExactly(new double[] {-2.25568, -2.14983, -0.64886}, within(1e-5));
        assertThat(learn(clauses("domain"), Town.DENSE))
                .containsExactly(new double[] {-1.97234, -2.08231, -7.58277}, within(1e-5));
    }
}
