package dev.hunch.typing;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Derivation;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Listed;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Query;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a model derives from its data, in either language, with what its dated examples may see of it. */
final class Derived {
    private final Signatures signatures;
    private final Definitions definitions;
    private final Synthetics synthetics;
    private final Calendar calendar;
    private final DefinitionRules rules;
    private final UndatedObjects undated;
    private final boolean anyDated;

    /** The definitions that change with time, and that nothing reads over all time. They are never worked out. */
    private final Set<String> idle = new HashSet<>();

    /** The predicates that the rules of targets with no dates read. */
    private final Set<String> readWhole = new HashSet<>();

    /** Every type must have its name. */
    Derived(
            FociProgram program,
            Signatures signatures,
            Definitions definitions,
            Synthetics synthetics,
            Set<String> targets) {
        this.signatures = signatures;
        this.definitions = definitions;
        this.synthetics = synthetics;
        calendar = new Calendar(program, signatures, targets);
        rules = new DefinitionRules(definitions, calendar, synthetics);
        Optional<Predicate> dated = targets.stream()
                .sorted()
                .map(calendar::predicate)
                .filter(target -> calendar.timeline.dates(target).isPresent())
                .findFirst();
        dated.ifPresent(target -> definitions.date(calendar, target));
        anyDated = dated.isPresent();
        undated = new UndatedObjects(calendar, signatures, definitions.byName());
        for (String name : definitions.byName().keySet()) {
            if (calendar.changesWithTime(name)) {
                idle.add(name);
            } else {
                rules.compile(name);
            }
        }
        synthetics.look(conditions -> sight(conditions.head(), conditions.body()));
    }

    /** What a statement about an atom of a target may see. */
    private Sight sight(Atom example, List<Literal> conditions) {
        Predicate target = calendar.predicate(example.predicate());
        List<Literal> listed = Listed.givesCandidatesOf(target)
                ? List.of(rules.listed(target, target.keysOf(example), example.place()))
                : List.of();
        return horizon(example, conditions, listed).orElse(listed.isEmpty() ? Sight.ALL : Sight.allWhere(listed));
    }

    /** What a rule may see, if its example is dated. The rule also gets the conditions in {@code more}. */
    Optional<Sight> horizon(Atom example, List<Literal> conditions, List<Literal> more) {
        Predicate target = calendar.predicate(example.predicate());
        List<Atom> atoms = Clause.atoms(conditions);
        return calendar.timeline
                .dates(target)
                .map(any -> Horizon.of(calendar, rules, target, target.keysOf(example), atoms, more, example.place()));
    }

    List<String> keysOf(Atom example) {
        return calendar.predicate(example.predicate()).keysOf(example).stream()
                .map(Notation.distinct()::term)
                .toList();
    }

    boolean isDated(@Nullable String type) {
        return type != null
                && (type.equals(Predicate.DATE) || calendar.timeline.types().containsKey(type));
    }

    void warn(Atom atom, String text) {
        calendar.warn(atom, text);
    }

    /** Hears of a formula with no target, which can bear on one only through atoms that are unknown. */
    void readsWithNoExample(List<Atom> atoms) {
        for (Atom atom : atoms) {
            readWhole.add(atom.predicate());
            if (atoms.size() > 1 && anyDated && calendar.hasTime(atom.predicate())) {
                warn(
                        atom,
                        "this formula has no target, and so no date, so it reads all the facts of '" + atom.predicate()
                                + "'");
            }
        }
    }

    /** For a network, once all its formulas are checked. */
    Prelude prelude() {
        List<Derivation> derivations = finish();
        undated.warn();
        Map<String, Predicate> originals = new HashMap<>();
        rules.originals().forEach((copy, name) -> originals.put(copy, calendar.predicate(name)));
        Set<String> made = synthetics.predicates().stream().map(Predicate::name).collect(Collectors.toSet());
        return new Prelude(derivations, calendar.withWarnings(), made, originals);
    }

    /** Hears what the rules for a target read, as they are written. */
    void reads(String name, List<Atom> atoms) {
        Predicate target = calendar.predicate(name);
        calendar.warnOfUnlimited(target, atoms, definitions.byName());
        if (calendar.timeline.dates(target).isEmpty()) {
            atoms.forEach(atom -> readWhole.add(atom.predicate()));
        }
    }

    /** Hears which objects one rule for a target ranges over. Its example is among the literals. */
    void rangesOver(String target, List<? extends Literal> rule) {
        if (calendar.timeline.dates(calendar.predicate(target)).isPresent()) {
            undated.reads(rule);
        }
    }

    /** The derivations in their order, once all the rules are compiled. */
    private List<Derivation> finish() {
        for (boolean more = true; more; ) {
            Set<String> read = new HashSet<>(readWhole);
            read.addAll(Query.predicates(rules.rules()));
            synthetics.derivations().forEach(derivation -> read.addAll(derivation.inputs()));
            List<String> needed = definitions.byName().keySet().stream()
                    .filter(name -> read.contains(name) && idle.remove(name))
                    .toList();
            needed.forEach(rules::compile);
            more = !needed.isEmpty();
        }
        return Strata.order(rules.rules(), synthetics.derivations());
    }

    List<Predicate> predicates() {
        return Stream.concat(signatures.predicates().stream(), synthetics.predicates().stream())
                .filter(predicate -> !idle.contains(predicate.name()))
                .toList();
    }
}
