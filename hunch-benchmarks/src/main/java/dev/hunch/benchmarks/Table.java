package dev.hunch.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each row's target and verdict, and its measurements in columns below them. */
final class Table {
    private final List<String> text = new ArrayList<>(List.of(columns("", "Time", "Peak memory", "Quality")));

    void add(String name, String target, List<Row.Line> lines, Verdict verdict) {
        text.add("");
        text.add(name + ": " + target);
        for (Row.Line line : lines) {
            Cost cost = line.cost();
            text.add(columns(
                    "  " + line.name(),
                    String.format(Locale.ROOT, "%.2f s", cost.seconds()),
                    Double.isNaN(cost.megabytes()) ? "n/a" : String.format(Locale.ROOT, "%,.0f MB", cost.megabytes()),
                    line.quality()));
        }
        text.add("  " + verdict.status() + ": " + verdict.detail());
    }

    private static String columns(String name, String time, String memory, String quality) {
        return String.format(Locale.ROOT, "%-26s %10s %12s  %s", name, time, memory, quality)
                .stripTrailing();
    }

    @Override
    public String toString() {
        return String.join("\n", text) + "\n";
    }
}
