package dev.hunch.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Explanation;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** A dated model against the same model with no dates, on a world from which the future has been cut by hand. */
class TimeTest {
    private static final String PRELUDE = """
            drove(result, driver) inRace(result, race) held(race, #date) wet(race) grid(result, #number) out(result)
            fined(driver, #date, #number) met(driver, driver, #date) dnf(driver, #date)
            raced(R,W) :- inRace(R,X), held(X,W).
            slippery(R) :- inRace(R,X), wet(X).
            heavy(D,W) :- fined(D,W,A), A > 2.
            crashed(D) :- drove(R,D), out(R).
            clean(D) :- drove(_,D), !crashed(D).
            knows(D,E) :- met(D,E,_).
            knows(D,F) :- knows(D,E), knows(E,F).
            starts(D,N) :- driver(D), N = count{drove(_,D)}.
            lately(D,T,V) :- V = mean{G : drove(R,D), grid(R,G), raced(R,W), T - W <= 12}.
            """;
    private static final String DATED = "dated race by held\ndated result by raced\ndated fined\ndated met\n";
    private static final List<String> STATEMENTS = List.of(
            "{drove(R,D)} then out(R)",
            "{drove(R,D), slippery(R)} then slope grid(R)",
            "{drove(R,D), raced(R,W), T - W < 9} then out(R)",
            "{fined(D,W)} then heavy(D,W)",
            "{} then crashed(D), clean(D)",
            "{knows(D,E)} then crashed(E)",
            "{} then slope starts(D)",
            "{} then slope lately(D,T)",
            "{} then count{drove(R,D), !out(R)} >= 2",
            "{} then slope share{slippery(R) : drove(R,D)}",
            "{} then slope sum{fined(D,W) : W > T - 20} / (1 + starts(D))",
            "{} then slope T - max{W : heavy(D,W)}",
            "{} then mean{starts(E) : met(D,E,_)} bins(1, 3)");

    private record Fact(int day, String text) {}

    private static LocalDate date(int day) {
        return LocalDate.of(1999, 12, 20).plusDays(day);
    }

    private static List<Fact> facts(SplittableRandom random, String prefix) {
        List<Fact> facts = new ArrayList<>();
        for (int race = 0; race < 12; race++) {
            int day = random.nextInt(30);
            String name = prefix + race;
            facts.add(new Fact(
                    day, "held(" + name + "," + date(day) + ")" + (random.nextBoolean() ? "\nwet(" + name + ")" : "")));
            random.ints(2, 0, 5)
                    .distinct()
                    .boxed()
                    .toList()
                    .forEach(driver -> facts.add(new Fact(
                            day,
                            ("drove(%1$s_%2$d,D%2$d)\ninRace(%1$s_%2$d,%1$s)\ngrid(%1$s_%2$d,%3$d)"
                                            + (random.nextInt(3) == 0 ? "\nout(%1$s_%2$d)" : ""))
                                    .formatted(name, driver, random.nextInt(9)))));
        }
        for (int day = 0; day < 30; day++) {
            String driver = "(D" + random.nextInt(5) + ",";
            facts.add(new Fact(
                    day,
                    random.nextInt(3) > 0
                            ? "fined" + driver + date(day) + "," + random.nextInt(6) + ")"
                            : "met" + driver + "D" + random.nextInt(5) + "," + date(day) + ")"));
        }
        return facts;
    }

    private static List<Fact> examples(SplittableRandom random, boolean labelled) {
        List<Fact> examples = new ArrayList<>();
        for (int day = 3; day < 34; day += 5) {
            for (int driver = 0; driver < 5; driver++) {
                examples.add(new Fact(
                        day,
                        (labelled ? (random.nextBoolean() ? "!" : "") : "?") + "dnf(D" + driver + "," + date(day)
                                + ")"));
            }
        }
        return examples;
    }

    private static World world(Stream<Fact> facts, Stream<Fact> more) {
        return World.parse("w", Stream.concat(facts, more).map(Fact::text).collect(Collectors.joining("\n")));
    }

