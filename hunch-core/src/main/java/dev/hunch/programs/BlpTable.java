package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Lists;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the lines {@code cpd(...)} of a Bayesian clause: a value for each of its Bayesian atoms, and then the head's distribution. */
record BlpTable(BlpDeclarations declarations, Rule clause, List<Atom> parents) {
    /** As in FOCI, so that 0.33 three times will do. */
    private static final double ROUNDING = 0.0101;

    /** The rows in FOCI. With none, the table is to be learned. */
    List<String> rows(List<PrologTerm> lines) {
        Map<List<String>, String> entries = new LinkedHashMap<>();
        for (PrologTerm line : lines) {
            if (line.arguments().size() != parents.size() + 1) {
                throw line.error(
                        "the clause's body has " + Words.count(parents.size(), "Bayesian atom") + ", and this row has "
                                + Words.count(line.arguments().size() - 1L, "value"),
                        "Give a value for each, in order, and then the probabilities.");
            }
            List<String> values = IntStream.range(0, parents.size())
                    .mapToObj(i -> value(parents.get(i), line.argument(i)))
                    .toList();
            if (entries.put(values, entry(line.argument(parents.size()))) != null) {
                throw line.error("this row is given twice", "Keep one of the two.");
            }
        }
        if (!lines.isEmpty()) {
            requireWhole(entries.keySet(), List.of());
        }
        return entries.entrySet().stream()
                .map(row ->
                        Table.row(row.getKey().stream().map(BlpTable::inTable).toList(), row.getValue()))
                .toList();
    }

    private String value(Atom parent, PrologTerm written) {
        List<String> domain = declarations.domainOf(parent.predicate());
        String value = Constants.of(written.name());
        if (!written.arguments().isEmpty() || written.kind() == PrologTerm.Kind.VARIABLE || !domain.contains(value)) {
            throw written.error(
                    "'" + parent.predicate() + "' has no such value", "Write " + Words.list(domain, "or") + ".");
        }
        return value;
    }

    private String entry(PrologTerm written) {
        String predicate = clause.head().predicate();
        if (!written.isList() && declarations.isBinary(predicate)) {
            return Words.number(written.probability());
        }
        List<String> domain = declarations.domainOf(predicate);
        double[] chances = written.isList()
                ? written.arguments().stream()
                        .mapToDouble(PrologTerm::probability)
                        .toArray()
                : new double[0];
        double total = Arrays.stream(chances).sum();
        if (chances.length != domain.size() || Math.abs(total - 1) > ROUNDING) {
            throw written.error(
                    "this is no distribution over the values of '" + predicate + "'",
                    "List a probability for each of " + Words.list(domain, "and") + ", which add up to 1.");
        }
        if (declarations.isBinary(predicate)) {
            return Words.number(chances[domain.indexOf("true")] / total);
        }
        return IntStream.range(0, chances.length)
                .mapToObj(i -> inTable(domain.get(i)) + ": " + Words.number(chances[i]))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** Checks the rows that start with some values. */
    private void requireWhole(Set<List<String>> given, List<String> values) {
        if (values.size() < parents.size()) {
            declarations
                    .domainOf(parents.get(values.size()).predicate())
                    .forEach(next -> requireWhole(given, Lists.append(values, next)));
        } else if (!given.contains(values)) {
            throw clause.place()
                    .error(
                            "the table has no row for " + String.join(", ", values),
                            "Add it, or remove the table and learn it.");
        }
    }

    /** Quotes keep a value from being read as a keyword. */
    private static String inTable(String value) {
        return Cases.TRUTH.contains(value) || Constants.isQuoted(value) ? value : Constants.quoted(value);
    }
}
