package dev.hunch.discover;

import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Timeline;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes factors in the syntax of definitions, with variables that are named after their types. */
final class Phrasing {
    private final Terrain terrain;
    private final List<String> head;

    Phrasing(Terrain terrain) {
        this.terrain = terrain;
        List<String> types = terrain.target().types();
        List<String> stems = IntStream.range(0, types.size())
                .mapToObj(i -> stem(terrain.role(i).orElse(types.get(i))))
                .toList();
        List<String> names = new ArrayList<>();
        for (String stem : stems) {
            names.add(fresh(stem, names, Collections.frequency(stems, stem) > 1));
        }
        head = List.copyOf(names);
    }

    /** The names of the target's arguments. */
    List<String> head() {
        return head;
    }

    static String stem(String type) {
        String plain = type.replaceAll("[^A-Za-z0-9_]", "").replaceFirst("^[^A-Za-z]+", "");
        return plain.isEmpty() || plain.matches("(?i)if|then|qinf|v|n|exist|forall")
                ? "X"
                : plain.substring(0, 1).toUpperCase(Locale.ROOT) + plain.substring(1);
    }

    static String fresh(String stem, List<String> taken, boolean numbered) {
        String first = numbered ? stem + 1 : stem;
        return taken.contains(first) ? Words.numbered(stem, 2, name -> !taken.contains(name)) : first;
    }

    /** By variable. */
    List<String> names(Body body) {
        List<String> names = new ArrayList<>(head);
        for (String type : body.types().subList(head.size(), body.types().size())) {
            String stem = type.equals(Predicate.DATE) && head.contains("Date") ? "Earlier" : stem(type);
            names.add(fresh(stem, names, names.contains(stem + 1)));
        }
        return names;
    }

    static String constant(String name) {
        return name.matches("0|[1-9][0-9]{0,8}") ? name : Constants.quoted(Constants.text(name));
    }

    static String condition(Condition condition, List<String> names, UnaryOperator<String> constant) {
        List<String> terms = condition.arguments().stream()
                .map(each -> each.isVariable() ? names.get(each.variable()) : constant.apply(each.constant()))
                .toList();
        if (condition.predicate().equals(Condition.EQUALS)) {
            return String.join(condition.positive() ? " = " : " != ", terms);
        }
        return (condition.positive() ? "" : "!") + Predicate.applied(condition.predicate(), terms, ", ");
    }

    /** In the order of a walk out from the target's arguments, in which an object comes before what is said of it. */
    static List<Condition> ordered(Body body) {
        List<Condition> rest = new ArrayList<>(body.conditions());
        List<Condition> ordered = new ArrayList<>();
        List<Integer> reached = new ArrayList<>(List.of(Integer.numberOfTrailingZeros(body.frame())));
        while (!rest.isEmpty()) {
            Condition next = rest.stream()
                    .filter(each -> each.positive() && each.variables().anyMatch(reached::contains))
                    .findFirst()
                    .orElse(rest.get(0));
            rest.remove(next);
            ordered.add(next);
            next.variables().forEach(reached::add);
        }
        return ordered;
    }

    String conditions(Body body) {
        return join(ordered(body).stream(), names(body));
    }

    private static String join(Stream<Condition> conditions, List<String> names) {
        return conditions
                .map(each -> condition(each, names, Phrasing::constant))
                .collect(Collectors.joining(", "));
    }

    /** A whole rule on one line. */
    String text(FactorProduct feature) {
        String tests = feature.factors().stream()
                .filter(Factor.Test.class::isInstance)
                .map(factor ->
                        factor instanceof Factor.Exists && feature.factors().size() == 1
                                ? conditions(factor.body())
                                : text(factor))
                .collect(Collectors.joining(", "));
        return feature.first() instanceof Factor.Test
                ? tests
                : text(feature.first()) + (tests.isEmpty() ? "" : " if " + tests);
    }

