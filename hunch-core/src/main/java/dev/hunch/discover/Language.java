package dev.hunch.discover;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.discover.Condition.Argument;
import dev.hunch.logic.Predicate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The bodies that may be tried, worked out from types and facts in place of an ILP system's modes. It sees no label.
 *
 * <p>A type with few constants holds <em>values</em>, such as phases. Any other holds <em>objects</em>, as do the target's
 * types. A rule may name a value and never an object, and it never reaches a new object through a value alone.
 */
final class Language {
    /** A body must hold of this many candidates, and fail of as many. */
    static final int SUPPORT = 5;

    /** The most conditions that the search links by free variables. */
    static final int LONGEST = 4;

    private static final int FEW_VALUES = 12;

    /** Of a type that only one argument has, such as words, this many of the commonest constants may be named. */
    private static final int COMMON_VALUES = 2000;

    /** What a new condition may bring. */
    enum Growth {
        NEW_VARIABLES,
        NO_VARIABLES,
        /** New variables, or a negation. */
        ALL
    }

    /** A condition to add to a body, and the types of all the variables that it then has. */
    record Step(Condition condition, List<String> types) {}

    private final Terrain terrain;
    private final Predicate target;
    private final Set<String> gapped = new LinkedHashSet<>();
    private final List<Predicate> predicates;
    private final Set<String> values = new LinkedHashSet<>();

    /** By predicate and argument. */
    private final Map<String, List<List<String>>> constants = new HashMap<>();

    private final List<List<String>> targetValues = new ArrayList<>();

    Language(Terrain terrain, List<Evidence> worlds) {
        this.terrain = terrain;
        target = terrain.target();
        for (Predicate column : terrain.evidence()) {
            if (column.isNumeric()
                    && worlds.stream()
                            .anyMatch(world -> world.relation(column.name()).size() < 0.95 * world.atomCount(column))) {
                gapped.add(column.name());
            }
        }
        predicates = terrain.evidence().stream()
                .filter(predicate -> !predicate.isNumeric() && predicate.arity() > 0)
                .filter(predicate -> !terrain.timeline().givers().contains(predicate.name()))
                .filter(predicate ->
                        worlds.stream().anyMatch(world -> informs(world.relation(predicate.name()), predicate)))
                .toList();
        for (Predicate predicate : predicates) {
            predicate.types().stream()
                    .filter(type -> !target.types().contains(type) && !type.equals(Predicate.DATE))
                    .filter(type -> names(type, worlds).size() <= FEW_VALUES)
                    .forEach(values::add);
        }
        for (Predicate predicate : predicates) {
            constants.put(
                    predicate.name(),
                    IntStream.range(0, predicate.arity())
                            .mapToObj(argument -> nameable(predicate, argument, worlds))
                            .toList());
        }
        for (int argument = 0; argument < target.arity(); argument++) {
            List<String> names = names(target.types().get(argument), worlds);
            boolean isClass = target.exclusive().contains(argument)
                    || (argument > 0
                            && names.size() <= FEW_VALUES
                            && !target.types()
                                    .get(argument)
                                    .equals(target.types().get(0))
                            && !target.types().get(argument).equals(Predicate.DATE));
            targetValues.add(isClass ? names : List.of());
        }
    }

    /** False of an empty relation, and of one that only says that each thing is itself. */
    private static boolean informs(Relation facts, Predicate predicate) {
        boolean pairs = predicate.arity() == 2 && Set.copyOf(predicate.types()).size() == 1;
        return IntStream.range(0, facts.size()).anyMatch(row -> !pairs || facts.get(row, 0) != facts.get(row, 1));
    }

    private static List<String> names(String type, List<Evidence> worlds) {
        return worlds.stream()
                .flatMap(world -> world.domain(type).names().stream())
                .distinct()
                .sorted()
                .toList();
    }

    private List<String> nameable(Predicate predicate, int argument, List<Evidence> worlds) {
        String type = predicate.types().get(argument);
        boolean lone = predicate.arity() == 2
                && !target.types().contains(type)
                && !type.equals(Predicate.DATE)
                && predicates.stream()
                                .flatMap(each -> each.types().stream())
                                .filter(type::equals)
                                .count()
                        == 1;
        if (!lone && !values.contains(type)) {
            return List.of();
        }
        Map<String, Integer> facts = new TreeMap<>();
        for (Evidence world : worlds) {
            Relation relation = world.relation(predicate.name());
            for (int row = 0; row < relation.size(); row++) {
                facts.merge(world.domain(type).name(relation.get(row, argument)), 1, Integer::sum);
            }
        }
        int least = values.contains(type) ? 1 : 2 * SUPPORT;
        return facts.entrySet().stream()
                .filter(entry -> entry.getValue() >= least)
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(COMMON_VALUES)
                .map(Map.Entry::getKey)
                .toList();
    }

    Predicate target() {
        return target;
    }

    List<Predicate> predicates() {
        return predicates;
    }

    /** Whether two facts that share a constant of this type are thereby related. */
    boolean links(String type) {
        return !values.contains(type) && !type.equals(Predicate.DATE);
    }

