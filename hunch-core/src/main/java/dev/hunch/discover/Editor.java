package dev.hunch.discover;

import dev.hunch.common.Listener;
import dev.hunch.discover.Condition.Argument;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Literal;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.logic.Term;
import dev.hunch.syntax.FociReader;
import dev.hunch.syntax.MlnReader;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits a model as text, so that its comments, its layout and its other rules stay as their author left them. */
public abstract sealed class Editor permits FormulaEditor, StatementEditor {
    /** Puts a text in the place of the characters from {@code start} up to {@code end}. */
    record Splice(int start, int end, String text) {}

    /**
     * A rule whose conditions can be changed.
     *
     * @param place what {@code rewrite} stands in for
     * @param conditions with their texts, in the same order
     * @param others the further atoms that it asks about, which stay
     * @param rewrite the rule with other conditions
     */
    record Open(
            Place place,
            Atom head,
            List<Literal> conditions,
            List<String> texts,
            List<Atom> others,
            Function<List<String>, String> rewrite) {}

    /** A rule as a body, and the names that it has for the body's variables. */
    record Refinable(Open rule, Body body, List<String> names) {}

    final Source source;
    final Terrain terrain;
    private final Program program;

    /** The declarations, by name, of the terrain's predicates that the model lacks. */
    private final Map<String, String> undeclared;

    Editor(Source source, Program program, Terrain terrain, Map<String, String> undeclared) {
        this.source = source;
        this.program = program;
        this.terrain = terrain;
        this.undeclared = undeclared;
    }

    public static Editor of(Source source, boolean directed, Terrain terrain, Map<String, String> undeclared) {
        return directed
                ? new StatementEditor(source, FociReader.read(source), terrain, undeclared)
                : new FormulaEditor(
                        source,
                        MlnReader.read(List.of(source), Compatibility.HUNCH, new Listener() {}),
                        terrain,
                        undeclared);
    }

    /** Whether a rule may tie the target's atoms together. */
    abstract boolean isJoint();

    /** Whether a condition on the target's arguments alone would change the candidates. */
    abstract boolean guards(Stream<String> variables, Atom head);

    abstract List<Open> open();

    abstract List<Edit> ruleDrops();

    abstract List<Splice> insertion(List<String> rules, List<String> definitions);

    abstract String written(Condition condition, List<String> names);

    /** The name of a new variable. */
    abstract String variable(String type, List<String> taken);

    Edit addition(FactorProduct feature, Symmetry symmetry) {
        RuleWriter writer = RuleWriter.of(terrain, !isJoint());
        List<String> rules = writer.unweighted(feature, symmetry);
        List<Splice> splices = new ArrayList<>(insertion(rules, writer.definitions()));
        splices.add(declaring(feature.factors().stream().flatMap(factor -> factor.body().conditions().stream())));
        String text = writer.text(feature);
        return new Edit(
                Edit.Kind.ADD_RULE,
                writer.definitions().isEmpty() || feature.first() instanceof Factor.Count ? rules.get(0) : text,
                text.replaceAll("(>=|[-+/]) -?[0-9][0-9.E-]*", ""),
                spliced(splices));
    }

    Edit addition(String rule) {
        return new Edit(Edit.Kind.ADD_RULE, rule, rule, spliced(insertion(List.of(rule), List.of())));
    }

    /** All that drop a rule, and then all that drop a condition. No label has a say in them. */
    public List<Edit> drops() {
        List<Edit> drops = new ArrayList<>(ruleDrops());
        for (Open rule : open()) {
            for (int i = 0; i < rule.conditions.size(); i++) {
                List<String> rest = new ArrayList<>(rule.texts);
                rest.remove(i);
                if (!guards(rule.conditions.get(i).variables().stream(), rule.head)
                        && rest.size() + rule.others.size() > 0) {
                    drops.add(changed(Edit.Kind.DROP_CONDITION, rule, rest, Stream.empty()));
                }
            }
        }
        return drops;
    }

    /** Empty if the condition would change the candidates. */
    Optional<Edit> narrowing(Refinable rule, Language.Step step) {
        List<String> names = new ArrayList<>(rule.names);
        step.types().stream().skip(names.size()).forEach(type -> names.add(variable(type, names)));
        List<String> texts = new ArrayList<>(rule.rule.texts);
        texts.add(written(step.condition(), names));
        return guards(step.condition().variables().mapToObj(names::get), rule.rule.head)
                ? Optional.empty()
                : Optional.of(changed(Edit.Kind.ADD_CONDITION, rule.rule, texts, Stream.of(step.condition())));
    }

