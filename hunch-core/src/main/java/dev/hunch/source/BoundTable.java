package dev.hunch.source;

import dev.hunch.data.Truth;
import dev.hunch.logic.Binding;
import dev.hunch.logic.Name;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a predicate's facts from the columns that its binding names. */
record BoundTable(SheetFacts out, Wanted.Shape predicate, Binding binding) {
    private static final int MAX_LISTED = 20;

    void read() {
        List<SheetColumn> arguments =
                binding.columns().stream().map(this::column).toList();
        var tests = new RowTests(out);
        var kept = new BitSet();
        kept.set(0, out.sheet().size());
        for (Binding.Test test : binding.filter()) {
            List<Truth> passed = tests.of(test, column(test.column()), kept::get);
            IntStream.range(0, out.sheet().size())
                    .filter(row -> passed.get(row) != Truth.TRUE)
                    .forEach(kept::clear);
        }
        List<Truth> truths = new ArrayList<>(Collections.nCopies(out.sheet().size(), Truth.TRUE));
        for (Binding.Test test : binding.label()) {
            List<Truth> passed = isUnlabelled(test.column())
                    ? Collections.nCopies(out.sheet().size(), Truth.UNKNOWN)
                    : tests.of(test, column(test.column()), kept::get);
            kept.stream()
                    .filter(row -> truths.get(row) != Truth.FALSE && passed.get(row) != Truth.TRUE)
                    .forEach(row -> truths.set(row, passed.get(row)));
        }
        if (!binding.label().isEmpty()) {
            arguments.forEach(argument -> out.noteMissing(argument, kept::get));
        }
        if (!binding.label().isEmpty() || predicate.isNumeric()) {
            out.facts().listedOnly(predicate.name());
        }
        out.add(predicate, arguments, truths, kept::get);
    }

    /** New rows, whose labels are to be predicted, need no column for them. */
    private boolean isUnlabelled(Name label) {
        boolean absent = out.wanted().couldBeTarget(predicate)
                && !label.text().equals(Binding.ROW)
                && named(label).isEmpty()
                && Spelling.nearest(label.text(), out.sheet().names()).isEmpty();
        if (absent) {
            out.note("there is no column '" + label.text() + "', so every label of '" + predicate.name()
                    + "' is unknown");
        }
        return absent;
    }

    private SheetColumn column(Name name) {
        if (name.text().equals(Binding.ROW)) {
            return new SheetColumn(
                    Binding.ROW,
                    IntStream.rangeClosed(1, out.sheet().size())
                            .<Cell>mapToObj(row -> new Cell.Text(Integer.toString(row), true))
                            .toList());
        }
        List<SheetColumn> found = named(name);
        if (found.size() > 1) {
            throw name.error(
                    out.sheet().header().source().name() + " has " + Words.count(found.size(), "column") + " called '"
                            + name.text() + "'",
                    "Give each column a name of its own.");
        }
        if (found.isEmpty()) {
            List<String> names = out.sheet().names();
            throw name.error(
                    "there is no column '" + name.text() + "' in "
                            + out.sheet().header().source().name(),
                    Spelling.suggest(name.text(), names, "It has " + some(names) + "."));
        }
        return found.get(0).map(BoundTable::withBlankMissing).withIntegersRestored();
    }

    /** An empty cell and a question mark are missing values too, as in a wide table. */
    static Cell withBlankMissing(Cell cell) {
        return cell == Cell.Absent.EMPTY || cell.shown().equals("?") ? Cell.Absent.MISSING : cell;
    }

    private List<SheetColumn> named(Name name) {
        return Headings.matching(Cell.clean(name.text()), out.sheet().columns(), SheetColumn::name);
    }

    static String some(List<String> names) {
        return names.size() > MAX_LISTED
                ? String.join(", ", names.subList(0, MAX_LISTED)) + " and " + (names.size() - MAX_LISTED) + " more"
                : Words.list(names, "and");
    }
}
