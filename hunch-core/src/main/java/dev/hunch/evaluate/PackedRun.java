package dev.hunch.evaluate;

import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What was learned and predicted with one fold held out, as it travels from a worker: numbers, and nothing of a world.
 *
 * @param marginals for each world that the fold has a part of
 */
public record PackedRun(
        List<Marginals> marginals, Fit fit, Duration learningTime, long trainedOn, List<Parameter> parameters)
        implements Serializable {
    public static PackedRun of(List<HeldOut> parts, List<Examples> worlds) {
        HeldOut first = parts.get(0);
        return new PackedRun(
                parts.stream()
                        .map(part -> part.marginals()
                                .packed(worlds.get(part.fold().world()).atoms().size()))
                        .toList(),
                first.fit(),
                first.learningTime(),
                first.trainedOn(),
                List.copyOf(first.parameters().get()));
    }

    public List<HeldOut> unpack(List<Fold> parts, List<Examples> worlds) {
        List<HeldOut> results = new ArrayList<>();
        for (Fold part : parts) {
            Examples world = worlds.get(part.world());
            results.add(new HeldOut(
                    part,
                    new Classes(world.world(), world.atoms()),
                    marginals.get(results.size()),
                    fit,
                    learningTime,
                    trainedOn,
                    () -> parameters,
                    Optional.empty()));
        }
        return results;
    }
}
