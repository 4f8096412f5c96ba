package dev.hunch.syntax;

import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Dates;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Similarity;
import dev.hunch.logic.Term;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes conditions and numbers, as they were read, in FOCI's syntax. Each operation is in parentheses. */
public final class FociNotation {
    private FociNotation() {}

    public static String definition(Atom head, List<? extends Literal> body) {
        return literal(head) + " :- " + literals(body) + ".";
    }

    public static String literals(List<? extends Literal> literals) {
        return literals.stream().map(FociNotation::literal).collect(Collectors.joining(", "));
    }

    public static String literal(Literal literal) {
        List<String> terms = literal.terms().stream().map(FociNotation::term).toList();
        return literal instanceof Atom atom
                ? (atom.positive() ? "" : "!") + Predicate.applied(atom.predicate(), terms, ",")
                : String.join(" " + ((Constraint) literal).operator().symbol() + " ", terms);
    }

    private static String term(Term term) {
        String text = term.text();
        if (term instanceof Term.Summary summary) {
            return summary(summary);
        }
        if (term instanceof Term.Application call) {
            return call(call);
        }
        if (term instanceof Term.Variable) {
            // The reader names the variables that stand for "_" and for the dotted form.
            return (text.startsWith("_") ? "Any" : "") + text.replace('.', '_');
        }
        boolean bare = Constants.isQuoted(text)
                || Dates.isDate(text)
                || text.matches("-?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?|-?\\.[0-9]+|[a-z][A-Za-z0-9_]*");
        return bare ? text : Constants.quoted(text);
    }

    private static String call(Term.Application call) {
        List<String> arguments = new ArrayList<>(
                call.arguments().stream().map(FociNotation::term).toList());
        if (Similarity.Measure.named(call.text()).isPresent()) {
            for (int i = 0; i < arguments.size() - 2; i++) {
                arguments.set(i, call.arguments().get(i).text());
            }
        }
        return call.text().matches("[-+*/]")
                ? "(" + String.join(" " + call.text() + " ", arguments) + ")"
                : Predicate.applied(call.text(), arguments, ",");
    }

    private static String summary(Term.Summary summary) {
        List<Literal> body = summary.body();
        int last = body.size() - 1;
        return Words.lower(summary.kind()) + "{"
                + (summary.kind() == Aggregator.Kind.SHARE
                        ? literal(body.get(last)) + " : " + literals(body.subList(0, last))
                        : summary.subject().map(own -> term(own) + " : ").orElse("") + literals(body))
                + "}";
    }
}
