package dev.hunch.programs;

import dev.hunch.common.InputException;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Term;
import dev.hunch.programs.PrologTerm.Kind;
import dev.hunch.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns terms into atoms and comparisons with no function in them, and refuses the rest of Prolog by name. */
final class PrologAtoms {
    private static final Pattern BUILT_IN = Pattern.compile(
            "(call|call_nc|try_call|subquery\\w*|write|writeln|writenl|debugprint|findall|forall|all_or_none|numbervars)/[1-9]\\d*|nl/0"
                    + "|(var|nonvar|atom|atomic|number|integer|float|compound|callable|ground|is_list|once|consult)/1"
                    + "|(length|sort|succ|atom_number|clause|subsumes_term)/2|(all|arg|functor|compare|between|plus|clause)/3");

    private static final Map<String, Constraint.Operator> OF_TERMS = Map.of(
            "=", Constraint.Operator.EQUAL,
            "==", Constraint.Operator.EQUAL,
            "\\=", Constraint.Operator.UNEQUAL,
            "\\==", Constraint.Operator.UNEQUAL);

    private static final Map<String, Constraint.Operator> OF_NUMBERS = Map.of(
            "=:=", Constraint.Operator.EQUAL,
            "=\\=", Constraint.Operator.UNEQUAL,
            "<", Constraint.Operator.LESS,
            "=<", Constraint.Operator.AT_MOST,
            ">", Constraint.Operator.GREATER,
            ">=", Constraint.Operator.AT_LEAST);

    private final FociText text;

    /** The first spelling of each constant. */
    private final Map<String, PrologTerm> spellings = new HashMap<>();

    PrologAtoms(FociText text) {
        this.text = text;
    }

    /** Also declares its predicate. */
    Atom atom(PrologTerm term) {
        refuseOperator(term);
        if (term.kind() != Kind.NAME) {
            throw term.error(
                    "a " + (term.kind() == Kind.QUOTED ? "quoted name" : Words.lower(term.kind()))
                            + " is not read as a predicate",
                    "Write an atom, as in above(P,R).");
        }
        if (BUILT_IN.matcher(term.name() + "/" + term.arguments().size()).matches()) {
            throw builtIn(term, term.name() + "/" + term.arguments().size());
        }
        var atom = new Atom(
                term.name(), term.arguments().stream().map(this::argument).toList(), true, term.place());
        text.declare(atom);
        return atom;
    }

    private static void refuseOperator(PrologTerm term) {
        if (term.is(":", 2)) {
            throw term.error("a scope, as in scope:atom, is not read", "Make the scope an argument.");
        }
        if (term.is("is", 2)
                || (term.kind() == Kind.NAME && !Character.isLetter(term.name().codePointAt(0)))) {
            throw builtIn(term, term.name());
        }
    }

    private static InputException builtIn(PrologTerm term, String name) {
        return term.error(
                "the built-in '" + name + "' is not read",
                "Of Prolog's built-ins, only negation, true, fail and comparisons are. List its results as facts.");
    }

    Term argument(PrologTerm term) {
        if (term.kind() == Kind.LIST || !term.arguments().isEmpty()) {
            throw term.error(
                    (term.kind() == Kind.LIST ? "a list" : "a compound term") + " is not read",
                    "An argument must be a constant or a variable. Give the inner term a name, and facts of its own.");
        }
        if (term.kind() == Kind.VARIABLE) {
            return new Term.Variable(term.name(), term.place());
        }
        PrologTerm first = spellings.computeIfAbsent(term.name(), name -> term);
        if (first.kind() != term.kind()) {
            throw term.error(
                    "this constant is spelt " + first.place().text() + " on line "
                            + first.place().line() + ", and Hunch cannot tell the two apart",
                    "Spell it in one way, or rename one of the two.");
        }
        return new Term.Constant(Constants.of(term.name()), term.place());
    }

    /** Empty unless the term is a comparison. Its place is the whole term's. */
    Optional<Constraint> comparison(PrologTerm term) {
        if (term.arguments().size() != 2 || term.kind() != Kind.NAME) {
            return Optional.empty();
        }
        if (OF_TERMS.containsKey(term.name())) {
            var test = new Constraint(
                    argument(term.argument(0)), OF_TERMS.get(term.name()), argument(term.argument(1)), term.place());
            text.addObjects(test);
            return Optional.of(test);
        }
        // Objects are text, and only arithmetic reads them as numbers, so the left side gains a term.
        return Optional.ofNullable(OF_NUMBERS.get(term.name()))
                .map(operator -> new Constraint(
                        sum("+", number(term.argument(0)), term), operator, number(term.argument(1)), term.place()));
    }

    private Term number(PrologTerm term) {
        if (term.kind() == Kind.NUMBER || term.kind() == Kind.VARIABLE) {
            return argument(term);
        }
        if (term.is("-", 1)) {
            return sum("-", number(term.argument(0)), term);
        }
        if (!term.name().matches("[-+*/]") || !term.is(term.name(), 2)) {
            throw term.error(
                    "the arithmetic '" + term.name() + "' is not read",
                    "A comparison takes numbers and variables, with + - * /.");
        }
        return new Term.Application(
                term.name(), term.arguments().stream().map(this::number).toList(), "", term.place());
    }

    /** Zero plus or minus a number. */
    private static Term sum(String sign, Term number, PrologTerm written) {
        return new Term.Application(
                sign, List.of(new Term.Constant("0", written.place()), number), "", written.place());
    }
}
