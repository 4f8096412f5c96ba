package dev.hunch.programs;

import dev.hunch.text.Place;
import dev.hunch.text.Placed;
import java.util.List;
import java.util.stream.Stream;

/**
 * A term of a logic program. An operator is the name of a compound term, a clause with a body is one, and so are a conjunction and a
 * disjunction, with any number of arguments.
 *
 * @param name a name without its quotes, a variable, or a number
 */
record PrologTerm(Kind kind, String name, List<PrologTerm> arguments, Place place) implements Placed {
    enum Kind {
        NAME,
        QUOTED,
        STRING,
        VARIABLE,
        NUMBER,
        LIST
    }

    boolean is(String functor, int arity) {
        return kind == Kind.NAME && name.equals(functor) && arguments.size() == arity;
    }

    boolean isNegation() {
        return is("\\+", 1) || is("not", 1);
    }

    /** Whether it is a list with no tail, whose arguments are then its members. */
    boolean isList() {
        return kind == Kind.LIST && name.equals("[]");
    }

    PrologTerm argument(int index) {
        return arguments.get(index);
    }

    /** The parts of a conjunction or a disjunction, by its operator. Any other term is its own only part. */
    List<PrologTerm> parts(String operator) {
        return kind == Kind.NAME && name.equals(operator)
                ? arguments.stream()
                        .flatMap(part -> part.parts(operator).stream())
                        .toList()
                : List.of(this);
    }

    /** Each occurrence of a variable in it. */
    Stream<PrologTerm> variables() {
        return kind == Kind.VARIABLE ? Stream.of(this) : arguments.stream().flatMap(PrologTerm::variables);
    }

    /** The number from 0 to 1 that it is, or that its arithmetic gives. */
    double probability() {
        double value = value();
        if (!(value >= 0 && value <= 1)) {
            throw error("the probability " + place.text() + " is out of range", "Write a number from 0 to 1.");
        }
        return Math.abs(value);
    }

    private double value() {
        if (kind == Kind.NUMBER) {
            return Double.parseDouble(name);
        }
        if (kind == Kind.VARIABLE) {
            throw error("a variable probability is not read", "Write a clause for each number.");
        }
        return switch (arguments.size() == 2 ? name : "") {
            case "+" -> argument(0).value() + argument(1).value();
            case "-" -> argument(0).value() - argument(1).value();
            case "*" -> argument(0).value() * argument(1).value();
            case "/" -> argument(0).value() / argument(1).value();
            default ->
                throw error("this probability is no number", "Write a number, or arithmetic with + - * / on numbers.");
        };
    }
}
