package dev.hunch.cli;

import dev.hunch.common.Listener;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Workers in this process that get and give only serialized copies, as those of a cluster do. Each share has a few units. */
final class CopyingCluster implements Cluster {
    private static final int UNITS_PER_SHARE = 2;

    /** How many answers have come from shares. */
    int answers;

    private final class Held<S> implements Shares<S> {
        private final List<S> shares;
        private final Listener listener;

        Held(List<S> shares, Listener listener) {
            this.shares = shares;
            this.listener = listener;
        }

        @Override
        public <R> Shares<R> then(Step<S, R> step, Progress progress) {
            return new Held<>(
                    shares.stream()
                            .map(share -> copy(step).apply(share, Progress.of(listener, "")))
                            .toList(),
                    listener);
        }

        @Override
        public <A> List<A> ask(Question<S, A> question) {
            answers += shares.size();
            return shares.stream().map(share -> copy(copy(question).of(share))).toList();
        }

        @Override
        public Optional<S> here() {
            return Optional.empty();
        }
    }

    @Override
    public <U> Shares<List<U>> deal(List<U> units, Listener listener) {
        List<List<U>> shares = new ArrayList<>();
        for (int first = 0; first < units.size(); first += UNITS_PER_SHARE) {
            shares.add(copy(new ArrayList<>(units.subList(first, Math.min(units.size(), first + UNITS_PER_SHARE)))));
        }
        return new Held<>(shares, listener);
    }

    @Override
    public <A> Supplier<Stream<A>> cut(
            List<String> tables, String column, Shares.Step<KeyRows, A> step, Listener listener) {
        throw new AssertionError("only Spark reads tables to cut");
    }

    private static <T> T copy(T value) {
        var bytes = new ByteArrayOutputStream();
        try {
            new ObjectOutputStream(bytes).writeObject(value);
            @SuppressWarnings("unchecked")
            T copy = (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            return copy;
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
