package dev.hunch.data;

import com.carrotsearch.hppc.IntArrayList;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;

/** The facts of one predicate with one number of arguments, in the order in which they were read. */
final class FactTable {
    private final String predicate;
    private final int arity;
    private final IntArrayList symbols = new IntArrayList();
    private final List<Truth> truths = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();
    private final IntArrayList offsets = new IntArrayList();

    FactTable(String predicate, int arity) {
        this.predicate = predicate;
        this.arity = arity;
    }

    void add(IntArrayList arguments, Truth truth, Source source, int offset) {
        symbols.add(arguments.buffer, 0, arity);
        truths.add(truth);
        sources.add(source);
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
        return truths.get(fact);
    }

    /** Where the fact names its predicate. */
    Place place(int fact) {
        return new Place(
                sources.get(fact),
                offsets.get(fact),
                Math.min(
                        sources.get(fact).text().length(),
                        offsets.get(fact) + Predicate.written(predicate).length()));
    }
}
