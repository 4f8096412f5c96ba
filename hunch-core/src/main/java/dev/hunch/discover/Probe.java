package dev.hunch.discover;

import dev.hunch.common.Listener;
import dev.hunch.data.Column;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.derive.Derivations;
import dev.hunch.logic.Atom;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Term;
import dev.hunch.logic.Vocabulary;
import dev.hunch.query.Arguments;
import dev.hunch.query.Engine;
import dev.hunch.query.Question;
import dev.hunch.syntax.FociReader;
import dev.hunch.text.Source;
import dev.hunch.typing.FociChecker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Works out numbers by writing their definitions and running those. So aggregates, windows and the limit of an example's date
 * mean to the search just what they will mean in the written model.
 */
final class Probe {
    private Probe() {}

    /** By factor and then by atom, with NaN for no value. */
    static List<float[]> numbers(Terrain terrain, Evidence world, Relation atoms, List<Factor> factors) {
        var glossary = new Glossary(terrain);
        List<String> variables = new Phrasing(terrain).head();
        int[] keys = terrain.target().blockKey();
        String head = Predicate.applied(
                terrain.target().name(),
                IntStream.of(keys).mapToObj(variables::get).toList(),
                ", ");
        List<String> statements = factors.stream()
                .map(factor -> "If {} then slope " + glossary.written(glossary.atom(factor)) + " Qinf " + head + ".")
                .toList();
        List<String> lines =
                Lists.concat(terrain.prelude(), glossary.lines(), List.of("Logistic {"), statements, List.of("}"));
        FociModel model = FociChecker.check(
                FociReader.read(new Source("a rule that the search tried", String.join("\n", lines))),
                Vocabulary.none(),
                new Listener() {});
        Evidence derived = Derivations.apply(model, blank(model, terrain, world), new Listener() {});
        Relation.Sorted examples = atoms.project(keys);
        List<float[]> all = new ArrayList<>();
        for (Influence influence : model.influences()) {
            float[] byExample = read(model, influence, derived, examples.relation());
            float[] byAtom = new float[atoms.size()];
            for (int atom = 0; atom < byAtom.length; atom++) {
                byAtom[atom] = byExample[examples.rowOf(atom)];
            }
            all.add(byAtom);
        }
        return all;
    }

    /** The world with no facts of the predicates that this model makes. Another model may have made some of the same name. */
    private static Evidence blank(FociModel model, Terrain terrain, Evidence world) {
        Evidence blank = world;
        for (Predicate made : model.schema().predicates()) {
            if (!terrain.declared().contains(made.name())) {
                Relation none = Relation.empty(made.keys().arity());
                blank = made.isNumeric()
                        ? blank.with(made.name(), Column.empty(none.arity()))
                        : blank.with(made.name(), none);
            }
        }
        return blank;
    }

    /** The number may have a key that the example does not name, which is the date that another predicate gives it. */
    private static float[] read(FociModel model, Influence influence, Evidence derived, Relation examples) {
        Atom number = influence.slopes().get(0).number().atom();
        Query conditions = influence.conditions();
        List<Term> terms = new ArrayList<>(conditions.head().terms());
        number.terms().stream()
                .filter(term -> terms.stream().noneMatch(own -> own.text().equals(term.text())))
                .forEach(terms::add);
        Relation instances = examples;
        if (terms.size() > examples.arity()) {
            var query = new Query(new Atom("", terms, true, number.place()), conditions.body(), conditions.types());
            var question = new Question(new Engine(derived, model.schema()), query);
            instances = question.within(conditions.head(), examples).answers().atoms();
        }
        List<String> names = terms.stream().map(Term::text).toList();
        var key = new Arguments(number, model.schema(), derived, names);
        Column values = derived.numbers(number.predicate());
        float[] found = new float[examples.size()];
        Arrays.fill(found, Float.NaN);
        int[] tuple = new int[terms.size()];
        for (int row = 0; row < instances.size(); row++) {
            instances.copy(row, tuple);
            found[examples.indexOf(tuple)] = (float) values.find(key.of(tuple));
        }
        return found;
    }
}
