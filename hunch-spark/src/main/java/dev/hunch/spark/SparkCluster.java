package dev.hunch.spark;

import dev.hunch.cli.Cluster;
import dev.hunch.cli.KeyRows;
import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.UsageException;
import dev.hunch.run.Once;
import dev.hunch.run.Shares;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Spark's executors as Hunch's workers. It connects when there is first some work for them. */
final class SparkCluster implements Cluster, AutoCloseable {
    private static final String LOG_LEVEL = "spark.log.level";
    private static final int PATIENCE_SECONDS = 30;

    /** With more shares than cores, a slow share or a lost worker holds up less. */
    private static final int SHARES_PER_CORE = 2;

    private @Nullable JavaSparkContext context;

    @Override
    public <U> Shares<List<U>> deal(List<U> units, Listener listener) {
        JavaSparkContext spark = connect(listener);
        int count = Math.min(units.size(), shares(spark));
        List<Holding> holdings = IntStream.range(0, count)
                .mapToObj(share -> units.subList(first(share, count, units), first(share + 1, count, units)))
                .map(own -> new Holding(new Parcel<>(new ArrayList<>(own))))
                .toList();
        return new SparkShares<>(
                this, spark.parallelize(holdings, Math.max(1, count)).cache(), Holding.start(), new Once(listener));
    }

    private static int first(int share, int shares, List<?> units) {
        return (int) ((long) share * units.size() / shares);
    }

    private static int shares(JavaSparkContext spark) {
        return SHARES_PER_CORE * spark.defaultParallelism();
    }

    @Override
    public <A> Supplier<Stream<A>> cut(
            List<String> tables, String column, Shares.Step<KeyRows, A> step, Listener listener) {
        int shares = shares(connect(listener));
        return run(() -> new CutAnswers<>(this, CutTables.read(tables, column, shares), step, listener));
    }

    private JavaSparkContext connect(Listener listener) {
        if (context == null) {
            SparkConf settings = new SparkConf().setIfMissing(LOG_LEVEL, "OFF");

            String failure = "Spark did not start on the master " + settings.get("spark.master", "that was asked for");
            JavaSparkContext spark = run(failure, () -> new JavaSparkContext(settings));
            context = spark;
            run(failure, () -> awaitWorker(spark, listener));
        }
        return context;
    }

    /** The number of cores is known only once executors have come, and Spark waits for them without end. */
    private static long awaitWorker(JavaSparkContext spark, Listener listener) throws Exception {
        Future<Long> first = spark.parallelize(List.of(0), 1).countAsync();
        try {
            return first.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            listener.note(new Note(
                    Note.Kind.WARNING,
                    "still waiting for a worker of " + spark.master()
                            + "; check that one is free, and has the memory of --executor-memory"));
            return first.get();
        }
    }

    <T> T run(Callable<T> job) {
        return run("Spark failed", job);
    }

    /** Calls Spark, which finds classes through the calling thread, and gives the cause of its failure in one line. */
    private static <T> T run(String failure, Callable<T> job) {
        Thread.currentThread().setContextClassLoader(SparkCluster.class.getClassLoader());
        try {
            return job.call();
        } catch (InputException | UsageException e) {
            throw e;
        } catch (Exception e) {
            throw new InputException(
                    failure + ": " + reason(e) + "\nFor its own log, add --conf " + LOG_LEVEL + "=WARN.", e);
        }
    }

    private static String reason(Exception failure) {
        Throwable cause = ExceptionUtils.getRootCause(failure);
        return String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse(cause.toString());
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
