package dev.hunch.typing;

import static java.util.Objects.requireNonNull;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Builtin;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.CopyTable;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.NumericTerm;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a Markov logic program against its declarations. */
public final class MlnChecker {
    private final Signatures signatures;
    private final List<Schema.Named> named = new ArrayList<>();
    private final QuotedConstants quoted;
    private final Set<String> typeNames = new HashSet<>();
    private final Map<String, Predicate> numeric = new HashMap<>();

    private MlnChecker(MlnProgram program, Vocabulary data) {
        // A formula names a numeric predicate by its keys alone.
        signatures = new Signatures(
                program.types(),
                program.predicates().stream().map(Predicate::keys).toList(),
                Vocabulary.none());
        program.predicates().stream()
                .filter(Predicate::isNumeric)
                .forEach(predicate -> numeric.put(predicate.name(), predicate));
        program.predicates()
                .forEach(predicate -> typeNames.addAll(predicate.keys().types()));
        quoted = new QuotedConstants(program, data);
    }

    public static MarkovModel check(MlnProgram program, Vocabulary data) {
        return check(program, program.formulas(), data);
    }

    /** Checks some formulas against the program's declarations. */
    public static MarkovModel check(MlnProgram program, List<WeightedFormula> written, Vocabulary data) {
        var checker = new MlnChecker(program, data);
        List<TermTypes> terms = written.stream().map(checker::types).toList();
        List<WeightedFormula> formulas = IntStream.range(0, terms.size())
                .mapToObj(i -> checker.formula(written.get(i), terms.get(i)))
                .toList();
        List<TypeDeclaration> types = program.types().stream()
                .map(type -> new TypeDeclaration(
                        type.type(),
                        type.constants().stream()
                                .map(constant -> checker.quoted.meaning(constant, type.type()))
                                .toList()))
                .toList();
        return new MarkovModel(new Schema(types, program.predicates(), checker.named), formulas);
    }

    private TermTypes types(WeightedFormula written) {
        var terms = new TermTypes(signatures);
        written.literals().forEach(this::refuseNumberAsArgument);
        written.factor().ifPresent(factor -> factor.atoms().forEach(this::requireNumeric));
        written.factor().ifPresent(factor -> factor.sizes().forEach(this::requireType));
        written.literals().forEach(terms::literal);
        Map<String, String> variables = terms.variables();
        written.literals()
                .flatMap(MlnChecker::numbers)
                .filter(Term.Variable.class::isInstance)
                .forEach(term -> quoted.holdsNumbers(requireNonNull(variables.get(term.text()))));
        return terms;
    }

    private void refuseNumberAsArgument(Literal literal) {
        if (literal instanceof Atom atom
                && numeric.get(atom.predicate()) != null
                && atom.terms().size() == numeric.get(atom.predicate()).arity()) {
            throw atom.error(
                    "a formula leaves out the number of '" + atom.predicate() + "'",
                    "Multiply by it, as in Smokes(x) * Age(x). To compare it, define a predicate in a #data block.");
        }
    }

    private void requireType(NumericTerm.Size size) {
        if (!typeNames.contains(size.type())) {
            throw size.place()
                    .error(
                            "no predicate has the type '" + size.type() + "'",
                            Spelling.suggest(size.type(), typeNames, "Name a type of a declaration."));
        }
    }

    private void requireNumeric(Atom atom) {
        if (!numeric.containsKey(atom.predicate())) {
            throw atom.error(
                    "'" + atom.predicate() + "' is not a numeric predicate, so it cannot multiply a formula",
                    Spelling.suggest(
                            atom.predicate(),
                            numeric.keySet(),
                            "Declare it with #number as its last argument, as in Age(person, #number)."));
        }
    }

    /** The terms that are ordered, or that arithmetic works on. */
    private static Stream<Term> numbers(Literal literal) {
        Stream<Term> operands = literal.terms().stream()
                .flatMap(Term::parts)
                .flatMap(term -> term instanceof Term.Application f
                                && Builtin.named(f.text())
                                        .filter(Builtin::isArithmetic)
                                        .isPresent()
                        ? f.arguments().stream()
                        : Stream.of());
        return literal instanceof Constraint test && test.isOrdering()
                ? Stream.concat(test.terms().stream(), operands)
                : operands;
    }

    private WeightedFormula formula(WeightedFormula written, TermTypes terms) {
        Map<String, String> types = terms.variables();
        WeightedFormula formula =
                written.rewrite(term -> resolve(term, terms, types)).withTypes(types);
        for (Schema.Named constant : terms.constants()) {
            named.add(new Schema.Named((Term.Constant) resolve(constant.constant(), terms, types), constant.type()));
        }
        formula.formula().parts().forEach(part -> {
            if (part instanceof Formula.Quantified quantified) {
                checkBound(quantified, written);
            }
        });
        return formula.withCopies(formula.perConstant(), formula.listed().map(table -> resolve(table, formula)));
    }

    /** The constants of listed copies are named by the model, like those of any formula. */
    private CopyTable resolve(CopyTable written, WeightedFormula formula) {
        List<String> types = formula.markedTypes();
        CopyTable table = written.rewrite(constants -> IntStream.range(0, types.size())
                .mapToObj(i -> quoted.meaning(constants.get(i), types.get(i)))
                .toList());
        IntStream.range(0, types.size())
                .forEach(i -> table.column(i)
                        .distinct()
                        .forEach(constant -> named.add(
                                new Schema.Named(new Term.Constant(constant, formula.place()), types.get(i)))));
        return table;
    }

    private Term resolve(Term term, TermTypes terms, Map<String, String> variables) {
        if (term instanceof Term.Application f) {
            return new Term.Application(f.text(), f.arguments(), terms.typeOf(f), f.place());
        }
        if (term instanceof Term.Constant) {
            return new Term.Constant(
                    quoted.meaning(term.text(), terms.slot(term).isNamed() ? terms.typeOf(term) : ""), term.place());
        }
        if (signatures.hasType(term.text())) {
            throw term.error(
                    "a variable cannot have the name of the type '" + term.text() + "'",
                    "Rename the variable or, if this line declares its predicate a second time, remove it.");
        }
        int dash = term.text().indexOf('-');
        if (dash > 0 && variables.containsKey(term.text().substring(0, dash))) {
            throw term.error(
                    "'" + term.text() + "' is one name, since a name may hold a '-'",
                    "To subtract, put spaces around the '-'. Otherwise rename the variable.");
        }
        return term;
    }

    private static void checkBound(Formula.Quantified quantified, WeightedFormula written) {
        String variable = quantified.variable();
        if (written.perConstant().contains(variable)) {
            throw written.error(
                    "the quantified variable " + variable + " is marked '+'", "Only a free variable can be.");
        }
        if (quantified.leaves().noneMatch(leaf -> leaf.literal().variables().contains(variable))) {
            throw written.error(
                    "the quantified variable " + variable + " is not used",
                    "Use it after its quantifier, or remove it.");
        }
    }
}
