package dev.hunch.directed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts of FOCI that other languages are translated into, as a user would write them. */
class WholeProgramTest {
    private static final String MODEL = """
            pipe(part)
            #auxiliary leaks
            #fact pipe(a)
            #fact pipe(b)
            If {pipe(P)} Qinf leaks(P).
              base -> 0.2
            PooledMean {
              If {} Qinf damp.
                base -> 0.8
              If {pipe(P)} then leaks(P) Qinf damp.
                true -> 1  false -> 0
            }
            """;

    private static List<String> infer(Settings.Builder settings, String model) {
        return new Hunch(settings.build())
                .infer(Model.parse("m.foci", model), World.none()).stream()
                        .map(one -> one.atom() + " " + (float) one.probability())
                        .toList();
    }

    @Test
    void aPooledMeanCountsEachInstanceOnceAndAnAuxiliaryTargetShowsOnlyIfAskedFor() {
        assertThat(infer(Settings.builder(), MODEL)).containsExactly("damp 0.4");
        assertThat(infer(Settings.builder(), MODEL + "#query leaks(b)")).containsExactly("leaks(b) 0.2");
        assertThat(infer(Settings.builder().target("leaks(a)"), MODEL + "#acyclic"))
                .containsExactly("leaks(a) 0.2");
    }

    @Test
    void learningKeepsAFixedWeight() {
        Model model = Model.parse("m.foci", "NoisyOr { If {pipe(P)} Qinf leaks(P). weight 0.5 fixed }");
        World world = World.parse("w", "pipe(a)\npipe(b)\npipe(c)\npipe(d)\nleaks(a)");
        assertThat(new Hunch(Settings.builder().dirichletPrior(0).build())
                        .learn(model, List.of(world))
                        .model()
                        .text())
                .contains("weight 0.5 fixed\n    base -> 0.5\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "#query pipe(a)"  | 'pipe' is no target
            "#auxiliary leak" | the model has no predicate 'leak'
            "#fact pipe(C)"   | a fact cannot have a variable
            WeightedMean { If {} Qinf dry. weight 1 fixed } | a weighted mean cannot keep one weight fixed
            PooledMean { If {} Qinf dry. weight 2 }         | the weight 2 is out of range
            """)
    void aFaultIsNamed(String line, String message) {
        assertThatThrownBy(() -> infer(Settings.builder(), MODEL + line))
                .hasMessageStartingWith("m.foci:13:")
                .hasMessageContaining(message);
    }
}
