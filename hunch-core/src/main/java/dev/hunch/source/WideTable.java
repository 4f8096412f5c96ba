package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Constants;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A table with a row for each object: its key in the first column, and its attributes in those named after predicates. */
record WideTable(Sheet sheet, List<Integer> columns, Wanted wanted, Set<String> tabled) {
    /** False, with nothing added, if no column is an attribute. */
    boolean addTo(Facts.Builder facts) {
        Map<Integer, Wanted.Shape> attributes = new LinkedHashMap<>();
        columns.stream()
                .skip(1)
                .forEach(column -> wanted.predicate(sheet.name(column))
                        .filter(predicate -> isAttribute(predicate))
                        .ifPresent(predicate -> {
                            if (attributes.containsValue(predicate)) {
                                throw sheet.error(
                                        sheet.header(),
                                        "two columns are called '" + predicate.name() + "'",
                                        "Keep one of the two.");
                            }
                            attributes.put(column, predicate);
                        }));
        // A table of pairs may have columns such as 'student' and 'professor', which hold names and no truth values.
        if (attributes.entrySet().stream()
                .allMatch(entry -> entry.getValue().arity() == 1 && holdsNames(entry.getKey()))) {
            return false;
        }
        List<String> keys = keys();
        for (int column : columns.subList(1, columns.size())) {
            Wanted.Shape predicate = attributes.get(column);
            if (predicate == null) {
                facts.skip(
                        wanted.knows(sheet.name(column))
                                ? "the column " + sheet.name(column) + " of "
                                        + sheet.source().name()
                                : sheet.name(column));
            } else if (predicate.arity() == 1) {
                List<Truth> truths = TruthColumn.read(sheet, column);
                IntStream.range(0, keys.size())
                        .forEach(row -> facts.add(
                                predicate.name(),
                                List.of(keys.get(row)),
                                truths.get(row),
                                sheet.source(),
                                sheet.rows().get(row).offset()));
            } else {
                addValues(facts, keys, column, predicate);
            }
        }
        return true;
    }

    private boolean isAttribute(Wanted.Shape predicate) {
        return (predicate.arity() == 1 || predicate.arity() == 2) && !tabled.contains(predicate.name());
    }

    private boolean holdsNames(int column) {
        return sheet.values(column).anyMatch(cell -> TruthColumn.parse(cell).isEmpty())
                && sheet.values(column).allMatch(cell -> TruthColumn.parse(cell).isEmpty() || Constants.isNumber(cell));
    }

    private List<String> keys() {
        String first = sheet.name(columns.get(0));
        if (first.isEmpty()
                || wanted.predicate(first)
                        .filter(predicate -> predicate.arity() == 2 && isAttribute(predicate))
                        .isPresent()) {
            throw sheet.error(
                    sheet.header(),
                    "a wide table's key is its first column, which here "
                            + (first.isEmpty() ? "has no name" : "is the attribute '" + first + "'"),
                    "Put the key first, under a name such as id, and remove any row numbers.");
        }
        Set<String> keys = new LinkedHashSet<>();
        for (Sheet.Row row : sheet.rows()) {
            String key = sheet.constant(row, columns.get(0));
            if (!keys.add(key)) {
                throw sheet.error(
                        row,
                        "the key " + key + " has an earlier row too",
                        "A wide table has one row for each object, with its key in the first column.");
            }
        }
        return List.copyOf(keys);
    }

    /** A '?' on any one value of a many-valued attribute leaves it unknown. Another attribute with no value has no fact. */
    private void addValues(Facts.Builder facts, List<String> keys, int column, Wanted.Shape predicate) {
        Optional<String> any = sheet.values(column)
                .filter(cell -> !cell.equals("?"))
                .findFirst()
                .map(Constants::of);
        for (int i = 0; i < keys.size(); i++) {
            Sheet.Row row = sheet.rows().get(i);
            if (!row.cell(column).isEmpty() && !row.cell(column).equals("?")) {
                facts.add(
                        predicate.name(),
                        List.of(keys.get(i), sheet.constant(row, column)),
                        Truth.TRUE,
                        sheet.source(),
                        row.offset());
            } else if (predicate.isBlock() && any.isPresent()) {
                facts.add(
                        predicate.name(), List.of(keys.get(i), any.get()), Truth.UNKNOWN, sheet.source(), row.offset());
            }
        }
    }
}
