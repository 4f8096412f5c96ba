package dev.hunch.translate;

import dev.hunch.logic.Binning;
import dev.hunch.logic.Calculation;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Predicate;
import java.util.List;

/**
 * A model whose statements read nothing but named predicates, and the lines of a {@code #data} block that give those their facts.
 * The statements have no limits of time, since the block's lines of {@code dated} put them on the formulas.
 */
public record Lowered(FociModel model, List<String> block) {
    /** A model that has no number, date or binding stays as it is, and its translation reads what it derives as evidence. */
    public static Lowered of(FociModel model) {
        return isPlain(model) ? new Lowered(model, List.of()) : new Lowering(model).run();
    }

    static boolean isPlain(FociModel model) {
        return model.program().dated().isEmpty()
                && model.derivations().stream()
                        .noneMatch(own -> own instanceof Calculation || own instanceof Binning || own instanceof Listed)
                && model.schema().predicates().stream()
                        .noneMatch(
                                own -> own.binding().isPresent() || own.types().contains(Predicate.DATE));
    }
}
