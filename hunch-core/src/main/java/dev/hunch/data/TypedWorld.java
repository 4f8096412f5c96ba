package dev.hunch.data;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.text.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A world as one model sees it, with the labels of the targets kept apart from the evidence.
 *
 * @param listings what the data says of each predicate, targets included
 */
public record TypedWorld(Evidence evidence, Map<String, Listing> listings) {

    /** The atoms of the hidden predicates are unknown, except where a line of the data gives their truth. */
    public static TypedWorld of(
            Facts facts, Schema schema, Set<String> targets, Set<String> hidden, Listener listener) {
        var domains = new Domains(facts, schema);
        var bare =
                new Evidence(facts.name(), domains.byType(), Map.of(), Map.of(), Map.of(), facts::placeOf, new Memo());
        Map<String, Listing> listings = new HashMap<>();
        Map<String, Relation> relations = new HashMap<>();
        Map<String, Relation> unknown = new HashMap<>();
        Map<String, Column> columns = new HashMap<>();
        for (Predicate predicate : schema.predicates()) {
            Listing listing = listing(facts, predicate, bare, domains, listener);
            var exclusions = new ExclusiveValues(predicate, listing, bare);
            exclusions.check();
            listings.put(predicate.name(), listing);
            boolean open = targets.contains(predicate.name()) || hidden.contains(predicate.name());
            if (open && Listed.givesCandidatesOf(predicate)) {
                relations.put(Listed.relationOf(predicate), listing.atoms());
            }
            if (predicate.isNumeric()) {
                Column values = open
                        ? Column.empty(predicate.keys().arity())
                        : listing.numbers().orElseThrow();
                columns.put(predicate.name(), values);
                relations.put(predicate.name(), values.keys());
            } else if (open) {
                relations.put(predicate.name(), Relation.empty(predicate.arity()));
            } else {
                exclusions.noteEmptyBlocks(listener);
                relations.put(predicate.name(), listing.marked(Truth.TRUE));
                unknown.put(predicate.name(), exclusions.unknown());
            }
        }
        unknown.values().removeIf(atoms -> atoms.size() == 0);
        for (String name : hidden) {
            if (!targets.contains(name)) {
                Listing listing = Objects.requireNonNull(listings.get(name));
                Relation trues = listing.marked(Truth.TRUE);
                relations.put(name, trues);
                unknown.put(
                        name, bare.allAtoms(schema.predicate(name)).minus(trues).minus(listing.marked(Truth.FALSE)));
            }
        }
        return new TypedWorld(
                new Evidence(bare.name(), bare.domains(), relations, columns, unknown, bare.lines(), bare.memo()),
                listings);
    }

    public TypedWorld with(Evidence other) {
        return new TypedWorld(other, listings);
    }

    /** The same world, with a line that marks each of some propositions unknown. */
    public TypedWorld listingUnknown(List<Predicate> propositions) {
        Map<String, Listing> all = new HashMap<>(listings);
        propositions.forEach(own -> all.put(own.name(), new Listing(Relation.diagonal(0, 1), List.of(Truth.UNKNOWN))));
        return new TypedWorld(evidence, all);
    }

    public Listing listing(Predicate predicate) {
        return Objects.requireNonNull(listings.get(predicate.name()));
    }

    private static FactTable table(Facts facts, Predicate predicate) {
        List<FactTable> tables = facts.tables(predicate.name());
        int value = predicate.isFunction() ? 1 : 0;
        for (FactTable table : tables) {
            if (table.arity() != predicate.arity()) {
                throw table.place(0)
                        .error(
                                "'" + Predicate.written(predicate.name()) + "' takes "
                                        + Words.count(predicate.arity() - value, "argument") + ", not "
                                        + (table.arity() - value),
                                "The model has " + predicate + " at " + predicate.place() + ". Make the two agree.");
            }
        }
        return tables.isEmpty() ? new FactTable(predicate.name(), predicate.arity()) : tables.get(0);
    }

    /** The predicate's facts over the ids of its types. When an atom repeats, the last line wins. */
    private static Listing listing(
            Facts facts, Predicate predicate, Evidence evidence, Domains domains, Listener listener) {
        FactTable table = table(facts, predicate);
        int[][] columns = new int[predicate.keys().arity()][];
        Arrays.setAll(columns, i -> domains.column(table, i, predicate.types().get(i)));
        Relation.Sorted sorted = Relation.sort(columns, table.size());
        if (predicate.isNumeric()) {
            return ValueFacts.numbers(facts, table, predicate, sorted, evidence);
        }
        if (table.isAllTrue()) {
            return new Listing(
                    sorted.relation(), Collections.nCopies(sorted.relation().size(), Truth.TRUE));
        }
        Truth[] truths = new Truth[sorted.relation().size()];
        int contradictions = 0;
        int last = -1;
        for (int fact = 0; fact < table.size(); fact++) {
            int row = sorted.rowOf(fact);
            if (truths[row] != null && truths[row] != table.truth(fact)) {
                contradictions++;
                last = fact;
            }
            truths[row] = table.truth(fact);
        }
        if (contradictions > 0) {
            listener.note(table.place(last)
                    .note(
                            Note.Kind.DATA,
                            evidence.atom(predicate, sorted.relation(), sorted.rowOf(last))
                                    + " contradicts an earlier line, and the later line wins ("
                                    + Words.count(contradictions, "such line") + " for '" + predicate.name() + "')"));
        }
        return new Listing(sorted.relation(), List.of(truths));
    }
}
