package dev.hunch.syntax;

import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Spells terms for Alchemy's syntax, in which variables start in lower case and constants do not. */
final class MlnNames {
    private final Set<String> taken = new HashSet<>(List.of("v", "exist", "forall"));
    private final Map<String, String> variables = new HashMap<>();
    private final Set<String> quoted = new TreeSet<>();

    MlnNames(Schema schema) {
        schema.declared().forEach(type -> taken.add(type.type()));
        schema.predicates().forEach(predicate -> {
            taken.add(Predicate.written(predicate.name()));
            taken.addAll(predicate.types());
        });
    }

    String term(Term term) {
        return term instanceof Term.Variable
                ? variables.computeIfAbsent(term.text(), this::freshVariable)
                : constant(term.text());
    }

    private String freshVariable(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replace("?", "");
        String stem = lower.matches("[a-z][a-z0-9_']*") ? lower : "x";
        return taken.add(stem) ? stem : Words.numbered(stem, 1, taken::add);
    }

    String constant(String text) {
        String written = spelling(text);
        if (!written.equals(text)) {
            quoted.add(text);
        }
        return written;
    }

    static String spelling(String constant) {
        return Constants.isQuoted(constant) || Constants.isBareInMarkovLogic(constant)
                ? constant
                : Constants.quoted(constant);
    }

    /** A warning, if a constant had to change its spelling. */
    Optional<String> quotedConstants() {
        return quoted.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Markov logic can write these constants only in quotes; for Alchemy, the data must quote them too: "
                                + String.join(", ", quoted));
    }
}
