package dev.hunch.syntax;

import dev.hunch.logic.Attribute;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Name;
import dev.hunch.logic.Slope;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Template;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a FOCI model that reads back as the same model, to the last bit of each number. */
public final class FociWriter {
    /** The grammar's numbers, and its words but for the keywords that a table does not take. */
    private static final Pattern VALUE = Pattern.compile("[-+]?([0-9]+(\\.[0-9]+)?|\\.[0-9]+)([eE][-+]?[0-9]+)?"
            + "|(?i)(?!(if|then|qinf|weight|otherwise|strength|fixed|raises|lowers|bins)$)"
            + "(?!.*\\.(?![\\p{L}\\p{Nd}_]))[\\p{L}\\p{Nd}_][^+]*");

    private FociWriter() {}

    /** The model's text with all its declarations, under a comment that holds the lines of {@code provenance}. */
    public static String write(FociModel model, List<String> provenance) {
        List<String> lines = new ArrayList<>(model.program().comments());
        for (TypeDeclaration type : model.schema().declared()) {
            Printing.requireDistinct(type.type(), type.constants(), FociWriter::value);
            lines.add(Printing.type(type.type(), type.constants()));
        }
        model.declarations().forEach(predicate -> lines.add(predicate.withBinding()));
        model.program().symmetric().forEach(name -> lines.add("symmetric " + name.text()));
        lines.addAll(DirectiveLines.write(model.program().directives()));
        for (FociProgram.Definition definition : model.program().definitions()) {
            lines.add("");
            lines.addAll(definition.comments());
            lines.add(definition.text());
        }
        if (!model.program().dated().isEmpty()) {
            lines.add("");
            model.program().dated().forEach(line -> lines.add(line.place().text()));
        }
        if (!model.missing().isEmpty()) {
            lines.add("");
            new TreeMap<>(model.missing())
                    .forEach(
                            (name, rate) -> lines.add("missing " + name + " -> " + entry(model.attribute(name), rate)));
        }
        for (Dependency dependency : model.dependencies()) {
            lines.add("");
            lines.add(dependency.outerRule().map(Name::text).orElse("CR") + " {");
            dependency.influences().forEach(influence -> statement(dependency.target(), influence, lines));
            dependency.otherwise().ifPresent(value -> lines.add("  otherwise -> " + entry(dependency.target(), value)));
            lines.add("}");
        }
        return Signature.signed(provenance, lines);
    }

    private static void statement(Attribute target, Influence influence, List<String> lines) {
        Statement statement = influence.statement();
        statement.comments().forEach(comment -> lines.add("  " + comment));
        statement.heading().forEach(line -> lines.add("  " + line));
        statement
                .weight()
                .ifPresent(weight ->
                        lines.add("    weight " + Words.number(weight.value()) + (weight.fixed() ? " fixed" : "")));
        for (Binning binning : influence.binnings()) {
            if (binning.origin() == Binning.Origin.LEARNED || binning.origin() == Binning.Origin.KEPT) {
                lines.add(binning.cuts().stream()
                        .map(cut -> Words.number(cut.doubleValue()))
                        .collect(Collectors.joining(", ", "    bins(", ")")));
            }
        }
        rows(
                target,
                influence,
                Collections.nCopies(influence.template().variables().size(), Template.ANY),
                influence.table(),
                lines);
        influence
                .slopes()
                .forEach(slope -> slope.line()
                        .ifPresent(line -> lines.add("    " + slope(target, line) + "  " + Signature.PREFIX
                                + slope.number().text())));
        for (Template.Copy copy : influence.template().copies()) {
            List<String> constants = copy.constants().stream()
                    .map(constant -> constant.equals(Template.ANY) ? Constants.quoted(constant) : value(constant))
                    .toList();
            rows(target, influence, constants, copy.table(), lines);
        }
        lines.add("");
    }

    private static void rows(
            Attribute target,
            Influence influence,
            List<String> constants,
            Map<Integer, Distribution> table,
            List<String> lines) {
        new TreeMap<>(table).forEach((row, distribution) -> {
            var line = new StringBuilder("    ");
            if (influence.influents().isEmpty()) {
                line.append(influence.rowName(constants, row)).append(' ');
            } else {
                constants.forEach(constant -> line.append(constant).append(", "));
            }
            for (int i = 0; i < influence.influents().size(); i++) {
                String name = value(influence.names(row).get(i));
                int width = influence.influents().get(i).names().stream()
                        .mapToInt(other -> value(other).length())
                        .max()
                        .orElseThrow();
                line.append(name)
                        .append(i + 1 < influence.influents().size() ? "," : "")
                        .append(" ".repeat(1 + width - name.length()));
            }
            lines.add(line + "-> " + entry(target, distribution));
        });
    }

    private static String slope(Attribute target, Slope.Line line) {
        return "slope " + byLevel(target, line.perUnit()) + " at " + Words.number(line.centre())
                + (line.missing().stream().allMatch(term -> term == 0)
                        ? ""
                        : " missing " + byLevel(target, line.missing()));
    }

    /** A keyword, and a name such as {@code U.S.}, needs quotes in a table. */
    private static String value(String constant) {
        return Constants.isQuoted(constant) || VALUE.matcher(constant).matches()
                ? constant
                : Constants.quoted(constant);
    }

    private static String entry(Attribute attribute, Distribution distribution) {
        return distribution
                        .normal()
                        .map(own -> "normal(" + Words.number(own.mean()) + ", " + Words.number(own.deviation()) + ")")
                        .orElseGet(() -> byLevel(attribute, distribution.probabilities()))
                + (distribution.fixed() ? " fixed" : "");
    }

    private static String byLevel(Attribute attribute, List<Double> numbers) {
        return attribute.isBinary()
                ? Words.number(numbers.get(1))
                : IntStream.range(0, numbers.size())
                        .mapToObj(
                                level -> value(attribute.values().get(level)) + ": " + Words.number(numbers.get(level)))
                        .collect(Collectors.joining(", ", "{", "}"));
    }
}
