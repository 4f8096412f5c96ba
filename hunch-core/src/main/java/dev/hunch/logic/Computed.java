package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;

/** A built-in test of its terms or, for a built-in function, the claim that the first term is its value on the rest. */
public record Computed(Builtin builtin, List<Term> terms, boolean positive, Place place) implements Literal {
    public Computed {
        terms = List.copyOf(terms);
    }

    @Override
    public Computed withTerms(List<Term> others) {
        return new Computed(builtin, others, positive, place);
    }

    @Override
    public Computed negate() {
        return new Computed(builtin, terms, !positive, place);
    }
}
