package dev.hunch.syntax;

import dev.hunch.logic.Atom;
import dev.hunch.logic.DataBlock;
import dev.hunch.logic.Directives;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Reads the text of a FOCI model. */
public final class FociReader {
    /** A block or a lone statement, with its lines of {@code otherwise}, each under the statement before it. */
    private record Group(
            Optional<Name> rule, List<Statement> statements, Map<FociParser.OtherwiseContext, Integer> otherwise) {}

    private static final Pattern QINF =
            Pattern.compile("(?is)\"[^\"\\r\\n]*\"|//[^\\r\\n]*|/\\*.*?\\*/|\\b(qinf)(?:\\s*\\(|\\s+\\w)");

    private final Source source;
    private final Places places;
    private final CommonTokenStream tokens;
    private final StatementReader statements;
    private final List<String> comments = new ArrayList<>();
    private final List<FociProgram.Definition> definitions = new ArrayList<>();
    private final List<FociProgram.Missing> missing = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();

    /** The comments before this token have been handed out. */
    private int next;

    private FociReader(Source source) {
        this(source, new Places(source), 0);
    }

    /** It starts at the code point with the given index. */
    private FociReader(Source source, Places places, int start) {
        this.source = source;
        this.places = places;
        var lexer = new BoundedFociLexer(source, places);
        lexer.getInputStream().seek(start);
        tokens = new CommonTokenStream(lexer);
        statements = new StatementReader(places, tokens);
    }

    public static FociProgram read(Source source) {
        return new FociReader(source).program();
    }

    /** Whether the text has {@code Qinf} before a resultant, outside its comments and its quoted constants. */
    public static boolean hasStatement(Source source) {
        return QINF.matcher(source.text()).results().anyMatch(match -> match.group(1) != null);
    }

    /** Where the statements of a model with one target are, in order. */
    public static List<StatementLayout> layouts(Source source) {
        var reader = new FociReader(source);
        Places places = reader.places;
        FociParser.ProgramContext program = reader.parser().program();
        return Stream.concat(
                        program.statement().stream(),
                        program.block().stream().flatMap(block -> block.statement().stream()))
                .map(node -> {
                    boolean inBlock = node.getParent() instanceof FociParser.BlockContext;
                    Token end = program.otherwise().isEmpty()
                            ? node.getStop()
                            : program.otherwise(0).getStop();
                    return new StatementLayout(
                            places.of(node),
                            places.between(
                                    node.LBRACE().getSymbol(), node.RBRACE().getSymbol()),
                            node.condition().stream().map(places::of).toList(),
                            inBlock,
                            inBlock ? places.of(node.getParent()) : places.between(node.getStart(), end));
                })
                .toList();
    }

    /** Reads conditions that are separated by commas. */
    public static List<Literal> conditions(Source source) {
        var reader = new FociReader(source);
        return new ConditionReader(reader.places)
                .read(reader.parser().conditions().condition())
                .literals();
    }

    /** Reads the block that follows the word {@code #data} in a Markov logic file. */
    static DataBlock data(Token word, Places places) {
        var reader = new FociReader(places.of(word).source(), places, word.getStopIndex() + 1);
        FociParser.DataContext block = reader.parser().data();
        block.definition().forEach(reader::item);
        var declarations = new DeclarationReader(places);
        var program = new FociProgram(
                List.of(),
                block.typeDeclaration().stream().map(declarations::type).toList(),
                block.declaration().stream().map(declarations::predicate).toList(),
                reader.definitions,
                block.dated().stream()
                        .map(line -> DatedReader.read(places.of(line)))
                        .toList(),
                List.of(),
                List.of(),
                List.of(),
                Directives.NONE,
                List.of());
        return new DataBlock(program, places.between(word, block.getStop()).text(), Set.of());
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
        program.getRuleContexts(ParserRuleContext.class).forEach(this::item);
        comments.addAll(commentsUpTo(tokens.size()));
        List<Name> targets = named(program, "target");
        // A model that describes its tables, or names its target, is a start for a search for rules.
        if (groups.isEmpty()
                && targets.isEmpty()
                && predicates.stream().allMatch(own -> own.binding().isEmpty())) {
            throw places.start().error("the model has no statement", FociSyntaxErrors.STATEMENT);
        }
        return new FociProgram(
                comments,
                types,
                predicates,
                definitions,
                program.dated().stream()
                        .map(line -> DatedReader.read(places.of(line)))
                        .toList(),
                missing,
                targets,
                named(program, "symmetric"),
                DirectiveLines.read(program.directive(), places),
                blocks());
    }

    /** The names on the lines that start with a word. */
    private List<Name> named(FociParser.ProgramContext program, String word) {
        return program.target().stream()
                .filter(line -> line.TARGET().getText().equalsIgnoreCase(word))
                .map(line -> places.name(line.name()))
                .toList();
    }