    private static Map<String, Double> infer(Hunch hunch, Model model, World world) {
        return hunch.infer(model, world).stream().collect(Collectors.toMap(Prediction::atom, Prediction::probability));
    }

    private static Model model(String statement, String dated) {
        return Model.parse("m.foci", PRELUDE + dated + "Logistic { If " + statement + " Qinf dnf(D,T). }");
    }

    @ParameterizedTest
    @FieldSource("STATEMENTS")
    void anExampleSeesJustWhatCameBeforeIt(String statement) {
        seesJustThePast(
                new Hunch(Settings.defaults()), model(statement, DATED), new SplittableRandom(statement.hashCode()));
    }

    @Test
    void anExplanationNamesOnlyTheModelsOwnPredicates() {
        Model model = Model.parse(
                "m.foci", PRELUDE + DATED + "If {} then crashed(D) Qinf dnf(D,T). true -> 0.6 false -> 0.1");
        World world = World.parse("w", "held(X,2001-01-01)\ninRace(R,X)\ndrove(R,Ann)\nout(R)\n?dnf(Ann,2001-02-01)");
        assertThat(new Hunch(Settings.defaults())
                        .explain(model, world, "dnf(Ann,2001-02-01)")
                        .contributions())
                .flatExtracting(Explanation.Contribution::groundings)
                .flatExtracting(Explanation.Groundings::facts)
                .containsExactly("crashed(Ann)");
    }

    private static void seesJustThePast(Hunch hunch, Model model, SplittableRandom random) {
        List<Fact> facts = facts(random, "X");
        Model learned = hunch.learn(model, List.of(world(facts.stream(), examples(random, true).stream())))
                .model();
        List<Fact> asked = examples(random, false);
        Map<String, Double> dated = infer(hunch, learned, world(facts.stream(), asked.stream()));
        assertThat(dated).hasSize(asked.size());
        assertThat(dated.values().stream().distinct()).hasSizeGreaterThan(1);

        Model undated = Model.parse(model.name(), learned.text().replaceAll("(?m)^dated .*$", ""));
        for (int day : List.of(8, 18, 28)) {
            World past = world(
                    facts.stream().filter(fact -> fact.day() < day),
                    asked.stream().filter(fact -> fact.day() == day));

            infer(hunch, undated, past)
                    .forEach((atom, p) -> assertThat(dated.get(atom)).as(atom).isCloseTo(p, within(1e-12)));
        }
    }

    /** Replaces all facts from a day on by others, and compares the predictions up to that day. */
    private static void futureMovesNothing(Hunch hunch, Model model, SplittableRandom random) {
        List<Fact> facts = facts(random, "X");
        Model learned = hunch.learn(model, List.of(world(facts.stream(), examples(random, true).stream())))
                .model();
        int day = 8 + 5 * random.nextInt(3);
        Predicate<Fact> past = fact -> fact.day() < day;
        List<Fact> asked = examples(random, false);
        Map<String, Double> before = infer(hunch, learned, world(facts.stream(), asked.stream()));
        Map<String, Double> after = infer(
                hunch,
                learned,
                world(
                        Stream.concat(
                                facts.stream().filter(past),
                                facts(random, "A").stream().filter(past.negate())),
                        asked.stream()));
        asked.stream()
                .filter(fact -> fact.day() <= day)
                .map(fact -> fact.text().substring(1))
                .forEach(atom -> assertThat(after.get(atom)).as(atom).isCloseTo(before.get(atom), within(1e-12)));
        assertThat(after).as("later examples do see the change").isNotEqualTo(before);
    }

    @Property(tries = 20, seed = "5", shrinking = ShrinkingMode.OFF)
    void changingTheFutureMovesNoPrediction(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        String statements = random.ints(4, 0, STATEMENTS.size())
                .distinct()
                .mapToObj(STATEMENTS::get)
                .collect(Collectors.joining(" Qinf dnf(D,T).\nIf "));
        futureMovesNothing(new Hunch(Settings.defaults()), model(statements, DATED), random);
    }

