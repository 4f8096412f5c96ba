package dev.hunch.logic;

import dev.hunch.common.Dialect;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A Markov logic network as it is written, with the files that it includes.
 *
 * @param unseen the templates that a learned model came from, whose copies for constants that it lacks have their weights
 * @param predicates like the types, they include those that the data block declares
 * @param evidence the included {@code .db} files, whose facts join every world
 * @param includes all the included files
 * @param hidden the predicates whose unlisted atoms are unknown, and not false
 * @param sizes those of the worlds that it was learned on, for the types on which its probabilities hang
 */
public record MlnProgram(
        List<TypeDeclaration> types,
        List<Predicate> predicates,
        List<WeightedFormula> formulas,
        List<WeightedFormula> unseen,
        List<Path> evidence,
        List<Path> includes,
        List<String> hidden,
        List<SizeRange> sizes,
        DataBlock data,
        List<StatedProbability> probabilities,
        Conventions conventions)
        implements Program {

    /** For a network that was never a file. */
    public static final MlnProgram EMPTY = new MlnProgram(
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            DataBlock.NONE,
            List.of(),
            Conventions.NONE);

    public MlnProgram {
        types = List.copyOf(types);
        predicates = List.copyOf(predicates);
        formulas = List.copyOf(formulas);
        unseen = List.copyOf(unseen);
        evidence = List.copyOf(evidence);
        includes = List.copyOf(includes);
        hidden = List.copyOf(hidden);
        sizes = List.copyOf(sizes);
        probabilities = List.copyOf(probabilities);
    }

    @Override
    public Stream<Atom> mentions() {
        return data.program().mentions();
    }

    @Override
    public List<String> defined() {
        return data.program().defined();
    }

    @Override
    public List<String> definitionsAndDates() {
        return data.program().definitionsAndDates();
    }

    @Override
    public List<String> open(Set<String> listed, Set<String> soft) {
        return predicates.stream()
                .filter(own -> !own.isFunction()
                        && !own.isNumeric()
                        && !data.program().predicates().contains(own))
                .map(Predicate::name)
                .filter(name -> !defined().contains(name) && conventions.leaveOpen(name, listed, soft))
                .toList();
    }

    @Override
    public boolean takesSoftEvidence() {
        return true;
    }

    @Override
    public boolean ignoresQuotes() {
        return conventions.worlds() == Dialect.TUFFY;
    }

    @Override
    public Optional<String> foreignSyntax() {
        return conventions
                .syntax()
                .filter(dialect -> dialect != Dialect.ALCHEMY)
                .map(Dialect::tool);
    }

    public MlnProgram with(List<Predicate> declarations, DataBlock block) {
        return new MlnProgram(
                types,
                declarations,
                formulas,
                unseen,
                evidence,
                includes,
                hidden,
                sizes,
                block,
                probabilities,
                conventions);
    }

    public MlnProgram stating(List<StatedProbability> others) {
        return new MlnProgram(
                types, predicates, formulas, unseen, evidence, includes, hidden, sizes, data, others, conventions);
    }

    public MlnProgram learnedOn(List<SizeRange> others) {
        return new MlnProgram(
                types,
                predicates,
                formulas,
                unseen,
                evidence,
                includes,
                hidden,
                others,
                data,
                probabilities,
                conventions);
    }
}