    private Edit changed(Edit.Kind kind, Open rule, List<String> conditions, Stream<Condition> added) {
        String text = rule.rewrite.apply(conditions);
        String line = oneLine(text);
        return new Edit(
                kind,
                line,
                rule.place.start() + " " + line,
                spliced(List.of(new Splice(rule.place.start(), rule.place.end(), text), declaring(added))));
    }

    static String oneLine(String text) {
        return text.replaceAll("(?m)^\\s*//.*$", "").replaceAll("\\s+", " ").strip();
    }

    /** The open rules that are about any atom of the target. Their comparisons are left out, since this only guides proposals. */
    List<Refinable> refinable() {
        return open().stream().flatMap(rule -> refinable(rule).stream()).toList();
    }

    private Optional<Refinable> refinable(Open rule) {
        Predicate target = terrain.target();
        List<String> names = new ArrayList<>(rule.head.variables());
        if (names.size() != target.arity()) {
            return Optional.empty();
        }
        Map<String, String> types = new HashMap<>();
        IntStream.range(0, names.size())
                .forEach(i -> types.put(names.get(i), target.types().get(i)));
        List<Condition> conditions = new ArrayList<>();
        for (Literal literal :
                Stream.concat(rule.conditions.stream(), rule.others.stream()).toList()) {
            if (literal instanceof Atom atom) {
                Optional<Predicate> predicate = terrain.evidence().stream()
                        .filter(each -> each.name().equals(atom.predicate())
                                && !each.isNumeric()
                                && each.arity() == atom.terms().size())
                        .findFirst();
                if (predicate.isEmpty() || atom.terms().stream().anyMatch(Term.Application.class::isInstance)) {
                    return Optional.empty();
                }
                List<Argument> arguments = new ArrayList<>();
                for (Term term : atom.terms()) {
                    String type = predicate.get().types().get(arguments.size());
                    if (term instanceof Term.Variable && types.putIfAbsent(term.text(), type) == null) {
                        names.add(term.text());
                    }
                    // A similarity names its predicates with the pair that it compares, which are not their arguments.
                    if (term instanceof Term.Variable && !type.equals(types.get(term.text()))) {
                        return Optional.empty();
                    }
                    arguments.add(
                            term instanceof Term.Variable
                                    ? Argument.of(names.indexOf(term.text()))
                                    : Argument.of(Constants.plainest(term.text())));
                }
                conditions.add(new Condition(atom.predicate(), arguments, atom.positive()));
            }
        }
        var body = new Body(
                target.arity(),
                conditions,
                names.stream()
                        .map(name -> Objects.requireNonNull(types.get(name)))
                        .toList());
        return body.frame() == 0 || !Seeds.isSafe(body)
                ? Optional.empty()
                : Optional.of(new Refinable(
                        rule, body, body.origins().stream().map(names::get).toList()));
    }

    /** New declarations follow the model's last one. */
    private Splice declaring(Stream<Condition> conditions) {
        String lines = conditions
                .map(Condition::predicate)
                .distinct()
                .filter(undeclared::containsKey)
                .map(name -> undeclared.get(name) + "\n")
                .collect(Collectors.joining());
        int at = program.predicates().stream()
                .filter(predicate -> isOwn(predicate.place()))
                .max(Comparator.comparingInt(predicate -> predicate.place().start()))
                .map(last -> source.text()
                                        .substring(
                                                last.place().start(),
                                                lineEnd(last.place().start()))
                                        .matches("(?s)[^(]*\\([^()]*\\)\\s*(//[^\\n]*)?\\n")
                                && last.binding().isEmpty()
                        ? lineEnd(last.place().start())
                        : 0)
                .orElse(0);
        return new Splice(at, at, lines);
    }

    boolean isOwn(Place place) {
        return place.source().name().equals(source.name());
    }

    int lineStart(int offset) {
        return source.text().lastIndexOf('\n', offset - 1) + 1;
    }

    /** Just after the line's break. */
    int lineEnd(int offset) {
        int end = source.text().indexOf('\n', offset);
        return end < 0 ? source.text().length() : end + 1;
    }

    /** Takes out some characters, and their lines if nothing else is on those. */
    Splice removal(int start, int end) {
        boolean alone = source.text().substring(lineStart(start), start).isBlank()
                && source.text().substring(end, lineEnd(end)).isBlank();
        return alone ? new Splice(lineStart(start), lineEnd(end), "") : new Splice(start, end, "");
    }

    /** New lines end as the file's do. Of splices at one place, the later goes first. */
    String spliced(List<Splice> splices) {
        var text = new StringBuilder(source.text());
        String lineBreak = source.text().contains("\r\n") ? "\r\n" : "\n";
        splices.stream()
                .sorted(Comparator.comparingInt(Splice::start).reversed())
                .forEach(splice -> text.replace(splice.start, splice.end, splice.text.replaceAll("\r?\n", lineBreak)));
        return text.toString();
    }
}
