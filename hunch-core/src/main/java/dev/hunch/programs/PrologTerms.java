package dev.hunch.programs;

import dev.hunch.logic.Lists;
import dev.hunch.programs.PrologTerm.Kind;
import dev.hunch.source.PrologNumbers;
import dev.hunch.syntax.Places;
import dev.hunch.syntax.grammar.PrologLexer;
import dev.hunch.syntax.grammar.PrologParser;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.List;
import java.util.function.Consumer;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Reads the text of a logic program as terms, one for each clause. */
record PrologTerms(Places places) {
    private static final String DIRECTIVE = "?-";

    /** Hands on each clause before it parses the next, so that the first fault is the one reported. A syntax error shows the form. */
    static void forEachClause(Source source, String form, Consumer<PrologTerm> action) {
        var terms = new PrologTerms(new Places(source));
        var tokens = new CommonTokenStream(new PrologLexer(CharStreams.fromString(source.text())));
        PrologParser parser = FirstSyntaxError.stops(new PrologParser(tokens), terms.places, form);
        while (tokens.LA(1) != Token.EOF) {
            PrologTerm clause = terms.clause(parser.clause());
            if (clause.is(DIRECTIVE, 1)) {
                throw clause.error(
                        "the directive '" + clause.argument(0).name() + "' is not run",
                        "Remove it. Put all the clauses in this file, and give any other facts with --data.");
            }
            action.accept(clause);
        }
    }

    private PrologTerm clause(PrologParser.ClauseContext node) {
        List<PrologTerm> parts =
                node.disjunction().stream().map(this::disjunction).toList();
        if (node.head == null) {
            return compound(DIRECTIVE, parts, node);
        }
        return node.neck == null ? parts.get(0) : compound(node.BAR() == null ? ":-" : "|", parts, node);
    }

    private PrologTerm disjunction(PrologParser.DisjunctionContext node) {
        return joined(
                ";",
                node.conjunction().stream()
                        .map(part -> joined(",", terms(part.term()), part))
                        .toList(),
                node);
    }

    private PrologTerm joined(String operator, List<PrologTerm> parts, ParserRuleContext node) {
        return parts.size() == 1 ? parts.get(0) : compound(operator, parts, node);
    }

    private PrologTerm compound(String name, List<PrologTerm> arguments, ParserRuleContext node) {
        return new PrologTerm(Kind.NAME, name, arguments, places.of(node));
    }

    private List<PrologTerm> terms(List<PrologParser.TermContext> nodes) {
        return nodes.stream().map(this::term).toList();
    }

    private PrologTerm term(PrologParser.TermContext node) {
        Place place = places.of(node);
        if (node.leaf != null) {
            return named(node.leaf, List.of(), place);
        }
        if (node.disjunction() != null) {
            return disjunction(node.disjunction());
        }
        List<PrologTerm> inside = node.conjunction() == null
                ? List.of()
                : terms(node.conjunction().term());
        if (node.functor != null) {
            return named(node.functor, inside, place);
        }
        List<PrologTerm> operands = terms(node.term());
        if (node.list != null) {
            return new PrologTerm(Kind.LIST, operands.isEmpty() ? "[]" : "[|]", Lists.concat(inside, operands), place);
        }
        boolean signed =
                node.MINUS() != null && operands.size() == 1 && node.term(0).NUMBER() != null;
        return signed
                ? new PrologTerm(
                        Kind.NUMBER, ("-" + operands.get(0).name()).replaceFirst("^-0$", "0"), List.of(), place)
                : compound(node.operator.getText(), operands, node);
    }

    private static PrologTerm named(Token token, List<PrologTerm> arguments, Place place) {
        String text = token.getText();
        return switch (token.getType()) {
            case PrologLexer.QUOTED ->
                new PrologTerm(Kind.QUOTED, inner(text).replaceAll("['\\\\](.)", "$1"), arguments, place);
            case PrologLexer.STRING -> new PrologTerm(Kind.STRING, inner(text), arguments, place);
            case PrologLexer.NUMBER -> new PrologTerm(Kind.NUMBER, number(text, place), arguments, place);
            // Each "_" is a variable of its own, under a name that no text can have.
            case PrologLexer.VARIABLE ->
                new PrologTerm(Kind.VARIABLE, text.equals("_") ? "_'" + place.start() : text, arguments, place);
            default -> new PrologTerm(Kind.NAME, text, arguments, place);
        };
    }

    private static String inner(String quoted) {
        return quoted.substring(1, quoted.length() - 1);
    }

    /** All spellings of a number give the constant that they give in data. */
    private static String number(String text, Place place) {
        return PrologNumbers.constant(text.startsWith(".") ? "0" + text : text)
                .orElseThrow(() -> place.error("this number is too large", "Write a smaller one."));
    }
}
