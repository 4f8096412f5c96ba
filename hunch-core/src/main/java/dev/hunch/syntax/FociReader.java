package dev.hunch.syntax;

import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Name;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Statement;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.syntax.grammar.FociLexer;
import dev.hunch.syntax.grammar.FociParser;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Token;

/** Reads the text of a FOCI model. */
public final class FociReader {
    private final Source source;
    private final Places places;
    private final CommonTokenStream tokens;

    private FociReader(Source source) {
        this.source = source;
        places = new Places(source);
        tokens = new CommonTokenStream(new FociLexer(CharStreams.fromString(source.text())));
    }

    public static FociProgram read(Source source) {
        return new FociReader(source).program();
    }

    /** Reads conditions that are separated by commas. */
    public static List<Literal> conditions(Source source) {
        var reader = new FociReader(source);
        return reader.parser().conditions().condition().stream()
                .map(new StatementReader(reader.places)::condition)
                .toList();
    }

    private FociParser parser() {
        var parser = new FociParser(tokens);
        parser.removeErrorListeners();
        parser.addErrorListener(new FociSyntaxErrors(places));
        return parser;
    }

    private FociProgram program() {
        FociParser.ProgramContext program = parser().program();

        var declarations = new DeclarationReader(places);
        List<TypeDeclaration> types =
                program.typeDeclaration().stream().map(declarations::type).toList();
        List<Predicate> predicates =
                program.declaration().stream().map(declarations::predicate).toList();

        Optional<FociParser.BlockContext> block = block(program);
        List<FociParser.StatementContext> nodes =
                block.map(FociParser.BlockContext::statement).orElse(program.statement());
        if (nodes.isEmpty()) {
            throw block.map(b -> places.of(b.getStart()))
                    .orElse(places.start())
                    .error("the model has no statement", FociSyntaxErrors.STATEMENT);
        }
        int start = block.map(b -> b.getStart()).orElse(nodes.get(0).getStart()).getTokenIndex();
        List<String> comments = new ArrayList<>(comments(0, start));
        var reader = new StatementReader(places);
        List<Statement> statements = new ArrayList<>();
        for (FociParser.StatementContext node : nodes) {
            int end = endOfLine(node.getStop());
            statements.add(reader.statement(node, comments(start, end)));
            start = end;
        }
        comments.addAll(comments(start, tokens.size()));

        Optional<Name> rule = block.map(b -> new Name(b.WORD().getText(), places.of(b.getStart())))
                .filter(name -> !name.text().equalsIgnoreCase("CR"));
        return new FociProgram(comments, types, predicates, rule, statements, otherwise(program, reader));
    }

    private Optional<FociParser.BlockContext> block(FociParser.ProgramContext program) {
        if (program.block().size() > 1) {
            throw places.of(program.block(1).getStart())
                    .error(
                            "a second block: a model with several targets is not supported yet",
                            "Put the statements for one target in one block, and give each target its own file.");
        }
        int lone = program.block().isEmpty() ? 1 : 0;
        if (program.statement().size() > lone) {
            throw places.of(program.statement(lone).getStart())
                    .error(
                            "this statement is outside a block, and is not the only one",
                            "Put all the statements in one block: CR { ... }");
        }
        return program.block().stream().findFirst();
    }

    private OptionalDouble otherwise(FociParser.ProgramContext program, StatementReader reader) {
        List<FociParser.OtherwiseContext> lines = Stream.concat(
                        program.block().stream().flatMap(block -> block.otherwise().stream()),
                        program.otherwise().stream())
                .toList();
        if (lines.size() > 1) {
            throw places.of(lines.get(1)).error("'otherwise' is given twice", "Keep one of the two.");
        }
        return lines.stream()
                .mapToDouble(line -> reader.probability(line.NUMBER().getSymbol()))
                .findFirst();
    }

    /** The index of the first token after this one and any comment on the rest of its line. */
    private int endOfLine(Token last) {
        Token next = tokens.get(last.getTokenIndex() + 1);
        String gap =
                source.text().substring(places.of(last).end(), places.of(next).start());
        boolean trailing = next.getType() == FociLexer.COMMENT && gap.chars().noneMatch(Source::endsLine);
        return next.getTokenIndex() + (trailing ? 1 : 0);
    }

    /** The user's comments. The record of an earlier run of learning is left out, since it goes with the numbers. */
    private List<String> comments(int from, int to) {
        return tokens.getTokens().subList(from, to).stream()
                .filter(token -> token.getType() == FociLexer.COMMENT)
                .map(token -> token.getText().replaceAll("\r\n?", "\n").stripTrailing())
                .filter(comment -> !comment.startsWith(Printing.PROVENANCE))
                .toList();
    }
}
