package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Discovery;
import dev.hunch.Hunch;
import dev.hunch.MatchRequest;
import dev.hunch.Matching;
import dev.hunch.Model;
import dev.hunch.Study;
import dev.hunch.Suggestion;
import dev.hunch.World;
import dev.hunch.common.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The results that the tests make pages of, from the examples. Each is worked out once, when it is first asked for. */
final class Runs {
    static final Path EXAMPLES = Path.of(System.getProperty("hunch.root", ".."), "examples");
    static final Model ADVISING = Model.read(EXAMPLES.resolve("university/advising.foci"));
    static final List<World> UNIVERSITY = worlds("university", "biology", "chemistry", "history", "physics");

    /** The first rule alone. */
    static final Model PAPERS = Model.parse("papers.foci", ADVISING.text().replaceFirst("(?s)// So is.*", "}"));

    static final Model GRADES = Model.read(EXAMPLES.resolve("school/grades.foci"));
    static final List<World> SCHOOL = worlds("school", "year1", "year2", "year3");
    static final Model PRICE = Model.parse(
            "price.foci", "area(house, #number)\nprice(house, #number)\nIf {} then slope area(H) Qinf price(H).");
    static final World TRUE_SHOPS = World.read(EXAMPLES.resolve("shops/truth.csv"));

    private static final Map<String, Object> DONE = new ConcurrentHashMap<>();

    private Runs() {}

    private static List<World> worlds(String folder, String... names) {
        return Stream.of(names)
                .map(name -> World.read(EXAMPLES.resolve(folder).resolve(name + ".db")))
                .toList();
    }

    private static <T> T once(String name, Class<T> type, Settings.Builder settings, Function<Hunch, T> run) {
        return type.cast(DONE.computeIfAbsent(name, key -> run.apply(new Hunch(settings.build()))));
    }

    static Comparison advising() {
        return once(
                "advising",
                Comparison.class,
                Settings.builder(),
                hunch -> hunch.compare(List.of(ADVISING), UNIVERSITY));
    }

    static Comparison grades() {
        return once(
                "grades",
                Comparison.class,
                Settings.builder().rows(List.of("noisy-or", "mln-table")),
                hunch -> hunch.compare(List.of(GRADES), SCHOOL));
    }

    /** Ten rows, on sampled negatives, and with no prior, so that the smallest shares give some label no chance. */
    static Study curve() {
        return once(
                "curve",
                Study.class,
                Settings.builder().negatives(1).dirichletPrior(0),
                hunch -> hunch.studyCurve(List.of(ADVISING, PAPERS), UNIVERSITY));
    }

    static Study rules() {
        return once(
                "rules",
                Study.class,
                Settings.builder().rows(List.of("noisy-or")),
                hunch -> hunch.studyRules(List.of(GRADES), SCHOOL));
    }

    /** A house costs 2 for each unit of its area, and some noise. */
    static Comparison prices() {
        World.Builder houses = World.builder("houses");
        for (int h = 0; h < 200; h++) {
            houses.add("area", "H" + h, Integer.toString(h))
                    .add("price", "H" + h, Integer.toString(2 * h + h * h % 37));
        }
        return once(
                "prices",
                Comparison.class,
                Settings.builder(),
                hunch -> hunch.compare(List.of(PRICE), List.of(houses.build())));
    }

    static Discovery discovery() {
        return once(
                "discovery",
                Discovery.class,
                Settings.builder().target("advisedBy(S,P)").where("student(S), professor(P)"),
                hunch -> hunch.discover(UNIVERSITY));
    }

    static List<Suggestion> suggestions() {
        return List.of(once(
                "suggestions",
                Suggestion[].class,
                Settings.builder().top(3),
                hunch -> hunch.suggest(PAPERS, UNIVERSITY).toArray(Suggestion[]::new)));
    }

    static Matching shops() {
        return once(
                "shops",
                Matching.class,
                Settings.builder(),
                hunch -> hunch.match(MatchRequest.between(
                        World.read(EXAMPLES.resolve("shops/licences.csv")),
                        World.read(EXAMPLES.resolve("shops/listings.csv")))));
    }
}
