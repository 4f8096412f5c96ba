package dev.hunch.typing;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Name;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Vocabulary;
import dev.hunch.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a FOCI program against its declarations and the data's predicates. */
public final class FociChecker {
    private final FociProgram program;
    private final Signatures signatures;
    private final TypeValues values;
    private final Set<String> targets;
    private final Map<String, Attribute> manyValued = new HashMap<>();

    private FociChecker(FociProgram program, Vocabulary data, Listener listener) {
        this.program = program;
        signatures = new Signatures(program.types(), program.predicates(), data);
        values = new TypeValues(program, data, listener);
        targets = Set.copyOf(program.targets());
        for (Predicate predicate : program.predicates()) {
            if (predicate.isBlock()) {
                String type = predicate.types().get(predicate.exclusive().get(0));
                manyValued.put(
                        predicate.name(),
                        new Attribute(predicate, values.of(type, program.predicates(), predicate.place())));
            }
        }
    }

    public static FociModel check(FociProgram program, Vocabulary data, Listener listener) {
        return new FociChecker(program, data, listener).check(listener);
    }

    private FociModel check(Listener listener) {
        program.definitions().forEach(definition -> declare(definition.head(), true));
        program.blocks().forEach(block -> declare(block.statements().get(0).resultant(), false));
        program.namedTargets().forEach(this::checkNamedTarget);
        var definitions = new Definitions(program.definitions(), signatures, targets);
        List<StatementChecker> statements = program.statements().stream()
                .map(s -> new StatementChecker(s, signatures, manyValued))
                .toList();
        program.statements().forEach(this::refuseTargetsInConditions);
        List<StatementTypes> all = Stream.concat(
                        definitions.scopes(), statements.stream().flatMap(StatementChecker::scopes))
                .toList();
        List<String> typeNames = all.stream()
                .flatMap(types -> types.adoptTypeNames().stream())
                .distinct()
                .toList();
        signatures.complete(targets);

        var synthetics = new Synthetics(signatures, targets);
        var derived = new Derived(program, signatures, definitions, synthetics, targets);
        Iterator<StatementChecker> next = statements.iterator();
        List<Dependency> dependencies = program.blocks().stream()
                .map(block -> compile(block, next, synthetics))
                .toList();
        List<Schema.Named> named =
                all.stream().flatMap(types -> types.constants().stream()).toList();
        named.forEach(values::requireDeclared);
        for (FociProgram.Block block : program.blocks()) {
            block.statements()
                    .forEach(statement -> derived.rangesOver(
                            block.target(), statement.literals().toList()));
            derived.reads(
                    block.target(),
                    block.statements().stream()
                            .flatMap(Statement::literals)
                            .flatMap(Literal::atoms)
                            .toList());
        }
        checkDirectives();
        Prelude prelude = derived.prelude();
        var schema = new Schema(values.declarations(), derived.predicates(), named);
        note(typeNames, schema, listener);
        return new FociModel(program, schema, prelude, dependencies, manyValued, missing());
    }

    /** A derived predicate has no facts, and data for inference may have none of a target, so neither need be known. */
    private void declare(Atom head, boolean derived) {
        String name = head.predicate();
        if (derived && (targets.contains(name) || manyValued.containsKey(name))) {
            throw head.error(
                    "'" + name + "' is " + (targets.contains(name) ? "a target" : "many-valued")
                            + ", so it cannot be defined",
                    "Give the definition a new name, and use that as an influent.");
        }
        if (!signatures.isPredicate(name)
                && !signatures.isType(name)
                && (derived || targets.size() > 1 || !signatures.looksMisspelt(name))) {
            signatures.arguments(head);
        }
    }

    private void checkNamedTarget(Name target) {
        List<String> declared =
                program.predicates().stream().map(Predicate::name).toList();
        if (program.hasRules() ? !targets.contains(target.text()) : !declared.contains(target.text())) {
            throw target.error(
                    "the target '" + target.text() + "' "
                            + (program.hasRules() ? "has no statement, though another has" : "is not declared"),
                    Spelling.suggest(
                            target.text(),
                            declared,
                            program.hasRules() ? "Write one for it, or remove this line." : "Declare it."));
        }
    }

    private void checkDirectives() {
        List<String> known =
                signatures.predicates().stream().map(Predicate::name).toList();
        for (Name name : program.directives().auxiliary()) {
            if (!known.contains(name.text())) {
                throw name.error(
                        "the model has no predicate '" + name.text() + "'",
                        Spelling.suggest(name.text(), known, "Remove this line."));
            }
        }
        for (Atom query : program.directives().queries()) {
            if (!targets.contains(query.predicate())) {
                throw query.error(
                        "'" + query.predicate() + "' is no target",
                        Spelling.suggest(query.predicate(), targets, "Ask for an atom that has a statement."));
            }
        }
    }

    private void refuseTargetsInConditions(Statement statement) {
        Stream<Literal> compared = statement.influents().stream()
                .flatMap(influent -> influent.bare() instanceof Influent.Aggregate aggregate
                        ? aggregate.body().stream()
                        : Stream.empty())
                .filter(literal -> !(literal instanceof Atom));
        for (Atom atom : Stream.concat(statement.conditions().stream(), compared)
                .flatMap(Literal::atoms)
                .toList()) {
            if (targets.contains(atom.predicate())) {
                throw atom.error(
                        "the target '" + atom.place().text() + "' cannot be a condition",
                        "Conditions are observed, and a target is not. Make it an influent.");
            }
        }
    }

    private Dependency compile(FociProgram.Block block, Iterator<StatementChecker> next, Synthetics synthetics) {
        Attribute target = attribute(block.target()).orElseThrow();
        List<Influence> influences = block.statements().stream()
                .map(statement -> next.next()
                        .compile(
                                target,
                                program.directives().acyclic(),
                                synthetics,
                                (type, place) -> values.of(type, signatures.predicates(), place)))
                .toList();
        return new Dependency(
                target,
                block.outerRule(),
                influences,
                block.otherwise().map(entry -> Tables.distribution(entry, target)));
    }

    private Optional<Attribute> attribute(String name) {
        return signatures.predicate(name).map(p -> manyValued.getOrDefault(name, Attribute.binary(p.keys())));
    }

    private Map<String, Distribution> missing() {
        Map<String, Distribution> missing = new HashMap<>();
        for (FociProgram.Missing line : program.missing()) {
            Name name = line.predicate();
            Attribute attribute = attribute(name.text())
                    .filter(found -> !targets.contains(found.name()))
                    .orElseThrow(() -> name.error(
                            "the model has no observed predicate '" + name.text() + "'",
                            "Name an influent that is not a target."));
            if (missing.put(name.text(), Tables.distribution(line.entry(), attribute)) != null) {
                throw name.error("'missing " + name.text() + "' is given twice", "Keep one of the two.");
            }
        }
        return missing;
    }

    private void note(List<String> typeNames, Schema schema, Listener listener) {
        String file = program.place().source().name();
        for (String name : typeNames) {
            listener.note(
                    new Note(
                            Note.Kind.MODEL,
                            file,
                            "'" + name
                                    + "' is not declared and has no facts, so it is taken as the name of a type, which restricts nothing"));
        }
        List<String> inferred = new ArrayList<>(signatures.inferred());
        program.definitions()
                .forEach(definition -> inferred.remove(definition.head().predicate()));
        if (!inferred.isEmpty()) {
            listener.note(new Note(
                    Note.Kind.MODEL,
                    file,
                    "worked out the declarations "
                            + inferred.stream()
                                    .map(name -> schema.predicate(name).toString())
                                    .collect(Collectors.joining("  "))));
        }
    }
}
