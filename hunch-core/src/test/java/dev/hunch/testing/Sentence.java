package dev.hunch.testing;

import java.util.List;
import java.util.stream.Stream;

/** A Markov logic formula for the oracle, which shares no type and no parser with the engine. */
public sealed interface Sentence {
    /** An atom, or an equality if the name is {@code =}. A term is a variable, a constant, or {@code f(term)}. */
    record Fact(boolean positive, String name, List<String> terms) implements Sentence {
        Fact negate() {
            return new Fact(!positive, name, terms);
        }

        Fact bind(String variable, String value) {
            return new Fact(
                    positive,
                    name,
                    terms.stream()
                            .map(t -> t.replaceAll("\\b" + variable + "\\b", value))
                            .toList());
        }

        @Override
        public String toString() {
            if (name.equals("=")) {
                return "(" + String.join(positive ? " = " : " != ", terms) + ")";
            }
            return (positive ? "" : "!") + name + (terms.isEmpty() ? "" : "(" + String.join(",", terms) + ")");
        }
    }

    record Negation(Sentence body) implements Sentence {
        @Override
        public String toString() {
            return "!(" + body + ")";
        }
    }

    record Joined(String connective, Sentence left, Sentence right) implements Sentence {
        @Override
        public String toString() {
            return "(" + left + " " + connective + " " + right + ")";
        }
    }

    record Bound(boolean some, String variable, Sentence body) implements Sentence {
        @Override
        public String toString() {
            return "(" + (some ? "EXIST " : "FORALL ") + variable + " (" + body + "))";
        }
    }

    /** The clauses of this sentence or its negation, with tautologies and repeats kept. */
    default List<List<Fact>> clauses(boolean positive, List<String> things) {
        if (this instanceof Fact fact) {
            return List.of(List.of(positive ? fact : fact.negate()));
        }
        if (this instanceof Negation negation) {
            return negation.body().clauses(!positive, things);
        }
        if (this instanceof Bound bound) {
            List<List<Fact>> body = bound.body().clauses(positive, things);
            return bound.some() != positive
                    ? body
                    : things.stream()
                            .map(thing -> instance(body, bound.variable(), thing))
                            .reduce(Sentence::product)
                            .orElseThrow();
        }
        var joined = (Joined) this;
        Sentence left = joined.left();
        Sentence right = joined.right();
        return switch (joined.connective()) {
            case "=>" -> new Joined("v", new Negation(left), right).clauses(positive, things);
            case "<=>" ->
                new Joined("^", new Joined("=>", left, right), new Joined("=>", right, left)).clauses(positive, things);
            default ->
                joined.connective().equals("v") == positive
                        ? product(left.clauses(positive, things), right.clauses(positive, things))
                        : Stream.concat(
                                        left.clauses(positive, things).stream(),
                                        right.clauses(positive, things).stream())
                                .toList();
        };
    }

    private static List<List<Fact>> instance(List<List<Fact>> clauses, String variable, String thing) {
        return clauses.stream()
                .map(clause ->
                        clause.stream().map(fact -> fact.bind(variable, thing)).toList())
                .toList();
    }

    private static List<List<Fact>> product(List<List<Fact>> left, List<List<Fact>> right) {
        return left.stream()
                .flatMap(a -> right.stream()
                        .map(b -> Stream.concat(a.stream(), b.stream()).toList()))
                .toList();
    }
}
