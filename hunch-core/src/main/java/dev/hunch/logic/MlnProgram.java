package dev.hunch.logic;

import java.nio.file.Path;
import java.util.List;

/**
 * A Markov logic network as it is written, with the files that it includes.
 *
 * @param evidence the included {@code .db} files, whose facts join every world
 */
public record MlnProgram(
        List<TypeDeclaration> types, List<Predicate> predicates, List<WeightedFormula> formulas, List<Path> evidence)
        implements Program {

    public MlnProgram {
        types = List.copyOf(types);
        predicates = List.copyOf(predicates);
        formulas = List.copyOf(formulas);
        evidence = List.copyOf(evidence);
    }
}
