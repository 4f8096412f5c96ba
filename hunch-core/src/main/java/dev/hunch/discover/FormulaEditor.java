package dev.hunch.discover;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Notation;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits weighted formulas. It leaves alone those that are hard or have a fixed weight, which are the expert's certainties. */
final class FormulaEditor extends Editor {
    private final MlnProgram program;
    private final FormulaWriter writer;

    FormulaEditor(Source source, MlnProgram program, Terrain terrain, Map<String, String> undeclared) {
        super(source, program, terrain, undeclared);
        this.program = program;
        writer = new FormulaWriter(terrain);
    }

    @Override
    boolean isJoint() {
        return true;
    }

    @Override
    boolean guards(Stream<String> variables, Atom head) {
        return false;
    }

    private Stream<WeightedFormula> soft() {
        return program.formulas().stream()
                .filter(formula -> formula.kind() == WeightedFormula.Kind.SOFT
                        && isOwn(formula.place())
                        && formula.listed().isEmpty())
                .filter(formula ->
                        formula.literals().count() > 1 && formula.literals().anyMatch(this::isTarget));
    }

    private boolean isTarget(Literal literal) {
        return literal instanceof Atom atom
                && atom.predicate().equals(terrain.target().name());
    }

    @Override
    List<Edit> ruleDrops() {
        return soft().map(formula -> new Edit(
                        Edit.Kind.DROP_RULE,
                        formula.text(),
                        "drop " + formula.place().start(),
                        spliced(List.of(
                                removal(weightStart(formula), formula.place().end())))))
                .toList();
    }

    /** Only a comment can come before the weight on its line. */
    private int weightStart(WeightedFormula formula) {
        int line = lineStart(formula.place().start());
        int comment = source.text().substring(line, formula.place().start()).lastIndexOf("*/");
        return comment < 0 ? line : line + comment + 2;
    }

    @Override
    List<Open> open() {
        return soft().filter(formula ->
                        formula.factor().isEmpty() && formula.perConstant().isEmpty() && !formula.indivisible())
                .flatMap(formula -> open(formula).stream())
                .toList();
    }

    /** An implication or a clause with one atom of the target is rewritten as an implication, and a conjunction as one. */
    private Optional<Open> open(WeightedFormula formula) {
        Optional<List<Literal>> clause = literals(formula.formula(), false);
        Optional<List<Literal>> parts = clause.or(() -> literals(formula.formula(), true));
        List<Literal> targets =
                parts.orElse(List.of()).stream().filter(this::isTarget).toList();
        if (targets.size() != 1) {
            return Optional.empty();
        }
        List<Literal> conditions = parts.orElseThrow().stream()
                .filter(literal -> !isTarget(literal))
                .map(literal -> clause.isPresent() ? literal.negate() : literal)
                .toList();
        Notation notation = Notation.plain();
        String head = (clause.isPresent() ? " => " : " ^ ") + notation.literal(targets.get(0));
        return Optional.of(new Open(
                formula.place(),
                (Atom) targets.get(0),
                conditions,
                conditions.stream().map(notation::literal).toList(),
                List.of(),
                texts -> String.join(" ^ ", texts) + head));
    }

    /** The literals, if the formula is their conjunction, or else if it is their disjunction. */
    private static Optional<List<Literal>> literals(Formula formula, boolean conjunction) {
        if (formula instanceof Formula.Leaf leaf) {
            return leaf.starred() ? Optional.empty() : Optional.of(List.of(leaf.literal()));
        }
        if (formula instanceof Formula.Not not) {
            return literals(not.body(), !conjunction)
                    .map(own -> own.stream().map(Literal::negate).toList());
        }
        if (!(formula instanceof Formula.Binary binary)) {
            return Optional.empty();
        }
        boolean implies = !conjunction && binary.connective() == Formula.Connective.IMPLIES;
        if (!implies && binary.connective() != (conjunction ? Formula.Connective.AND : Formula.Connective.OR)) {
            return Optional.empty();
        }
        return literals(implies ? new Formula.Not(binary.left()) : binary.left(), conjunction)
                .flatMap(left -> literals(binary.right(), conjunction).map(right -> Lists.concat(left, right)));
    }

    @Override
    List<Splice> insertion(List<String> rules, List<String> definitions) {
        String text = source.text();
        String block = program.data().text();
        List<Splice> splices = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        if (!definitions.isEmpty() && block.isEmpty()) {
            lines.addAll(RuleWriter.block("#data", definitions));
        } else if (!definitions.isEmpty()) {
            if (!text.contains(block)) {
                throw program.formulas()
                        .get(0)
                        .place()
                        .error(
                                "this model's #data block is in an included file, which suggest cannot edit",
                                "Move the block into this file.");
            }
            int close = text.lastIndexOf(block) + block.length() - 1;
            String before = text.charAt(close - 1) == '\n' ? "" : "\n";
            splices.add(new Splice(
                    close,
                    close,
                    definitions.stream().map(line -> "  " + line + "\n").collect(Collectors.joining("", before, ""))));
        }
        lines.addAll(rules);
        splices.add(new Splice(
                text.length(), text.length(), (text.endsWith("\n") ? "\n" : "\n\n") + String.join("\n", lines) + "\n"));
        return splices;
    }

    @Override
    String written(Condition condition, List<String> names) {
        return FormulaWriter.literal(condition, names);
    }

    @Override
    String variable(String type, List<String> taken) {
        return writer.variable(Phrasing.stem(type), taken);
    }
}
