package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.data.DbWriter;
import dev.hunch.family.ParsedModel;
import dev.hunch.logic.Schema;
import dev.hunch.source.WorldSource;
import dev.hunch.translate.Translator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a directed model as Markov logic or as FOCI, and its worlds with the facts that it derives. */
public record Translate(Settings settings, Listener listener) {
    public String run(ParsedModel<?> model, String to, List<WorldSource> worlds) {
        return Translator.write(
                model,
                () -> Problem.checkAlone(model, Problem.read(model, worlds, Optional.empty()), settings, listener),
                to,
                Provenance.ofTranslation(settings, model.name(), to),
                listener);
    }

    /** For each world, the lines of a {@code .db} file. */
    public List<List<String>> derive(ParsedModel<?> model, List<WorldSource> worlds) {
        var problem = Problem.of(model, worlds, settings, listener);
        Schema schema = problem.model().schema();
        Schema written = Translator.schemaOfData(problem.model());
        return problem.worlds().stream()
                .map(world -> Stream.concat(
                                DbWriter.declarations(world, written),
                                DbWriter.lines(
                                        problem.withoutIgnoredLabels(problem.typed(world, schema)),
                                        written,
                                        problem.model().prelude().derived()))
                        .toList())
                .toList();
    }
}
