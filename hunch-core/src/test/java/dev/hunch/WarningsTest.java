package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.common.Settings;
import dev.hunch.testing.Notes;
import dev.hunch.testing.SharedData;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarningsTest {
    /** Of 400 items, half are good. The clue agrees with that, but for a share of them. */
    private static List<World> worlds(double errors) {
        var random = new Random(55);
        return IntStream.range(0, 2)
                .mapToObj(world -> World.parse(
                        "w" + world,
                        IntStream.range(0, 200)
                                .mapToObj(i -> "item(I%d)\n%sgood(I%1$d)\n%sclue(I%1$d)\n"
                                        .formatted(
                                                i,
                                                i % 2 == 0 ? "" : "!",
                                                i % 2 == 0 != random.nextDouble() < errors ? "" : "!"))
                                .collect(Collectors.joining())))
                .toList();
    }

    private static Model model(boolean markov) {
        return markov
                ? Model.parse("m.mln", "item(t)\nclue(t)\ngood(t)\nclue(x) => good(x)")
                : Model.parse("m.foci", "item(t) clue(t) good(t)\nIf {} then clue(X) Qinf good(X).");
    }

    @ParameterizedTest
    @CsvSource({
        "0, true, false",
        "0.005, true, false",
        "1, true, false",
        "0.05, false, false",
        "0.3, false, false",
        "0.5, false, true"
    })
    void evidenceThatGivesTheLabelAwayAndEvidenceThatSaysNothingAreBothNamed(
            double errors, boolean leak, boolean useless) {
        for (boolean markov : new boolean[] {false, true}) {
            var notes = new Notes();
            var hunch = new Hunch(Settings.builder().target("good").build(), notes);
            List<String> warnings =
                    hunch.compare(List.of(model(markov)), worlds(errors)).warnings();

            assertThat(warnings.stream().anyMatch(warning -> warning.contains("'clue' gives the label of 'good' away")))
                    .isEqualTo(leak);
            assertThat(warnings.stream().filter(warning -> warning.contains("no better than the base rate")))
                    .hasSize(!useless ? 0 : markov ? 1 : 4);
            assertThat(notes.heard).containsAll(warnings);
            assertThat(hunch.check(model(markov), worlds(errors)).warnings()).hasSize(leak ? 1 : 0);
        }
    }

    @Test
    void theVerdictSaysWhichRowsCannotBeToldApart() {
        assertThat(new Hunch(Settings.builder()
                                .rows(List.of("base-rate", "noisy-or"))
                                .build())
                        .compare(List.of(model(false)), worlds(0.2))
                        .verdict())
                .hasSize(2)
                .allMatch(sentence ->
                        sentence.startsWith("noisy-or") && sentence.endsWith("by more than chance explains."));
        assertThat(new Hunch(Settings.builder()
                                .rows(List.of("base-rate", "weighted-mean", "noisy-or"))
                                .build())
                        .compare(List.of(model(false)), worlds(0.2))
                        .verdict())
                .hasSize(2)
                .allMatch(sentence -> sentence.matches(
                        ".*(cannot tell it apart from|it leads) (noisy-or|weighted-mean)( by less than 1%)?\\."));
    }

    @Test
    void aCheckupCountsWhatEachRuleTouchesAndNamesWhatIsIdle() {
        Model model = Model.parse("m.foci", """
                item(t) clue(t) rare(t) good(t)
                CR { If {item(X)} then clue(X) Qinf good(X).
                If {clue(X)} then rare(X) Qinf good(X).
                If {rare(X)} then clue(X) Qinf good(X). }""");
        World world = World.parse("w", "item(A)\nitem(B)\nitem(C)\nitem(D)\nclue(A)\nclue(B)\ngood(A)\n?good(D)");

        Checkup checkup = new Hunch(Settings.defaults()).check(model, List.of(world));

        assertThat(checkup.worlds())
                .extracting(own -> own.examples() + " " + own.positives())
                .containsExactly("3 1");
        assertThat(checkup.rules())
                .extracting(rule -> rule.touches() + " " + rule.fires())
                .containsExactly("4 2", "2 0", "0 0");
        assertThat(checkup.costs())
                .extracting(cost -> cost.name() + " " + cost.parameters() + " " + cost.coupled())
                .containsExactly(
                        "weighted-mean 10 0",
                        "noisy-or 10 0",
                        "mln-clause 3 0",
                        "mln-table 6 0"); // the last two statements share a clause
        assertThat(checkup.warnings())
                .containsExactly(
                        "m.foci:3: this rule never fires, since its influents are never all true",
                        "m.foci:4: this rule never fires, since it touches no candidate",
                        "'rare' has no true fact in any world");
    }

    @Test
    void aCheckupForeseesSampling() {
        Model crowd = Model.parse("m.mln", "n = {1, ..., 40}\nUp(n)\nLone\nUp(a) ^ a < b => Up(b)");

        Checkup.RowCost cost = new Hunch(Settings.builder().target("Up, Lone").build())
                .check(crowd, List.of(World.parse("w", "Up(1)\nLone")))
                .costs()
                .get(0);

        assertThat(List.of(cost.stored(), cost.coupled(), cost.sampled())).containsExactly(780L, 40L, 40L);
        assertThat(cost.samplingSeconds()).isPositive();
    }

    @Test
    void corasSameTitleIsALeakAndSimilarTitlesAreNot() {
        List<World> folds = List.of(
                World.read(SharedData.file("data/cora/fold1.db")), World.read(SharedData.file("data/cora/fold2.db")));
        String rules = Model.read(SharedData.file("models/cora.foci")).text();
        String first = rules.substring(0, rules.lastIndexOf("If {")) + "}";
        var hunch = new Hunch(Settings.builder().listed(true).build());

        assertThat(hunch.check(Model.parse("fair.foci", first), folds).warnings())
                .isEmpty();
        assertThat(hunch.check(Model.parse("leak.foci", first.replaceFirst("Jaccard.*", "SameTitle(T,U).")), folds)
                        .warnings())
                .anyMatch(warning -> warning.contains("gives the label of 'SameBib' away"));
    }
}