    @Test
    void changingTheFutureMovesNoHeldOutPredictionOfAnyRow() {
        var random = new SplittableRandom(3);
        var hunch = new Hunch(Settings.builder().splitTime(date(18)).build());
        Model model = model(
                Stream.of(0, 4, 7, 8, 9).map(STATEMENTS::get).collect(Collectors.joining(" Qinf dnf(D,T).\nIf ")),
                DATED);
        List<Fact> facts = facts(random, "X");
        List<Fact> examples = examples(random, true);
        Stream<Fact> changed = Stream.concat(
                facts.stream().filter(fact -> fact.day() < 23),
                facts(random, "A").stream().filter(fact -> fact.day() >= 23));
        Map<String, Double> before = heldOut(hunch, model, world(facts.stream(), examples.stream()));
        Map<String, Double> after = heldOut(hunch, model, world(changed, examples.stream()));

        assertThat(before.keySet())
                .anyMatch(key -> key.startsWith("mln-clause"))
                .anyMatch(key -> key.startsWith("logistic"));
        before.keySet().stream()
                .filter(key -> key.contains(date(18).toString()) || key.contains(date(23).toString()))
                .forEach(key -> assertThat(after.get(key)).as(key).isCloseTo(before.get(key), within(1e-6)));
        assertThat(after).isNotEqualTo(before);
    }

    private static Map<String, Double> heldOut(Hunch hunch, Model model, World world) {
        Map<String, Double> all = new HashMap<>();
        hunch.compare(List.of(model), List.of(world))
                .rows()
                .forEach(row -> row.pooled()
                        .predictions()
                        .forEach(example -> all.put(row.name() + " " + example.atom(), example.probability())));
        return all;
    }

    private static final List<String> FORMULAS = List.of(
            "drove(r,d) ^ out(r) => dnf(d,t)",
            "!drove(r,d) v !raced(r,w) v !slippery(r) v dnf(d,t)",
            "drove(r,d) ^ inRace(r,x) ^ wet(x) ^ dnf(d,t)",
            "heavy(d,w) => dnf(d,t)",
            "clean(d) <=> !dnf(d,t)",
            "knows(d,e) ^ crashed(e) => dnf(d,t)",
            "dnf(d,t) * lately(d,t)",
            "dnf(d,t) * starts(d)",
            "dnf(d,t) * fined(d,w)",
            "(drove(r,d) ^ dnf(d,t)) * grid(r)");

    private static Model network(String formulas) {
        return Model.parse("m.mln", "#data { // a comment with a }\n" + PRELUDE + DATED + "}\n" + formulas);
    }

    @ParameterizedTest
    @FieldSource("FORMULAS")
    void aFormulaTooSeesJustWhatCameBeforeItsExample(String formula) {
        var hunch = new Hunch(Settings.builder().target("dnf").build());
        seesJustThePast(hunch, network(formula), new SplittableRandom(formula.hashCode()));
        futureMovesNothing(hunch, network(formula), new SplittableRandom(formula.length()));
    }

