package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.logic.CellFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The tables of a world that are files, or folders of parts. */
record TableFiles(String name, List<Table> all) implements WorldSource {
    /** The world that it is part of lists them. */
    @Override
    public List<Path> files() {
        return List.of();
    }

    @Override
    public Facts facts(Wanted wanted) {
        return TableReader.read(new Facts.Builder(name), all, wanted);
    }

    @Override
    public List<String> tables() {
        return all.stream().map(Table::name).toList();
    }

    @Override
    public Survey survey(CellFormat format, Predicate<String> needed) {
        List<Survey.Table> tables = new ArrayList<>();
        Map<String, String> skipped = new TreeMap<>();
        for (Table table : all) {
            try {
                tables.add(Survey.table(table.name(), table.whole(), Survey.Constraints.NONE, format));
            } catch (InputException e) {
                if (needed.test(table.name())) {
                    throw e;
                }
                skipped.put(
                        table.name(),
                        String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            }
        }
        return new Survey(tables, skipped);
    }
}
