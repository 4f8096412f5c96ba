package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Constants;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns tables into facts. A table is named after its predicate, or is {@linkplain WideTable wide}, or is skipped. */
final class TableReader {
    private final Wanted wanted;
    private final Facts.Builder facts;
    /** The predicates that have a table of their own. */
    private final Set<String> tabled;

    private TableReader(String world, List<Table> tables, Wanted wanted) {
        this.wanted = wanted;
        facts = new Facts.Builder(world);
        tabled = tables.stream()
                .flatMap(table -> wanted.predicate(table.name()).stream())
                .map(Wanted.Shape::name)
                .collect(Collectors.toSet());
    }

    static Facts read(String world, List<Table> tables, Wanted wanted) {
        var reader = new TableReader(world, tables, wanted);
        List<Sheet> used = new ArrayList<>();
        for (Table table : tables) {
            table.sheet(wanted)
                    .filter(sheet -> reader.add(table.name(), sheet))
                    .ifPresentOrElse(used::add, () -> reader.facts.skip(table.name()));
        }
        used.stream().filter(Sheet::guessed).forEach(reader::requireHeader);
        return reader.facts.build();
    }

    /** Whether the model has a use for it. */
    private boolean add(String name, Sheet sheet) {
        List<Integer> columns = new ArrayList<>(sheet.columns());
        Optional<Wanted.Shape> own = wanted.predicate(name);
        if (own.isEmpty()) {
            return new WideTable(sheet, columns, wanted, tabled).addTo(facts);
        }
        Wanted.Shape predicate = own.get();
        Optional<Integer> label = labelColumn(sheet, columns, predicate);
        label.ifPresent(columns::remove);
        if (columns.size() != predicate.arity()
                && !(predicate.arity() == 1 && new WideTable(sheet, columns, wanted, tabled).addTo(facts))) {
            throw sheet.error(
                    sheet.header(),
                    "'" + predicate.name() + "' takes " + Words.count(predicate.arity(), "argument")
                            + ", but the table has " + Words.count(columns.size(), "column")
                            + (label.isPresent() ? " besides its label" : ""),
                    "Keep one column for each argument, in the model's order. Call a column of true and false 'label'.");
        }
        List<Integer> arguments = inOrder(sheet, columns.subList(0, predicate.arity()), predicate);
        List<Truth> truths = label.map(column -> TruthColumn.read(sheet, column))
                .orElseGet(() -> Collections.nCopies(sheet.rows().size(), Truth.TRUE));
        for (int i = 0; i < truths.size(); i++) {
            Sheet.Row row = sheet.rows().get(i);
            facts.add(
                    predicate.name(),
                    arguments.stream()
                            .map(column -> sheet.constant(row, column))
                            .toList(),
                    truths.get(i),
                    sheet.source(),
                    row.offset());
        }
        return true;
    }

    /** An argument may be called 'label' too. Then the table has no column to spare. */
    private static Optional<Integer> labelColumn(Sheet sheet, List<Integer> columns, Wanted.Shape predicate) {
        if (columns.size() > predicate.arity()) {
            return Stream.of("label", "truth", predicate.name())
                    .flatMap(name -> columns.stream()
                            .filter(column -> sheet.name(column).equalsIgnoreCase(name)
                                    && (column > 0 || !name.equals(predicate.name())))
                            .reduce((earlier, later) -> later)
                            .stream())
                    .findFirst();
        }
        return columns.stream()
                .filter(column -> sheet.name(column).equalsIgnoreCase("label")
                        && !predicate.isBlock()
                        && predicate.types().stream().noneMatch("label"::equalsIgnoreCase)
                        && sheet.values(column)
                                .allMatch(cell -> TruthColumn.parse(cell).isPresent()))
                .findFirst();
    }

    /** Columns that are named after the predicate's types, all different, may come in any order. */
    private static List<Integer> inOrder(Sheet sheet, List<Integer> columns, Wanted.Shape predicate) {
        List<Integer> byType = predicate.types().stream()
                .flatMap(type -> columns.stream()
                        .filter(column -> !type.isEmpty() && sheet.name(column).equalsIgnoreCase(type))
                        .limit(1))
                .distinct()
                .toList();
        return byType.size() == columns.size() ? byType : columns;
    }

    /** A file with no header would lose its first fact without a word. */
    private void requireHeader(Sheet sheet) {
        if (sheet.header().cells().stream()
                .filter(name -> !name.isEmpty())
                .anyMatch(name -> wanted.knows(name) && !facts.has(name))) {
            return;
        }
        for (int column : sheet.columns()) {
            String name = sheet.name(column);
            String form = name.replaceAll("\\d+", "0");
            if (!wanted.knows(name)
                    && (facts.has(Constants.of(name))
                            || (form.contains("0")
                                    && sheet.values(column)
                                            .limit(1)
                                            .anyMatch(cell ->
                                                    cell.replaceAll("\\d+", "0").equals(form))))) {
                throw sheet.error(
                        sheet.header(),
                        "the header is missing: '" + name + "' looks like a value, and not like a column's name",
                        "Put a row of column names above the data.");
            }
        }
    }
}
