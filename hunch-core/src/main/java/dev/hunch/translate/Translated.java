package dev.hunch.translate;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.data.Evidence;
import dev.hunch.directed.CheckedFoci;
import dev.hunch.directed.account.StatementAccount;
import dev.hunch.directed.train.CuttingLearner;
import dev.hunch.family.Account;
import dev.hunch.family.Family;
import dev.hunch.family.Options;
import dev.hunch.family.Variant;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Predictor;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Program;
import dev.hunch.markov.CheckedMln;
import dev.hunch.markov.clausal.Copies;
import dev.hunch.syntax.MlnWriter;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A FOCI model learned as Markov logic. */
public record Translated(Translation translation, boolean isUsual) implements Variant {
    /** The translations that a model has. Only a directed model has any, and one in another tool's language only on request. */
    public static List<Variant> variants(Program written, Listener listener) {
        if (!(written instanceof FociProgram program)) {
            return List.of();
        }
        if (program.hasNumericTarget()) {
            listener.note(new Note(
                    Note.Kind.MODEL, "the target is a number, so there is no row for noisy-or or Markov logic"));
            return List.of();
        }
        if (!Collections.disjoint(program.targets(), program.directives().auxiliaryNames())) {
            return List.of(); // a network could not learn the steps that have no label
        }
        Optional<Place> obstacle = Translation.obstacle(program);
        obstacle.ifPresent(place -> listener.note(place.note(
                Note.Kind.MODEL,
                "Markov logic cannot express an aggregate of a target, so this model has only directed rows")));
        return Arrays.stream(Translation.values())
                .<Variant>map(translation -> new Translated(
                        translation,
                        obstacle.isEmpty() && program.foreignSyntax().isEmpty()))
                .toList();
    }

    @Override
    public String name() {
        return translation.label();
    }

    @Override
    public Family.Checked apply(Family.Checked model) {
        var statements = (CheckedFoci) model;
        return network(statements, statements.model());
    }

    /** If some numbers have no cuts yet, it finds them, and translates the model that has them. */
    @Override
    public Learner<?> learner(Family.Checked model) {
        var statements = (CheckedFoci) model;
        Family.Checked uncut = apply(model); // which refuses what cannot be translated
        return statements.model().openBinnings().isEmpty()
                ? uncut.learner()
                : new CuttingLearner(
                        statements.model(), cut -> network(statements, cut).learner());
    }

    private CheckedMln network(CheckedFoci statements, FociModel cut) {
        Options options = statements.options();
        return CheckedMln.of(
                MlnProgram.EMPTY,
                Copies.declareConstants(
                        translation.apply(cut, options.unitClauses()),
                        type -> statements.data().constants(cut.schema(), type)),
                false,
                options);
    }

    @Override
    public Optional<Account> account(Family.Checked model, Predictor<?> learned) {
        var statements = (CheckedFoci) model;
        if (learned instanceof CuttingLearner.Cut<?> cut) {
            return Optional.of(account(statements, cut.model(), cut.predictor()));
        }
        return Optional.of(account(statements, statements.model(), learned));
    }

    private Account account(CheckedFoci statements, FociModel cut, Predictor<?> learned) {
        return new StatementAccount(
                cut, new ClauseNumbers(cut, network(statements, cut).formulas(learned)));
    }

    @Override
    public Optional<Source> file(Family.Checked model, List<Examples> examples) {
        var statements = (CheckedFoci) model;
        FociModel cut = statements.cut(examples).model();
        Translation.refuseObstacle(cut.program());
        Lowered lowered = cut.derivations().isEmpty() ? Lowered.of(cut) : new Lowering(cut).run();
        MarkovModel network =
                translation.standalone(lowered.model(), statements.options().unitClauses());
        return Optional.of(new Source(
                name() + ".mln", MlnWriter.write(network, lowered.block(), List.of(), List.of(), new Listener() {})));
    }

    /** A translation reads each aggregate as evidence, and so cannot sum over what it leaves unknown. Nor has it an arrow of time. */
    @Override
    public Optional<String> caveat(Family.Checked model, List<Evidence> worlds) {
        FociModel statements = ((CheckedFoci) model).model();
        if (statements
                .targetsRead()
                .map(statements.schema()::predicate)
                .anyMatch(
                        target -> statements.prelude().timeline().dates(target).isPresent())) {
            return Optional.of("lets a later example bear on an earlier one, since a clause has no direction");
        }
        return statements.aggregators().stream()
                .filter(aggregator -> worlds.stream()
                        .anyMatch(world -> !Collections.disjoint(
                                aggregator.inputs(), world.unknown().keySet())))
                .findAny()
                .map(aggregator -> "takes the unknown atoms inside an aggregator as false");
    }
}
