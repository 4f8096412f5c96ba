package dev.hunch.directed.account;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Influent;
import dev.hunch.logic.Term;
import dev.hunch.syntax.Prose;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An influent that picks a row, in words: the subject "is" one of the states.
 *
 * @param states by case
 * @param cuts the edges between its cases, if those are bins of a number
 */
record InfluentWords(String subject, List<String> states, List<BigDecimal> cuts) {
    /** In the order of {@link Influence#influents}. */
    static List<InfluentWords> of(Influence influence) {
        List<Influent> written = influence.statement().influents().stream()
                .filter(own ->
                        !(own instanceof Influent.Each) && !(own instanceof Influent.Numeric number && number.slope()))
                .toList();
        return IntStream.range(0, written.size())
                .mapToObj(i -> of(written.get(i), influence.influents().get(i)))
                .toList();
    }

    private static InfluentWords of(Influent written, Cases cases) {
        if (cases.binning().isPresent()) {
            return bins(
                    cases.binning().get().number().written(),
                    cases.binning().get().cuts());
        }
        if (written instanceof Influent.Aggregate aggregate) {
            return of(aggregate, cases);
        }
        Atom atom = ((Influent.Plain) written).atom();
        return new InfluentWords(
                Prose.literal(cases.isTruth() ? atom : atom.withTerms(cases.keys())), cases.names(), List.of());
    }

    private static InfluentWords of(Influent.Aggregate aggregate, Cases cases) {
        if (aggregate.cuts().isEmpty()) {
            return new InfluentWords(Prose.term(aggregate.summary()), cases.names(), List.of());
        }
        String cut = aggregate.cuts().get(0).toPlainString();
        return aggregate
                .operator()
                .map(test -> new InfluentWords(
                        Prose.term(aggregate.summary()),
                        List.of(Prose.relation(test, cut), Prose.relation(test.opposite(), cut)),
                        List.of()))
                .orElseGet(() -> bins(aggregate.summary(), aggregate.cuts()));
    }

    private static InfluentWords bins(Term number, List<BigDecimal> cuts) {
        return new InfluentWords(
                Prose.term(number),
                IntStream.rangeClosed(0, cuts.size())
                        .mapToObj(bin -> Prose.bin(cuts, bin))
                        .toList(),
                cuts);
    }
}
