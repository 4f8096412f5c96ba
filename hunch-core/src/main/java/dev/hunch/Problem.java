package dev.hunch;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.DataNotes;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.data.Relation;
import dev.hunch.data.TypedWorld;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Examples;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.text.Spelling;
import dev.hunch.typing.FociChecker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A model that has been checked against the worlds that it is to be used on. */
record Problem(FociModel model, List<World> worlds, Listener listener) {

    static Problem of(Model model, List<World> worlds, Listener listener) {
        if (worlds.isEmpty()) {
            throw new UsageException("at least one world is needed");
        }
        FociModel checked = check(model, worlds, listener);
        DataNotes.report(checked.schema(), checked.target().predicate(), vocabulary(worlds), listener);
        return new Problem(checked, worlds, listener);
    }

    static FociModel check(Model model, List<World> worlds, Listener listener) {
        return FociChecker.check(model.program(), vocabulary(worlds), listener);
    }

    private static Vocabulary vocabulary(List<World> worlds) {
        return Facts.vocabulary(worlds.stream().map(World::facts).toList());
    }

    /** The examples of each world, among this model's own candidates. */
    List<Examples> examples(Settings settings) {
        Target target = model.target();
        List<Examples> examples = new ArrayList<>();
        for (World world : worlds) {
            TypedWorld typed = TypedWorld.of(world.facts(), model.schema(), target.predicate(), listener);
            examples.add(new CandidateSet(typed, model.schema(), target, listener).examples(settings));
        }
        requireLabels(target.predicate());
        for (Examples world : examples) {
            if (world.labels().positives() == 0) {
                listener.note(world.world().name() + ": no example of '"
                        + target.predicate().name() + "' is true");
            }
        }
        return examples;
    }

    /** Unlisted candidates are false, so data that never mentions the target would teach that it is never true. */
    private void requireLabels(Predicate target) {
        var listed = vocabulary(worlds).predicates();
        if (!listed.contains(target.name())) {
            throw target.place()
                    .error(
                            "the data has no examples to learn from: it never mentions the target '" + target.name()
                                    + "'",
                            Spelling.suggest(target.name(), listed, "List the target's true atoms in the data."));
        }
    }

    /** Another model's examples, under this model's types. A constant that only they have joins its type. */
    List<Examples> adopt(List<Examples> others) {
        Predicate target = model.target().predicate();
        Predicate theirs = others.get(0).target();
        if (!target.name().equals(theirs.name()) || target.arity() != theirs.arity()) {
            throw target.place()
                    .error(
                            "this model predicts " + target + ", but the first predicts " + theirs,
                            "Compare models that have the same target.");
        }
        return IntStream.range(0, worlds.size())
                .mapToObj(w -> adopt(others.get(w), worlds.get(w), target))
                .toList();
    }

    private Examples adopt(Examples other, World world, Predicate target) {
        Relation atoms = other.atoms();
        List<TypeDeclaration> declared = new ArrayList<>(model.schema().declared());
        List<Domain> theirs =
                other.target().types().stream().map(other.world()::domain).toList();
        for (int i = 0; i < target.arity(); i++) {
            Relation used = atoms.project(new int[] {i}).relation();
            Domain domain = theirs.get(i);
            declared.add(new TypeDeclaration(
                    target.types().get(i),
                    IntStream.range(0, used.size())
                            .mapToObj(row -> domain.name(used.get(row, 0)))
                            .toList()));
        }
        var schema =
                new Schema(declared, model.schema().predicates(), model.schema().named());
        Evidence evidence =
                TypedWorld.of(world.facts(), schema, target, listener).evidence();
        int[][] columns = new int[target.arity()][atoms.size()];
        for (int i = 0; i < columns.length; i++) {
            Domain ours = evidence.domain(target.types().get(i));
            for (int row = 0; row < atoms.size(); row++) {
                columns[i][row] = ours.id(theirs.get(i).name(atoms.get(row, i)));
            }
        }
        // Ids follow the order of names under both models, so the atoms keep their order and their labels.
        return new Examples(
                evidence, target, Relation.sort(columns, atoms.size()).relation(), other.labels());
    }
}
