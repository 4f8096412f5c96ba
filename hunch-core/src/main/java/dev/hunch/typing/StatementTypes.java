package dev.hunch.typing;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Comparison;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Term;
import dev.hunch.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Resolves the names in one statement, and gives each of its terms a type. */
final class StatementTypes {
    private final Statement statement;
    private final Signatures signatures;
    private final Map<String, TypeSlot> variables = new HashMap<>();
    private final Map<Term, TypeSlot> terms = new LinkedHashMap<>();

    /** The conditions, less the type names, which restrict nothing. */
    private final List<Literal> conditions = new ArrayList<>();

    /** Conditions such as {@code course(C)}, whose name neither the declarations nor the data know. */
    private final List<Atom> possibleTypeNames = new ArrayList<>();

    StatementTypes(Statement statement, Signatures signatures) {
        this.statement = statement;
        this.signatures = signatures;
        statement.conditions().forEach(this::condition);
        statement.influents().forEach(this::atom);
        atom(statement.resultant());
    }

    private void condition(Literal condition) {
        if (condition instanceof Comparison comparison) {
            comparison(comparison);
            conditions.add(comparison);
            return;
        }
        Atom atom = (Atom) condition;
        boolean likeTypeName = atom.positive() && atom.terms().size() == 1;
        if (likeTypeName && signatures.isType(atom.predicate())) {
            require(atom.terms().get(0), signatures.type(atom.predicate()), "'" + atom.predicate() + "'");
        } else if (likeTypeName && !signatures.isPredicate(atom.predicate())) {
            possibleTypeNames.add(atom);
        } else {
            atom(atom);
            conditions.add(atom);
        }
    }

    private void atom(Atom atom) {
        if (signatures.isType(atom.predicate())) {
            throw atom.place()
                    .error(
                            "'" + atom.predicate() + "' is a type, not a predicate",
                            "A type's name can only be a condition with one argument and no '!', as in "
                                    + atom.predicate() + "(X).");
        }
        if (!signatures.isPredicate(atom.predicate())) {
            throw signatures.unknown(atom);
        }
        List<TypeSlot> arguments = signatures.arguments(atom);
        for (int i = 0; i < arguments.size(); i++) {
            require(atom.terms().get(i), arguments.get(i), "argument " + (i + 1) + " of '" + atom.predicate() + "'");
        }
    }

    private void comparison(Comparison comparison) {
        if (comparison.variables().isEmpty()) {
            throw comparison
                    .place()
                    .error("both sides of the comparison are constants", "A variable starts with a capital letter.");
        }
        for (Term side : comparison.terms()) {
            if (comparison.isOrdering() && side instanceof Term.Constant && !Constants.isNumber(side.text())) {
                throw side.place().error("only numbers can be ordered", "Compare other constants with '=' or '!='.");
            }
        }
        require(comparison.right(), slot(comparison.left()), comparison.left().text());
    }

    private TypeSlot slot(Term term) {
        return terms.computeIfAbsent(
                term,
                t -> t instanceof Term.Variable
                        ? variables.computeIfAbsent(t.text(), name -> new TypeSlot(null))
                        : new TypeSlot(null));
    }

    private void require(Term term, TypeSlot wanted, String wanter) {
        TypeSlot actual = slot(term);
        if (!actual.unify(wanted)) {
            throw term.place()
                    .error(
                            "type clash: " + term.text() + " is of the type " + actual.name() + ", but " + wanter
                                    + " is of the type " + wanted.name(),
                            Spelling.nearest(actual.name(), List.of(wanted.name()))
                                            .isPresent()
                                    ? "One of the two types may be misspelt in the declarations."
                                    : "Check the order of the arguments, or use another variable here.");
        }
    }

    /**
     * Takes each unknown condition as the name of a type that has none yet; any other is a misspelt predicate.
     *
     * @return the names so taken
     */
    List<String> adoptTypeNames() {
        for (Atom atom : possibleTypeNames) {
            TypeSlot slot = slot(atom.terms().get(0));
            if (signatures.looksMisspelt(atom.predicate()) || !slot.unify(signatures.type(atom.predicate()))) {
                throw signatures.unknown(atom);
            }
        }
        return possibleTypeNames.stream().map(Atom::predicate).toList();
    }

    /** The query that counts the statement's instances, once every type has its name. */
    Query instances() {
        for (Atom atom : possibleTypeNames) {
            if (!signatures.isTypeOfAnArgument(signatures.type(atom.predicate()))) {
                throw signatures.unknown(atom);
            }
        }
        Map<String, String> types = new HashMap<>();
        terms.forEach((term, slot) -> {
            if (term instanceof Term.Variable) {
                if (!slot.isNamed()) {
                    String advice =
                            "Use it in an atom, or give its type in a condition such as person(" + term.text() + ").";
                    throw term.place()
                            .error(
                                    "nothing says what type " + term.text() + " has",
                                    Spelling.suggest(term.text(), variables.keySet(), advice));
                }
                types.put(term.text(), slot.name());
            }
        });
        return new Query(statement.resultant(), conditions, types);
    }

    List<Schema.Named> constants() {
        List<Schema.Named> named = new ArrayList<>();
        terms.forEach((term, slot) -> {
            if (term instanceof Term.Constant constant) {
                named.add(new Schema.Named(constant, slot.name()));
            }
        });
        return named;
    }
}
