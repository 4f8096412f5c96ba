package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Cases;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Term;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The domains and the combining rules of a Bayesian logic program's predicates. */
final class BlpDeclarations {
    private static final String NOISY_OR = "noisy_or";

    /** What a line says of a predicate, which an atom of it stands for. */
    private record Declared<T>(Atom atom, T value) {}

    private final PrologAtoms atoms;
    private final Map<String, Declared<List<String>>> domains = new LinkedHashMap<>();
    private final Map<String, Declared<PrologTerm>> rules = new LinkedHashMap<>();

    BlpDeclarations(PrologAtoms atoms) {
        this.atoms = atoms;
    }

    /** Takes the clause if it is a declaration, and says whether it was. */
    boolean take(PrologTerm clause) {
        if (clause.is("domain", 2)) {
            put(domains, clause, domain(clause.argument(1)));
        } else if (clause.is("combining_rule", 2)) {
            put(rules, clause, rule(clause.argument(1)));
        }
        return clause.is("domain", 2) || clause.is("combining_rule", 2);
    }

    private <T> void put(Map<String, Declared<T>> declared, PrologTerm clause, T value) {
        PrologTerm predicate = clause.argument(0);
        if (!predicate.is("/", 2) || !predicate.argument(1).name().matches("[0-9]{1,2}")) {
            throw predicate.error("expected a predicate's name and arity", "Write them as in damp/1.");
        }
        var any = new PrologTerm(PrologTerm.Kind.VARIABLE, "X", List.of(), predicate.place());
        List<PrologTerm> arguments =
                Collections.nCopies(Integer.parseInt(predicate.argument(1).name()), any);
        Atom atom = atoms.atom(new PrologTerm(
                predicate.argument(0).kind(), predicate.argument(0).name(), arguments, predicate.place()));
        if (declared.put(atom.predicate(), new Declared<>(atom, value)) != null) {
            throw clause.error(
                    "'" + atom.predicate() + "' has two lines of '" + clause.name() + "'", "Keep one of the two.");
        }
    }

    private List<String> domain(PrologTerm list) {
        String form = "A domain lists two or more values, each once: domain(grade/1, [low, middle, high]).";
        if (!list.isList()) {
            throw list.error("a continuous domain, or any other that is no list, is not read", form);
        }
        List<Term> values = list.arguments().stream().map(atoms::argument).toList();
        List<String> names = values.stream()
                .filter(Term.Constant.class::isInstance)
                .map(Term::text)
                .distinct()
                .toList();
        if (names.size() < Math.max(2, values.size())) {
            throw list.error("this is no list of different constants", form);
        }
        return names;
    }

    private static PrologTerm rule(PrologTerm name) {
        if (!name.is(NOISY_OR, 0) && !name.is("mean", 0) && !name.is("average", 0)) {
            throw name.error("the combining rule '" + name.place().text() + "' is not read", "Write noisy_or or mean.");
        }
        return name;
    }

    /** An atom of each predicate that has a line. */
    Stream<Atom> atoms() {
        return Stream.concat(domains.values().stream(), rules.values().stream()).map(Declared::atom);
    }

    /** In the order of the declaration, which is that of a row's probabilities. */
    List<String> domainOf(String predicate) {
        return domains.containsKey(predicate) ? domains.get(predicate).value() : Cases.TRUTH;
    }

    boolean isBinary(String predicate) {
        return Set.copyOf(domainOf(predicate)).equals(Set.copyOf(Cases.TRUTH));
    }

    List<String> values(String predicate) {
        return isBinary(predicate) ? Cases.TRUTH : domainOf(predicate);
    }

    void write(FociText text) {
        domains.values().stream()
                .filter(domain -> !isBinary(domain.atom().predicate()))
                .forEach(domain -> text.declareValues(
                        domain.atom(), domain.value(), domain.atom().place()));
    }

    /** Whether a predicate's clauses are combined by noisy-or, and not by the mean. It needs no rule if no atom can have two instances. */
    boolean isNoisyOr(List<Rule> clauses) {
        Rule last = clauses.get(clauses.size() - 1);
        String predicate = last.head().predicate();
        Declared<PrologTerm> rule = rules.get(predicate);
        if (rule == null) {
            if (clauses.size() > 1 || !last.head().variables().containsAll(Clause.variables(last.body()))) {
                throw last.head()
                        .error(
                                "an atom of '" + predicate
                                        + "' may have several instances, and it has no combining rule",
                                "Add combining_rule(" + predicate + "/"
                                        + last.head().terms().size() + ", mean), or the same with noisy_or.");
            }
            return false;
        }
        if (rule.value().is(NOISY_OR, 0) && !isBinary(predicate)) {
            throw rule.value().error("noisy_or is not read for a domain other than [true, false]", "Write mean.");
        }
        return rule.value().is(NOISY_OR, 0);
    }
}
