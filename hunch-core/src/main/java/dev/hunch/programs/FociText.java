package dev.hunch.programs;

import dev.hunch.logic.Atom;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Term;
import dev.hunch.syntax.FociNotation;
import dev.hunch.text.Limits;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects a FOCI model line by line, each with the place in the user's text that it stands for. All its objects have one type. */
final class FociText {
    private static final Pattern KEYWORD = Pattern.compile("(?i)if|then|qinf");

    /** These can name a predicate only if it has arguments. */
    private static final Pattern CONTEXTUAL =
            Pattern.compile("(?i)weight|otherwise|true|false|strength|fixed|missing|raises|lowers|bins");

    private record Line(String text, Place origin) {}

    private record Block(String outer, Optional<String> otherwise, List<Table> tables) {}

    private final Source source;
    private final String type;
    private final Set<String> made = new HashSet<>();
    private final Set<String> auxiliary = new HashSet<>();
    private final Set<String> objects = new LinkedHashSet<>();
    private final Map<List<String>, String> valueTypes = new HashMap<>();
    private final Map<String, Atom> firstUses = new LinkedHashMap<>();
    private final Map<String, Line> declarations = new LinkedHashMap<>();
    private final List<Line> directives = new ArrayList<>();
    private final List<Line> definitions = new ArrayList<>();
    private final Map<String, Block> blocks = new LinkedHashMap<>();

    FociText(Source source) {
        this.source = source;
        type = fresh("object");
    }

    /** A name that is neither in the user's text nor made before. */
    String fresh(String stem) {
        String name = stem;
        for (int copy = 2; !made.add(name) || isWritten(name); copy++) {
            name = stem + copy;
        }
        return name;
    }

    private boolean isWritten(String name) {
        return source.text().contains(name)
                && Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])")
                        .matcher(source.text())
                        .find();
    }

    /** Declares the predicate of an atom that the user wrote, and takes its constants for objects. */
    void declare(Atom atom) {
        String name = atom.predicate();
        if (KEYWORD.matcher(name).matches()
                || (atom.terms().isEmpty() && CONTEXTUAL.matcher(name).matches())) {
            throw atom.error("'" + name + "' is a keyword in Hunch, so it cannot name this predicate", "Rename it.");
        }
        Atom first = firstUses.computeIfAbsent(name, absent -> atom);
        if (first.terms().size() != atom.terms().size()) {
            throw atom.error(
                    "one name with two arities is not read: '" + name + "' has "
                            + Words.count(first.terms().size(), "argument") + " on line "
                            + first.place().line(),
                    "Give each arity a name of its own.");
        }
        Limits.checkArity(atom.terms().size(), atom.place());
        declarations.putIfAbsent(name, new Line(signature(atom, List.of()), atom.place()));
        addObjects(atom);
    }

    void addObjects(Literal literal) {
        literal.terms().stream()
                .filter(Term.Constant.class::isInstance)
                .forEach(constant -> objects.add(constant.text()));
    }

    /** Gives a declared predicate one more argument, which holds one of some values. */
    void declareValues(Atom keys, List<String> values, Place origin) {
        String valueType = valueTypes.computeIfAbsent(values, absent -> fresh("value"));
        declarations.put(valueType, new Line(valueType + " = {" + String.join(", ", values) + "}", origin));
        declarations.put(keys.predicate(), new Line(signature(keys, List.of(valueType + "!")), origin));
    }

    private String signature(Atom atom, List<String> more) {
        return Predicate.applied(
                        atom.predicate(),
                        Lists.concat(Collections.nCopies(atom.terms().size(), type), more),
                        ", ")
                + ".";
    }

    /** An atom of a new predicate that no result shows. */
    Atom auxiliary(String stem, List<Term> terms, Place place) {
        var atom = new Atom(fresh(stem), terms, true, place);
        declareAuxiliary(atom);
        return atom;
    }

    void declareAuxiliary(Atom atom) {
        declare(atom);
        auxiliary.add(atom.predicate());
        directives.add(new Line("#auxiliary " + atom.predicate(), atom.place()));
    }

    void fact(Atom literal) {
        directives.add(new Line("#fact " + FociNotation.literal(literal), literal.place()));
    }

    void query(Atom atom) {
        directives.add(new Line("#query " + FociNotation.literal(atom), atom.place()));
    }

    /** The condition that lets a variable range over all objects. */
    Atom object(Term variable) {
        return new Atom(type, List.of(variable), true, variable.place());
    }

    void define(Atom head, List<Literal> body) {
        List<Literal> safe = safe(head, body);
        if (safe.isEmpty()) {
            fact(head);
        } else {
            definitions.add(new Line(FociNotation.definition(head, safe), head.place()));
        }
    }

    /** The body, with the type's name for just those variables that no true atom has. */
    private List<Literal> safe(Atom head, List<Literal> body) {
        List<Literal> others = body.stream()
                .filter(literal ->
                        !(literal instanceof Atom atom && atom.predicate().equals(type)))
                .toList();
        Set<String> bound = new HashSet<>(Clause.variables(
                Clause.atoms(others).stream().filter(Atom::positive).toList()));
        Stream<Literal> ranges = Clause.variables(Lists.append(body, head)).stream()
                .filter(name -> !bound.contains(name))
                .map(name -> object(new Term.Variable(name, head.place())));
        return Stream.concat(ranges, others.stream()).toList();
    }

    /** Adds a cause of an atom, which is false if it has none. */
    void addCause(Table table) {
        add(Table.NOISY_OR, Optional.of("0 fixed"), table);
    }

    /** A target's first statement sets the outer rule and the entry for {@code otherwise}. */
    void add(String outer, Optional<String> otherwise, Table table) {
        blocks.computeIfAbsent(table.resultant().predicate(), name -> new Block(outer, otherwise, new ArrayList<>()))
                .tables()
                .add(table);
    }

    /** The user's targets come first. */
    Source toSource() {
        var start = new Place(source, 0, 0);
        List<Line> lines = new ArrayList<>(List.of(new Line("#acyclic", start)));
        if (!objects.isEmpty()) {
            lines.add(new Line(type + " = {" + String.join(", ", objects) + "}", start));
        }
        Stream.of(declarations.values(), directives, definitions).forEach(lines::addAll);
        blocks.entrySet().stream()
                .sorted(Comparator.comparing(block -> auxiliary.contains(block.getKey())))
                .forEach(block -> write(block.getValue(), lines));
        return new Source(
                source.name(),
                lines.stream().map(Line::text).collect(Collectors.joining("\n")),
                lines.stream().map(Line::origin).toList());
    }

    private void write(Block block, List<Line> lines) {
        Place origin = block.tables().get(0).origin();
        lines.add(new Line(block.outer() + " {", origin));
        for (Table table : block.tables()) {
            String heading = "If {" + FociNotation.literals(safe(table.resultant(), table.conditions())) + "}"
                    + (table.influents().isEmpty() ? "" : " then " + FociNotation.literals(table.influents()))
                    + " Qinf (" + table.inner() + ") " + FociNotation.literal(table.resultant()) + ".";
            Stream.concat(Stream.of("// " + table.origin().clauseText(), heading), table.lines().stream())
                    .forEach(text -> lines.add(new Line(text, table.origin())));
        }
        block.otherwise().ifPresent(entry -> lines.add(new Line("otherwise -> " + entry, origin)));
        lines.add(new Line("}", origin));
    }
}
