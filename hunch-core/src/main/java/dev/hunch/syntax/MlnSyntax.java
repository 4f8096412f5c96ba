package dev.hunch.syntax;

import dev.hunch.logic.Compatibility;
import dev.hunch.syntax.grammar.MlnLexer;
import dev.hunch.syntax.grammar.MlnParser;
import dev.hunch.text.Limits;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Sets up the parser of Markov logic: it joins continued lines, and stops at the first syntax error. */
final class MlnSyntax extends BaseErrorListener {
    private static final Set<Integer> CONNECTIVES = Set.of(MlnLexer.AND, MlnLexer.OR, MlnLexer.IMPLIES, MlnLexer.IFF);
    private static final String FORM =
            "A formula reads: 1.5 Friends(x, y) ^ Smokes(x) => Smokes(y), with ! ^ v => <=> for its connectives.";

    /** A formula is a tree, and each stage walks down it. */
    private static final int MAX_CONNECTIVES = 1000;

    private static final int MAX_NESTING = 200;

    private static final Set<Integer> OPERATORS = Set.of(
            MlnLexer.PLUS,
            MlnLexer.STAR,
            MlnLexer.MINUS,
            MlnLexer.EQUAL,
            MlnLexer.COMPARE,
            MlnLexer.DIVIDE,
            MlnLexer.EXIST,
            MlnLexer.FORALL);

    /** Starts a line that is a comment to Alchemy. */
    static final String UNSEEN = "//#unseen";

    private static final Pattern UNSEEN_LINE = Pattern.compile("(?<![^\\r\\n])(\\h*)//(#unseen\\h)");

    private int connectives;
    private int nesting;
    private int arguments;
    private final Places places;
    private final List<Token> tokens = new ArrayList<>();

    /** The statement that is being read. */
    private final List<Token> statement = new ArrayList<>();

    private final RepeatedLines repeated;

    private final Idiom idiom;

    private MlnSyntax(Places places, RepeatedLines repeated, Idiom idiom) {
        this.idiom = idiom;
        this.repeated = repeated;
        this.places = places;
    }

    /** The parser does not see the lines that {@code repeated} folds away. */
    static MlnParser parser(
            Source source, Places places, Compatibility compatibility, RepeatedLines repeated, Idiom idiom) {
        var syntax = new MlnSyntax(places, repeated, idiom);
        idiom.open(source);
        String text = compatibility == Compatibility.ALCHEMY
                ? source.text()
                : UNSEEN_LINE.matcher(source.text()).replaceAll("$1  $2");
        syntax.joinLines(new MlnLexer(CharStreams.fromString(text)));
        syntax.tokens.removeIf(repeated::isFolded);
        var parser = new MlnParser(new CommonTokenStream(new ListTokenSource(syntax.tokens)));
        parser.removeErrorListeners();
        parser.addErrorListener(syntax);
        return parser;
    }

