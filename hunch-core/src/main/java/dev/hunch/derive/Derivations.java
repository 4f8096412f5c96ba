package dev.hunch.derive;

import dev.hunch.common.Listener;
import dev.hunch.data.Evidence;
import dev.hunch.logic.Aggregator;
import dev.hunch.logic.Binning;
import dev.hunch.logic.Calculation;
import dev.hunch.logic.Derivation;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Similarity;
import dev.hunch.logic.Timeline;
import dev.hunch.run.TooLarge;
import dev.hunch.text.Place;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Adds a model's derived facts to a world. */
public final class Derivations {
    private Derivations() {}

    /** For a world that was derived before it was given labels. Calculations read no label, so their facts stand. */
    public static Evidence again(FociModel model, Evidence labelled) {
        return again(model, labelled, derivation -> !(derivation instanceof Calculation));
    }

    /** Repeats only some of the derivations, with no notes. */
    public static Evidence again(FociModel model, Evidence labelled, Predicate<Derivation> which) {
        List<Derivation> some = model.derivations().stream().filter(which).toList();
        return apply(model.schema(), new Prelude(some, Timeline.NONE, Set.of(), Map.of()), labelled, new Listener() {});
    }

    public static Evidence apply(FociModel model, Evidence observed, Listener listener) {
        return apply(model.schema(), model.prelude(), observed, listener);
    }

    public static Evidence apply(Schema schema, Prelude prelude, Evidence observed, Listener listener) {
        Evidence world = observed;
        var faults = new Faults();
        for (Derivation derivation : prelude.derivations()) {
            try {
                if (derivation instanceof Derivation.Stratum stratum) {
                    world = new SemiNaive(stratum, schema, world).run();
                } else if (derivation instanceof Binning binning) {
                    world = Bins.apply(binning, world);
                } else if (derivation instanceof Calculation calculation) {
                    world = Calculator.derive(calculation, schema, world, faults);
                } else if (derivation instanceof Listed listed) {
                    world = world.with(
                            listed.output().name(),
                            world.relation(Listed.relationOf(listed.target()))
                                    .project(listed.target().keys().blockKey())
                                    .relation());
                } else if (derivation instanceof Similarity similarity) {
                    world = world.with(similarity.output().name(), Similarities.pairs(similarity, schema, world));
                } else {
                    world = new Aggregation((Aggregator) derivation, schema, world).derive(world);
                }
            } catch (TooLarge e) {
                Place place = derivation instanceof Derivation.Stratum stratum
                        ? stratum.rules().get(0).head().place()
                        : schema.predicate(derivation.outputs().get(0)).place();
                throw place.error(
                        "in " + world.name() + ", the facts that this derives do not fit in memory", TooLarge.advice());
            }
        }
        faults.report(world.name(), listener);
        ExampleDates.check(prelude.timeline(), schema, world, listener);
        return world;
    }
}
