package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A FOCI model as it is written, before its names and types are checked.
 *
 * @param comments the comments that belong to no statement or definition
 * @param namedTargets those of its lines {@code target NAME}, which matter while it has no statement
 * @param symmetric those of its lines {@code symmetric NAME}
 * @param blocks one for each target
 */
public record FociProgram(
        List<String> comments,
        List<TypeDeclaration> types,
        List<Predicate> predicates,
        List<Definition> definitions,
        List<Dated> dated,
        List<Missing> missing,
        List<Name> namedTargets,
        List<Name> symmetric,
        Directives directives,
        List<Block> blocks)
        implements Program {

    /** {@code head :- body.} */
    public record Definition(Atom head, List<Literal> body, List<String> comments, String text) {
        public Definition {
            body = List.copyOf(body);
            comments = List.copyOf(comments);
        }
    }

    /** The distribution of a predicate's atoms that the data marks unknown. */
    public record Missing(Name predicate, Entry entry) {}

    /** The outer rule is empty for {@code CR} and for a lone statement. */
    public record Block(Optional<Name> outerRule, List<Statement> statements, Optional<Entry> otherwise) {
        public Block {
            statements = List.copyOf(statements);
        }

        public String target() {
            return statements.get(0).resultant().predicate();
        }
    }

    public FociProgram {
        comments = List.copyOf(comments);
        types = List.copyOf(types);
        predicates = List.copyOf(predicates);
        definitions = List.copyOf(definitions);
        dated = List.copyOf(dated);
        missing = List.copyOf(missing);
        namedTargets = List.copyOf(namedTargets);
        symmetric = List.copyOf(symmetric);
        blocks = List.copyOf(blocks);
    }

    @Override
    public Stream<Atom> mentions() {
        return Stream.concat(
                        definitions.stream()
                                .flatMap(rule -> Stream.concat(Stream.of(rule.head()), rule.body().stream())),
                        statements().stream().flatMap(Statement::literals))
                .flatMap(Literal::atoms);
    }

    @Override
    public List<String> targets() {
        return (blocks.isEmpty()
                        ? namedTargets.stream().map(Name::text).distinct()
                        : blocks.stream().map(Block::target))
                .toList();
    }

    @Override
    public boolean hasRules() {
        return !blocks.isEmpty();
    }

    /** Its first statement or, if it has none, its target or its first declaration. */
    public Place place() {
        return Stream.of(
                        statements().stream().map(Statement::place),
                        namedTargets.stream().map(Name::place),
                        predicates.stream().map(Predicate::place))
                .flatMap(places -> places)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Optional<String> foreignSyntax() {
        return statements().stream().filter(Statement::isTranslated).findAny().map(any -> "another tool");
    }

    @Override
    public List<String> defined() {
        return definitions.stream().map(rule -> rule.head().predicate()).toList();
    }

    /** Whether the model declares the predicate with a number. */
    public boolean isNumeric(String predicate) {
        return predicates.stream().anyMatch(own -> own.name().equals(predicate) && own.isNumeric());
    }

    /** A numeric target is the only target. It is held as its keys, which are true where it has a value. */
    public boolean hasNumericTarget() {
        return targets().stream().anyMatch(this::isNumeric);
    }

    @Override
    public List<String> definitionsAndDates() {
        return Stream.concat(
                        definitions.stream()
                                .flatMap(rule -> Stream.concat(rule.comments().stream(), Stream.of(rule.text()))),
                        dated.stream().map(line -> line.place().text()))
                .toList();
    }

    public List<Statement> statements() {
        return blocks.stream().flatMap(block -> block.statements().stream()).toList();
    }
}
