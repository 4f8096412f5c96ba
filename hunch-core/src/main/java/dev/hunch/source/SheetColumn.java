package dev.hunch.source;

import dev.hunch.logic.Lists;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A heading, which may be empty, and a cell for each row of its sheet. Two columns that look alike are still two. */
final class SheetColumn {
    enum Origin {
        STORED,
        /** Worked out from the first value and the step of a pandas index. */
        RANGE,
        /** Taken from the names of folders, which do not say where among the others it stood. */
        FOLDER
    }

    /** R numbers the copies of row 3 as 3.1, 3.2 and so on. */
    private static final Pattern ROW_NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    private static final Pattern WHOLE = Pattern.compile("-?\\d+\\.0");

    private static final Pattern DATE =
            Pattern.compile("(\\d{4}[-/]\\d\\d?[-/]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4})([ T]\\d.*)?");

    private final String name;
    private final List<Cell> cells;
    private final Origin origin;

    SheetColumn(String name, List<Cell> cells) {
        this(name, cells, Origin.STORED);
    }

    SheetColumn(String name, List<Cell> cells, Origin origin) {
        this.name = name;
        this.cells = cells;
        this.origin = origin;
    }

    String name() {
        return name;
    }

    List<Cell> cells() {
        return cells;
    }

    Origin origin() {
        return origin;
    }

    SheetColumn named(String other) {
        return new SheetColumn(other, cells, origin);
    }

    /** The change is made each time that a cell is read. */
    SheetColumn map(UnaryOperator<Cell> change) {
        return new SheetColumn(name, Lists.view(cells.size(), row -> change.apply(cells.get(row))), origin);
    }

    /** pandas writes 7 as 7.0 in a column of integers that has a gap, and that must still match the key 7 in another table. */
    SheetColumn withIntegersRestored() {
        return texts().allMatch(WHOLE.asMatchPredicate())
                ? map(cell -> cell instanceof Cell.Text value
                        ? new Cell.Text(value.text().replace(".0", ""), value.plain())
                        : cell)
                : this;
    }

    /** With the cells of all other rows missing. */
    SheetColumn only(IntPredicate rows) {
        return new SheetColumn(
                name,
                IntStream.range(0, cells.size())
                        .mapToObj(row -> rows.test(row) ? cells.get(row) : Cell.Absent.MISSING)
                        .toList(),
                origin);
    }

    /** The text of the cells that have one, and of the items of lists. */
    Stream<String> texts() {
        return cells.stream().mapMulti((cell, texts) -> {
            for (Cell item : cell instanceof Cell.Items list ? list.items() : List.of(cell)) {
                if (item instanceof Cell.Text value) {
                    texts.accept(value.text());
                }
            }
        });
    }

    /** Whether it is known, without a look at its cells, that none is missing or doubtful. */
    boolean isPlain() {
        return cells instanceof PlainCells;
    }

    boolean isBlank() {
        return cells.stream().allMatch(Cell.Absent.class::isInstance);
    }

    /** Whether it could be the numbers that R and pandas give to rows, which filtering and sorting leave in any order. */
    boolean numbersRows() {
        return name.isEmpty() && texts().allMatch(ROW_NUMBER.asMatchPredicate());
    }

    /** Whether it only counts the rows, from 0 or 1, and so holds nothing that could be lost. */
    boolean countsRows() {
        return name.isEmpty()
                && IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, cells.size())
                                .allMatch(row -> cells.get(row).shown().equals(Integer.toString(first + row))));
    }

    boolean holdsDates() {
        return texts().findAny().isPresent() && texts().allMatch(DATE.asMatchPredicate());
    }

    /** As it follows the words "the column" in a message. */
    @Override
    public String toString() {
        return name.isEmpty() ? "with no heading" : "'" + name + "'";
    }
}
