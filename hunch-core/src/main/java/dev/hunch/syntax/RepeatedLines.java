package dev.hunch.syntax;

import dev.hunch.logic.Constants;
import dev.hunch.logic.CopyTable;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnLexer;
import dev.hunch.text.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/**
 * Folds many soft formulas that differ only in their weights and in the constants of their atoms, as a learned template's copies
 * do. Only the first is parsed. It becomes a template that lists them all, which means what the lines mean.
 */
final class RepeatedLines {
    /** Fewer lines of one form than this stay as they are. */
    static final int MANY = 257;

    /** The lines of one form. */
    private static final class Form {
        /** The first line's constants. */
        final List<Token> slots;

        /** The lines after the first, until there are enough to fold. */
        final List<List<Token>> waiting = new ArrayList<>();

        final Map<List<String>, Double> copies = new LinkedHashMap<>();

        Form(List<Token> slots) {
            this.slots = slots;
        }

        boolean isFolded() {
            return copies.size() >= MANY;
        }
    }

    private final Places places;
    private final Map<String, Form> forms = new HashMap<>();
    private final IdentityHashMap<Token, Form> byFirstToken = new IdentityHashMap<>();
    private final Map<String, String> interned = new HashMap<>();
    private final Set<Token> folded = Collections.newSetFromMap(new IdentityHashMap<>());

    RepeatedLines(Places places) {
        this.places = places;
    }

    /** Hears a statement, and says whether the parser can do without it. */
    boolean take(List<Token> line) {
        int start = !line.isEmpty() && line.get(0).getType() == MlnLexer.MINUS ? 2 : 1;
        if (line.size() <= start
                || line.get(start - 1).getType() != MlnLexer.NUMBER
                || !startsFormula(line.get(start))) {
            return false;
        }
        double weight =
                (start == 2 ? -1 : 1) * Double.parseDouble(line.get(start - 1).getText());
        List<Token> body = line.subList(start, line.size());
        List<Token> slots = new ArrayList<>();
        String text = blank(body, slots);
        if (slots.isEmpty() || Math.abs(weight) > FormulaReader.MAX_WEIGHT) {
            return false;
        }
        Form form = forms.computeIfAbsent(text, key -> new Form(slots));
        if (form.copies.isEmpty()) {
            byFirstToken.put(line.get(0), form);
        } else if (!form.isFolded()) {
            form.waiting.add(List.copyOf(line));
        }
        form.copies.merge(
                slots.stream()
                        .map(slot -> interned.computeIfAbsent(slot.getText(), key -> key))
                        .toList(),
                weight,
                Double::sum);
        if (form.isFolded()) {
            form.waiting.forEach(folded::addAll);
            form.waiting.clear();
        }
        return form.isFolded();
    }

    /** After any other token, the number is no weight, or is a fixed one. */
    private static boolean startsFormula(Token token) {
        return token.getType() == MlnLexer.WORD
                || token.getType() == MlnLexer.NOT
                || token.getType() == MlnLexer.LPAREN;
    }

    /** The text of a formula without the constants of its atoms, which go into {@code slots}. One with a mark has none. */
    private static String blank(List<Token> body, List<Token> slots) {
        var text = new StringBuilder();
        Deque<Boolean> inAtom = new ArrayDeque<>();
        for (int i = 0; i < body.size(); i++) {
            Token token = body.get(i);
            int before = i == 0 ? MlnLexer.NEWLINE : body.get(i - 1).getType();
            int after =
                    i + 1 == body.size() ? MlnLexer.NEWLINE : body.get(i + 1).getType();
            if ((token.getType() == MlnLexer.PLUS || token.getType() == MlnLexer.STAR)
                    && before != MlnLexer.RPAREN
                    && before != MlnLexer.NUMBER
                    && before != MlnLexer.WORD) {
                slots.clear();
                return "";
            } else if (token.getType() == MlnLexer.LPAREN) {
                inAtom.push(before == MlnLexer.WORD
                        && !FormulaReader.isBuiltIn(body.get(i - 1).getText()));
            } else if (token.getType() == MlnLexer.RPAREN) {
                inAtom.poll();
            }
            boolean alone = (before == MlnLexer.LPAREN || before == MlnLexer.COMMA)
                    && (after == MlnLexer.RPAREN || after == MlnLexer.COMMA);
            if (alone && Boolean.TRUE.equals(inAtom.peek()) && isConstant(token)) {
                slots.add(token);
            } else {
                text.append(token.getText());
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static boolean isConstant(Token token) {
        String text = token.getText();
        return token.getType() == MlnLexer.STRING
                || (token.getType() == MlnLexer.WORD && !FormulaReader.isVariable(text))
                || (token.getType() == MlnLexer.NUMBER && text.equals(Constants.cutToInteger(text)));
    }

    /** Whether the token is of a line that was kept at first, and has been folded since. */
    boolean isFolded(Token token) {
        return folded.contains(token);
    }

    /** The formula of the line that starts with a token, and with it all the lines that were folded into it. */
    WeightedFormula unfold(Token start, WeightedFormula first) {
        Form form = byFirstToken.get(start);
        if (form == null || !form.isFolded()) {
            return first;
        }
        var table = new CopyTable(form.copies);
        // A constant that never changes stays one, and those that change together are one variable.
        Map<List<String>, Integer> columns = new LinkedHashMap<>();
        Map<Place, Integer> columnAt = new HashMap<>();
        for (int i = 0; i < form.slots.size(); i++) {
            List<String> column = table.column(i).toList();
            if (!column.stream().allMatch(column.get(0)::equals)) {
                columnAt.put(
                        places.of(form.slots.get(i)), Objects.requireNonNullElse(columns.putIfAbsent(column, i), i));
            }
        }
        return first.rewrite(term -> term instanceof Term.Constant && columnAt.containsKey(term.place())
                        ? new Term.Variable(variable(columnAt.getOrDefault(term.place(), 0)), term.place())
                        : term)
                .withCopies(
                        columns.values().stream().map(RepeatedLines::variable).toList(),
                        Optional.of(table.rewrite(constants ->
                                columns.values().stream().map(constants::get).toList())));
    }

    /** No user's variable has such a name. */
    private static String variable(int column) {
        return "+" + (column + 1);
    }
}
