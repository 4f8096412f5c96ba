package dev.hunch.spark;

import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One share of the units, and all that the steps have made of it so far. Spark caches it on a worker, and sends later tasks there. What
 * the steps made never travels: after a worker is lost, or where Spark moves a task, they run again.
 */
final class Holding implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The way from the units to a share of some kind. */
    interface Route<S> extends Serializable {
        S follow(Holding holding, Progress progress);
    }

    private final Parcel<?> units;
    private transient @Nullable Map<UUID, Object> made;

    Holding(Parcel<?> units) {
        this.units = units;
    }

    /** The route to the units themselves. */
    @SuppressWarnings("unchecked")
    static <S> Route<S> start() {
        UUID id = UUID.randomUUID();
        return (holding, progress) -> holding.kept(id, (own, unused) -> (S) own.units.open(), progress);
    }

    /** A route that is one step longer. */
    static <S, R> Route<R> extend(Route<S> route, Shares.Step<S, R> step) {
        UUID id = UUID.randomUUID();
        var packed = new Parcel<>(step);
        return (holding, progress) -> holding.kept(
                id, (own, whole) -> packed.open().apply(route.follow(own, whole), whole.part(0)), progress);
    }

    @SuppressWarnings("unchecked")
    private synchronized <S> S kept(UUID id, Route<S> first, Progress progress) {
        if (made == null) {
            made = new HashMap<>();
        }
        Object share = made.get(id);
        if (share == null) {
            share = first.follow(this, progress);
            made.put(id, share);
        }
        return (S) share;
    }
}
