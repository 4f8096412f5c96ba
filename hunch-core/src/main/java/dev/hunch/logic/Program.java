package dev.hunch.logic;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A model as it is written, before its names and types are checked. */
public interface Program {
    List<TypeDeclaration> types();

    List<Predicate> predicates();

    /** The atoms whose predicates may be left undeclared, for the data to supply. */
    default Stream<Atom> mentions() {
        return Stream.empty();
    }

    /** The predicates that it is written to predict. Empty if it leaves that to the command. */
    default List<String> targets() {
        return List.of();
    }

    /** False for a model that only describes its data. */
    default boolean hasRules() {
        return true;
    }

    /** The predicates that its definitions give. */
    default List<String> defined() {
        return List.of();
    }

    /** Its definitions with their comments, and its lines on dates, as they are written. */
    default List<String> definitionsAndDates() {
        return List.of();
    }

    default Directives directives() {
        return Directives.NONE;
    }

    /** The files that it includes. */
    default List<Path> includes() {
        return List.of();
    }

    /** Those of them whose facts join every world. */
    default List<Path> evidence() {
        return List.of();
    }

    /** The predicates whose unlisted atoms are unknown, and not false. */
    default List<String> hidden() {
        return List.of();
    }

    /**
     * The predicates whose unlisted atoms are unknown in inference, though false in a world that is learned from.
     *
     * @param listed the predicates that have facts in the world
     * @param soft those that have soft evidence there
     */
    default List<String> open(Set<String> listed, Set<String> soft) {
        return List.of();
    }

    /** Whether a fact of its worlds may have a probability. */
    default boolean takesSoftEvidence() {
        return false;
    }

    /** Whether {@code "Ann"} and {@code Ann} are one constant in its worlds. */
    default boolean ignoresQuotes() {
        return false;
    }

    /** The tool in whose syntax it is written, if Hunch can read that but not write it. */
    default Optional<String> foreignSyntax() {
        return Optional.empty();
    }
}
