package dev.hunch.match;

import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.hunch.logic.Binding;
import dev.hunch.logic.Predicate;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** The records of one table or of two, numbered from 0 in the order of their rows. With one table, both sides of a pair are from it. */
public final class Records {
    private record Side(String source, String table, String idHeading, int first, ObjectIntHashMap<String> numbers) {
        boolean hasIdsIn(Binding binding, int argument) {
            String column = binding.columns().get(argument).text();
            return isCalled(table, binding.table().text())
                    && (column.equals(Binding.ROW) || isCalled(idHeading, column));
        }

        private static boolean isCalled(String name, String written) {
            return name.equalsIgnoreCase(Normalizer.normalize(written.strip(), Normalizer.Form.NFC));
        }
    }

    private final List<Side> sides = new ArrayList<>();
    private final List<String> ids = new ArrayList<>();

    /** Refuses an id that is missing, or that its table repeats. */
    public Records(List<RecordTable> tables) {
        for (RecordTable table : tables) {
            var side = new Side(
                    table.source(), table.name(), table.id().name(), ids.size(), new ObjectIntHashMap<>(table.size()));
            sides.add(side);
            for (String id : table.id().texts().plain()) {
                int row = ids.size() - side.first();
                String advice = "Each record needs an id of its own. If '"
                        + table.id().name() + "' is not the column of ids, name that one with --id.";
                if (id.isEmpty()) {
                    throw table.id().place(row).error("this record has no id", advice);
                }
                if (side.numbers().containsKey(id)) {
                    int line = table.id()
                            .place(side.numbers().get(id) - side.first())
                            .line();
                    throw table.id()
                            .place(row)
                            .error("the id '" + id + "' is repeated: line " + line + " has it too", advice);
                }
                side.numbers().put(id, ids.size());
                ids.add(id);
            }
        }
    }

    /**
     * Refuses a model that reads an argument of its target from other columns than that side's ids. Tables are often numbered alike, so
     * its pairs would pass for pairs of other records.
     */
    public void checkBindings(Predicate target, List<Predicate> predicates) {
        for (int index = 0; index < target.arity(); index++) {
            Side side = side(index);
            String type = target.types().get(index);
            List<String> others = new ArrayList<>();
            boolean found = false;
            for (Predicate predicate : predicates) {
                Binding binding = predicate.binding().orElse(null);
                for (int argument = 0; binding != null && argument < predicate.arity(); argument++) {
                    if (predicate.types().get(argument).equals(type)) {
                        found |= side.hasIdsIn(binding, argument);
                        others.add(binding.table().text() + "("
                                + binding.columns().get(argument).text() + ")");
                    }
                }
            }
            if (!found && !others.isEmpty()) {
                throw target.error(
                        "the model reads argument " + (index + 1) + " of '" + target.name() + "' from " + others.get(0)
                                + ", but that side's ids are in " + side.table() + "(" + side.idHeading() + ")",
                        "Give the tables in the model's order, and name its column of ids with --id.");
            }
        }
    }

    public int size() {
        return ids.size();
    }

    public boolean isOneTable() {
        return sides.size() == 1;
    }

    /** The number of the right side's first record. */
    int firstRight() {
        return side(1).first();
    }

    public String id(int record) {
        return ids.get(record);
    }

    public String table(int record) {
        return side(record < firstRight() ? 0 : 1).table();
    }

    /** The record with this id on the left side, 0, or the right, 1. It is −1 if there is none. */
    int find(int side, String id) {
        return side(side).numbers().getOrDefault(id, -1);
    }

    String source(int side) {
        return side(side).source();
    }

    private Side side(int index) {
        return sides.get(Math.min(index, sides.size() - 1));
    }
}