    /** A condition if the factor is a test, and otherwise an expression. */
    String text(Factor factor) {
        Body body = factor.body();
        if (factor instanceof Factor.Exists) {
            return body.hasFreeVariables() || body.size() > 1 ? "exists{" + conditions(body) + "}" : conditions(body);
        } else if (factor instanceof Factor.Not not) {
            return not.test() instanceof Factor.AtLeast
                    ? "!exists{" + text(not.test()) + "}"
                    : body.hasFreeVariables() || body.size() > 1
                            ? "!" + text(not.test())
                            : conditions(
                                    body.with(List.of(body.conditions().get(0).negated())));
        } else if (factor instanceof Factor.AtLeast test) {
            return text(test.number()) + " >= " + Words.number(test.cut());
        } else if (factor instanceof Factor.Count) {
            return "count{" + conditions(body) + "}";
        } else if (factor instanceof Factor.LogCount) {
            return "log(1 + count{" + conditions(body) + "})";
        } else if (factor instanceof Factor.Share share) {
            Stream<Condition> rest = ordered(body).stream().filter(each -> !each.equals(share.among()));
            String among = join(Stream.of(share.among()), names(body));
            return body.size() == 2
                    ? "share{" + join(rest, names(body)) + " : " + among + "}"
                    : "count{" + conditions(body) + "} / count{" + among + "}";
        } else if (factor instanceof Factor.Scaled scaled) {
            String centre = scaled.centre() == 0
                    ? ""
                    : (scaled.centre() > 0 ? " - " : " + ") + Words.number(Math.abs(scaled.centre()));
            return "(" + text(scaled.measure()) + centre + ") / " + Words.number(scaled.unit());
        }
        return measure((Factor.Measure) factor);
    }

    private String measure(Factor.Measure measure) {
        Body body = measure.body();
        List<String> names = names(body);
        Condition subject = measure.subject();
        boolean numeric = terrain.schema().predicate(subject.predicate()).isNumeric();
        String asked = condition(subject, names, Phrasing::constant);
        if (!body.hasFreeVariables() && measure.kind() == Factor.Measure.Kind.MEAN) {
            return asked;
        }
        String value = fresh(stem(subject.predicate()), names, false);
        names.add(value);
        String valued = asked.substring(0, asked.length() - 1) + ", "
                + (measure.kind() == Factor.Measure.Kind.SHARE ? "_" : value) + ")";
        List<String> conditions = new ArrayList<>();
        for (Condition each : ordered(body)) {
            if (!each.equals(subject) || measure.kind() != Factor.Measure.Kind.SHARE) {
                conditions.add(each.equals(subject) && numeric ? valued : condition(each, names, Phrasing::constant));
            }
        }
        String age = isTimed(measure) ? age(body, names, conditions) : "";
        measure.days().ifPresent(days -> conditions.add(age + " <= " + days));
        String all = String.join(", ", conditions);
        return switch (measure.kind()) {
            case MEAN, MIN, MAX, SUM -> Words.lower(measure.kind()) + "{" + value + " : " + all + "}";
            case SHARE -> (numeric ? "mean{exists{" + valued + "}" : "share{" + asked) + " : " + all + "}";
            case COUNT -> "log(1 + count{" + all + "})";
            case RECENCY -> "log(1 + abs(min{" + age + " : " + all + "}))";
        };
    }

    private static boolean isTimed(Factor.Measure measure) {
        return measure.days().isPresent() || measure.kind() == Factor.Measure.Kind.RECENCY;
    }

    /** The days from a binding to the example. It adds the conditions that give the two dates. */
    private String age(Body body, List<String> names, List<String> conditions) {
        int clock = terrain.clock(body).orElseThrow();
        String then = names.get(clock);
        if (!body.types().get(clock).equals(Predicate.DATE)) {
            String giver = Objects.requireNonNull(
                    terrain.timeline().types().get(body.types().get(clock)));
            then = fresh("Earlier", names, false);
            conditions.add(giver + "(" + names.get(clock) + ", " + then + ")");
        }
        Timeline.Dating dating = terrain.timeline().dates(terrain.target()).orElseThrow();
        List<String> keys = dateKeys().mapToObj(head::get).collect(Collectors.toCollection(ArrayList::new));
        if (dating.by().isPresent()) {
            keys.add(fresh("Now", names, false));
            conditions.add(Predicate.applied(dating.by().get(), keys, ", "));
        }
        return keys.get(keys.size() - 1) + " - " + then;
    }

    private IntStream dateKeys() {
        int[] keys = terrain.target().blockKey();
        return terrain.timeline().dates(terrain.target()).orElseThrow().keys().stream()
                .mapToInt(key -> keys[key]);
    }

    /** A bit for each of the target's arguments that the factor's text has. */
    int frame(Factor factor) {
        if (factor instanceof Factor.Not not) {
            return frame(not.test());
        } else if (factor instanceof Factor.AtLeast test) {
            return frame(test.number());
        } else if (factor instanceof Factor.Scaled scaled) {
            return frame(scaled.measure());
        }
        return factor instanceof Factor.Measure measure && isTimed(measure)
                ? dateKeys().reduce(factor.body().frame(), (bits, key) -> bits | (1 << key))
                : factor.body().frame();
    }
}
