package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A table in several CSV files, each with the header. */
final class CsvParts implements Table {
    private final String name;
    private final Map<DataFiles.Part, CsvFile> parts = new LinkedHashMap<>();

    CsvParts(DataFiles files) {
        name = files.name();
        for (DataFiles.Part part : files.parts()) {
            Source text = Source.read(part.file());
            // Spark leaves a part that has no rows empty.
            if (text.length() > 0) {
                parts.put(part, new CsvFile(name, text));
            }
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Sheet> sheet(Wanted wanted) {
        if (parts.entrySet().stream()
                .noneMatch(part -> part.getValue().concerns(wanted)
                        || part.getKey().partitions().keySet().stream().anyMatch(wanted::knows))) {
            return Optional.empty();
        }
        return Optional.of(joined(file -> file.read(wanted.headings(name))));
    }

    @Override
    public Sheet whole() {
        if (parts.isEmpty()) {
            throw new InputException(name + ": every part of the table is empty");
        }
        return joined(CsvFile::whole);
    }

    private Sheet joined(Function<CsvFile, Sheet> read) {
        List<Sheet> sheets = parts.entrySet().stream()
                .map(part -> {
                    Sheet sheet = read.apply(part.getValue());
                    return sheet.with(part.getKey().withPartitions(sheet.columns()));
                })
                .toList();
        return Sheet.join(sheets);
    }
}
