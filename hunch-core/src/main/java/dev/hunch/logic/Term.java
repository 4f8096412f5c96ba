package dev.hunch.logic;

import dev.hunch.text.Place;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An argument of an atom, or a side of a comparison. */
public sealed interface Term {
    String text();

    Place place();

    /** This term and all those inside it. */
    default Stream<Term> parts() {
        return Stream.of(this);
    }

    /** Applies a change to each part, the innermost first. */
    default Term rewrite(UnaryOperator<Term> change) {
        return change.apply(this);
    }

    record Variable(String text, Place place) implements Term {}

    /** A constant, spelt as the data spells it: a quoted string keeps its quotes. */
    record Constant(String text, Place place) implements Term {}

    /**
     * A declared or built-in function, applied to terms.
     *
     * @param type the type of its value, which is empty until the formula is checked
     */
    record Application(String text, List<Term> arguments, String type, Place place) implements Term {
        public Application {
            arguments = List.copyOf(arguments);
        }

        @Override
        public Stream<Term> parts() {
            return Stream.concat(Stream.of(this), arguments.stream().flatMap(Term::parts));
        }

        @Override
        public Term rewrite(UnaryOperator<Term> change) {
            return change.apply(new Application(
                    text, arguments.stream().map(a -> a.rewrite(change)).toList(), type, place));
        }
    }
}
