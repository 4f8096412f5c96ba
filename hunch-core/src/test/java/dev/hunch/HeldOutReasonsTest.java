package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a comparison's rows tell of their rules and mistakes, against models that are learned and explained by themselves. */
class HeldOutReasonsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("hunch.root", ".."), "examples");
    private static final Model ADVISING = Model.read(EXAMPLES.resolve("university/advising.foci"));
    private static final List<World> DEPARTMENTS = Stream.of("biology", "history")
            .map(name -> World.read(EXAMPLES.resolve("university/" + name + ".db")))
            .toList();
    private static final Hunch HUNCH = new Hunch(Settings.defaults());
    private static final Comparison COMPARISON = HUNCH.compare(List.of(ADVISING), DEPARTMENTS);

    private static Comparison.Row row(Comparison comparison, String name) {
        return comparison.rows().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static double[] amounts(Explanation explanation) {
        return explanation.contributions().stream()
                .mapToDouble(Explanation.Contribution::amount)
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"weighted-mean", "noisy-or"})
    void aMistakeIsExplainedByTheModelThatNeverSawIt(String name) {
        Comparison.Row row = row(COMPARISON, name);
        Score.Example mistake = row.folds().get(0).worstMistakes(false, 1).get(0);
        Model ofTheOthers =
                HUNCH.learnAs(ADVISING, name, DEPARTMENTS.subList(1, 2)).model();

        Explanation expected = HUNCH.explain(ofTheOthers, DEPARTMENTS.get(0), mistake.groundAtom());

        assertThat(mistake.world()).isEqualTo(DEPARTMENTS.get(0).name());
        assertThat(amounts(row.explain(mistake).orElseThrow()))
                .hasSizeGreaterThan(1)
                .containsExactly(amounts(expected), within(1e-5));
    }

    /** The first example of a group stands for the others in learning, but each has its own facts. */
    @ParameterizedTest
    @ValueSource(strings = {"noisy-or", "mln-clause", "mln-table"})
    void theRulesAccountForAllOfAnIndependentExampleFromItsOwnFacts(String name) throws IOException {
        Comparison.Row row = row(COMPARISON, name);
        String facts =
                Files.readString(EXAMPLES.resolve("university/biology.db")).replace(" ", "");
        for (Score.Example example : row.folds().get(0).predictions().limit(40).toList()) {
            Explanation explanation = row.explain(example).orElseThrow();

            assertThat(explanation.contributions())
                    .noneMatch(part -> part.rule().startsWith("Through other atoms"));
            assertThat(explanation.prediction().groundAtom()).isEqualTo(example.groundAtom());
            assertThat(factsOf(explanation))
                    .allMatch(fact -> facts.contains(fact.toString())
                            && !Collections.disjoint(
                                    fact.arguments(), example.groundAtom().arguments()));
        }
    }

    private static List<GroundAtom> factsOf(Explanation explanation) {
        return explanation.contributions().stream()
                .flatMap(part -> part.groundings().stream())
                .flatMap(own -> own.atoms().stream())
                .toList();
    }

    @Test
    void theSupportOfALineIsTheExamplesThatHaveAnInstanceOnIt() {
        Comparison.Row row = row(COMPARISON, "mln-table");
        long sharingAPaper = row.pooled()
                .predictions()
                .filter(example -> row.explain(example).orElseThrow().contributions().stream()
                        .flatMap(part -> part.groundings().stream())
                        .anyMatch(own -> own.description().contains("publication(W,P) is true")))
                .count();

        assertThat(row.rules().get(0).tables().get(0).lines().get(0).support()).contains(sharingAPaper);
        assertThat(sharingAPaper).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"noisy-or", "mln-clause", "mln-table"})
    void theRulesHaveTheNumbersThatWereLearned(String name) {
        Comparison.Row row = row(COMPARISON, name);

        assertThat(row.rules().stream()
                        .flatMap(rule -> rule.tables().stream())
                        .flatMap(table -> table.lines().stream())
                        .map(line -> line.byFold(0)))
                .containsExactlyInAnyOrderElementsOf(row.numbers().stream()
                        .map(Comparison.LearnedNumber::byFold)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"logistic", "mln-table"})
    void learnedCutsSlopesAndDefinitionsAreToldInTheModelsOwnWords(String name) {
        Model model = Model.parse("ill.foci", """
                age(person, #number)
                dose(person, #number)
                visit(person, day)
                ill(person)
                regular(P) :- visit(P,_).
                Logistic {
                  If {} then age(P) Qinf ill(P).
                  If {regular(P)} then slope dose(P) * 2 Qinf ill(P).
                }
                """);
        World.Builder people = World.builder("people");
        for (int p = 0; p < 200; p++) {
            people.add("age", "P" + p, Integer.toString(p % 100))
                    .add("dose", "P" + p, Integer.toString(p % 7))
                    .add("visit", "P" + p, "Monday");
            if ((p % 100 >= 60) != (p % 13 == 0)) {
                people.add("ill", "P" + p);
            }
        }
        Comparison.Row row = new Hunch(Settings.builder().rows(List.of(name)).build())
                .compare(List.of(model), List.of(people.build()))
                .rows()
                .get(0);

        List<LearnedRule> rules = row.rules();
        Explanation mistake =
                row.explain(row.pooled().worstMistakes(true, 1).get(0)).orElseThrow();

        List<List<Double>> steps = rules.get(0).effects().get(0).curves().get("");
        assertThat(steps.get(1).get(0)).isBetween(55.0, 65.0);
        assertThat(steps.get(2).get(1)).isGreaterThan(steps.get(1).get(1));
        assertThat(rules.get(0).tables().get(0).lines().stream()
                        .mapToLong(line -> line.support().orElseThrow())
                        .sum())
                .isEqualTo(200);
        assertThat(rules.get(1).sentence()).isEqualTo("Where regular(P): ill(P) depends on dose(P) * 2.");
        assertThat(rules.get(1).definitions()).containsExactly("regular(P) :- visit(P,_).");
        assertThat(mistake.contributions()).noneMatch(part -> part.rule().startsWith("Through other atoms"));
        assertThat(factsOf(mistake)).extracting(GroundAtom::predicate).containsOnly("regular");
    }

    /** Half of the mails with the word Cash are spam, and no others. */
    private static World mails() {
        World.Builder mails = World.builder("mails");
        for (int m = 0; m < 600; m++) {
            mails.add("has", "M" + m, "W" + m % 300)
                    .add("has", "M" + m, m % 5 < 2 ? "Cash" : "Lunch")
                    .add("size", "M" + m, Integer.toString(m % 9));
            if (m % 5 == 0) {
                mails.add("spam", "M" + m);
            }
        }
        return mails.build();
    }

    @Test
    void theStrongestCopyOfAStatementLeadsItsGrounds() {
        Model model =
                Model.parse("spam.foci", "has(mail, word)\nspam(mail)\nIf {has(M,W)} then +W Qinf (Product) spam(M).");
        Comparison.Row row = new Hunch(
                        Settings.builder().rows(List.of("logistic")).folds(2).build())
                .compare(List.of(model), List.of(mails()))
                .rows()
                .get(0);
        Score.Example lunch = row.pooled()
                .predictions()
                .filter(own -> own.atom().equals("spam(M3)"))
                .findFirst()
                .orElseThrow();

        List<Explanation.Groundings> grounds =
                row.explain(lunch).orElseThrow().contributions().get(1).groundings();

        assertThat(row.rules().get(0).sentence()).startsWith("Where has(M,W): spam(M) depends on what W is.");
        assertThat(grounds.get(0).count()).isEqualTo(2);
        assertThat(grounds.get(1).description()).startsWith("where W is Lunch, with probability 0.0");
    }

    @Test
    void aTemplateAndAHybridFormulaAreExplainedUnderTheirLearnedWeights() {
        Model model = Model.parse(
                "spam.mln",
                "has(mail, word)\nsize(mail, #number)\nspam(mail)\nhas(m, +w) => spam(m)\nspam(m) * size(m)");
        Comparison.Row row = new Hunch(
                        Settings.builder().target("spam").folds(2).build())
                .compare(List.of(model), List.of(mails()))
                .rows()
                .get(0);

        Explanation mistake =
                row.explain(row.pooled().worstMistakes(false, 1).get(0)).orElseThrow();

        assertThat(mistake.contributions()).noneMatch(part -> part.rule().startsWith("Through other atoms"));
        assertThat(factsOf(mistake)).anyMatch(fact -> fact.arguments().contains("Cash"));
        assertThat(row.rules().get(0).tables().get(0).lines())
                .hasSize(302)
                .allMatch(line -> line.byFold(0).size() == 2);
        assertThat(row.rules().get(0).tables().get(0).lines().get(0).cells().get(0))
                .containsAnyOf("Cash", "Lunch");
        assertThat(row.rules().get(1).effects())
                .extracting(LearnedRule.Effect::number)
                .containsExactly("size(m)");
    }

    @Test
    void theBaseRateHasNoRulesAndNoRowExplainsAnothersExample() {
        Comparison.Row base = row(COMPARISON, "base-rate");
        Score.Example example = base.pooled().worstMistakes(true, 1).get(0);

        assertThat(base.rules()).isEmpty();
        assertThat(base.explain(example)).isEmpty();
        assertThatThrownBy(() -> row(COMPARISON, "noisy-or").explain(example)).isInstanceOf(UsageException.class);
    }

    @Test
    void theCountsAtAThresholdAreThoseOfTheExamplesOneByOne() {
        Score score = row(COMPARISON, "mln-table").pooled();
        List<Double> thresholds = List.of(
                0.5, 0.0, 1.0, 0.03, 0.5, score.worstMistakes(false, 1).get(0).probability());

        List<Confusion> counts = score.confusions(thresholds);

        for (int i = 0; i < thresholds.size(); i++) {
            double threshold = thresholds.get(i);
            long[] expected = new long[4];
            score.predictions()
                    .forEach(own -> expected[(own.probability() >= threshold ? 0 : 2) + (own.label() ? 0 : 1)]++);
            Confusion at = counts.get(i);
            assertThat(expected)
                    .containsExactly(at.truePositives(), at.falsePositives(), at.falseNegatives(), at.trueNegatives());
        }
    }
}
