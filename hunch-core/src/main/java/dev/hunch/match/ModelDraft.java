package dev.hunch.match;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.derive.PlainText;
import dev.hunch.logic.Constants;
import dev.hunch.source.SurveyedColumn;
import dev.hunch.starter.Naming;
import dev.hunch.syntax.BindingReader;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the text of a model that compares the columns of one table or of two. */
public final class ModelDraft {
    /** Each record gets its share of about this many candidates, within the two limits. */
    private static final int CANDIDATES = 60_000;

    private static final int FEWEST_NEIGHBOURS = 4;
    private static final int MOST_NEIGHBOURS = 30;

    private static final String SPELLING_BINS = " bins(0.5, 0.7, 0.8, 1, 1.5, 1.75)";
    private static final String COSINE_BINS = " bins(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)";
    private static final String GAP_BINS = " bins(0.001, 0.05, 0.15, 0.3, 0.5)";

    private final List<RecordTable> tables;
    private final List<SharedColumn> fields;
    private final List<String> types;

    /** By field: a predicate for each table. */
    private final Map<SharedColumn, List<String>> predicates = new HashMap<>();

    private final Naming naming = new Naming();
    private final List<String> wholes;
    private final List<String> lines = new ArrayList<>();

    public static String write(List<RecordTable> tables, boolean oneToOne, Listener listener) {
        for (RecordTable table : tables) {
            if (table.name().equalsIgnoreCase("same")) {
                throw new InputException(table.source()
                        + ": a table called 'same' would be read as the model's labels; rename the file");
            }
        }
        return new ModelDraft(tables, fields(tables, listener)).text(oneToOne);
    }

    private ModelDraft(List<RecordTable> tables, List<SharedColumn> fields) {
        this.tables = tables;
        this.fields = fields;
        types = tables.size() == 1 ? List.of("record") : List.of("left", "right");

        Stream.of("same candidate closest record left right text relatives agrees differs column".split(" "))
                .forEach(word -> naming.fresh(List.of(word)));
        wholes = names(List.of("whole"));
        fields.forEach(field -> predicates.put(field, names(field.heading())));
    }

    private List<String> names(List<String> words) {
        return tables.size() == 1
                ? List.of(naming.fresh(words))
                : types.stream()
                        .map(side -> naming.fresh(
                                Stream.concat(Stream.of(side), words.stream()).toList()))
                        .toList();
    }

    /** Two tables' columns are paired by their headings, whatever their letter case and punctuation. Equal headings go first. */
    private static List<SharedColumn> fields(List<RecordTable> tables, Listener listener) {
        RecordTable first = tables.get(0);
        RecordTable last = tables.get(tables.size() - 1);
        List<SharedColumn> fields = new ArrayList<>();
        List<SurveyedColumn> open = new ArrayList<>(last.columns());
        Set<String> exact = first.columns().stream().map(SurveyedColumn::name).collect(Collectors.toSet());
        for (SurveyedColumn column : first.columns()) {
            Optional<SurveyedColumn> other = open.stream()
                    .filter(own -> own.name().equals(column.name()))
                    .findFirst()
                    .or(() -> open.stream()
                            .filter(own -> key(own).equals(key(column)) && !exact.contains(own.name()))
                            .findFirst());
            other.ifPresent(own -> {
                open.remove(own);
                fields.add(SharedColumn.of(tables.size() == 1 ? List.of(column) : List.of(column, own)));
            });
        }
        if (fields.isEmpty()) {
            throw new InputException(
                    tables.size() == 1
                            ? first.source() + ": there is nothing to compare, since no column but the id has a value"
                            : first.source() + " and " + last.source()
                                    + " have no column in common, besides their ids: the first has "
                                    + headings(first.columns()) + ", and the second " + headings(last.columns())
                                    + ". Give the columns that hold the same thing the same heading.");
        }
        for (int side = 0; side < tables.size(); side++) {
            List<SurveyedColumn> unused = unused(tables, side, fields);
            if (!unused.isEmpty()) {
                listener.note(new Note(
                        Note.Kind.DATA,
                        tables.get(side).source(),
                        "not compared, since the other table has no values under such a heading: " + headings(unused)));
            }
        }
        return fields;
    }

    private static List<SurveyedColumn> unused(List<RecordTable> tables, int side, List<SharedColumn> fields) {
        return tables.get(side).columns().stream()
                .filter(column ->
                        fields.stream().noneMatch(field -> field.columns().contains(column)))
                .toList();
    }

    /** A heading of punctuation alone, such as %, keeps it. */
    private static String key(SurveyedColumn column) {
        String plain = PlainText.of(column.name()).replace(" ", "");
        return plain.isEmpty() ? column.name() : plain;
    }

    private static String headings(List<SurveyedColumn> columns) {
        return columns.isEmpty()
                ? "none"
                : Words.list(
                        columns.stream()
                                .map(column -> "'" + column.name() + "'")
                                .toList(),
                        "and");
    }

