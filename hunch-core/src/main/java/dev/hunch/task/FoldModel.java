package dev.hunch.task;

import dev.hunch.evaluate.HeldOut;
import dev.hunch.family.Account;
import dev.hunch.family.Family;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Reading;
import dev.hunch.logic.Predicate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * The model that predicted one fold, and the examples of each world under that model's types.
 *
 * @param worlds by the index of a world
 */
record FoldModel(Account account, IntFunction<Examples> worlds) {
    /** Empty for the base rate, and for a model that was learned in another process. */
    static Optional<FoldModel> of(Compare comparison, Contender row, HeldOut result) {
        List<Examples> examples = comparison.examples(row);
        return result.predictor().filter(learned -> !row.isBaseRate()).flatMap(learned -> {
            if (learned instanceof Discovering.Written found) {
                Problem problem = found.problem();
                return problem.model()
                        .account()
                        .map(account -> new FoldModel(
                                account,
                                world -> problem.adopt(
                                        examples.get(world), problem.worlds().get(world))));
            }
            Family.Checked model = comparison.model(row);
            return row.variant()
                    .map(variant -> variant.account(model, learned))
                    .orElseGet(() -> model.account(learned))
                    .map(account -> new FoldModel(account, examples::get));
        });
    }

    List<Reading> rules(int world) {
        Examples examples = worlds.apply(world);
        return account.rules(
                examples.world(),
                examples.atoms().predicates().stream()
                        .map(Predicate::name)
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
    }
}
