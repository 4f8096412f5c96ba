package dev.hunch.logic;

import java.util.List;

/** A model as it is written, before its names and types are checked. */
public sealed interface Program permits FociProgram, MlnProgram {
    List<TypeDeclaration> types();

    List<Predicate> predicates();
}
