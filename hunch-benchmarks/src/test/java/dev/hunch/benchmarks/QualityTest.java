package dev.hunch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.benchmarks.Quality.Scored;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class QualityTest {
    @Test
    void aTieIsPassedInOneStepWhateverItsOrder() {
        for (double noise : new double[] {1e-15, -1e-15}) {
            List<Scored> examples = List.of(
                    new Scored(true, 0.5 + noise),
                    new Scored(false, 0.1),
                    new Scored(true, 0.9),
                    new Scored(false, 0.5));
            assertThat(Quality.aucPr(examples)).isCloseTo((1 + 2.0 / 3) / 2, within(1e-12));
        }
    }

    @Test
    void theErrorIsOverTheReferencesAtoms() throws IOException {
        Map<String, Double> estimate = Quality.probabilities("A(X) 0.5\nA(Y) 1e-01\nA(Z) 1\n");
        assertThat(Quality.error(estimate, Map.of("A(X)", 0.4, "A(Y)", 0.8))).isCloseTo(0.5, within(1e-12));
        assertThatIOException()
                .isThrownBy(() -> Quality.error(estimate, Map.of("A(W)", 0.0)))
                .withMessageContaining("A(W)");
        assertThatIOException().isThrownBy(() -> Quality.probabilities("A(X) nan"));
    }

    @Test
    void onlyPairsOfAStudentAndAProfessorAreScored() throws IOException {
        var world = new Advising("student(S1)\nstudent(S2)\nadvisedBy(S2, P1)\nprofessor(P1)\n");
        assertThat(world.unlabelled()).isEqualTo("student(S1)\nstudent(S2)\nprofessor(P1)\n");
        assertThat(world.score("advisedBy(P1,S1) 0.9\nadvisedBy(S1,P1) 0.2\nadvisedBy(S2,P1) 0.7\n"))
                .containsExactly(new Scored(false, 0.2), new Scored(true, 0.7));
    }
}
