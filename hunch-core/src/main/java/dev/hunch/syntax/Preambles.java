package dev.hunch.syntax;

import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.logic.TypeDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes what comes before the rules of a model that is written as text, in either language. */
public final class Preambles {
    private Preambles() {}

    /** The types, the declarations with their bindings, and the program's definitions and dates, in FOCI's syntax. */
    public static List<String> lines(List<TypeDeclaration> types, List<Predicate> declarations, Program program) {
        List<String> lines = new ArrayList<>();
        types.stream()
                .filter(type -> !type.constants().isEmpty())
                .forEach(type -> lines.add(Printing.type(type.type(), type.constants())));
        declarations.forEach(predicate -> lines.add(predicate.withBinding()));
        lines.addAll(program.definitionsAndDates());
        return lines;
    }

    /** A model's text, and after it those lines of provenance that it does not have yet. */
    public static String noting(List<String> provenance, String text) {
        String lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
        String lines = provenance.stream()
                .map(line -> Signature.PREFIX + line + lineBreak)
                .filter(line -> !text.contains(line))
                .collect(Collectors.joining());
        return lines.isEmpty() ? text : text + (text.endsWith("\n") ? "" : lineBreak) + lineBreak + lines;
    }
}
