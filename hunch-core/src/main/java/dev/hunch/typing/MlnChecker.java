package dev.hunch.typing;

import dev.hunch.logic.Constants;
import dev.hunch.logic.Formula;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.logic.WeightedFormula;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a Markov logic program against its declarations. */
public final class MlnChecker {
    private final Signatures signatures;
    private final List<Schema.Named> named = new ArrayList<>();
    private final MlnProgram program;
    private final Vocabulary data;
    private @Nullable Set<String> constantsInData;

    private MlnChecker(MlnProgram program, Vocabulary data) {
        signatures = new Signatures(program.types(), program.predicates(), Vocabulary.none());
        this.program = program;
        this.data = data;
    }

    public static MarkovModel check(MlnProgram program, Vocabulary data) {
        var checker = new MlnChecker(program, data);
        List<WeightedFormula> formulas =
                program.formulas().stream().map(checker::formula).toList();
        List<TypeDeclaration> types = program.types().stream()
                .map(type -> new TypeDeclaration(
                        type.type(),
                        type.constants().stream().map(checker::spelling).toList()))
                .toList();
        return new MarkovModel(new Schema(types, program.predicates(), checker.named), formulas);
    }

    private WeightedFormula formula(WeightedFormula written) {
        var terms = new TermTypes(signatures);
        written.formula().leaves().forEach(leaf -> terms.literal(leaf.literal()));
        Map<String, String> types = terms.variables();
        Formula formula = written.formula()
                .rewrite(leaf ->
                        new Formula.Leaf(leaf.literal().rewrite(term -> resolve(term, terms, types)), leaf.starred()));
        for (Schema.Named constant : terms.constants()) {
            named.add(new Schema.Named((Term.Constant) resolve(constant.constant(), terms, types), constant.type()));
        }
        formula.parts().forEach(part -> {
            if (part instanceof Formula.Quantified quantified) {
                checkBound(quantified, written);
            }
        });
        return new WeightedFormula(
                formula,
                written.kind(),
                written.weight(),
                written.indivisible(),
                written.perConstant(),
                types,
                written.place());
    }

    private Term resolve(Term term, TermTypes terms, Map<String, String> variables) {
        if (term instanceof Term.Application f) {
            return new Term.Application(f.text(), f.arguments(), terms.typeOf(f), f.place());
        }
        if (term instanceof Term.Constant) {
            return new Term.Constant(spelling(term.text()), term.place());
        }
        if (signatures.hasType(term.text())) {
            throw term.place()
                    .error(
                            "a variable cannot have the name of the type '" + term.text() + "'",
                            "Rename the variable or, if this line declares its predicate a second time, remove it.");
        }
        int dash = term.text().indexOf('-');
        if (dash > 0 && variables.containsKey(term.text().substring(0, dash))) {
            throw term.place()
                    .error(
                            "'" + term.text() + "' is one name, since a name may hold a '-'",
                            "To subtract, put spaces around the '-'. Otherwise rename the variable.");
        }
        return term;
    }

    /** A constant that Markov logic can write only in quotes is the data's bare one, if the data has only that. */
    private String spelling(String constant) {
        String bare = constant.replace("\"", "");
        boolean standsForBare = !Constants.isBareInMarkovLogic(bare) && isInData(bare) && !isInData(constant);
        return standsForBare ? bare : constant;
    }

    private boolean isInData(String constant) {
        if (constantsInData == null) {
            constantsInData = program.predicates().stream()
                    .flatMap(p -> IntStream.range(0, p.arity()).mapToObj(i -> data.constants(p.name(), i)))
                    .flatMap(Set::stream)
                    .collect(Collectors.toSet());
        }
        return constantsInData.contains(constant);
    }

    private static void checkBound(Formula.Quantified quantified, WeightedFormula written) {
        String variable = quantified.variable();
        if (written.perConstant().contains(variable)) {
            throw written.place()
                    .error("the quantified variable " + variable + " is marked '+'", "Only a free variable can be.");
        }
        if (quantified.leaves().noneMatch(leaf -> leaf.literal().variables().contains(variable))) {
            throw written.place()
                    .error(
                            "the quantified variable " + variable + " is not used",
                            "Use it after its quantifier, or remove it.");
        }
    }
}
