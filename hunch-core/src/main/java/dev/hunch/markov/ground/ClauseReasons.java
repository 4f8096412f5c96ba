package dev.hunch.markov.ground;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.markov.clausal.ClauseForm;
import dev.hunch.markov.clausal.WeightValues;
import dev.hunch.query.Engine;
import dev.hunch.query.Witnesses;
import dev.hunch.text.Place;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What clauses add to an atom's log-odds: each one's weight times the groundings that are true with the atom and false without it, less
 * the reverse.
 *
 * @param with a world in which every atom is known, and this one true
 * @param without the same, with this one false
 */
public record ClauseReasons(
        ClauseForm form, WeightValues weights, Evidence with, Evidence without, Predicate target, Relation atom) {
    /** All the clauses as one rule, unless none bears on the atom. */
    Optional<Reason> together(String rule, String place) {
        return reason(rule, place, clauses().toList());
    }

    /** A reason, with no text, for each place whose clauses bear on the atom. Soft unit clauses have no place. */
    public Map<Optional<Place>, Reason> byPlace() {
        Map<Optional<Place>, Reason> reasons = new LinkedHashMap<>();
        clauses()
                .collect(Collectors.groupingBy(ClauseReasons::placeOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((place, own) -> reason("", "", own).ifPresent(reason -> reasons.put(place, reason)));
        return reasons;
    }

    private static Optional<Place> placeOf(OpenClause clause) {
        boolean unit = clause.clause().literals().size() == 1
                && clause.feature().isUniform()
                && !clause.weight().isHard();
        return unit ? Optional.empty() : Optional.of(clause.weight().place());
    }

    private Stream<OpenClause> clauses() {
        return Grounder.undecided(form, with, Set.of(target.name()));
    }

    private Optional<Reason> reason(String rule, String place, List<OpenClause> clauses) {
        double contribution = 0;
        List<Reason.Grounds> grounds = new ArrayList<>();
        var valued = new ValuedGrounds(form, weights, with, without);
        for (OpenClause clause : clauses) {
            if (!clause.feature().isUniform()) {
                valued.add(clause);
                continue;
            }
            long gain = violations(clause, without) - violations(clause, with);
            double stated = weights.get(clause.feature().weight());
            if (gain != 0 && stated != 0) {
                double weight = stated * clause.feature().coefficient();
                contribution += weight * (double) gain;
                grounds.add(grounds(clause, gain, weight));
            }
        }
        grounds.addAll(valued.grounds());
        return grounds.isEmpty()
                ? Optional.empty()
                : Optional.of(new Reason(rule, place, contribution + valued.contribution(), grounds));
    }

    private Reason.Grounds grounds(OpenClause clause, long gain, double weight) {
        List<Query> hanging = clause.open().stream()
                .filter(literal -> literal.positive() == gain > 0)
                .map(clause::hangingOn)
                .toList();
        Witnesses found = Witnesses.of(gain > 0 ? without : with, form.schema(), target, atom, hanging);
        return new Reason.Grounds(
                (gain > 0 ? "met" : "broken") + " if the atom is true, "
                        + (clause.weight().isHard() ? "and hard" : "at " + Words.number(weight) + " each"),
                Math.abs(gain),
                found.facts(),
                found.atoms());
    }

    private long violations(OpenClause clause, Evidence world) {
        Query query = clause.violation();
        return new Engine(world, form.schema())
                .count(query.signature(form.schema()), Relation.diagonal(0, 1), List.of(query))
                .get(0, 0);
    }
}
