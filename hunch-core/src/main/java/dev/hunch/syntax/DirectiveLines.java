package dev.hunch.syntax;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Name;
import dev.hunch.syntax.grammar.FociParser;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the lines of FOCI that start with {@code #}. */
final class DirectiveLines {
    private DirectiveLines() {}

    static Directives read(List<FociParser.DirectiveContext> lines, Places places) {
        var atoms = new ConditionReader(places);
        List<Name> auxiliary = new ArrayList<>();
        List<Atom> facts = new ArrayList<>();
        List<Atom> queries = new ArrayList<>();
        for (FociParser.DirectiveContext line : lines) {
            if (line.AUXILIARY() != null) {
                auxiliary.add(places.name(line.name()));
            } else if (line.QUERY() != null) {
                queries.add(atoms.atom(line.atom()));
            } else if (line.FACT() != null) {
                Atom fact = atoms.atom(line.literal().atom());
                if (!fact.variables().isEmpty()) {
                    throw fact.error(
                            "a fact cannot have a variable", "Put a constant with a capital in double quotes.");
                }
                facts.add(line.literal().NOT() == null ? fact : fact.negate());
            }
        }
        return new Directives(lines.stream().anyMatch(line -> line.ACYCLIC() != null), auxiliary, facts, queries);
    }

    static List<String> write(Directives directives) {
        List<String> lines = new ArrayList<>(directives.acyclic() ? List.of("#acyclic") : List.of());
        directives.auxiliary().forEach(name -> lines.add("#auxiliary " + name.text()));
        directives.facts().forEach(fact -> lines.add("#fact " + FociNotation.literal(fact)));
        directives.queries().forEach(query -> lines.add("#query " + FociNotation.literal(query)));
        return lines;
    }
}
