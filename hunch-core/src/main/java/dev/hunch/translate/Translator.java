package dev.hunch.translate;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.UsageException;
import dev.hunch.directed.CheckedFoci;
import dev.hunch.directed.combine.CombiningRules;
import dev.hunch.directed.combine.OuterRule;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Schema;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.FociWriter;
import dev.hunch.syntax.MlnWriter;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Writes a directed model as Markov logic, or as FOCI. */
public final class Translator {
    private static final String FOCI = "foci";

    private final CheckedFoci model;
    private final FociModel checked;
    private final List<String> block;
    private final String name;
    private final Listener listener;

    private Translator(CheckedFoci model, String name, Listener listener) {
        this.model = model;
        Translation.refuseObstacle(model.model().program());
        Lowered lowered = Lowered.of(model.model());
        checked = lowered.model();
        block = lowered.block();
        this.name = name;
        this.listener = listener;
    }

    /** The text of the translation with the given label, under the lines of a provenance. */
    public static String write(
            ParsedModel<?> source,
            Supplier<Family.Checked> checked,
            String to,
            List<String> provenance,
            Listener listener) {
        if (to.equals(FOCI) && source.program() instanceof FociProgram) {
            return FociWriter.write(((CheckedFoci) checked.get()).model(), provenance);
        }
        if (source.program() instanceof FociProgram program && program.hasNumericTarget()) {
            throw new UsageException(source.name() + " predicts a number, which Markov logic cannot");
        }
        if (!(source.program() instanceof FociProgram)) {
            throw new UsageException(source.name() + " is "
                    + source.family().names().ofOne() + " already; translate takes a FOCI model");
        }
        Optional<Translation> learnable =
                to.equals(ExactTranslation.LABEL) ? Optional.empty() : Optional.of(Translation.named(to));
        return new Translator((CheckedFoci) checked.get(), source.name(), listener)
                .write(learnable, new ArrayList<>(provenance));
    }

    /**
     * What a translation reads from its data. One with a data block works out its own tests and numbers, and the names that checking
     * made up for those may mean something else there.
     */
    public static Schema schemaOfData(Family.Checked model) {
        Schema schema = model.schema();
        if (!(model instanceof CheckedFoci statements) || Lowered.isPlain(statements.model())) {
            return schema;
        }
        return schema.withPredicates(model.declarations().stream()
                .flatMap(own -> schema.find(own.name()).stream())
                .toList());
    }

    private String write(Optional<Translation> learnable, List<String> provenance) {
        if (!checked.derivations().isEmpty()) {
            provenance.add("its data needs the derived facts of "
                    + String.join(", ", new TreeSet<>(checked.prelude().derived())));
            note("the translation reads derived predicates as evidence; --derived writes data that has them");
        }
        if (!checked.program().directives().facts().isEmpty()) {
            note(
                    "the translation leaves out the model's own facts and queries; --derived writes data that has the facts");
        }
        return learnable
                .map(translation -> withoutWeights(translation, provenance))
                .orElseGet(() -> exact(provenance));
    }

    private String withoutWeights(Translation translation, List<String> provenance) {
        MarkovModel network = translation.standalone(checked, model.options().unitClauses());
        if (checked.influences().stream()
                .anyMatch(influence -> !influence.table().isEmpty())) {
            long weights = network.formulas().stream()
                    .filter(formula -> formula.kind() == WeightedFormula.Kind.SOFT)
                    .count();
            note("its numbers are not carried over; the " + Words.count(weights, "clause weight") + " must be learned");
        }
        return MlnWriter.write(network, block, openTargets(false), provenance, listener);
    }

    private String exact(List<String> provenance) {
        OuterRule open = model.openRule();
        FociModel complete = model.stated().model();
        for (Dependency dependency : complete.dependencies()) {
            if (complete.prelude()
                    .timeline()
                    .dates(dependency.target().predicate())
                    .isPresent()) {
                throw dependency
                        .statements()
                        .get(0)
                        .resultant()
                        .error(
                                "a dated target has no exact form in Markov logic, whose hidden atoms would have no dates",
                                "Translate to mln-table.");
            }
        }
        ExactTranslation.refuseMissingInAggregates(complete);
        var translation = new ExactTranslation(
                checked, dependency -> CombiningRules.of(dependency, open).keyword());
        if (complete.targetsRead().findAny().isPresent()) {
            note("the translation has the same distribution only in worlds whose ground atoms form no cycle");
        }
        if (complete.dependencies().stream()
                .anyMatch(dependency -> dependency.otherwise().isEmpty())) {
            note("with no 'otherwise', the translation gives even odds to a candidate that has no instance");
        }
        MarkovModel network = translation.network();
        boolean acyclic = checked.program().directives().acyclic();
        return MlnWriter.write(
                network, block, Lists.concat(openTargets(acyclic), translation.hidden()), provenance, listener);
    }

    /**
     * The targets that must be summed out when they are not asked for: the auxiliary ones, which no data labels, or else all. Markov
     * logic would take their unlisted atoms to be false.
     */
    private List<String> openTargets(boolean all) {
        Set<String> auxiliary = checked.program().directives().auxiliaryNames();
        return checked.program().targets().stream()
                .filter(target -> all || auxiliary.contains(target))
                .toList();
    }

    private void note(String text) {
        listener.note(new Note(Note.Kind.MODEL, name, text));
    }
}
