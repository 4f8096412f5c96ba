package dev.hunch.syntax;

import dev.hunch.common.Dialect;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Constraint;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Formula;
import dev.hunch.logic.LearnedFormula;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes Markov logic in a form that Alchemy reads too, under a comment that holds the lines of a provenance. */
public final class MlnWriter {
    private final MlnNames names;
    private final Notation notation;

    private final List<String> lines = new ArrayList<>();

    private MlnWriter(Schema schema) {
        names = new MlnNames(schema);
        notation = new Notation(names::term);

        schema.declared().stream()
                .map(TypeDeclaration::type)
                .distinct()
                .forEach(type -> Printing.requireDistinct(type, schema.constants(type), MlnNames::spelling));
        schema.declared().stream()
                .filter(type -> !type.constants().isEmpty())
                .forEach(type -> lines.add(type(
                        type.type(),
                        type.constants().stream().map(names::constant).toList())));
    }

    /** Alchemy cannot parse a list of one integer, but takes a range of one. */
    private static String type(String name, List<String> constants) {
        String only = constants.get(0);
        return Printing.type(
                name, constants.size() == 1 && only.matches(Printing.INTEGER) ? List.of(only, "...", only) : constants);
    }

    /** The formulas as they are, after the lines of any data block, which declares the predicates that have bindings. */
    public static String write(
            MarkovModel model, List<String> block, List<String> hidden, List<String> provenance, Listener listener) {
        var writer = new MlnWriter(model.schema());
        List<String> data = new ArrayList<>();
        for (Predicate predicate : model.schema().predicates()) {
            (predicate.binding().isEmpty() ? writer.lines : data).add(predicate.withBinding());
        }
        data.addAll(block);
        writer.directive(CommentLines.HIDDEN, hidden);
        if (!data.isEmpty()) {
            writer.lines.addAll(List.of("", "#data {"));
            data.forEach(line -> writer.lines.add("  " + line));
            writer.lines.add("}");
        }
        writer.lines.add("");
        model.formulas().forEach(formula -> writer.lines.add(writer.line(formula)));
        writer.names.quotedConstants().ifPresent(text -> listener.note(new Note(Note.Kind.MODEL, text)));
        return Signature.signed(provenance, writer.lines);
    }

    /** Each formula as a comment, above the lines that stand for it. The templates in {@code unseen} are for constants that the file lacks. */
    public static String write(
            Schema schema,
            MlnProgram program,
            Stream<LearnedFormula> formulas,
            List<WeightedFormula> unseen,
            List<String> provenance) {
        FociProgram block = program.data().program();
        List<TypeDeclaration> outside = schema.declared().stream()
                .filter(type -> !block.types().contains(type))
                .toList();
        var writer = new MlnWriter(new Schema(outside, schema.predicates(), schema.named()));
        writer.lines.add("//predicate declarations");
        (program.data().text().isEmpty() ? schema.predicates() : program.predicates())
                .stream()
                        .filter(p -> !p.isFunction() && !block.predicates().contains(p))
                        .forEach(p -> writer.lines.add(p.toString()));
        if (schema.predicates().stream().anyMatch(Predicate::isFunction)) {
            writer.lines.addAll(List.of("", "//function declarations"));
            schema.predicates().stream().filter(Predicate::isFunction).forEach(f -> writer.lines.add(f.toString()));
        }
        if (!program.data().text().isEmpty()) {
            writer.lines.add("");
            writer.lines.addAll(program.data().text().lines().toList());
        }
        writer.directive(CommentLines.HIDDEN, program.hidden());
        if (program.conventions().worlds() != Dialect.ALCHEMY) {
            writer.directive(
                    CommentLines.WORLDS,
                    List.of(Words.lower(program.conventions().worlds())));
            writer.directive(CommentLines.CLOSED, program.conventions().closed());
        }
        program.sizes().forEach(range -> writer.lines.add("//#sizes " + range.type() + " " + range.span()));
        program.evidence().forEach(file -> writer.lines.add("#include " + Constants.quoted(file.toString())));
        unseen.forEach(template -> writer.lines.add(MlnSyntax.UNSEEN + " " + writer.line(template)));
        program.probabilities().forEach(probability -> writer.lines.add(writer.line(probability)));
        formulas.forEach(formula -> {
            writer.lines.addAll(List.of("", "// " + writer.line(formula.source())));
            formula.lines().forEach(line -> writer.lines.add(writer.line(line)));
        });
        return Signature.signed(provenance, writer.lines);
    }

    private void directive(String start, List<String> words) {
        if (!words.isEmpty()) {
            lines.add(start + " " + String.join(", ", words));
        }
    }

    /** Alchemy reads {@code <=} as {@code <}, so a weak ordering is written as the negation of a strict one. */
    private static Formula strict(Formula.Leaf leaf) {
        return leaf.literal() instanceof Constraint test
                        && test.isOrdering()
                        && test.operator().holds(0)
                ? new Formula.Not(new Formula.Leaf(test.negate(), leaf.starred()))
                : leaf;
    }

    private String line(StatedProbability probability) {
        return (probability.posterior() ? "R(" : "P(") + notation.formula(probability.formula()) + ") = "
                + Words.number(probability.value());
    }

    private String line(WeightedFormula formula) {
        String text = notation.formula(formula.withFormula(formula.formula().rewrite(MlnWriter::strict)));
        text = formula.isUndivided() ? "[[" + text + "]]" : formula.indivisible() ? "[" + text + "]" : text;
        if (formula.kind() == WeightedFormula.Kind.HARD) {
            return text + ".";
        }
        String stop = formula.kind() == WeightedFormula.Kind.FIXED ? "." : "";
        // Before a negative constant, a bare weight would read as the start of a subtraction.
        String safe = text.startsWith("-") ? "(" + text + ")" : text;
        return formula.weight().isEmpty() ? safe : Words.number(formula.weight().getAsDouble()) + stop + "  " + safe;
    }
}
