package dev.hunch.alchemy;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.UsageException;
import dev.hunch.data.DbReader;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.data.TypedWorld;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Builtin;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Term;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.markov.clausal.Copies;
import dev.hunch.syntax.MlnReader;
import dev.hunch.text.Source;
import dev.hunch.text.Spelling;
import dev.hunch.typing.MlnChecker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A model and its worlds, under Alchemy's rules on what data may hold and on which predicates are open. */
final class Databases {
    private final MlnProgram program;
    private final MarkovModel model;
    private final List<Facts> worlds = new ArrayList<>();
    private final List<List<TypeDeclaration>> ownTypes = new ArrayList<>();
    private final Listener listener;

    /**
     * @param files the files of each world
     * @param constants empty, or for each world a model file that declares its constants
     */
    Databases(List<Path> models, List<List<Path>> files, List<Path> constants, Listener listener) {
        this.listener = listener;
        program = read(models);
        for (List<Path> own : files) {
            String name = own.stream().map(Path::toString).collect(Collectors.joining(","));
            List<Source> sources = Stream.concat(program.evidence().stream(), own.stream())
                    .map(Source::read)
                    .toList();
            ownTypes.add(constants.isEmpty() ? List.of() : typesIn(models, constants.get(worlds.size())));
            worlds.add(DbReader.read(name, sources, Compatibility.ALCHEMY, listener));
        }
        MarkovModel checked = MlnChecker.check(program, Vocabulary.none());
        worlds.forEach(world -> refuseUndeclared(world, checked.schema()));
        model = Copies.declareConstants(checked, type -> constants(checked.schema(), type));
        for (Predicate predicate : program.predicates()) {
            for (String type : predicate.types()) {
                if (constants(model.schema(), type).isEmpty()) {
                    throw predicate.error(
                            "the type " + type + " has no constant",
                            "Declare some, as in " + type + " = {A, B}, or give evidence that has them.");
                }
            }
        }
    }

    private MlnProgram read(List<Path> files) {
        return MlnReader.read(files.stream().map(Source::read).toList(), Compatibility.ALCHEMY, listener);
    }

    private List<TypeDeclaration> typesIn(List<Path> models, Path file) {
        MlnProgram both = read(Lists.append(models, file));
        if (both.formulas().size() > program.formulas().size()
                || both.predicates().size() > program.predicates().size()) {
            throw new InputException(file
                    + ": with -multipleDatabases, a model file after the first may only declare a world's constants");
        }
        return both.types();
    }

    private Set<String> constants(Schema schema, String type) {
        Set<String> constants = new HashSet<>(vocabulary().constants(schema, type));
        ownTypes.forEach(types -> constants.addAll(schema.with(types).constants(type)));
        return constants;
    }

    private static void refuseUndeclared(Facts world, Schema schema) {
        List<String> declared =
                schema.predicates().stream().map(Predicate::name).toList();
        for (String name : Facts.vocabulary(List.of(world)).predicates()) {
            if (!declared.contains(name)) {
                throw world.first(name, EnumSet.allOf(Truth.class))
                        .orElseThrow()
                        .error(
                                "the model does not declare '" + Predicate.written(name) + "'",
                                Spelling.suggest(name, declared, "Declare it in the model, or remove its lines."));
            }
        }
    }

    MarkovModel model() {
        return model;
    }

    MlnProgram program() {
        return program;
    }

    /** The model files, and all that they include. */
    static List<Path> withIncludes(List<Path> models) {
        List<Source> sources = models.stream().map(Source::read).toList();
        return sources.stream()
                        .noneMatch(
                                source -> source.text().toLowerCase(Locale.ROOT).contains("include"))
                ? models
                : Lists.concat(
                        models,
                        MlnReader.read(sources, Compatibility.ALCHEMY, new Listener() {})
                                .includes());
    }

    int size() {
        return worlds.size();
    }

    Vocabulary vocabulary() {
        return Facts.vocabulary(worlds);
    }

    /** The predicates that a flag lists. */
    Set<String> named(Flags flags, String flag) {
        List<String> declared =
                program.predicates().stream().map(Predicate::name).toList();
        Set<String> names = new LinkedHashSet<>(flags.list(flag));
        for (String name : names) {
            if (!declared.contains(name)) {
                throw new UsageException("-" + flag + " names '" + name + "', which the model does not declare. "
                        + Spelling.suggest(name, declared, "It takes names of predicates, separated by commas."));
            }
        }
        return names;
    }

    static void refuseClosed(Set<String> closed, Set<String> open, String why) {
        for (String name : closed) {
            if (open.contains(name)) {
                throw new UsageException("-cw cannot close '" + name + "', which " + why);
            }
        }
    }

    /** The predicates that are open because the world has no line for them. One that is in no formula does not matter. */
    Set<String> withoutEvidence(int world, Set<String> except) {
        Set<String> open = new TreeSet<>();
        model.formulas().stream()
                .flatMap(formula -> formula.formula().leaves())
                .map(Formula.Leaf::literal)
                .forEach(literal -> {
                    if (literal instanceof Atom atom) {
                        open.add(atom.predicate());
                    }
                    literal.terms().stream()
                            .flatMap(Term::parts)
                            .filter(term -> term instanceof Term.Application
                                    && Builtin.named(term.text()).isEmpty())
                            .forEach(function -> open.add(Predicate.ofFunction(function.text())));
                });
        open.removeAll(Facts.vocabulary(List.of(worlds.get(world))).predicates());
        open.removeAll(except);
        if (!open.isEmpty()) {
            listener.note(new Note(
                    Note.Kind.DATA,
                    worlds.get(world).name(),
                    "these have no evidence, so they are unknown and summed out (-cw makes a predicate false): "
                            + open.stream().map(Predicate::written).collect(Collectors.joining(", "))));
        }
        return open;
    }

    /** A world in which the atoms of the hidden predicates are unknown, except where a line gives their truth. */
    TypedWorld typed(int world, Schema schema, Set<String> targets, Set<String> hidden) {
        return TypedWorld.of(worlds.get(world), schema.with(ownTypes.get(world)), targets, hidden, listener);
    }
}
