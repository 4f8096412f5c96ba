package dev.hunch.discover;

import dev.hunch.discover.Findings.Found;
import dev.hunch.logic.Lists;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Locale;

/** Writes what a search found as an ordinary model, in one language. */
public abstract sealed class RuleWriter permits FormulaWriter, StatementWriter {
    final Terrain terrain;
    final Phrasing phrasing;
    final Glossary glossary;

    RuleWriter(Terrain terrain) {
        this.terrain = terrain;
        phrasing = new Phrasing(terrain);
        glossary = new Glossary(terrain);
    }

    /** A writer serves one model. */
    public static RuleWriter of(Terrain terrain, boolean directed) {
        return directed ? new StatementWriter(terrain) : new FormulaWriter(terrain);
    }

    /** The lines of the whole model. */
    public abstract List<String> model(Findings findings);

    /** The lines of one rule with no numbers, for learning to fill in. It may need more {@link #definitions}. */
    abstract List<String> unweighted(FactorProduct feature, Symmetry symmetry);

    /** Those that the rules so far need, in FOCI's syntax. */
    List<String> definitions() {
        return List.copyOf(glossary.lines());
    }

    /** The declarations, and the definitions that the rules written so far need. */
    List<String> data() {
        return Lists.concat(terrain.prelude(), definitions().isEmpty() ? List.of() : List.of(""), definitions());
    }

    /** Lines of FOCI's syntax in braces, such as the #data block of a file of formulas. */
    static List<String> block(String name, List<String> lines) {
        List<String> indented =
                lines.stream().map(line -> line.isEmpty() ? "" : "  " + line).toList();
        return Lists.concat(List.of(name + " {"), indented, List.of("}"));
    }

    /** A rule on one line, with nothing left to a definition. */
    public String text(FactorProduct feature) {
        return phrasing.text(feature);
    }

    static List<String> comment(Found rule) {
        String figures = String.format(
                Locale.ROOT,
                "// support %,d, precision %.2f, gain %.1f",
                rule.support(),
                rule.precision(),
                rule.gain());
        return rule.isLeak() ? List.of(figures, "// A likely leak: this all but equals the label.") : List.of(figures);
    }

    static List<String> comment(Symmetry symmetry) {
        return symmetry == Symmetry.NONE
                ? List.of()
                : List.of(
                        "",
                        "// The target is " + Words.lower(symmetry)
                                + ", so each rule is written for both orders of a pair.");
    }

    /** The head's variables, for a rule or for its mirror image. */
    static List<String> ordered(List<String> names, boolean mirrored) {
        return mirrored ? List.of(names.get(1), names.get(0)) : names;
    }
}
