package dev.hunch.logic;

import java.util.List;

/** Constants that a type has in every world. */
public record TypeDeclaration(String type, List<String> constants) {
    public TypeDeclaration {
        constants = List.copyOf(constants);
    }
}
