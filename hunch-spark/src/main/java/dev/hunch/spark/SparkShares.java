package dev.hunch.spark;

import dev.hunch.common.Listener;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.spark.api.java.JavaRDD;

/** Shares that executors hold. Each question is one job, with a task for each share, which first runs any steps that are still to run. */
record SparkShares<S>(SparkCluster cluster, JavaRDD<Holding> holdings, Holding.Route<S> route, Listener listener)
        implements Shares<S> {
    @Override
    public <R> Shares<R> then(Step<S, R> step, Progress progress) {
        return new SparkShares<>(cluster, holdings, Holding.extend(route, step), listener);
    }

    @Override
    public <A> List<A> ask(Question<S, A> question) {
        Holding.Route<S> way = route;
        var packed = new Parcel<>(question);
        List<Parcel<Outcome<A>>> outcomes = cluster.run(() -> holdings.map(holding ->
                        new Parcel<>(Outcome.of(progress -> packed.open().of(way.follow(holding, progress)))))
                .collect());
        List<A> answers = new ArrayList<>();
        for (Parcel<Outcome<A>> parcel : outcomes) {
            Outcome<A> outcome = parcel.open();
            outcome.report(listener);
            answers.add(outcome.get());
        }
        return answers;
    }

    @Override
    public Optional<S> here() {
        return Optional.empty();
    }
}
