package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.Stage;
import dev.hunch.data.Evidence;
import dev.hunch.data.Facts;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.learn.CandidateSet;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Vocabulary;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Excerpt;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Prints what one stage makes of a model and its data. */
public record Show(Settings settings, Listener listener) {
    public List<String> run(ParsedModel<?> model, List<WorldSource> worlds, Stage stage) {
        return switch (stage) {
            case TYPES, CLAUSES -> {
                List<Facts> facts = Problem.read(model, worlds, Optional.empty());
                Family.Checked checked = Problem.checkAlone(model, facts, settings, listener);
                yield stage == Stage.TYPES ? types(checked, Facts.vocabulary(facts)) : checked.clauses();
            }
            case PLAN, NETWORK -> grounded(Problem.split(model, model.orOwnWorld(worlds), settings, listener), stage);
        };
    }

    private List<String> grounded(Problem problem, Stage stage) {
        List<String> lines = new ArrayList<>();
        for (Facts facts : problem.worlds()) {
            CandidateSet candidates =
                    problem.candidates(facts, settings, Problem.Questions.NONE).withoutLabels();
            Evidence world = candidates.labelledEvidence();
            if (stage == Stage.PLAN) {
                List<String> plan = problem.model().plan(world, candidates.all());
                lines.addAll(Excerpt.under(world.name(), Excerpt.of(plan.size(), plan::get)));
            } else {
                lines.addAll(Excerpt.under(world.name(), problem.model().network(world, candidates.all())));
            }
        }
        return lines;
    }

    private static List<String> types(Family.Checked model, Vocabulary data) {
        Schema schema = model.schema();
        Stream<String> types = schema.types().sorted().map(type -> {
            var constants = new TreeSet<>(schema.constants(type));
            constants.addAll(data.constants(schema, type));
            return type + ": " + Words.count(constants.size(), "constant")
                    + (constants.isEmpty() ? "" : ", such as " + constants.first());
        });
        return Stream.concat(
                        types,
                        schema.predicates().stream()
                                .map(predicate -> predicate
                                        + (model.prelude().derived().contains(predicate.name()) ? "  derived" : "")))
                .toList();
    }
}
