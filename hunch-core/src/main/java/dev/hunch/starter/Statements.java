package dev.hunch.starter;

import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.starter.Field.Kind;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a few statements that show how to reach the target's own columns, the rows that it refers to, and those that refer to
 * either. They take each such source's first columns in turn, and no label has a say in that.
 */
final class Statements {
    private static final int MOST = 10;

    /** An object that an example leads to, under some conditions. */
    private record Reach(String conditions, String variable, String type) {}

    private final Layout layout;
    private final Goal goal;
    private final List<String> variables = new ArrayList<>();
    private final String resultant;
    /** The statements that each source offers. */
    private final List<List<String>> sources = new ArrayList<>();

    private Statements(Layout layout, Goal goal) {
        this.layout = layout;
        this.goal = goal;
        goal.keyTypes().forEach(type -> variables.add(fresh(type, variables)));
        resultant = Predicate.applied(goal.predicate(), variables, ", ");
    }

    static List<String> of(Layout layout, Goal goal) {
        return new Statements(layout, goal).all();
    }

    private List<String> all() {
        List<Reach> own = IntStream.range(0, variables.size())
                .mapToObj(i -> new Reach("", variables.get(i), goal.keyTypes().get(i)))
                .filter(reach -> !reach.type.equals(Predicate.DATE))
                .toList();
        List<Reach> reached =
                Stream.concat(own.stream(), own.stream().flatMap(this::parents)).toList();
        reached.forEach(reach -> sources.add(
                columnsOf(reach.type).flatMap(field -> attribute(reach, field)).toList()));
        reached.forEach(reach -> layout.tables.forEach(table -> referrers(reach, table)));
        int longest = sources.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, longest)
                .boxed()
                .flatMap(turn ->
                        sources.stream().filter(source -> turn < source.size()).map(source -> source.get(turn)))
                .limit(MOST)
                .toList();
    }

    private Stream<Field> columnsOf(String type) {
        return layout.tables.stream()
                .filter(table -> table.type.equals(type) && table.relation.isEmpty())
                .flatMap(Draft::kept);
    }

    private Stream<Reach> parents(Reach from) {
        return columnsOf(from.type)
                .filter(field -> field.kind == Kind.REFERENCE
                        && Draft.home(field.type, layout.tables).isPresent())
                .map(field -> {
                    String variable = fresh(field.type, variables);
                    return new Reach(
                            field.predicate + "(" + from.variable + ", " + variable + ")", variable, field.type);
                });
    }

    private Stream<String> attribute(Reach reach, Field field) {
        return field.kind == Kind.NUMBER || field.kind == Kind.FLAG || field.kind == Kind.CHOICE
                ? Stream.of(statement(reach.conditions, field.predicate + "(" + reach.variable + ")", ""))
                : Stream.empty();
    }

    private void referrers(Reach reach, Draft table) {
        if (table == goal.table() && !goal.arguments().isEmpty()) {
            return;
        }
        List<String> bound = Lists.append(variables, reach.variable);
        table.kept(Kind.REFERENCE)
                .filter(field -> field.type.equals(reach.type)
                        && (repeats(field) || reach.conditions.isEmpty() || table != goal.table()))
                .limit(1)
                .forEach(link -> {
                    if (table.relation.isPresent()) {
                        sources.add(List.of(linked(reach, table, link, bound)));
                        return;
                    }
                    String row = fresh(table.type, bound);
                    String atom = link.predicate + "(" + row + ", " + reach.variable + ")";
                    String number = fresh("x", Lists.append(bound, row));
                    sources.add(Stream.concat(
                                    Stream.of("count{" + atom + "}"),
                                    table.kept(Kind.NUMBER)
                                            .map(field -> "mean{" + number + " : " + atom + ", " + field.predicate + "("
                                                    + row + ", " + number + ")}"))
                            .map(aggregate -> statement(reach.conditions, aggregate, ""))
                            .toList());
                });
    }

    /** A paper's words each get a table. Its links to other papers are counted. */
    private String linked(Reach reach, Draft table, Field link, List<String> bound) {
        List<String> terms = new ArrayList<>();
        table.fields.forEach(
                field -> terms.add(field == link ? reach.variable : fresh(field.type, Lists.concat(bound, terms))));
        String atom = Predicate.applied(table.relation.orElseThrow(), terms, ", ");
        int other = table.fields.get(0) == link ? 1 : 0;
        return table.fields.get(other).kind == Kind.REFERENCE || goal.label().kind == Kind.NUMBER
                ? statement(reach.conditions, "count{" + atom + "}", "")
                : statement(
                        (reach.conditions.isEmpty() ? "" : reach.conditions + ", ") + atom,
                        "+" + terms.get(other),
                        "(Product) ");
    }

    /** Otherwise the only row that refers to the same object as an example is the example's own. */
    private static boolean repeats(Field link) {
        return link.column.distinct().size() < link.filled();
    }

    private String statement(String conditions, String influent, String rule) {
        return "If {" + conditions + "} then " + influent + " Qinf " + rule + resultant + ".";
    }

    private static String fresh(String type, List<String> taken) {
        String stem = Naming.variable(type.replace("#", ""));
        return taken.contains(stem) ? Words.numbered(stem, 2, name -> !taken.contains(name)) : stem;
    }
}
