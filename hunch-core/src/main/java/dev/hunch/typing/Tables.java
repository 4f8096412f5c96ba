package dev.hunch.typing;

import dev.hunch.logic.Attribute;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Entry;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Name;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Template;
import dev.hunch.text.Place;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Matches the numbers that a model gives to the values of its influents and targets. */
final class Tables {

    private Tables() {}

    /** The influence with the rows that its statement gives. */
    static Influence read(Influence influence, Attribute target) {
        Statement statement = influence.statement();
        double numbers = target.values().size() - 1;
        for (int i = 0; i < influence.influents().size(); i++) {
            numbers *= influence.influents().get(i).size();
            if (numbers > Influence.MAX_NUMBERS) {
                throw influence
                        .influents()
                        .get(i)
                        .literals()
                        .get(0)
                        .error(
                                "the table of this statement for '" + target.name()
                                        + "' is too large to learn: with this influent it has "
                                        + Words.count((long) numbers, "number") + ", and the limit is "
                                        + String.format(Locale.ROOT, "%,d", Influence.MAX_NUMBERS),
                                "Each influent multiplies the rows. Split the statement, turn influents into conditions, or use fewer values.");
            }
        }
        Map<Integer, Distribution> table = new HashMap<>();
        Map<List<String>, Map<Integer, Distribution>> copies = new LinkedHashMap<>();
        for (Statement.Row row : statement.table()) {
            int index = index(row, influence);
            Optional<List<String>> constants = constants(row, influence.template());
            Map<Integer, Distribution> own = constants
                    .map(key -> copies.computeIfAbsent(key, absent -> new HashMap<>()))
                    .orElse(table);
            if (own.put(index, distribution(row.entry(), target)) != null) {
                throw row.error(
                        "the row '"
                                + constants
                                        .map(key -> influence.rowName(key, index))
                                        .orElse(influence.rowName(index))
                                + "' is given twice",
                        "Each combination of the influents' values needs exactly one row.");
            }
        }
        boolean mustBeWhole = statement.strength().isPresent()
                || !copies.isEmpty()
                || table.values().stream().anyMatch(entry -> !entry.fixed());
        for (int row = 0; mustBeWhole && row < influence.rows(); row++) {
            if (!table.containsKey(row)) {
                Place end = table.isEmpty()
                        ? statement.place()
                        : statement.table().get(statement.table().size() - 1).place();
                throw end.after()
                        .error(
                                "the table has no row for '" + influence.rowName(row) + "'",
                                "Add a line such as '" + influence.rowName(row) + " -> " + example(target)
                                        + "', or remove the table and learn it.");
            }
        }
        return influence
                .withNumbers(statement, table)
                .withTerms(
                        influence.slopes(),
                        influence
                                .template()
                                .with(copies.entrySet().stream()
                                        .map(copy -> new Template.Copy(copy.getKey(), copy.getValue()))
                                        .toList()));
    }

    /** Those of the template's copy that a row is of. Empty for a row of the statement's own table. */
    private static Optional<List<String>> constants(Statement.Row row, Template template) {
        List<String> written = row.values().stream()
                .limit(template.variables().size())
                .map(Name::text)
                .toList();
        if (written.stream().allMatch(Template.ANY::equals)) {
            return Optional.empty();
        }
        if (written.contains(Template.ANY)) {
            throw row.error(
                    "the row has '_' for only some of the template's variables",
                    "Give each a constant, or each a '_'.");
        }
        if (row.entry().fixed()) {
            throw row.error(
                    "a row for one constant cannot be fixed",
                    "Give that constant a statement of its own, with a condition that names it.");
        }
        return Optional.of(written.stream().map(Constants::plainest).toList());
    }

    private static int index(Statement.Row row, Influence influence) {
        int marked = influence.template().variables().size();
        int count = marked + influence.influents().size();
        if (count == 0) {
            if (row.values().size() > 1 || !row.values().get(0).text().equalsIgnoreCase(Influence.BASE)) {
                throw row.error(
                        "a statement with no influent, or with only slopes, has one row",
                        "Write it as in: base -> 0.5");
            }
            return 0;
        }
        if (row.values().size() != count) {
            throw row.error(
                    "the row has " + Words.count(row.values().size(), "value") + ", but the statement has "
                            + Words.count(count, "influent")
                            + (influence.slopes().isEmpty() ? "" : " without a slope"),
                    "Give a value for each influent, in order: " + influence.rowName(0) + " -> 0.5");
        }
        return IntStream.range(0, count - marked)
                .map(i -> influence.stride(i)
                        * indexOf(
                                row.values().get(marked + i),
                                influence.influents().get(i).names()))
                .sum();
    }

    /** True and false take any letter case, and a value may be in quotes as in a statement. */
    private static int indexOf(Name value, List<String> names) {
        String text = names.equals(Cases.TRUTH) ? value.text().toLowerCase(Locale.ROOT) : value.text();
        int index = names.contains(text) ? names.indexOf(text) : names.indexOf(Constants.plainest(text));
        if (index < 0) {
            throw value.error(
                    "'" + value.text() + "' is not a value here",
                    Spelling.suggest(
                            value.text(),
                            Lists.append(names, "otherwise"),
                            "Write one of " + String.join(", ", names) + "."));
        }
        return index;
    }

    static Distribution distribution(Entry entry, Attribute attribute) {
        if (entry.normal().isPresent()) {
            return Distribution.of(entry.normal().get(), entry.fixed());
        }
        if (entry.values().isEmpty() != attribute.isBinary()) {
            throw entry.error(
                    "'" + attribute.name()
                            + (attribute.isBinary()
                                    ? "' is true or false, so it takes one probability"
                                    : "' has several values, so it takes a probability for each"),
                    "Write it as in " + example(attribute));
        }
        List<Double> given = entry.probabilities();
        if (attribute.isBinary()) {
            return new Distribution(List.of(1 - given.get(0), given.get(0)), entry.fixed());
        }
        List<Double> byLevel = byLevel(entry.values(), given, attribute);
        double sum = byLevel.size() == 2 ? byLevel.get(0) + byLevel.get(1) : 1;
        return new Distribution(
                Math.abs(sum - 1) < 1e-7 ? byLevel : List.of(byLevel.get(0) / sum, byLevel.get(1) / sum),
                entry.fixed());
    }

    /** A value that is left out has 0. */
    static List<Double> byLevel(List<Name> values, List<Double> given, Attribute attribute) {
        List<Double> byLevel =
                new ArrayList<>(Collections.nCopies(attribute.values().size(), 0.0));
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < given.size(); i++) {
            int level = indexOf(values.get(i), attribute.values());
            if (!seen.add(level)) {
                throw values.get(i).error("this value is given twice", "Keep one of the two.");
            }
            byLevel.set(level, given.get(i));
        }
        return byLevel;
    }

    private static String example(Attribute attribute) {
        return attribute.isBinary()
                ? "0.5"
                : "{" + attribute.values().get(0) + ": 0.5, "
                        + attribute.values().get(1) + ": 0.5}";
    }
}