    /** Whether the type holds objects that more is said of, as the first argument of some predicate. */
    boolean joins(String type) {
        return !type.equals(Predicate.DATE)
                && terrain.evidence().stream()
                        .anyMatch(
                                each -> each.arity() > 0 && each.types().get(0).equals(type));
    }

    /** Whether a numeric predicate often has no value. */
    boolean hasGaps(String column) {
        return gapped.contains(column);
    }

    /** A {@link Probe} asks about a many-valued target's variables, and so not about their values. */
    boolean canProbe(Body body) {
        return target.exclusive().stream().noneMatch(argument -> (body.frame() >> argument & 1) == 1);
    }

    /** Whether a definition can say it. */
    boolean allows(Body body) {
        return Seeds.isSafe(body) && (canProbe(body) || !terrain.changesWithTime(body));
    }

    Body empty() {
        return new Body(target.arity(), List.of(), target.types());
    }

    /** The bodies of one condition. */
    List<Body> roots() {
        List<Body> roots = new ArrayList<>(classes());
        roots.addAll(refinements(empty(), Growth.NEW_VARIABLES));
        return roots;
    }

    /** The tests of an argument of the target that is a class, as the topic is in topic(paper, topic). */
    List<Body> classes() {
        List<Body> tests = new ArrayList<>();
        for (int argument = 0; argument < target.arity(); argument++) {
            for (String name : targetValues.get(argument)) {
                var test = new Condition(Condition.EQUALS, List.of(Argument.of(argument), Argument.of(name)), true);
                tests.add(empty().and(test, target.types()));
            }
        }
        return tests;
    }

    /** The body with one more condition, on one of its free variables. The empty body takes one on the target's. */
    List<Body> refinements(Body body, Growth growth) {
        return predicates.stream()
                .flatMap(predicate -> refinements(body, predicate, growth).stream())
                .toList();
    }

    List<Body> refinements(Body body, Predicate predicate, Growth growth) {
        return steps(body, predicate, growth).stream()
                .filter(step -> body.size() == 0
                        || step.condition
                                .variables()
                                .anyMatch(v ->
                                        v >= body.arity() && v < body.types().size()))
                .map(step -> body.and(step.condition, step.types))
                .filter(this::allows)
                .toList();
    }

    /** The conditions, true or false, on any of a body's variables and no others. */
    List<Step> tests(Body body) {
        return predicates.stream()
                .flatMap(predicate -> steps(body, predicate, Growth.NO_VARIABLES).stream())
                .flatMap(step -> Stream.of(step, new Step(step.condition.negated(), step.types)))
                .toList();
    }

    private List<Step> steps(Body body, Predicate predicate, Growth growth) {
        List<Step> found = new ArrayList<>();
        fill(body, predicate, growth, new ArrayList<>(), new ArrayList<>(body.types()), found);
        return found;
    }

    /** Tries each choice for the next argument. */
    private void fill(
            Body body,
            Predicate predicate,
            Growth growth,
            List<Argument> chosen,
            List<String> types,
            List<Step> found) {
        int position = chosen.size();
        if (position == predicate.arity()) {
            var condition = new Condition(predicate.name(), List.copyOf(chosen), true);
            if (isLinked(body, condition, types) && !body.conditions().contains(condition)) {
                found.add(new Step(condition, types));
                if (growth == Growth.ALL && types.size() == body.types().size()) {
                    found.add(new Step(condition.negated(), types));
                }
            }
            return;
        }
        String type = predicate.types().get(position);
        List<Argument> choices = new ArrayList<>();
        for (int variable = 0; variable < body.types().size(); variable++) {
            // A dated example sees nothing of its own date.
            boolean barred = type.equals(Predicate.DATE) && terrain.isDated();
            if (!barred && types.get(variable).equals(type) && !chosen.contains(Argument.of(variable))) {
                choices.add(Argument.of(variable));
            }
        }
        if (constants.containsKey(predicate.name())) {
            List<String> names = constants.get(predicate.name()).get(position);
            names.stream()
                    .limit(body.size() == 0 ? names.size() : 4 * FEW_VALUES)
                    .forEach(name -> choices.add(Argument.of(name)));
        }
        if (growth != Growth.NO_VARIABLES) {
            choices.add(Argument.of(types.size()));
        }
        for (Argument choice : choices) {
            List<String> more = new ArrayList<>(types);
            if (choice.variable() == types.size()) {
                more.add(type);
            }
            chosen.add(choice);
            fill(body, predicate, growth, chosen, more, found);
            chosen.remove(position);
        }
    }

    private boolean isLinked(Body body, Condition condition, List<String> types) {
        int known = body.types().size();
        int[] old = condition.variables().filter(variable -> variable < known).toArray();
        boolean newObject = condition.variables().anyMatch(variable -> variable >= known && links(types.get(variable)));
        return old.length > 0 && (!newObject || IntStream.of(old).anyMatch(variable -> links(types.get(variable))));
    }
}
