package dev.hunch.typing;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Comparison;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import java.util.ArrayList;
import java.util.List;

/** Resolves the names in FOCI conditions, influents and a resultant, where a condition may be a type's name. */
final class StatementTypes {
    private final Atom resultant;
    private final Signatures signatures;
    private final TermTypes terms;

    /** The conditions, less the type names, which restrict nothing. */
    private final List<Literal> conditions = new ArrayList<>();

    /** Conditions such as {@code course(C)}, whose name neither the declarations nor the data know. */
    private final List<Atom> possibleTypeNames = new ArrayList<>();

    StatementTypes(List<Literal> written, List<Atom> influents, Atom resultant, Signatures signatures) {
        this.resultant = resultant;
        this.signatures = signatures;
        terms = new TermTypes(signatures);
        written.forEach(this::condition);
        influents.forEach(this::literal);
        literal(resultant);
    }

    private void condition(Literal condition) {
        if (condition instanceof Atom atom && atom.positive() && atom.terms().size() == 1) {
            if (signatures.isType(atom.predicate())) {
                terms.require(atom.terms().get(0), signatures.type(atom.predicate()), "'" + atom.predicate() + "'");
                return;
            }
            if (!signatures.isPredicate(atom.predicate())) {
                possibleTypeNames.add(atom);
                return;
            }
        }
        literal(condition);
        conditions.add(condition);
    }

    private void literal(Literal literal) {
        if (literal instanceof Atom atom && signatures.isType(atom.predicate())) {
            throw atom.place()
                    .error(
                            "'" + atom.predicate() + "' is a type, not a predicate",
                            "A type's name can only be a condition with one argument and no '!', as in "
                                    + atom.predicate() + "(X).");
        }
        if (literal instanceof Comparison && literal.variables().isEmpty()) {
            throw literal.place()
                    .error("both sides of the comparison are constants", "A variable starts with a capital letter.");
        }
        terms.literal(literal);
    }

    /**
     * Takes each unknown condition as the name of a type that has none yet; any other is a misspelt predicate.
     *
     * @return the names so taken
     */
    List<String> adoptTypeNames() {
        for (Atom atom : possibleTypeNames) {
            TypeSlot slot = terms.slot(atom.terms().get(0));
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
        return new Query(resultant, conditions, terms.variables());
    }

    List<Schema.Named> constants() {
        return terms.constants();
    }
}
