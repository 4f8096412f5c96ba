package dev.hunch.discover;

import dev.hunch.logic.Atom;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Statement;
import dev.hunch.syntax.FociReader;
import dev.hunch.syntax.StatementLayout;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits the statements of a model that has one target. */
final class StatementEditor extends Editor {
    private final List<Statement> statements;
    private final List<StatementLayout> layouts;

    StatementEditor(Source source, FociProgram program, Terrain terrain, Map<String, String> undeclared) {
        super(source, program, terrain, undeclared);
        statements = program.statements();
        layouts = FociReader.layouts(source);
    }

    @Override
    boolean isJoint() {
        return false;
    }

    @Override
    boolean guards(Stream<String> variables, Atom head) {
        return variables.allMatch(head.variables()::contains);
    }

    @Override
    List<Edit> ruleDrops() {
        return IntStream.range(0, statements.size() > 1 ? statements.size() : 0)
                .mapToObj(i -> new Edit(
                        Edit.Kind.DROP_RULE,
                        statements.get(i).text(),
                        "drop " + i,
                        spliced(List.of(removal(
                                layouts.get(i).whole().start(),
                                layouts.get(i).whole().end())))))
                .toList();
    }

    /** The dotted form makes several conditions of one, and such a statement is left as it is. */
    @Override
    List<Open> open() {
        return IntStream.range(0, statements.size())
                .filter(i -> statements.get(i).conditions().size()
                        == layouts.get(i).conditions().size())
                .mapToObj(i -> open(statements.get(i), layouts.get(i)))
                .toList();
    }

    private Open open(Statement statement, StatementLayout layout) {
        Place place = statement.place();
        String before = source.text().substring(place.start(), layout.braces().start() + 1);
        String after = source.text().substring(layout.braces().end() - 1, place.end());
        return new Open(
                place,
                statement.resultant(),
                statement.conditions(),
                layout.conditions().stream().map(Place::text).toList(),
                statement.influents().stream()
                        .flatMap(influent -> influent.literals())
                        .flatMap(Literal::atoms)
                        .toList(),
                texts -> before + String.join(", ", texts) + after);
    }

    @Override
    List<Splice> insertion(List<String> rules, List<String> definitions) {
        StatementLayout last = layouts.get(layouts.size() - 1);
        // A block gives weights to all its statements or to none.
        String weight = statements.get(0).weight().isPresent() ? "\n    weight 1" : "";
        String added = rules.stream().map(rule -> "\n\n  " + rule + weight).collect(Collectors.joining());
        int end = last.whole().end();
        String rest = source.text().substring(end, lineEnd(end));
        int at = rest.strip().startsWith("//") ? end + rest.stripTrailing().length() : end;
        List<Splice> splices = new ArrayList<>();
        int start = last.unit().start();
        if (!last.isInBlock()) {
            int close = Math.max(at, last.unit().end());
            splices.add(new Splice(close, close, "\n}"));
            splices.add(new Splice(start, start, "CR {\n  "));
        }
        splices.add(new Splice(at, at, added));
        if (!definitions.isEmpty()) {
            int top = aboveComments(start);
            splices.add(new Splice(top, top, String.join("\n", definitions) + "\n\n"));
        }
        return splices;
    }

    /** The start of the lines of comment that lead up to an offset, or the offset if its line has something else first. */
    private int aboveComments(int offset) {
        int start = lineStart(offset);
        if (!source.text().substring(start, offset).isBlank()) {
            return offset;
        }
        while (start > 0
                && source.text().substring(lineStart(start - 1), start).strip().startsWith("//")) {
            start = lineStart(start - 1);
        }
        return start;
    }

    @Override
    String written(Condition condition, List<String> names) {
        return Phrasing.condition(condition, names, Phrasing::constant);
    }

    @Override
    String variable(String type, List<String> taken) {
        return Phrasing.fresh(Phrasing.stem(type), taken, false);
    }
}
