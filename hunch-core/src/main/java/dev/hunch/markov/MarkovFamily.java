package dev.hunch.markov;

import dev.hunch.common.Dialect;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.family.Family;
import dev.hunch.family.Option;
import dev.hunch.family.Options;
import dev.hunch.family.Variant;
import dev.hunch.logic.DataBlock;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.Vocabulary;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.clausal.Copies;
import dev.hunch.markov.clausal.Redundancy;
import dev.hunch.markov.clausal.Unseen;
import dev.hunch.syntax.Dialects;
import dev.hunch.text.Source;
import dev.hunch.typing.DataChecker;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Markov logic (Richardson and Domingos, 2006). */
public final class MarkovFamily implements Family<MlnProgram> {
    private static final long serialVersionUID = 1L;

    @Override
    public Names names() {
        return new Names("Markov logic", "Markov logic");
    }

    @Override
    public String extension() {
        return ".mln";
    }

    /** The language has no word of its own, so it takes what no other family does. */
    @Override
    public boolean recognises(Source source) {
        return true;
    }

    @Override
    public Set<Option> options() {
        return EnumSet.of(
                Option.PSEUDO_LIKELIHOOD,
                Option.WEIGHT_OPTIMIZER,
                Option.MAP_COUNTS,
                Option.WEIGHT_PRIOR,
                Option.STRETCH,
                Option.NO_UNIT_CLAUSES,
                Option.SCALE,
                Option.CLAUSAL_METHOD);
    }

    @Override
    public MlnProgram parse(Source source, Listener listener) {
        return Dialects.read(source, Optional.empty(), listener);
    }

    @Override
    public MlnProgram parse(Source source, Dialect dialect, Listener listener) {
        return Dialects.read(source, Optional.of(dialect), listener);
    }

    @Override
    public List<Note> remarks(MlnProgram program) {
        return OtherMeanings.of(program);
    }

    @Override
    public List<Variant> variants(MlnProgram program, Options options, Listener listener) {
        return ScaleVariant.all(options.scaling());
    }

    @Override
    public CheckedMln check(MlnProgram program, Vocabulary data, Options options, Listener listener) {
        var checker = new DataChecker(program, data);
        // The formulas of stated probabilities are checked with the rest, so that their constants join the types.
        int count = program.formulas().size();
        MarkovModel all = checker.check(Lists.concat(
                program.formulas(),
                program.probabilities().stream().map(StatedProbability::formula).toList()));
        MlnProgram checked =
                stating(program, all.formulas().subList(count, all.formulas().size()));
        var written = new MarkovModel(all.schema(), all.formulas().subList(0, count));
        if (program.conventions().syntax().equals(Optional.of(Dialect.LOMRF))) {
            written.formulas().forEach(Redundancy::refuse);
        }
        Function<String, Set<String>> constants = type -> data.constants(written.schema(), type);
        MarkovModel model = program.unseen().isEmpty()
                ? written
                : Unseen.addTo(written, checker.check(program.unseen()), constants, listener);
        Prelude prelude = checker.prelude();
        MarkovModel complete = Copies.unique(
                Copies.declareConstants(checker.complete(model), constants),
                program.conventions().unique());
        return CheckedMln.of(checked, complete, options.unitClauses(), options).with(prelude);
    }

    /** The program with the checked formulas of its stated probabilities. */
    private static MlnProgram stating(MlnProgram program, List<WeightedFormula> checked) {
        List<StatedProbability> stated = new ArrayList<>();
        for (StatedProbability written : program.probabilities()) {
            WeightedFormula formula = checked.get(stated.size());
            // Checking adds the conditions that keep a formula to what its example may see, which would change its
            // mean.
            if (formula.literals().count() != written.formula().literals().count()) {
                throw written.error(
                        "a stated probability cannot read facts that have dates", "State it of the target alone.");
            }
            stated.add(written.of(formula));
        }
        return program.stating(stated);
    }

    @Override
    public Optional<MlnProgram> predicting(MlnProgram program, Set<String> targets) {
        DataBlock block = program.data();
        return Optional.of(program)
                .filter(DataChecker::needsTargets)
                .map(own -> own.with(own.predicates(), new DataBlock(block.program(), block.text(), targets)));
    }
}
