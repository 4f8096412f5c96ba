package dev.hunch.spark;

import dev.hunch.cli.KeyRows;
import dev.hunch.common.Listener;
import dev.hunch.run.Shares;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** What a step makes of each key's rows. The answers wait on the workers' disks, so that none is written unless all the keys have one. */
final class CutAnswers<A> implements Supplier<Stream<A>> {
    private final SparkCluster cluster;
    private final JavaRDD<Parcel<Outcome<A>>> outcomes;

    CutAnswers(SparkCluster cluster, CutTables tables, Shares.Step<KeyRows, A> step, Listener listener) {
        this.cluster = cluster;
        CutTables.Layout layout = tables.layout();
        var packed = new Parcel<>(step);
        outcomes = tables.lines()
                .mapPartitions(lines -> new EachKey<>(lines, layout, packed.open()))
                .persist(StorageLevel.DISK_ONLY());
        var notes = new FewNotes(listener);
        outcomes.mapPartitions(own -> List.of(summary(own)).iterator())
                .collect()
                .forEach(summary -> summary.open().report(notes));
    }

    /** The first notes and the first fault of one task's keys. */
    private static <A> Parcel<Outcome<A>> summary(Iterator<Parcel<Outcome<A>>> outcomes) {
        var notes = new FewNotes(new Listener() {});
        RuntimeException fault = null;
        while (fault == null && outcomes.hasNext()) {
            Outcome<A> outcome = outcomes.next().open();
            outcome.notes().forEach(notes::note);
            fault = outcome.fault();
        }
        return new Parcel<>(new Outcome<>(notes.heard(), null, fault));
    }

    /** It fetches one task's answers at a time. */
    @Override
    public Stream<A> get() {
        return IntStream.range(0, outcomes.getNumPartitions())
                .boxed()
                .flatMap(task -> cluster.run(() -> outcomes.collectPartitions(new int[] {task})[0]).stream())
                .map(outcome -> outcome.open().get());
    }

    /** Runs the step on each run of lines with one key, until one has a fault. */
    private static final class EachKey<A> implements Iterator<Parcel<Outcome<A>>> {
        private final Iterator<Tuple2<String, CutTables.Line>> lines;
        private final CutTables.Layout layout;
        private final Shares.Step<KeyRows, A> step;
        private @Nullable Tuple2<String, CutTables.Line> ahead;

        EachKey(Iterator<Tuple2<String, CutTables.Line>> lines, CutTables.Layout layout, Shares.Step<KeyRows, A> step) {
            this.lines = lines;
            this.layout = layout;
            this.step = step;
            advance();
        }

        private void advance() {
            ahead = lines.hasNext() ? lines.next() : null;
        }

        @Override
        public boolean hasNext() {
            return ahead != null;
        }

        @Override
        public Parcel<Outcome<A>> next() {
            String key = Objects.requireNonNull(ahead)._1();
            List<CutTables.Line> own = new ArrayList<>();
            for (; ahead != null && ahead._1().equals(key); advance()) {
                own.add(ahead._2());
            }
            Outcome<A> outcome = Outcome.of(progress -> step.apply(layout.rows(key, own), progress));
            if (outcome.fault() != null) {
                ahead = null;
            }
            return new Parcel<>(outcome);
        }
    }
}
