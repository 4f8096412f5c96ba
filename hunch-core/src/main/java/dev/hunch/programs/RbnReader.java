package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Term;
import dev.hunch.programs.RbnFormula.Combination;
import dev.hunch.programs.RbnFormula.Function;
import dev.hunch.source.RdefFile;
import dev.hunch.syntax.Places;
import dev.hunch.syntax.grammar.RbnLexer;
import dev.hunch.syntax.grammar.RbnParser;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Reads the text of a relational Bayesian network. It expands macros, and gives each variable of a definition a name of its own. */
final class RbnReader {
    private static final String FORM =
            "A definition reads: damp([room]r) = COMBINE leaks(p) WITH n-or FORALL p WHERE above(p,r);";
    private static final int MAX_FORMULAS = 10_000;

    /** The types are atoms of the head's variables. */
    record Definition(Atom head, List<Literal> types, RbnFormula formula, Place place) {}

    private final Places places;
    private final FociText text;
    private final Map<String, RbnParser.DefinitionContext> definitions = new LinkedHashMap<>();
    private final Set<String> expanding = new HashSet<>();
    private final Set<String> variableNames = new HashSet<>();
    private int formulas;

    private RbnReader(Places places, FociText text) {
        this.places = places;
        this.text = text;
    }

    /** Declares the relations as it meets them. */
    static List<Definition> read(Source source, FociText text) {
        var reader = new RbnReader(new Places(source), text);
        reader.parse(source).forEach(reader::add);
        List<Definition> relations = reader.definitions.values().stream()
                .filter(node -> node.MACRO() == null)
                .map(reader::definition)
                .toList();
        if (relations.isEmpty()) {
            throw reader.places.start().error("the network defines no relation", FORM);
        }
        return relations;
    }

    private List<RbnParser.DefinitionContext> parse(Source source) {
        var tokens = new CommonTokenStream(new RbnLexer(CharStreams.fromString(source.text())));
        tokens.fill();
        for (Token token : tokens.getTokens()) {
            if (token.getType() == RbnLexer.UNREAD) {
                throw places.of(token)
                        .error(
                                token.getText() + " is not read",
                                "Hunch reads formulas for relations that are true or false.");
            }
        }
        return FirstSyntaxError.stops(new RbnParser(tokens), places, FORM)
                .network()
                .definition();
    }

    private void add(RbnParser.DefinitionContext node) {
        String name = (node.MACRO() == null ? "" : "@") + node.NAME().getText();
        if (definitions.put(name, node) != null) {
            throw place(node.NAME()).error("'" + name + "' is defined twice", "Keep one of the two.");
        }
    }

