package dev.hunch.task;

import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.data.Relation;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.query.CandidateGroups;
import dev.hunch.query.Distinctions;
import dev.hunch.query.Engine;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * One world under a model's types, for examples that another model has set. A constant that only they have joins its type. Ids follow the
 * order of names under both models, so atoms keep their order and their labels.
 */
final class Adoption {
    private final Problem problem;
    private final Evidence evidence;

    /** By target: how its candidates' ids become this model's. */
    private final List<Renaming> renamings = new ArrayList<>();

    /** By argument: this model's id for each of the other's, or -1 for an object that is in no candidate. */
    private record Renaming(Predicate target, List<int[]> ids) {}

    Adoption(Problem problem, Examples other, Facts world) {
        this.problem = problem;
        List<List<BitSet>> ids =
                other.groups().stream().map(CandidateGroups::ids).toList();
        List<TypeDeclaration> used = new ArrayList<>();
        for (int part = 0; part < ids.size(); part++) {
            List<String> types = target(other, part).types();
            for (int key = 0; key < types.size(); key++) {
                used.add(new TypeDeclaration(
                        types.get(key),
                        ids.get(part).get(key).stream()
                                .mapToObj(domain(other, part, key)::name)
                                .toList()));
            }
        }
        noteNewConstants(used, world);
        evidence = problem.typed(world, problem.model().schema().with(used)).evidence();
        IntStream.range(0, ids.size()).forEach(part -> renamings.add(renaming(other, part, ids.get(part))));
    }

    private Predicate target(Examples other, int part) {
        return problem.model()
                .schema()
                .predicate(other.atoms().parts().get(part).predicate().name())
                .keys();
    }

    private static Domain domain(Examples other, int part, int key) {
        return other.world()
                .domain(other.atoms().parts().get(part).predicate().types().get(key));
    }

    private Renaming renaming(Examples other, int part, List<BitSet> used) {
        Predicate target = target(other, part);
        List<int[]> ids = new ArrayList<>();
        for (int key = 0; key < target.arity(); key++) {
            Domain theirs = domain(other, part, key);
            Domain ours = evidence.domain(target.types().get(key));
            BitSet own = used.get(key);
            ids.add(IntStream.range(0, theirs.size())
                    .map(id -> own.get(id) ? ours.id(theirs.name(id)) : -1)
                    .toArray());
        }
        return new Renaming(target, ids);
    }

    /** The examples that this was made for, in any grouping, under this model's types. */
    Examples of(Examples other) {
        Atoms atoms = Atoms.none();
        for (Renaming renaming : renamings) {
            Relation theirs = other.atoms().parts().get(atoms.parts().size()).atoms();
            atoms = atoms.plus(renaming.target(), renamed(theirs, renaming.ids()));
        }
        return new Examples(evidence, atoms, other.labels());
    }

    /** The examples in groups that this model cannot tell apart either. Empty if it needs them listed. */
    Optional<Examples> split(Examples other, Problem.Questions questions) {
        if (!other.isGrouped()) {
            return Optional.of(other);
        }
        return questions.on(evidence, problem.targetNames()).flatMap(asked -> {
            Map<Integer, Distinctions> found = new HashMap<>();
            for (int part = 0; part < renamings.size(); part++) {
                if (!other.groups().get(part).isListed()) {
                    Optional<Distinctions> own = distinctions(renamings.get(part), asked);
                    if (own.isEmpty()) {
                        return Optional.empty();
                    }
                    found.put(part, own.get());
                }
            }
            return Optional.of(other.split(part -> Objects.requireNonNull(found.get(part))));
        });
    }

    /** In the other model's ids. */
    private Optional<Distinctions> distinctions(Renaming renaming, List<Query> asked) {
        Predicate target = renaming.target();
        List<BitSet> used = new ArrayList<>();
        List<int[]> back = new ArrayList<>();
        for (int[] ours : renaming.ids()) {
            var own = new BitSet();
            int[] theirs =
                    new int[evidence.domain(target.types().get(back.size())).size()];
            IntStream.range(0, ours.length).filter(id -> ours[id] >= 0).forEach(id -> {
                own.set(ours[id]);
                theirs[ours[id]] = id;
            });
            used.add(own);
            back.add(theirs);
        }
        List<Query> questions = asked.stream()
                .filter(query -> query.head().predicate().equals(target.name()))
                .toList();
        return new Engine(evidence, problem.model().schema())
                .distinctions(target, used, questions)
                .map(found -> new Distinctions(
                        IntStream.range(0, back.size())
                                .mapToObj(key -> Arrays.stream(renaming.ids().get(key))
                                        .map(id -> id < 0 ? -1 : found.classes().get(key)[id])
                                        .toArray())
                                .toList(),
                        renamed(found.singles(), back)));
    }

    private static Relation renamed(Relation atoms, List<int[]> ids) {
        int[][] columns = new int[ids.size()][];
        Arrays.setAll(
                columns,
                key -> IntStream.range(0, atoms.size())
                        .map(row -> ids.get(key)[atoms.get(row, key)])
                        .toArray());
        return Relation.sort(columns, atoms.size()).relation();
    }

    private void noteNewConstants(List<TypeDeclaration> used, Facts world) {
        Vocabulary data = Facts.vocabulary(List.of(world));
        Schema schema = problem.model().schema();
        for (TypeDeclaration type : used) {
            var added = new TreeSet<>(type.constants());
            added.removeAll(data.constants(schema, type.type()));
            added.removeAll(schema.constants(type.type()));
            if (!added.isEmpty()) {
                String model =
                        problem.targets().get(0).predicate().place().source().name();
                problem.listener()
                        .note(new Note(
                                Note.Kind.DATA,
                                world.name(),
                                "the first model's candidates add " + Words.count(added.size(), "constant")
                                        + ", such as " + added.first() + ", to the type " + type.type() + " of "
                                        + model));
            }
        }
    }
}