    @Test
    void aLearnedNetworkKeepsItsBlockAndCanBeLearnedAgain() {
        var hunch = new Hunch(Settings.builder().target("dnf").build());
        var random = new SplittableRandom(1);
        List<World> worlds = List.of(world(facts(random, "X").stream(), examples(random, true).stream()));
        Model once = hunch.learn(network(String.join("\n", FORMULAS)), worlds).model();
        assertThat(once.text()).containsOnlyOnce(PRELUDE + DATED).doesNotContain("asof", "listed");
        assertThat(hunch.learn(once, worlds).model().text()).containsOnlyOnce(PRELUDE + DATED);
        assertThat(hunch.check(once, worlds).warnings()).noneMatch(warning -> warning.contains("limit"));
        assertThat(hunch.check(network("dnf(d,u) ^ u < t => dnf(d,t)"), worlds).warnings())
                .anyMatch(warning -> warning.contains("ties examples"));
        assertThat(hunch.check(network("(EXIST r (drove(r,d) ^ out(r))) => dnf(d,t)"), worlds)
                        .warnings())
                .anyMatch(warning -> warning.contains("under a quantifier"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {} then dnf(D,U)              | true -> 0.9  false -> 0.2
            {} then exists{dnf(D,U)}      | true -> 0.9  false -> 0.2
            """)
    void anEarlierLabelIsSeenOnceItIsSettled(String statement, String table) {
        Model model = Model.parse(
                "m.foci",
                "dnf(driver, #date)\ndated dnf settled after 30 days\nIf " + statement + " Qinf dnf(D,T). " + table
                        + " otherwise -> 0.2");
        World world = World.parse(
                "w",
                "dnf(A,2000-01-01)\n?dnf(A,2000-01-31)\ndnf(B,2000-01-01)\n?dnf(B,2000-02-01)\n?dnf(C,2000-01-01)\ndnf(C,2001-01-01)");
        Map<String, Double> found = infer(new Hunch(Settings.defaults()), model, world);
        assertThat(found.get("dnf(A,2000-01-31)")).isCloseTo(0.2, within(1e-12));
        assertThat(found.get("dnf(B,2000-02-01)")).isCloseTo(0.9, within(1e-12));
        assertThat(found).hasSize(3);
    }

    @Test
    void anExampleThatIsADatedObjectSeesItselfAndEarlierOnes() {
        Model model = Model.parse("m.foci", """
                of(loan, client) granted(loan, #date) amount(loan, #number) bad(loan)
                dated loan by granted
                owed(C,V) :- client(C), V = sum{amount(K) : of(K,C)}.
                If {of(L,C)} then slope amount(L) + owed(C) + 100 * count{of(_,C)} Qinf bad(L).
                  base -> 0.5  slope 0.01 at 0 missing 0
                """);
        World world = World.parse("w", """
                of(A,C)\ngranted(A,2000-01-01)\namount(A,1)
                of(B,C)\ngranted(B,2000-01-02)\namount(B,2)
                of(E,C)\ngranted(E,2000-01-02)\namount(E,4)
                """);
        Map<String, Double> found = infer(new Hunch(Settings.defaults()), model, world);
        Map.of("bad(A)", 1, "bad(B)", 103, "bad(E)", 105)
                .forEach((atom, number) ->
                        assertThat(found.get(atom)).isCloseTo(1 / (1 + Math.exp(-0.01 * number)), within(1e-12)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {} then crashed(D), heavy(D,W)   | dated result by raced                | 'fined' has dates, but is read with no limit
            {knows(D,E)} then clean(E)       | dated fined; dated result by raced   | 'met' has dates, but is read with no limit
            {drove(R,D), raced(R,W)} then out(R) | dated met                        | 'held' has dates, but is read with no limit
            {Jaccard(knows, D, E) > 0.5} then met(D,E,_) | dated met                | a similarity reads all the facts of 'knows'
            """)
    void checkWarnsOfWhatNothingLimits(String statement, String dated, String warning) {
        var hunch = new Hunch(Settings.defaults());
        assertThat(hunch.check(model(statement, dated.replace(';', '\n') + "\n"), List.of())
                        .warnings())
                .singleElement()
                .asString()
                .contains(warning);
        assertThat(hunch.check(model(String.join(" Qinf dnf(D,T). If ", STATEMENTS), DATED), List.of())
                        .warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {} then slope fined(D,T) | dated fined                      | the example's own date
            {} then clean(D)         | dated fine                       | Did you mean 'fined'
            {} then clean(D)         | dated result                     | need a predicate to date them
            {} then clean(D)         | dated result by held             | cannot give these dates
            {} then clean(D)         | dated out                        | no argument of the type #date
            {} then clean(D)         | dated fined settled after 3 days | is no target
            {} then clean(D)         | dated dnf settled in a month     | One reads
            {} then clean(D)         | dated driver by heavy            | must give one date
            {} then slope count{dnf(D,_)} | dated dnf                   | threshold or bins
            """)
    void faultsAreNamed(String statement, String dated, String message) {
        World world = World.parse("w", "fined(A,2000-01-01,5)\nfined(A,2000-01-02,5)\ndnf(A,2000-01-05)");
        assertThatThrownBy(() -> new Hunch(Settings.defaults()).check(model(statement, dated + "\n"), List.of(world)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