    private String text(boolean oneToOne) {
        declarations();
        blocking();
        boolean hasText = fields.stream().anyMatch(field -> field.kind() == SharedColumn.Kind.TEXT);
        // Texts that are much alike may be of different things. With nothing to make such pairs compete, their rank has
        // to tell.
        boolean ranks = tables.size() == 2
                && !oneToOne
                && fields.stream().anyMatch(field -> field.kind() == SharedColumn.Kind.TEXT && field.identifies());
        if (ranks) {
            lines.add("closest(A,B) :- candidate(A,B), " + call("Nearest", wholes) + " <= 1.");
        }
        List<SharedColumn> own = Households.ownFields(fields);
        if (!own.isEmpty()) {
            relatives(own);
        }
        lines.addAll(List.of("", "Logistic {", "  // How common true pairs are among the candidates."));
        statement("candidate(A,B)");
        lines.add("  // One statement for each comparison. 'raises' marks those on which most true pairs score high.");
        boolean anyIdentifies = fields.stream().anyMatch(SharedColumn::identifies);
        fields.forEach(field -> compare(field, field.identifies() || !anyIdentifies));
        if (fields.size() > 1 && hasText) {
            statement(call("Cosine", wholes) + COSINE_BINS);
        }
        if (ranks) {
            statement("closest(A,B)");
            lines.addAll(List.of("    true -> 0.5 fixed", "    false -> 0.001 fixed"));
        }
        if (!own.isEmpty()) {
            statement("relatives(A,B)");
            lines.addAll(List.of("    true -> 1e-12 fixed", "    false -> 0.5 fixed"));
        }
        lines.add("}");
        return String.join("\n", lines) + "\n";
    }

    /** A column that is not compared is declared too, for the user's own statements. */
    private void declarations() {
        for (int side = 0; side < tables.size(); side++) {
            for (SharedColumn field : fields) {
                declare(of(field).get(side), side, field.columns().get(side), field.kind() == SharedColumn.Kind.AMOUNT);
            }
            for (SurveyedColumn column : unused(tables, side, fields)) {
                declare(names(Naming.words(column.name())).get(side), side, column, false);
            }
        }
        lines.add("same(" + types.get(0) + ", " + types.get(types.size() - 1) + ")");
        if (tables.size() == 1) {
            lines.add("symmetric same");
        }
    }

    private void declare(String predicate, int side, SurveyedColumn column, boolean amount) {
        RecordTable table = tables.get(side);
        List<String> options = Stream.concat(
                        amount ? Stream.of("decimal-mark \".\"") : Stream.of(),
                        column.texts().format().missing().stream().map(text -> "missing " + Constants.quoted(text)))
                .toList();
        lines.add("%s(%s, %s) from %s(%s, %s)%s"
                .formatted(
                        predicate,
                        types.get(side),
                        amount ? "#number" : "text",
                        BindingReader.spelt(table.name()),
                        BindingReader.spelt(table.id().name()),
                        BindingReader.spelt(column.name()),
                        options.isEmpty() ? "" : " with " + String.join(", ", options)));
    }

    private void blocking() {
        List<SharedColumn> texts = fields.stream()
                .filter(field -> field.kind() != SharedColumn.Kind.AMOUNT)
                .toList();
        if (texts.isEmpty()) {
            throw new InputException(tables.get(0).source()
                    + ": only amounts can be compared, and finding candidates needs a column of text");
        }
        lines.addAll(List.of("", "// All of a record's text."));
        IntStream.range(0, tables.size())
                .forEach(side -> texts.forEach(field ->
                        lines.add(wholes.get(side) + "(R,T) :- " + of(field).get(side) + "(R,T).")));
        int neighbours = Math.max(
                FEWEST_NEIGHBOURS,
                Math.min(
                        MOST_NEIGHBOURS,
                        CANDIDATES / tables.stream().mapToInt(RecordTable::size).sum()));
        lines.addAll(List.of(
                "",
                "// Blocking: only these pairs are compared. A further rule for candidate adds pairs.",
                "candidate(A,B) :- %s(A), %s(B), %s <= %s."
                        .formatted(types.get(0), types.get(types.size() - 1), call("Nearest", wholes), neighbours)));
    }

    private void relatives(List<SharedColumn> own) {
        lines.addAll(List.of(
                "", "// Some records share a home. Two that differ on most of these columns are not one person."));
        for (String verb : List.of("agrees", "differs")) {
            own.forEach(field -> lines.add("%s(A,B,%s) :- candidate(A,B), %s %s %s."
                    .formatted(
                            verb,
                            of(field).get(0),
                            call("Spelling", of(field)),
                            verb.equals("agrees") ? ">=" : "<",
                            Households.ALIKE)));
        }
        lines.add("relatives(A,B) :- candidate(A,B), count{differs(A,B,_)} > count{agrees(A,B,_)}.");
        String pair = types.get(0) + ", " + types.get(types.size() - 1);
        lines.add(own.stream().map(field -> of(field).get(0)).collect(Collectors.joining(", ", "column = {", "}")));
        lines.addAll(List.of("agrees(" + pair + ", column)", "differs(" + pair + ", column)"));
    }

    private void compare(SharedColumn field, boolean expected) {
        List<String> names = of(field);
        String trend = expected ? " raises" : "";
        switch (field.kind()) {
            case SHORT -> statement(call("Spelling", names) + " + " + call("Rarity", names) + SPELLING_BINS + trend);
            case TEXT -> statement(call("Cosine", names) + COSINE_BINS + trend);
            case AMOUNT -> {
                String a = names.get(0) + "(A)";
                String b = names.get(names.size() - 1) + "(B)";
                statement("abs(%1$s - %2$s) / max(max(abs(%1$s), abs(%2$s)), 1e-9)".formatted(a, b) + GAP_BINS);
            }
        }
    }

    private void statement(String influent) {
        lines.add("  If {candidate(A,B)} then " + influent + " Qinf same(A,B).");
    }

    private List<String> of(SharedColumn field) {
        return Objects.requireNonNull(predicates.get(field));
    }

    private static String call(String measure, List<String> names) {
        return names.stream().collect(Collectors.joining(", ", measure + "(", ", A, B)"));
    }
}
