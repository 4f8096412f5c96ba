package dev.hunch.benchmarks.kernels;

import dev.hunch.benchmarks.University;
import dev.hunch.common.Listener;
import dev.hunch.data.DbReader;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.data.Relation;
import dev.hunch.data.TypedWorld;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.query.CountRows;
import dev.hunch.query.Engine;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The time for one of 100,000 random queries of two or three literals, each counted for 200 pairs, as in a search for rules. */
public class QuestionsBenchmark extends KernelBenchmark {
    private static final int QUESTIONS = 100_000;
    private static final int EXAMPLES = 200;
    private static final Place PLACE = new Place(new Source("rules", ""), 0, 0);

    private final Predicate target = predicate("advisedBy", "person", "person");
    private final List<Predicate> observed = List.of(
            predicate("student", "person"),
            predicate("professor", "person"),
            predicate("publication", "paper", "person"),
            predicate("taughtBy", "course", "person", "term"),
            predicate("ta", "course", "person", "term"));
    private final Schema schema = new Schema(List.of(), observed, List.of()).plus(target);
    private final Facts facts = DbReader.parse(new Source("facts.db", University.department(60, 15, 1)));
    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Query> queries =
            Stream.generate(this::query).limit(QUESTIONS).toList();

    /** Each invocation starts on a new world, so that it pays for its own indexes. */
    @Benchmark
    @OperationsPerInvocation(QUESTIONS)
    public long count() {
        Evidence world = TypedWorld.of(facts, schema, Set.of(target.name()), Set.of(), new Listener() {})
                .evidence();
        var ids = new SplittableRandom(2);
        int[][] pairs = Stream.generate(() ->
                        ids.ints(EXAMPLES, 0, world.domain("person").size()).toArray())
                .limit(2)
                .toArray(int[][]::new);
        Relation examples = Relation.sort(pairs, EXAMPLES).relation();
        var engine = new Engine(world, schema);
        long sum = 0;
        for (Query query : queries) {
            CountRows rows = engine.count(target, examples, List.of(query));
            sum += rows.distinct() + rows.get(0, 0);
        }
        return sum;
    }

    /** There are three variables of each type. The first two people are the head's, and a fifth of the literals are negated. */
    private Query query() {
        Map<String, String> types = new HashMap<>(Map.of("person0", "person", "person1", "person"));
        List<Literal> body = new ArrayList<>();
        for (int left = random.nextInt(2, 4); left > 0; left--) {
            Predicate predicate = observed.get(random.nextInt(observed.size()));
            List<Term> terms = new ArrayList<>();
            for (String type : predicate.types()) {
                String name = type + random.nextInt(3);
                types.put(name, type);
                terms.add(new Term.Variable(name, PLACE));
            }
            body.add(new Atom(predicate.name(), terms, random.nextInt(5) > 0, PLACE));
        }
        List<Term> pair = List.of(new Term.Variable("person0", PLACE), new Term.Variable("person1", PLACE));
        return new Query(new Atom(target.name(), pair, true, PLACE), body, types);
    }

    private static Predicate predicate(String name, String... types) {
        return new Predicate(name, List.of(types), PLACE);
    }
}
