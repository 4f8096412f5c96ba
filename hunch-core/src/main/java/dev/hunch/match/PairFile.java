package dev.hunch.match;

import dev.hunch.common.InputException;
import dev.hunch.network.DisjointSets;
import dev.hunch.source.Survey;
import dev.hunch.source.SurveyedColumn;
import dev.hunch.source.WorldSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads a table of pairs, with the columns left and right, or else with those first. */
public final class PairFile {
    private static final Set<String> TRUE = Set.of("true", "t", "yes", "y", "1", "1.0");
    private static final Set<String> FALSE = Set.of("false", "f", "no", "n", "0", "0.0");

    private PairFile() {}

    /** By {@link Pair}. A row whose label is empty gives none. */
    public static Map<Long, Boolean> labels(WorldSource file, Records records) {
        Map<Long, Boolean> labels = read(file, records, true);
        if (records.isOneTable()) {
            checkTransitive(labels, file, records);
        }
        return labels;
    }

    /** Within one table the links are all the pairs of a cluster, so no decision could keep such labels. */
    private static void checkTransitive(Map<Long, Boolean> labels, WorldSource file, Records records) {
        var things = new DisjointSets(records.size());
        labels.forEach((pair, label) -> {
            if (label) {
                things.join(Pair.left(pair), Pair.right(pair));
            }
        });
        labels.forEach((pair, label) -> {
            if (!label && things.root(Pair.left(pair)) == things.root(Pair.right(pair))) {
                throw new InputException(
                        file.name() + ": the pair of '" + records.id(Pair.left(pair)) + "' and '"
                                + records.id(Pair.right(pair))
                                + "' is labelled false, but true labels link them through other records; mend one of those labels");
            }
        });
    }

    /** Each row is a true link, unless a label says otherwise. */
    public static long[] truth(WorldSource file, Records records) {
        return read(file, records, false).entrySet().stream()
                .filter(Map.Entry::getValue)
                .mapToLong(Map.Entry::getKey)
                .toArray();
    }

    private static Map<Long, Boolean> read(WorldSource file, Records records, boolean needsLabel) {
        Survey.Table table = RecordTable.only(file);
        Map<Long, Boolean> pairs = new TreeMap<>();
        Optional<SurveyedColumn> label = RecordTable.named(table, "label");
        if (table.size() == 0) {
            return pairs;
        }
        if (table.columns().size() < 2 || (needsLabel && label.isEmpty())) {
            throw new InputException(file.name() + ": the header must be left,right" + (needsLabel ? ",label" : ""));
        }
        List<SurveyedColumn> sides = RecordTable.named(table, "left")
                .flatMap(left -> RecordTable.named(table, "right").map(right -> List.of(left, right)))
                .orElse(table.columns());
        if (records.find(0, sides.get(0).name()) >= 0
                && records.find(1, sides.get(1).name()) >= 0) {
            throw new InputException(
                    file.name() + ": the header is missing, since the first row has two ids; put left,right above it");
        }
        for (int row = 0; row < table.size(); row++) {
            int left = record(records, 0, sides.get(0), row);
            int right = record(records, 1, sides.get(1), row);
            Optional<Boolean> truth = label.isPresent() ? truthOf(label.get(), row) : Optional.of(true);
            if (left == right && truth.equals(Optional.of(false))) {
                throw sides.get(0).place(row).error("a record cannot differ from itself", "Remove the row.");
            }
            if (left != right
                    && truth.isPresent()
                    && Boolean.valueOf(!truth.get()).equals(pairs.put(Pair.of(left, right), truth.get()))) {
                throw sides.get(0)
                        .place(row)
                        .error("an earlier row gives this pair the other label", "Keep the one that is right.");
            }
        }
        return pairs;
    }

    private static int record(Records records, int side, SurveyedColumn column, int row) {
        String id = column.texts().plain().get(row);
        int record = records.find(side, id);
        if (record < 0 && id.startsWith("'")) {
            // Hunch's own CSV has an apostrophe before an id that a spreadsheet would run as a formula.
            record = records.find(side, id.substring(1));
        }
        if (record < 0) {
            throw column.place(row)
                    .error(
                            records.source(side) + " has no record with the id '" + id + "'",
                            records.find(1 - side, id) >= 0
                                    ? "The other table has: 'left' is for the first table, and 'right' for the second."
                                    : "Mend the id, or remove the row.");
        }
        return record;
    }

    private static Optional<Boolean> truthOf(SurveyedColumn column, int row) {
        String text = column.texts().plain().get(row).toLowerCase(Locale.ROOT);
        if (!text.isEmpty() && !TRUE.contains(text) && !FALSE.contains(text)) {
            throw column.place(row)
                    .error(
                            "'" + text + "' is no label",
                            "Write true or false, yes or no, or 1 or 0; or leave it empty.");
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(TRUE.contains(text));
    }
}
