package dev.hunch.data;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.BitSet;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The facts of one predicate with one number of arguments, in the order in which they were read. */
final class FactTable {
    private final String predicate;
    private final int arity;
    private final Ints symbols = new Ints();
    private final ByteArrayList truths = new ByteArrayList();

    /** By the first fact of each run that comes from one source. */
    private final NavigableMap<Integer, Source> sources = new TreeMap<>();

    private @Nullable Source lastSource;
    private final Ints offsets = new Ints();

    /** By argument, once it has been asked for. */
    private final @Nullable BitSet[] distinct;

    FactTable(String predicate, int arity) {
        this.predicate = predicate;
        this.arity = arity;
        distinct = new BitSet[arity];
    }

    void add(IntArrayList arguments, Truth truth, Source source, int offset) {
        for (int i = 0; i < arity; i++) {
            symbols.add(arguments.buffer[i]);
        }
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

    /** Adds the facts of another world's table. The array has the id here of each of that world's symbols. */
    void addAll(FactTable other, int[] ids) {
        other.sources.forEach((first, source) -> {
            if (!source.equals(lastSource)) {
                sources.put(size() + first, source);
                lastSource = source;
            }
        });
        for (int i = 0; i < other.symbols.size(); i++) {
            symbols.add(ids[other.symbols.get(i)]);
        }
        for (int fact = 0; fact < other.size(); fact++) {
            offsets.add(other.offsets.get(fact));
        }
        truths.add(other.truths.buffer, 0, other.size());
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

    /** The symbols of one argument, once all facts are in. It is the table's own set, and must not be changed. */
    synchronized BitSet symbolsAt(int argument) {
        BitSet found = distinct[argument];
        if (found == null) {
            found = new BitSet();
            for (int i = argument; i < symbols.size(); i += arity) {
                found.set(symbols.get(i));
            }
            distinct[argument] = found;
        }
        return found;
    }

    boolean isAllTrue() {
        return !truths.contains((byte) 0) && !truths.contains((byte) -1);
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
                        source.length(),
                        offsets.get(fact) + Predicate.written(predicate).length()));
    }
}
