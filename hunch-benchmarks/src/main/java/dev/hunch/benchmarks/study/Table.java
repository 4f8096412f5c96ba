package dev.hunch.benchmarks.study;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A Markdown table under a heading, with any remarks below it. */
final class Table {
    private final String title;
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    /** Here and in {@link #add}, a collection stands for a cell for each of its elements. */
    Table(String title, Object... headings) {
        this.title = title;
        rows.add(flat(headings));
        rows.add(Collections.nCopies(rows.get(0).size(), "---"));
    }

    void add(Object... cells) {
        rows.add(flat(cells));
    }

    void remark(String text) {
        remarks.add(text);
    }

    private static List<String> flat(Object[] cells) {
        return Stream.of(cells)
                .<Object>flatMap(cell -> cell instanceof Collection<?> many ? many.stream() : Stream.of(cell))
                .map(Object::toString)
                .toList();
    }

    @Override
    public String toString() {
        return "### " + title + "\n\n"
                + rows.stream()
                        .map(row -> "| " + String.join(" | ", row) + " |\n")
                        .collect(joining())
                + remarks.stream().map(remark -> "\n" + remark + "\n").collect(joining());
    }
}