    private Definition definition(RbnParser.DefinitionContext node) {
        variableNames.clear();
        formulas = 0;
        Map<String, Term> scope = new HashMap<>();
        List<Term> variables = bind(
                node.parameter().stream().map(parameter -> parameter.variable).toList(), scope);
        List<Literal> types = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            Token type = node.parameter(i).type;
            boolean any = type == null || type.getText().equals(RdefFile.DOMAIN);
            types.add(any ? text.object(variables.get(i)) : atom(type, List.of(variables.get(i))));
        }
        return new Definition(
                atom(node.NAME().getSymbol(), variables), types, formula(node.formula(), scope), places.of(node));
    }

    /** Adds new variables to a scope. */
    private List<Term> bind(List<Token> names, Map<String, Term> scope) {
        List<Term> variables = new ArrayList<>();
        for (Token name : names) {
            if (names.stream()
                            .filter(other -> other.getText().equals(name.getText()))
                            .count()
                    > 1) {
                throw places.of(name)
                        .error("the variable " + name.getText() + " is listed twice", "Give each a name of its own.");
            }
            String stem =
                    name.getText().matches("[a-zA-Z]\\w*") ? name.getText().toUpperCase(Locale.ROOT) : "X";
            String unique = variableNames.add(stem) ? stem : Words.numbered(stem, 2, variableNames::add);
            variables.add(new Term.Variable(unique, places.of(name)));
            scope.put(name.getText(), variables.get(variables.size() - 1));
        }
        return variables;
    }

    private Atom atom(Token name, List<Term> terms) {
        var atom = new Atom(name.getText(), terms, true, places.of(name));
        text.declare(atom);
        return atom;
    }

    private List<Term> terms(List<TerminalNode> names, Map<String, Term> scope) {
        return names.stream()
                .map(name -> Optional.ofNullable(scope.get(name.getText()))
                        .orElseThrow(() -> place(name)
                                .error(
                                        "the variable " + name.getText() + " is unbound",
                                        "Every argument is a variable of the head, or follows a FORALL.")))
                .toList();
    }

    private RbnFormula formula(RbnParser.FormulaContext node, Map<String, Term> scope) {
        if (++formulas > MAX_FORMULAS) {
            throw places.of(node)
                    .error(
                            "with its macros, a definition can have " + Words.count(MAX_FORMULAS, "formula"),
                            "Give some of them a relation.");
        }
        if (node instanceof RbnParser.MixtureContext own) {
            List<RbnFormula> parts = formulas(own.formula(), scope);
            return RbnFormula.mixture(parts.get(0), parts.get(1), parts.get(2));
        } else if (node instanceof RbnParser.CombinationContext own) {
            return combination(own, new HashMap<>(scope));
        } else if (node instanceof RbnParser.OperationContext own) {
            return operation(own.operators, formulas(own.formula(), scope));
        } else if (node instanceof RbnParser.NegationContext own) {
            return RbnFormula.complement(formula(own.formula(), scope));
        } else if (node instanceof RbnParser.CallContext own) {
            return call(own, terms(own.variables().NAME(), scope));
        }
        return simple(node, scope);
    }

    private RbnFormula simple(RbnParser.FormulaContext node, Map<String, Term> scope) {
        if (node instanceof RbnParser.RelationContext own) {
            return new RbnFormula.Test(
                    atom(own.getStart(), terms(own.atom().variables().NAME(), scope)));
        } else if (node instanceof RbnParser.EqualityContext own) {
            List<Term> sides = terms(own.NAME(), scope);
            return sides.get(0).equals(sides.get(1))
                    ? RbnFormula.of(true)
                    : new RbnFormula.Test(
                            new Constraint(sides.get(0), Constraint.Operator.EQUAL, sides.get(1), places.of(node)));
        } else if (node instanceof RbnParser.ConstantContext own) {
            return own.NUMBER() == null
                    ? RbnFormula.of(own.TRUE() != null)
                    : new RbnFormula.Constant(Double.parseDouble(own.getText()));
        } else if (node instanceof RbnParser.UnknownContext) {
            return new RbnFormula.Parameter(places.of(node));
        }
        throw places.of(node)
                .error("a categorical relation is not read", "Give each value a relation that is true or false.");
    }

    private List<RbnFormula> formulas(List<RbnParser.FormulaContext> nodes, Map<String, Term> scope) {
        return nodes.stream().map(node -> formula(node, scope)).toList();
    }

    private RbnFormula operation(List<Token> operators, List<RbnFormula> operands) {
        RbnFormula result = operands.get(0);
        for (int i = 0; i < operators.size(); i++) {
            String operator = operators.get(i).getText();
            if (!operator.replace('-', '+').equals(operators.get(0).getText().replace('-', '+'))) {
                throw places.of(operators.get(i))
                        .error("two kinds of operator share these parentheses", "Give each kind its own.");
            }
            RbnFormula next = operands.get(i + 1);
            result = switch (operator) {
                case "|" -> RbnFormula.mixture(result, RbnFormula.of(true), next);
                case "+" -> RbnFormula.sum(result, next);
                case "-" -> RbnFormula.sum(result, RbnFormula.product(next, new RbnFormula.Constant(-1)));
                default -> RbnFormula.product(result, next);
            };
        }
        return result;
    }

    private RbnFormula call(RbnParser.CallContext node, List<Term> arguments) {
        String name = "@" + node.NAME().getText();
        RbnParser.DefinitionContext macro = definitions.get(name);
        if (macro == null || macro.parameter().size() != arguments.size()) {
            throw places.of(node)
                    .error(
                            "there is no macro " + name + " with " + Words.count(arguments.size(), "argument"),
                            Spelling.suggest(
                                    name,
                                    macro == null ? definitions.keySet() : Set.of(),
                                    "Define it, or mend the call."));
        }
        if (!expanding.add(name)) {
            throw places.of(node).error("the macro " + name + " calls itself", "Make it a relation.");
        }
        Map<String, Term> scope = new HashMap<>();
        IntStream.range(0, arguments.size())
                .forEach(i -> scope.put(macro.parameter(i).variable.getText(), arguments.get(i)));
        RbnFormula expanded = formula(macro.formula(), scope);
        expanding.remove(name);
        return expanded;
    }

    private RbnFormula combination(RbnParser.CombinationContext node, Map<String, Term> scope) {
        List<Term> variables = node.variables() == null
                ? List.of()
                : bind(
                        node.variables().NAME().stream()
                                .map(TerminalNode::getSymbol)
                                .toList(),
                        scope);
        List<RbnFormula> parts = formulas(node.formulas().formula(), scope);
        RbnFormula where = node.where == null ? RbnFormula.of(true) : formula(node.where, scope);
        boolean once = variables.isEmpty() && where.is(1);
        Place place = places.of(node.function);
        return switch (place.text()) {
            case "n-or" -> new Combination(Function.NOISY_OR, parts, variables, where, place);
            case "mean" -> new Combination(Function.MEAN, parts, variables, where, place);
            case "l-reg" -> new Combination(Function.LOGISTIC, parts, variables, where, place);
            case "sum" ->
                once
                        ? parts.stream().reduce(RbnFormula.of(false), RbnFormula::sum)
                        : new Combination(Function.SUM, parts, variables, where, place);
            // Π f = 1 − noisy-or(1 − f)
            case "prod" ->
                once
                        ? parts.stream().reduce(RbnFormula.of(true), RbnFormula::product)
                        : RbnFormula.complement(new Combination(
                                Function.NOISY_OR,
                                parts.stream().map(RbnFormula::complement).toList(),
                                variables,
                                where,
                                place));
            default ->
                throw place.error(
                        "the combination function " + place.text() + " is not read",
                        "Hunch reads n-or, mean, l-reg and prod, and sum inside l-reg.");
        };
    }

    private Place place(TerminalNode node) {
        return places.of(node.getSymbol());
    }
}
