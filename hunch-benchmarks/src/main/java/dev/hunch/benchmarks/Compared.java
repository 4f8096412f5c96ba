package dev.hunch.benchmarks;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the CSV output of {@code hunch compare}. */
final class Compared {
    private Compared() {}

    /** The pooled AUC-PR of each row, in order. */
    static Map<String, Double> areas(String csv) throws IOException {
        Map<String, Double> areas = new LinkedHashMap<>();
        try (var reader = CsvReader.builder().ofNamedCsvRecord(csv)) {
            reader.stream()
                    .filter(record -> record.getField("fold").isEmpty())
                    .forEach(record -> areas.put(record.getField("model"), Double.valueOf(record.getField("auc_pr"))));
        }
        return areas;
    }
}
