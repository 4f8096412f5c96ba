package dev.hunch.directed;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.directed.numeric.NumericChecks;
import dev.hunch.family.Family;
import dev.hunch.family.Option;
import dev.hunch.family.Options;
import dev.hunch.family.Variant;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Vocabulary;
import dev.hunch.programs.DirectedLanguage;
import dev.hunch.syntax.FociReader;
import dev.hunch.syntax.Signature;
import dev.hunch.text.Source;
import dev.hunch.typing.FociChecker;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** FOCI statements with combining rules (Natarajan, Tadepalli, Dietterich and Fern, 2008). */
public final class DirectedFamily implements Family<FociProgram> {
    private static final long serialVersionUID = 1L;

    /** The rules with their open blocks under one outer rule. */
    private record Combined(String name, boolean isUsual, OuterRule rule) implements Variant {
        @Override
        public Checked apply(Checked model) {
            return ((CheckedFoci) model).combinedBy(rule);
        }
    }

    @Override
    public Names names() {
        return new Names("directed models", "a directed model");
    }

    @Override
    public String extension() {
        return ".foci";
    }

    @Override
    public boolean claims(String name) {
        return name.endsWith(extension()) || DirectedLanguage.of(name).isPresent();
    }

    @Override
    public boolean recognises(Source source) {
        return FociReader.hasStatement(source);
    }

    @Override
    public Set<Option> options() {
        return EnumSet.of(Option.SQUARED_LOSS, Option.DIRICHLET_PRIOR, Option.OUTER_RULE);
    }

    /** Slopes and templates have a Gaussian prior. */
    @Override
    public Set<Option> options(FociProgram program) {
        Set<Option> options = options();
        if (!program.hasNumericTarget() && program.statements().stream().anyMatch(Statement::hasTerms)) {
            options.add(Option.WEIGHT_PRIOR);
        }
        return options;
    }

    @Override
    public FociProgram parse(Source source, Listener listener) {
        Signature.cutShort(source).ifPresent(listener::note);
        // What is learned from another language is FOCI, under whatever name it is saved.
        FociProgram program = FociReader.read(DirectedLanguage.of(source.name())
                .filter(language -> !FociReader.hasStatement(source))
                .map(language -> language.toFoci(source))
                .orElse(source));
        CombiningRules.check(program);
        NumericChecks.check(program);
        return program;
    }

    @Override
    public CheckedFoci check(FociProgram program, Vocabulary data, Options options, Listener listener) {
        FociModel model = FociChecker.check(program, data, listener);
        if (program.hasNumericTarget() && program.hasRules()) {
            NumericChecks.check(model);
        }
        return new CheckedFoci(model, Optional.empty(), options, data);
    }

    @Override
    public List<Variant> variants(FociProgram program, Options options, Listener listener) {
        List<OuterRule> rules = CombiningRules.choices(program, options.combine());
        if (options.combine()
                .filter(asked -> !asked.equals(rules.get(0).name()))
                .isPresent()) {
            listener.note(new Note(
                    Note.Kind.SETTINGS,
                    program.place().source().name()
                            + " names its own outer rule, so its directed row is "
                            + rules.get(0).name()));
        }
        boolean mixed = !CombiningRules.isOpen(program)
                && program.blocks().stream()
                                .map(block ->
                                        block.outerRule().orElseThrow().text().toLowerCase(Locale.ROOT))
                                .distinct()
                                .count()
                        > 1;
        return rules.stream()
                .<Variant>map(rule ->
                        new Combined(mixed ? "directed" : rule.name(), CombiningRules.isUsual(rule, rules), rule))
                .toList();
    }
}
