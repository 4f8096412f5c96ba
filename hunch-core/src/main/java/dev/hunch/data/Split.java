package dev.hunch.data;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Cuts a world into one for each group of a predicate such as {@code area(person, area)}. A fact goes with the grouped objects
 * that it names. One that names none goes to every world, and one that joins two groups is dropped.
 */
public final class Split {
    private static final int EVERY = -1;
    private static final int SEVERAL = -2;

    private final Facts world;
    private final String grouping;
    private final Schema schema;
    private final List<String> groups;
    /** By symbol: the index of its group. */
    private final Map<Integer, Integer> members = new HashMap<>();

    private final String type;

    public Split(Facts world, String grouping, Schema schema) {
        this.world = world;
        this.grouping = grouping;
        this.schema = schema;
        FactTable table = table();
        int[] rows = IntStream.range(0, table.size())
                .filter(fact -> table.truth(fact) == Truth.TRUE)
                .toArray();
        groups = Arrays.stream(rows)
                .mapToObj(fact -> world.symbol(table.symbol(fact, 1)))
                .distinct()
                .sorted()
                .toList();
        if (groups.size() < 2) {
            throw table.place(0)
                    .error(
                            "'" + grouping + "' has " + Words.count(groups.size(), "group")
                                    + ", and splitting needs at least two",
                            "Its second argument is the group.");
        }
        for (int fact : rows) {
            int group = Collections.binarySearch(groups, world.symbol(table.symbol(fact, 1)));
            Integer earlier = members.put(table.symbol(fact, 0), group);
            if (earlier != null && earlier != group) {
                throw table.place(fact)
                        .error(
                                world.symbol(table.symbol(fact, 0)) + " is in two groups, " + groups.get(earlier)
                                        + " and " + groups.get(group),
                                "Give each object one group. The object is the first argument, and the group the second.");
            }
        }
        type = schema.find(grouping)
                .filter(predicate -> predicate.arity() == 2)
                .map(predicate -> predicate.types().get(0))
                .orElseGet(this::likeliestType);
    }

    private FactTable table() {
        List<FactTable> tables = world.tables(grouping);
        if (tables.isEmpty()) {
            throw new InputException(world.name() + ": there is no fact of '" + grouping + "' to split by. "
                    + Spelling.suggest(
                            grouping,
                            Facts.vocabulary(List.of(world)).predicates(),
                            "List each object's group, as in " + grouping + "(Ann, North)."));
        }
        for (FactTable table : tables) {
            if (table.arity() != 2) {
                throw table.place(0)
                        .error(
                                "a predicate to split by takes 2 arguments, not " + table.arity(),
                                "They are an object and its group, as in " + grouping + "(Ann, North).");
            }
        }
        return tables.get(0);
    }

    /** The one type whose constants all have a group. If none is so, the nearest, whose facts then show what is missing. */
    private String likeliestType() {
        List<String> types = schema.types().toList();
        List<String> whole =
                types.stream().filter(candidate -> groupedShare(candidate) == 1).toList();
        Optional<String> best = types.stream()
                .filter(candidate -> groupedShare(candidate) > 0)
                .max(Comparator.comparingDouble(this::groupedShare));
        if (best.isEmpty() || whole.size() > 1) {
            throw new InputException(world.name() + ": the objects of '" + grouping + "' "
                    + (best.isEmpty()
                            ? "are of no type that the model has"
                            : "could be of the type " + Words.list(whole, "or"))
                    + "; declare it in the model, as in " + grouping + "(" + best.orElse("person") + ", group)");
        }
        return best.get();
    }

    private double groupedShare(String candidate) {
        return world.symbolsOf(candidate, schema.predicates()).stream()
                .map(symbol -> members.containsKey(symbol) ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** In the order of the groups' names. */
    public List<Facts> worlds(Set<String> targets, Listener listener) {
        requireDisjointCandidates(targets);
        List<Facts.Builder> parts = groups.stream()
                .map(group -> new Facts.Builder(world.name() + "/" + Constants.text(group)))
                .toList();
        Map<String, Integer> dropped = new TreeMap<>();
        for (String name : Facts.vocabulary(List.of(world)).predicates()) {
            Optional<Predicate> known = schema.find(name);
            if (known.isEmpty()) {
                parts.stream().filter(part -> !name.equals(grouping)).forEach(part -> part.skip(name));
                continue;
            }
            for (FactTable table : world.tables(name)) {
                for (int fact = 0; fact < table.size(); fact++) {
                    int group = groupOf(table, fact, known.get());
                    if (group == SEVERAL) {
                        dropped.merge(Predicate.written(name), 1, Integer::sum);
                    } else {
                        for (Facts.Builder part : group == EVERY ? parts : List.of(parts.get(group))) {
                            part.copy(world, table, fact, name);
                        }
                    }
                }
            }
        }
        dropped.forEach((name, count) -> listener.note(new Note(
                Note.Kind.DATA,
                world.name(),
                "dropped " + Words.count(count, "fact") + " of '" + name + "' with objects from different groups of '"
                        + grouping + "'")));
        return IntStream.range(0, parts.size())
                .mapToObj(group -> parts.get(group)
                        .listedLike(world, name -> name)
                        .declaredLike(
                                world,
                                (own, symbol) -> !own.equals(type) || members.getOrDefault(symbol, EVERY) == group)
                        .build())
                .toList();
    }

    /** A candidate that is in two worlds would be learned from while it is held out. */
    private void requireDisjointCandidates(Set<String> targets) {
        for (String target : targets) {
            if (!schema.predicate(target).types().contains(type)) {
                throw schema.predicate(target)
                        .error(
                                "'" + grouping + "' groups the type " + type + ", which the target '" + target
                                        + "' does not have",
                                "Split by a grouping of one of the target's arguments.");
            }
        }
        if (!schema.constants(type).isEmpty()) {
            throw new InputException("the model names constants of the type " + type + ", such as "
                    + Collections.min(schema.constants(type)) + ", which would be in every group of '" + grouping
                    + "'; leave them to the data");
        }
    }

    private int groupOf(FactTable table, int fact, Predicate predicate) {
        int found = EVERY;
        for (int i = 0; i < Math.min(table.arity(), predicate.arity()); i++) {
            if (predicate.types().get(i).equals(type)) {
                String object = world.symbol(table.symbol(fact, i));
                Integer group = members.get(table.symbol(fact, i));
                if (group == null) {
                    throw table.place(fact)
                            .error(
                                    "the " + type + " " + object + " is in no group of '" + grouping + "'",
                                    "Give it one, as in " + grouping + "(" + object + ", " + groups.get(0) + ").");
                }
                found = found == EVERY || found == group ? group : SEVERAL;
            }
        }
        return found;
    }
}
