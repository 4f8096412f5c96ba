package dev.hunch;

import dev.hunch.logic.Predicate;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The columns of a table in which each argument of a target has its own. A column has its type's name, and a number if that name is
 * taken, as in {@code person} and {@code person_2}. Several targets share the columns of one name.
 */
public final class Columns {
    /** The other fields of a table of predictions. */
    private static final Set<String> TAKEN = Set.of(
            "model",
            "fold",
            "atom",
            "predicate",
            "label",
            "probability",
            "stderr",
            "best",
            "best_probability",
            "mean",
            "sd",
            "low",
            "high",
            "arguments",
            "method",
            "exact");

    private final List<String> names = new ArrayList<>();
    private final Map<String, Predicate> targets = new HashMap<>();

    /** By target: the column of each argument. */
    private final Map<String, List<String>> own = new HashMap<>();

    Columns(List<Predicate> predicates) {
        for (Predicate target : predicates) {
            List<String> columns = new ArrayList<>();
            Set<String> taken = new HashSet<>(TAKEN);
            for (String type : target.types()) {
                String plain = type.replace("#", "");
                columns.add(taken.add(plain) ? plain : Words.numbered(plain + "_", 2, taken::add));
            }
            columns.stream().filter(name -> !names.contains(name)).forEach(names::add);
            targets.put(Predicate.written(target.name()), target);
            own.put(Predicate.written(target.name()), columns);
        }
    }

    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    public boolean hasSeveralTargets() {
        return targets.size() > 1;
    }

    public boolean hasManyValuedTarget() {
        return targets.values().stream().anyMatch(Predicate::isBlock);
    }

    /** A text for each column, which is empty in those of other targets. */
    public List<String> cells(GroundAtom atom) {
        List<String> columns = Objects.requireNonNull(own.get(atom.predicate()), atom.predicate());
        List<String> arguments = atom.arguments();
        return names.stream()
                .map(columns::indexOf)
                .map(argument -> argument < 0 ? "" : arguments.get(argument))
                .toList();
    }

    /** The value that an atom of a many-valued target stands for. */
    public String value(GroundAtom atom) {
        return Objects.requireNonNull(targets.get(atom.predicate()), atom.predicate()).exclusive().stream()
                .map(atom.arguments()::get)
                .collect(Collectors.joining(","));
    }
}
