package dev.hunch.data;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The facts of one predicate with one number of arguments, in the order in which they were read. */
final class FactTable {
    private final String predicate;
    private final int arity;
    private final IntArrayList symbols = new IntArrayList();
    private final ByteArrayList truths = new ByteArrayList();

    /** By the first fact of each run that comes from one source. */
    private final NavigableMap<Integer, Source> sources = new TreeMap<>();

    private @Nullable Source lastSource;
    private final IntArrayList offsets = new IntArrayList();

    FactTable(String predicate, int arity) {
        this.predicate = predicate;
        this.arity = arity;
    }

    void add(IntArrayList arguments, Truth truth, Source source, int offset) {
        symbols.add(arguments.buffer, 0, arity);
        if (!source.equals(lastSource)) {
            sources.put(size(), source);
            lastSource = source;
        }
        truths.add(
                switch (truth) {
                    case TRUE -> (byte) 1;
                    case UNKNOWN -> (byte) 0;
                    case FALSE -> (byte) -1;
                });
        offsets.add(offset);
    }

    String predicate() {
        return predicate;
    }

    int arity() {
        return arity;
    }

    int size() {
        return truths.size();
    }

    int symbol(int fact, int argument) {
        return symbols.get(fact * arity + argument);
    }

    Truth truth(int fact) {
        byte sign = truths.get(fact);
        return sign > 0 ? Truth.TRUE : sign < 0 ? Truth.FALSE : Truth.UNKNOWN;
    }

    /** Where the fact names its predicate. */
    Place place(int fact) {
        Source source = Objects.requireNonNull(sources.floorEntry(fact)).getValue();
        return new Place(
                source,
                offsets.get(fact),
                Math.min(
                        source.text().length(),
                        offsets.get(fact) + Predicate.written(predicate).length()));
    }
}
