package dev.hunch.cli;

import dev.hunch.common.Listener;
import dev.hunch.run.Shares;
import dev.hunch.run.Workers;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Workers on other machines, which can also read tables that no one machine could hold. */
public interface Cluster extends Workers {
    /**
     * Runs a step on the rows of each value of a column. All the steps have ended when this returns, and their answers stay with the
     * workers until they are read.
     *
     * @param tables the locations of Parquet tables, which all have the column
     * @return the answers, in the order of the values' texts
     */
    <A> Supplier<Stream<A>> cut(List<String> tables, String column, Shares.Step<KeyRows, A> step, Listener listener);
}
