package dev.hunch.typing;

import dev.hunch.common.Listener;
import dev.hunch.logic.Atom;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Statement;
import dev.hunch.logic.Vocabulary;
import java.util.List;
import java.util.stream.Collectors;

/** Checks a FOCI program against its declarations and the data's predicates. */
public final class FociChecker {
    private FociChecker() {}

    public static FociModel check(FociProgram program, Vocabulary data, Listener listener) {
        var signatures = new Signatures(program.types(), program.predicates(), data);
        Atom resultant = program.statements().get(0).resultant();
        declareTarget(resultant, signatures);
        List<StatementTypes> statements = program.statements().stream()
                .map(statement -> new StatementTypes(
                        statement.conditions(), statement.influents(), statement.resultant(), signatures))
                .toList();
        program.statements().forEach(statement -> checkUseOfTarget(statement, resultant.predicate()));

        List<String> typeNames = statements.stream()
                .flatMap(statement -> statement.adoptTypeNames().stream())
                .distinct()
                .toList();
        signatures.complete(resultant.predicate());
        List<Query> instances =
                statements.stream().map(StatementTypes::instances).toList();
        var schema = new Schema(
                program.types(),
                signatures.predicates(),
                statements.stream().flatMap(s -> s.constants().stream()).toList());

        String file = resultant.place().source().name();
        for (String name : typeNames) {
            listener.note(file + ": '" + name + "' is not declared and has no facts, so it is taken as the name of a"
                    + " type, which restricts nothing");
        }
        if (!signatures.inferred().isEmpty()) {
            listener.note(file + ": worked out the declarations "
                    + signatures.inferred().stream()
                            .map(name -> schema.predicate(name).toString())
                            .collect(Collectors.joining(" ")));
        }
        return new FociModel(program, schema, instances);
    }

    /** Data for inference may have no fact of the target, so it is the one predicate that neither need know. */
    private static void declareTarget(Atom resultant, Signatures signatures) {
        String name = resultant.predicate();
        if (!signatures.isPredicate(name) && !signatures.isType(name) && !signatures.looksMisspelt(name)) {
            signatures.arguments(resultant);
        }
    }

    private static void checkUseOfTarget(Statement statement, String target) {
        if (!statement.resultant().predicate().equals(target)) {
            throw statement
                    .resultant()
                    .place()
                    .error(
                            "a model with several targets is not supported yet",
                            "The first statement predicts '" + target + "'. Give each target its own file.");
        }
        for (Literal condition : statement.conditions()) {
            if (condition instanceof Atom atom && atom.predicate().equals(target)) {
                throw atom.place()
                        .error(
                                "the target '" + target + "' cannot be a condition",
                                "Conditions are observed, and the target is not. Remove this condition.");
            }
        }
        for (Atom influent : statement.influents()) {
            if (influent.predicate().equals(target)) {
                throw influent.place()
                        .error("a target as an influent is not supported yet", "Use only observed predicates here.");
            }
        }
    }
}
