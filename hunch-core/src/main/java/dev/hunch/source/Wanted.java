package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.logic.Binding;
import dev.hunch.logic.CellFormat;
import dev.hunch.logic.Name;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The predicates and types that a model mentions, before it is checked. Their names match in any letter case. */
public final class Wanted {
    /**
     * The types of an undeclared predicate are empty strings.
     *
     * @param exclusive the arguments marked {@code !}
     */
    record Shape(String name, List<String> types, List<Integer> exclusive) {
        boolean isBlock() {
            return !exclusive.isEmpty();
        }

        /** Whether its last argument is the value of a many-valued attribute. */
        boolean endsInValue() {
            return exclusive.contains(arity() - 1);
        }

        boolean isNumeric() {
            return types.contains(Predicate.NUMBER);
        }

        int arity() {
            return types.size();
        }

        /** As for town(person, town), a column of its name could as well be the key of a table of towns. */
        boolean isNamedLikeItsValue() {
            return arity() == 2 && Headings.isType(name, types.get(1));
        }

        /** Whether a column of a wide table can hold it. */
        boolean isAttribute() {
            return arity() == 1 || arity() == 2;
        }
    }

    private final Map<String, Shape> predicates = new LinkedHashMap<>();
    private final Set<String> types = new HashSet<>();
    /** These predicates are read by their bindings alone, and so are not among the others. */
    private final Map<Shape, Binding> bound = new LinkedHashMap<>();

    private final Program program;
    private final Optional<String> grouping;
    private final CellFormat format;
    private final Set<String> unbound;

    /** The grouping is a predicate of two arguments that is wanted too. */
    public Wanted(Program program, Optional<String> grouping) {
        this(program, grouping, CellFormat.NONE, Set.of());
    }

    /** @param unbound the predicates whose bindings are set aside */
    private Wanted(Program program, Optional<String> grouping, CellFormat format, Set<String> unbound) {
        this.program = program;
        this.grouping = grouping;
        this.format = format;
        this.unbound = unbound;
        program.types().forEach(type -> types.add(type.type()));
        for (Predicate predicate : program.predicates()) {
            var shape = new Shape(predicate.name(), predicate.types(), predicate.exclusive());
            predicates.put(predicate.name(), shape);
            types.addAll(predicate.types());
            predicate
                    .binding()
                    .filter(binding -> !unbound.contains(predicate.name()))
                    .ifPresent(binding -> bound.put(shape, binding));
        }
        program.mentions()
                .filter(atom -> !(atom.terms().size() == 1 && types.contains(atom.predicate())))
                .forEach(atom -> addUndeclared(atom.predicate(), atom.terms().size()));
        grouping.ifPresent(name -> addUndeclared(name, 2));
        bound.keySet().forEach(shape -> predicates.remove(shape.name()));
        if (!bound.isEmpty()) {
            // A database has many columns, and one may well be called like something that the model works out.
            program.defined().forEach(predicates::remove);
        }
    }

    /** Reads a world. A predicate whose table the world lacks may have its facts there in any other form. */
    public Facts readFrom(WorldSource world) {
        var tables = new BoundNames(world, bound);
        Facts facts = world.facts(new Wanted(program, grouping, format, tables.absent()));
        tables.requireFacts(facts);
        ProbLogQuestions.refuse(facts, program);
        return facts;
    }

    /** The same, from tables that spell their values in this way, where nothing else has been said. */
    Wanted under(CellFormat usual) {
        return new Wanted(program, grouping, usual.and(format), unbound);
    }

    CellFormat format() {
        return format;
    }

    /** The predicates that are bound to a table. */
    Map<Shape, Binding> bindings(String table) {
        Map<Shape, Binding> own = new LinkedHashMap<>(bound);
        own.values().removeIf(binding -> !BoundNames.names(binding, table));
        return own;
    }

    boolean binds(String table) {
        return !bindings(table).isEmpty();
    }

    /** Whether a text is a heading that the model expects of a table. */
    java.util.function.Predicate<String> headings(String table) {
        List<Name> columns =
                bindings(table).values().stream().flatMap(Binding::headings).toList();
        return text ->
                knows(text) || columns.stream().anyMatch(column -> column.text().equalsIgnoreCase(text));
    }

    /** Whether the user should hear that a table was not read. A model with bindings has said which tables it is about. */
    boolean mightMiss(String table) {
        return bound.isEmpty() || Spelling.nearest(table, predicates.keySet()).isPresent();
    }

    boolean isTarget(Shape predicate) {
        return program.targets().contains(predicate.name());
    }

    /** A model that names no target leaves that to the command. */
    boolean couldBeTarget(Shape predicate) {
        return program.targets().isEmpty() || isTarget(predicate);
    }

    List<String> predicateNames() {
        return List.copyOf(predicates.keySet());
    }

    private void addUndeclared(String name, int arity) {
        predicates.putIfAbsent(name, new Shape(name, Collections.nCopies(arity, ""), List.of()));
    }

    Optional<Shape> predicate(String name) {
        if (predicates.containsKey(name)) {
            return Optional.of(predicates.get(name));
        }
        List<Shape> alike = predicates.values().stream()
                .filter(shape -> shape.name().equalsIgnoreCase(name))
                .toList();
        if (alike.size() > 1) {
            throw new InputException("'" + name + "' in the data could be the model's "
                    + Words.list(alike.stream().map(Shape::name).toList(), "or") + "; spell it as the model does");
        }
        return alike.stream().findFirst();
    }

    /** Whether it is the name of a predicate or a type. */
    boolean knows(String name) {
        return Stream.concat(predicates.keySet().stream(), types.stream()).anyMatch(name::equalsIgnoreCase);
    }
}
