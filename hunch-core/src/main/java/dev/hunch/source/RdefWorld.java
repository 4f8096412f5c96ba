package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Lists;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One world of Primula's data. An atom that is not listed has its relation's default.
 *
 * @param relations the declarations, by name
 * @param input the objects and the predefined relations
 * @param observed the values of random atoms; without it, all those are unknown
 */
record RdefWorld(
        String name,
        List<Path> files,
        Map<String, XmlElement> relations,
        XmlElement input,
        Optional<XmlElement> observed)
        implements WorldSource {
    private static final Pattern TUPLE = Pattern.compile("\\(([^()]*)\\)");
    private static final int MAX_TUPLES = 5_000_000;

    @Override
    public Facts facts(Wanted wanted) {
        var reading = new Reading();
        Stream.concat(input.all("PredefinedRels").stream(), observed.stream())
                .flatMap(part -> part.all("d").stream())
                .forEach(reading::list);
        var facts = new Facts.Builder(name);
        if (wanted.predicateNames().contains(RdefFile.DOMAIN)) {
            reading.objects.forEach(object -> add(facts, RdefFile.DOMAIN, List.of(object), Truth.TRUE, input));
        }
        relations.forEach((predicate, relation) -> {
            facts.skip(predicate);
            if (isBoolean(relation)) {
                reading.atoms(relation)
                        .forEach((tuple, own) -> add(facts, predicate, tuple, own.truth(), own.element()));
            } else if (wanted.predicateNames().contains(predicate)) {
                throw relation.error(
                        "the " + relation.attribute("valtype") + " relation '" + predicate + "' is not read",
                        "Hunch reads Primula's relations that are true or false.");
            }
        });
        return facts.build();
    }

    private static void add(
            Facts.Builder facts, String predicate, List<String> tuple, Truth truth, XmlElement element) {
        facts.add(
                predicate,
                tuple.stream().map(Constants::of).toList(),
                truth,
                element.place().source(),
                element.place().start());
    }

    private static boolean isBoolean(XmlElement relation) {
        return relation.attribute("valtype").equals("boolean");
    }

    private static Truth truth(XmlElement element, String key) {
        return switch (element.attribute(key).toLowerCase(Locale.ROOT)) {
            case "true" -> Truth.TRUE;
            case "false" -> Truth.FALSE;
            case "?" -> Truth.UNKNOWN;
            default ->
                throw element.error("'" + element.attribute(key) + "' is no truth value", "Write true, false or ?.");
        };
    }

    /** The names between commas, without any brackets around them all. */
    private static List<String> names(String text) {
        String inside = text.replaceAll("^[\\[(]|[])]$", "");
        return inside.isBlank()
                ? List.of()
                : Stream.of(inside.split(",", -1)).map(String::strip).toList();
    }

    private record Value(Truth truth, XmlElement element) {}

    /** What has been listed so far. Where no domain is declared, the objects are those that are listed. */
    private final class Reading {
        final Set<String> objects = new LinkedHashSet<>();
        private final IdentityHashMap<XmlElement, Map<List<String>, Value>> listed = new IdentityHashMap<>();

        Reading() {
            input.all("Domain", "obj").forEach(object -> objects.add(object.attribute("name")));
            input.all("Domain", "simpledomain").forEach(all -> objects.addAll(names(all.attribute("allnames"))));
        }

        void list(XmlElement line) {
            XmlElement relation = relation(line.attribute("rel"), line);
            if (!isBoolean(relation)) {
                return;
            }
            var value = new Value(truth(line, "val"), line);
            boolean declared = !input.all("Domain").isEmpty();
            for (List<String> tuple : tuples(line)) {
                if (!relation.attribute("arity").equals(Integer.toString(tuple.size()))) {
                    throw line.error(
                            "'" + line.attribute("rel") + "' has the arity " + relation.attribute("arity") + ", not "
                                    + tuple.size(),
                            "Mend the arguments.");
                }
                for (String object : tuple) {
                    if (objects.add(object) && declared) {
                        objects.remove(object);
                        throw line.error(
                                "the domain has no object " + object,
                                Spelling.suggest(object, objects, "Add it to <Domain>."));
                    }
                }
                listed.computeIfAbsent(relation, absent -> new LinkedHashMap<>())
                        .put(tuple, value);
            }
        }

        private XmlElement relation(String predicate, XmlElement use) {
            return Optional.ofNullable(relations.get(predicate))
                    .orElseThrow(() -> use.error(
                            "the relation '" + predicate + "' is not declared",
                            Spelling.suggest(predicate, relations.keySet(), "Add it to <Relations>.")));
        }

        private List<List<String>> tuples(XmlElement line) {
            String text = line.attribute("args");
            if (text.startsWith("[")) {
                return product(names(text), line);
            }
            if (!TUPLE.matcher(text).replaceAll("").isBlank()) {
                throw line.error(
                        "these arguments cannot be read",
                        "They read (a,hall)(b,hall), or [pipe,room] for all the pairs of two types.");
            }
            return TUPLE.matcher(text)
                    .results()
                    .map(tuple -> names(tuple.group()))
                    .toList();
        }

        private List<List<String>> product(List<String> types, XmlElement use) {
            List<List<String>> tuples = List.of(List.of());
            for (String type : types) {
                List<String> members = members(type, use);
                if ((long) tuples.size() * members.size() > MAX_TUPLES) {
                    throw use.error(
                            "this stands for over " + Words.count(MAX_TUPLES, "atom"),
                            "Give the relation narrower types.");
                }
                tuples = tuples.stream()
                        .flatMap(start -> members.stream().map(next -> Lists.append(start, next)))
                        .toList();
            }
            return tuples;
        }

        private List<String> members(String type, XmlElement use) {
            if (type.equals(RdefFile.DOMAIN)) {
                return List.copyOf(objects);
            }
            XmlElement relation = relation(type, use);
            Map<List<String>, Value> own = listed.getOrDefault(relation, Map.of());
            var usual = new Value(truth(relation, "default"), relation);
            return objects.stream()
                    .filter(object -> own.getOrDefault(List.of(object), usual).truth() == Truth.TRUE)
                    .toList();
        }

        /** A false predefined atom needs no fact, but a false random one is a label. */
        Map<List<String>, Value> atoms(XmlElement relation) {
            boolean random = relation.attribute("type").equals("probabilistic");
            var usual = new Value(random && observed.isEmpty() ? Truth.UNKNOWN : truth(relation, "default"), relation);
            Map<List<String>, Value> atoms = new LinkedHashMap<>();
            if (random || usual.truth() != Truth.FALSE) {
                List<String> types =
                        relation.attribute("arity").equals("0") ? List.of() : names(relation.attribute("argtypes"));
                product(types, relation).forEach(tuple -> atoms.put(tuple, usual));
            }
            atoms.putAll(listed.getOrDefault(relation, Map.of()));
            return atoms;
        }
    }
}
