package dev.hunch.source;

import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A text cut into records, at the separator that it turns out to have. */
record CsvText(char separator, CsvRecords records, List<CsvRow> rows) {
    private static final String SEPARATORS = "\t;,|";
    private static final int SAMPLE_LINES = 50;
    private static final int SAMPLE_CHARACTERS = 1 << 20;
    /** Excel's way to name the separator. */
    private static final Pattern HINT = Pattern.compile("(?i)\\s*\"?sep=([\t;,|])\"?[\r\n]");
    /** A cell in quotes, which may run over several lines, or else a line's end. */
    private static final Pattern QUOTED_OR_END = Pattern.compile("(?<![^\t;,| \r\n])(?:\"[^\"]*+\")++|(\r\n?|\n|\\z)");
    /** R's write.table puts spaces between the cells. This is its top, with each quoted cell cut down to one quote. */
    private static final Pattern SPACED = Pattern.compile("\"( \")+(\n.*)?|\"\n\" [^ ]+");

    static CsvText of(Source source) {
        String top = top(source);
        var hint = HINT.matcher(top);
        if (hint.lookingAt()) {
            char separator = hint.group(1).charAt(0);
            CsvRecords records = CsvRecords.read(source, start(source), separator);
            List<CsvRow> rows = records.rows();
            long blank = rows.stream().takeWhile(row -> row.filled() == 0).count();
            return new CsvText(separator, records, rows.subList((int) Math.min(blank + 1, rows.size()), rows.size()));
        }
        char separator = separator(source.name(), skeleton(top));
        CsvRecords records = CsvRecords.read(source, start(source), separator);
        return new CsvText(separator, records, records.rows());
    }

    /** As much of the text as any guess about its layout looks at. */
    static String top(Source source) {
        return source.text(start(source), Math.min(source.length(), SAMPLE_CHARACTERS));
    }

    /** After any byte-order mark. */
    private static int start(Source source) {
        return source.text(0, 1).equals("\uFEFF") ? 1 : 0;
    }

    /** The one that most records have outside quotes. One that only a few have is part of a title or a name. */
    private static char separator(String file, List<String> top) {
        if (SPACED.matcher(String.join("\n", top.subList(0, Math.min(2, top.size()))))
                .matches()) {
            return ' ';
        }
        char best = file.toLowerCase(Locale.ROOT).endsWith(".tsv") ? '\t' : ',';
        long most = (top.size() - 1L) / 2;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char candidate = SEPARATORS.charAt(i);
            long lines =
                    top.stream().filter(line -> line.indexOf(candidate) >= 0).count();
            if (lines > most) {
                most = lines;
                best = candidate;
            }
        }
        return best;
    }

    /** The first records that are not blank, with one quote in the place of each quoted cell. */
    private static List<String> skeleton(String text) {
        List<String> top = new ArrayList<>();
        var line = new StringBuilder();
        var next = QUOTED_OR_END.matcher(text);
        for (int from = 0; top.size() < SAMPLE_LINES && next.find(); from = next.end()) {
            line.append(text, from, next.start());
            if (next.group(1) == null) {
                line.append('"');
            } else {
                if (!line.toString().isBlank()) {
                    top.add(line.toString());
                }
                line.setLength(0);
            }
        }
        return top;
    }
}
