package dev.hunch.syntax;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Term;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnLexer;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * pracmln's networks, as its {@code base.py} and {@code grammar.py} read them. It has ProbCog's grammar, and one of its own in which
 * only a name with a '?' before it is a variable. A file that has such a name is in that one.
 */
final class PracmlnIdiom extends ProbCogIdiom {
    private static final int MAX_VARIANTS = 10_000;

    private final List<WeightedFormula> exclusions = new ArrayList<>();
    private boolean marksVariables;

    /** The directives that wait for the statement below them. */
    private final List<TokenLine> waiting = new ArrayList<>();

    PracmlnIdiom() {
        super(false);
    }

    @Override
    void open(Source file) {
        marksVariables |= Construct.MARKED_VARIABLE.in(file).isPresent();
    }

    @Override
    void directive(TokenLine line) {
        if (line.text(0).matches("#(fixweight|fuzzy|unique)")) {
            waiting.add(line);
        } else {
            super.directive(line);
        }
    }

    @Override
    List<TokenLine> respelt(TokenLine line) {
        line.replaceAll(MlnLexer.COMPARE, "!=", "=", "/", "=");
        joinVariables(line);
        boolean declares = line.is(0, MlnLexer.WORD)
                && line.closing(0) == line.size() - 1
                && line.is(1, MlnLexer.LPAREN)
                && IntStream.range(0, line.size()).noneMatch(at -> line.text(at).matches("\\?.+"));
        encloseQuantifiers(line);
        if (declares) {
            declaration(line);
        } else if (marksVariables) {
            markConstants(line);
        } else {
            bindDisjunctionTighter(line);
        }
        List<TokenLine> lines = variants(line);
        lines.forEach(each -> waiting.forEach(directive -> obey(directive, each, declares)));
        waiting.clear();
        return lines;
    }

    @Override
    List<WeightedFormula> complete(List<WeightedFormula> formulas) {
        return Lists.concat(super.complete(formulas), exclusions);
    }

    /** Where all its evidence is 0 or 1, a fuzzy predicate is a closed one. */
    private void obey(TokenLine directive, TokenLine line, boolean declares) {
        String word = directive.text(0);
        if (word.equals("#fuzzy") ? !declares : !line.is(0, MlnLexer.NUMBER) && !line.isHard()) {
            throw directive
                    .place(0, 1)
                    .error(
                            word + " belongs just above " + (word.equals("#fuzzy") ? "a declaration" : "a formula"),
                            "Move it there, or remove it.");
        }
        if (word.equals("#fuzzy")) {
            closed.add(line.text(0));
        } else if (word.equals("#fixweight") && !line.isHard()) {
            line.insertAfter(0, MlnLexer.STOP, ".");
        } else if (word.equals("#unique")) {
            amend(line, formula -> withUnique(formula, directive));
        }
    }

    private WeightedFormula withUnique(WeightedFormula formula, TokenLine directive) {
        Place place = directive.place(0, directive.size());
        List<String> variables = Stream.of(
                        place.text().substring("#unique".length()).split("[\\s{},+]+"))
                .filter(name -> !name.isEmpty())
                .toList();
        if (variables.isEmpty() || !formula.perConstant().containsAll(variables)) {
            throw place.error(
                    "#unique takes variables that the formula below it marks '+'", "It reads: #unique{+?a, +?b}");
        }
        unique.put(formula.place(), variables);
        return formula;
    }

    private static void joinVariables(TokenLine line) {
        for (int at = 0; at < line.size(); at++) {
            if (line.text(at).equals("?")
                    && line.touches(at + 1)
                    && line.is(at + 1, MlnLexer.WORD, MlnLexer.OR, MlnLexer.NUMBER)) {
                line.replace(at, at + 2, MlnLexer.WORD, "?" + line.text(at + 1));
            }
        }
    }

    /** Any other name is a constant, in either case of letter, and may hold signs, as {@code cup.n.01} does. */
    private static void markConstants(TokenLine line) {
        int last = line.size() - (line.isHard() ? 1 : 0);
        for (int at = line.is(0, MlnLexer.NUMBER) || line.is(2, MlnLexer.LBRACE) ? 1 : 0; at < last; at++) {
            boolean starts = line.is(at, MlnLexer.WORD, MlnLexer.NUMBER)
                    || (line.is(at, MlnLexer.OR) && line.is(at + 1, MlnLexer.COMMA, MlnLexer.RPAREN, MlnLexer.RBRACE));
            int end = at + 1;
            while (end < last && line.touches(end) && line.text(end).matches("[-.:;$~!/\\\\\\p{L}\\p{Nd}_']+")) {
                end++;
            }
            boolean plainNumber = line.is(at, MlnLexer.NUMBER) && end == at + 1;
            if (starts
                    && !plainNumber
                    && !line.text(at).startsWith("?")
                    && !line.is(end, MlnLexer.LPAREN)
                    && !line.text(end).equals("|")) {
                line.replace(
                        at,
                        end,
                        MlnLexer.STRING,
                        Constants.of(line.place(at, end).text()));
            }
            last = line.size() - (line.isHard() ? 1 : 0);
        }
    }

    /** An argument marked '?' has at most one value for the others, which is a hard formula. */
    private void declaration(TokenLine line) {
        int mark = line.find("?");
        if (mark < 0) {
            return;
        }
        Place place = line.place(0, line.size());
        List<Term> terms = new ArrayList<>();
        int marked = -1;
        for (int at = 2; at < line.size(); at++) {
            if (line.is(at, MlnLexer.WORD)) {
                terms.add(new Term.Variable("?" + at, line.place(at, at + 1)));
                marked += at < mark ? 1 : 0;
            }
        }
        if (marked < 0) {
            return;
        }
        var one = new Atom(line.text(0), terms, true, place);
        terms.set(marked, new Term.Variable("?other", line.place(mark, mark + 1)));
        Atom other = one.withTerms(terms);
        var same = new Constraint(
                one.terms().get(marked),
                Constraint.Operator.of("="),
                other.terms().get(marked),
                place);
        exclusions.add(WeightedFormula.plain(
                Formula.implication(List.of(one, other), Formula.of(same)),
                WeightedFormula.Kind.HARD,
                Map.of(),
                place));
        line.remove(mark, mark + 1);
    }

    /** A group of literals, as in {@code likes|knows(?a, ?b)}, asks for a formula with each predicate. */
    private static List<TokenLine> variants(TokenLine line) {
        int bar = line.find("|");
        if (bar < 1 || !line.is(bar - 1, MlnLexer.WORD) || !line.is(bar + 1, MlnLexer.WORD)) {
            return List.of(line);
        }
        int end = bar;
        while (line.text(end).equals("|")) {
            end = Math.min(end + 2, line.size());
        }
        TokenLine first = line.copy();
        first.remove(bar, end);
        line.remove(bar - 1, bar + 1);
        List<TokenLine> all = Lists.concat(variants(first), variants(line));
        if (all.size() > MAX_VARIANTS) {
            throw line.unsupported(bar - 1, "over 10,000 formulas from groups of literals are", "Write fewer groups.");
        }
        return all;
    }
}
