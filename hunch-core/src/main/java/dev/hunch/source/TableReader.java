package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.logic.Constants;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns tables into facts. A table is {@linkplain BoundTable bound}, or is {@linkplain PredicateTable one predicate's}, or is {@linkplain WideTable wide}, or is skipped. */
final class TableReader {
    private final Wanted wanted;
    private final Facts.Builder facts;
    /** The predicates that have a table of their own. */
    private final Set<String> tabled;

    /** Only the tops, so that one table at a time is in the heap. */
    private final List<Sheet> used = new ArrayList<>();

    private TableReader(Facts.Builder facts, List<Table> tables, Wanted wanted) {
        this.wanted = wanted;
        this.facts = facts;
        tabled = tables.stream()
                .flatMap(table -> wanted.predicate(table.name()).stream())
                .map(Wanted.Shape::name)
                .collect(Collectors.toSet());
    }

    static Facts read(Facts.Builder facts, List<Table> tables, Wanted wanted) {
        var reader = new TableReader(facts, tables, wanted);
        for (Table table : tables) {
            Optional<Sheet> sheet = table.sheet(wanted).map(MissingWords.of(wanted.format())::applyTo);
            if ((sheet.isEmpty() || !reader.add(table.name(), sheet.get())) && wanted.mightMiss(table.name())) {
                facts.skip(table.name());
            }
        }
        reader.used.stream().filter(Sheet::guessed).forEach(reader::requireHeader);
        return facts.build();
    }

    /** Whether the model has a use for it. */
    private boolean add(String name, Sheet sheet) {
        var out = new SheetFacts(name, sheet, wanted, wanted.format(), facts);
        sheet.notes().forEach(out::note);
        wanted.bindings(name).forEach((predicate, binding) -> {
            Sheet own = MissingWords.of(binding.format()).applyTo(sheet);
            new BoundTable(
                            new SheetFacts(name, own, wanted, wanted.format().and(binding.format()), facts),
                            predicate,
                            binding)
                    .read();
        });
        Optional<Wanted.Shape> own = wanted.predicate(name);
        if (own.isPresent()) {
            out.noteUnused(new PredicateTable(out, own.get()).read(tabled));
        } else if (wanted.binds(name)) {
            out.noteTotal();
            return true;
        } else {
            var wide = new WideTable(out, sheet.columns(), tabled);
            if (!wide.hasAttributes()) {
                return false;
            }
            out.noteUnused(wide.read(List.of()));
        }
        out.noteTotal();
        used.add(top(sheet));
        return true;
    }

    /** The header, and the first text of each column. */
    private static Sheet top(Sheet sheet) {
        List<SheetColumn> columns = sheet.columns().stream()
                .map(column -> new SheetColumn(
                        column.name(), column.texts().limit(1).map(Cell::of).toList()))
                .toList();
        return new Sheet(sheet.header(), List.of(), columns, sheet.separator(), List.of());
    }

    /** A file with no header would lose its first fact without a word. */
    private void requireHeader(Sheet sheet) {
        if (sheet.names().stream().anyMatch(name -> !name.isEmpty() && wanted.knows(name) && !facts.has(name))) {
            return;
        }
        for (SheetColumn column : sheet.columns()) {
            String name = column.name();
            String form = name.replaceAll("\\d+", "0");
            if (!name.isEmpty()
                    && !wanted.knows(name)
                    && (facts.has(Constants.of(name))
                            || name.equals("\\N")
                            || (form.contains("0")
                                    && column.texts()
                                            .limit(1)
                                            .anyMatch(cell ->
                                                    cell.replaceAll("\\d+", "0").equals(form))))) {
                throw sheet.header()
                        .error(
                                "the header is missing: '" + name
                                        + "' looks like a value, and not like a column's name",
                                "Put a row of column names above the data.");
            }
        }
    }
}