    /** Keeps a line break only between two statements. One beside a connective, or in a list, continues a line. */
    private void joinLines(MlnLexer lexer) {
        Token pending = null;
        boolean inList = false;
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            int type = token.getType();
            if (type == MlnLexer.NEWLINE) {
                pending = pending == null ? token : pending;
                continue;
            }
            if (type == MlnLexer.OPEN_COMMENT) {
                throw places.of(token).error("the comment does not end", "Close it with '*/'.");
            }
            if (pending != null && !statement.isEmpty() && !inList && !CONNECTIVES.contains(type) && !isUnfinished()) {
                endStatement(pending);
                connectives = 0;
                nesting = 0;
            }
            refuseIfTooDeep(token, inList);
            pending = null;
            inList = type == MlnLexer.LBRACE || (inList && type != MlnLexer.RBRACE);
            statement.add(token);
            if (type == MlnLexer.DATA) {
                String block = FociReader.data(token, places).text();
                lexer.getInputStream().seek(token.getStartIndex() + block.codePointCount(0, block.length()));
            }
        }
        if (!statement.isEmpty()) {
            endStatement(statement.get(statement.size() - 1));
        }
        if (!tokens.isEmpty()) {
            tokens.remove(tokens.size() - 1);
        }
    }

    /** Hands the parser what stands for the statement, with a line break after each part. */
    private void endStatement(Token end) {
        for (List<Token> line : idiom.statements(statement, places)) {
            refuseStrays(line);
            if (!line.isEmpty() && (idiom.amends(line.get(0)) || !repeated.take(line))) {
                var lineBreak = new CommonToken(end);
                lineBreak.setType(MlnLexer.NEWLINE);
                tokens.addAll(line);
                tokens.add(lineBreak);
            }
        }
        statement.clear();
    }

    private void refuseIfTooDeep(Token token, boolean inList) {
        int type = token.getType();
        connectives += CONNECTIVES.contains(type) || (OPERATORS.contains(type) && !inList) ? 1 : 0;
        nesting += type == MlnLexer.LPAREN || type == MlnLexer.LBRACKET
                ? 1
                : type == MlnLexer.RPAREN || type == MlnLexer.RBRACKET ? -1 : 0;
        arguments = type == MlnLexer.LPAREN || type == MlnLexer.RPAREN
                ? 1
                : arguments + (type == MlnLexer.COMMA && nesting > 0 ? 1 : 0);
        Limits.checkArity(arguments, places.of(token));
        boolean doubleNot = type == MlnLexer.NOT
                && !statement.isEmpty()
                && statement.get(statement.size() - 1).getType() == type;
        nesting += doubleNot ? 1 : 0;
        if (connectives > MAX_CONNECTIVES || nesting > MAX_NESTING) {
            throw places.of(token)
                    .error(
                            "a formula can have " + MAX_CONNECTIVES + " connectives and " + MAX_NESTING
                                    + " levels of parentheses",
                            "Use a quantifier, or name a part with a new predicate.");
        }
    }

    /** Whether the line so far ends in a comma, a connective or ':-'. A {@code v} after an operator is a variable. */
    private boolean isUnfinished() {
        int last = statement.get(statement.size() - 1).getType();
        String before =
                statement.size() > 1 ? statement.get(statement.size() - 2).getText() : "";
        if (last == MlnLexer.OR) {
            return !before.matches("[-+*/%=?]|!=|[<>]=?");
        }
        return last == MlnLexer.COMMA || CONNECTIVES.contains(last) || (last == MlnLexer.MINUS && before.equals(":"));
    }

    private void refuseStrays(List<Token> line) {
        boolean inArguments = false;
        for (Token token : line) {
            inArguments |= token.getType() == MlnLexer.LPAREN;
            if (token.getType() == MlnLexer.COLON) {
                throw places.of(token)
                        .error(
                                "decision models, with utilities after ':', are not supported",
                                "Remove the utilities to use the rest as an ordinary network.");
            }
            if (token.getText().equals("|") && inStatedProbability(line)) {
                throw places.of(token)
                        .error(
                                "a conditional probability cannot be stated",
                                "For P(A | B), state P(A ^ B) and P(B). For 'or', write v.");
            }
            if (token.getType() == MlnLexer.STRAY) {
                throw places.of(token)
                        .error(
                                "unexpected character "
                                        + Words.character(token.getText().codePointAt(0)),
                                "&|~".contains(token.getText()) ? FORM : FociSyntaxErrors.stray(token, FORM));
            }
            if (token.getType() == MlnLexer.VALUE_TYPE && !inArguments) {
                throw places.of(token).error("unexpected character '#'", FociSyntaxErrors.COMMENTS);
            }
            inArguments &= token.getType() != MlnLexer.RPAREN;
        }
    }

    private static boolean inStatedProbability(List<Token> line) {
        return line.get(0).getText().matches(ProbabilityReader.WORDS)
                && line.stream().anyMatch(token -> token.getType() == MlnLexer.EQUAL);
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> recognizer,
            Object symbol,
            int line,
            int column,
            String message,
            @Nullable RecognitionException cause) {
        Token token = (Token) symbol;
        int index = token.getTokenIndex();
        if (tokens.isEmpty()) {
            throw places.start()
                    .error("there is nothing here", "Name a predicate, or give an atom such as Wet(North).");
        }

        if (token.getType() == Token.EOF || token.getType() == MlnLexer.NEWLINE) {
            throw places.of(tokens.get(index - 1))
                    .after()
                    .error(
                            "the line ends too soon",
                            "Close each parenthesis and brace, and finish the last connective.");
        }
        throw places.of(token).error("unexpected '" + token.getText() + "'", fix(token));
    }

    private static String fix(Token token) {
        return switch (token.getType()) {
            case MlnLexer.COMMA -> "Join literals with ^ or v, and write a weight with a decimal point, as in 0.5.";
            case MlnLexer.STOP -> "A weight starts with a digit, as in 0.5, and a full stop ends a hard formula.";
            default -> FORM;
        };
    }
}
