package dev.hunch.directed;

import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Name;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Target;
import java.util.List;

/** Checks a model's lines {@code symmetric NAME}, and marks their targets. */
final class SymmetricLines {
    private SymmetricLines() {}

    static List<Target> marked(FociProgram program, List<Target> targets) {
        for (Name name : program.symmetric()) {
            Predicate target = targets.stream()
                    .map(Target::predicate)
                    .filter(own -> own.name().equals(name.text()))
                    .findFirst()
                    .orElseThrow(() -> name.error(
                            "only a target can be symmetric, and '" + name.text() + "' is none",
                            "For an observed predicate, write a definition such as near(A,B) :- near(B,A)."));
            if (target.arity() != 2
                    || target.isBlock()
                    || program.hasNumericTarget()
                    || !target.types().get(0).equals(target.types().get(1))) {
                throw name.error("a symmetric target is true or false of two things of one type", "Remove this line.");
            }
            if (program.statements().stream()
                    .flatMap(statement -> statement.influents().stream())
                    .flatMap(Influent::literals)
                    .flatMap(Literal::atoms)
                    .anyMatch(atom -> atom.predicate().equals(name.text()))) {
                throw name.error(
                        "a symmetric target cannot be an influent, since it is held in one order only",
                        "Remove this line, and give the labels in both orders.");
            }
        }
        List<String> names = program.symmetric().stream().map(Name::text).toList();
        return targets.stream()
                .map(own -> new Target(
                        own.predicate(),
                        own.guards(),
                        own.filters(),
                        names.contains(own.predicate().name()),
                        own.auxiliary()))
                .toList();
    }
}