    private void item(ParserRuleContext node) {
        if (node instanceof FociParser.BlockContext block) {
            keepHeader(block);
            if (block.statement().isEmpty()) {
                throw places.of(block.getStart()).error("the block has no statement", FociSyntaxErrors.STATEMENT);
            }
            open(Optional.of(new Name(block.WORD().getText(), places.of(block.getStart())))
                    .filter(name -> !name.text().equalsIgnoreCase("CR")));
            block.getRuleContexts(ParserRuleContext.class).forEach(this::item);
        } else if (node instanceof FociParser.StatementContext statement) {
            if (!(statement.getParent() instanceof FociParser.BlockContext)) {
                keepHeader(statement);
                open(Optional.empty());
            }
            groups.get(groups.size() - 1)
                    .statements()
                    .add(statements.statement(statement, commentsUpTo(endOfLine(statement.getStop()))));
        } else if (node instanceof FociParser.OtherwiseContext line) {
            if (groups.isEmpty()) {
                throw places.of(line)
                        .error("'otherwise' comes before any statement", "Move it below its target's statements.");
            }
            Group group = groups.get(groups.size() - 1);
            group.otherwise().put(line, Math.max(0, group.statements().size() - 1));
        } else if (node instanceof FociParser.DefinitionContext definition) {
            var body = new ConditionReader(places).read(definition.condition());
            Atom head = body.atom(definition.atom());
            String text = statements.text(
                    node.getStart().getTokenIndex(), node.getStop().getTokenIndex());
            definitions.add(
                    new FociProgram.Definition(head, body.literals(), commentsUpTo(endOfLine(node.getStop())), text));
        } else if (node instanceof FociParser.MissingContext line) {
            missing.add(new FociProgram.Missing(places.name(line.name()), statements.entry(line.entry())));
        } else {
            comments.addAll(commentsUpTo(endOfLine(node.getStop())));
        }
    }

    /** Comments above the first target are the file's. Those above a later one stay with its first statement. */
    private void keepHeader(ParserRuleContext node) {
        if (groups.isEmpty()) {
            comments.addAll(commentsUpTo(node.getStart().getTokenIndex()));
        }
    }

    private void open(Optional<Name> rule) {
        groups.add(new Group(rule, new ArrayList<>(), new LinkedHashMap<>()));
    }

    /** A block may have several targets. Its only {@code otherwise} is then for them all. */
    private List<FociProgram.Block> blocks() {
        Map<String, FociProgram.Block> blocks = new LinkedHashMap<>();
        for (Group group : groups) {
            for (String target : group.statements().stream()
                    .map(s -> s.resultant().predicate())
                    .distinct()
                    .toList()) {
                List<Statement> own = group.statements().stream()
                        .filter(s -> s.resultant().predicate().equals(target))
                        .toList();
                List<FociParser.OtherwiseContext> lines = group.otherwise().entrySet().stream()
                        .filter(line -> own.contains(group.statements().get(line.getValue()))
                                || (group.otherwise().size() == 1
                                        && line.getValue() == group.statements().size() - 1))
                        .map(Map.Entry::getKey)
                        .toList();
                if (lines.size() > 1) {
                    throw places.of(lines.get(1)).error("'otherwise' is given twice", "Keep one of the two.");
                }
                if (blocks.put(
                                target,
                                new FociProgram.Block(
                                        group.rule(),
                                        own,
                                        lines.stream().findFirst().map(line -> statements.entry(line.entry()))))
                        != null) {
                    throw own.get(0)
                            .resultant()
                            .error(
                                    "'" + target + "' has statements in two places, so no rule combines them",
                                    "Put all the statements for one target in one block: CR { ... }");
                }
            }
        }
        return List.copyOf(blocks.values());
    }

    /** The index of the first token after this one and any comment on the rest of its line. */
    private int endOfLine(Token last) {
        Token after = tokens.get(last.getTokenIndex() + 1);
        String gap =
                source.text().substring(places.of(last).end(), places.of(after).start());
        boolean trailing = after.getType() == FociLexer.COMMENT && gap.chars().noneMatch(Source::endsLine);
        return after.getTokenIndex() + (trailing ? 1 : 0);
    }

    /** The user's comments. The record of an earlier run of learning is left out, since it goes with the numbers. */
    private List<String> commentsUpTo(int end) {
        int start = next;
        next = end;
        return tokens.getTokens().subList(start, end).stream()
                .filter(token -> token.getType() == FociLexer.COMMENT)
                .map(token -> token.getText().replaceAll("\r\n?", "\n").stripTrailing())
                .filter(comment -> !comment.startsWith(Signature.PREFIX))
                .toList();
    }
}
