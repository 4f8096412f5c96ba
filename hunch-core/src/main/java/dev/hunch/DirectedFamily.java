package dev.hunch;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.directed.CombiningRules;
import dev.hunch.directed.DirectedLearner;
import dev.hunch.directed.DirectedModel;
import dev.hunch.directed.OuterRule;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.logic.FociModel;
import dev.hunch.syntax.FociWriter;
import dev.hunch.text.Words;
import java.util.List;

/** Learns and infers with FOCI statements. */
record DirectedFamily(Model source, FociModel model, Settings settings) implements Family {
    @Override
    public Learned learn(List<Examples> examples, Progress progress) {
        OuterRule rule = CombiningRules.choose(model.program(), settings);
        var learner = new DirectedLearner(model, rule, settings);
        DirectedLearner.Learned learned =
                learner.learn(learner.groundAll(examples, progress.part(0, 2)), progress.part(1, 2));
        String text = FociWriter.write(
                learned.model().program(), Provenance.ofDirected(settings, rule.name(), examples, learned.fit()));
        return new Learned(source.learned(text), learned.fit());
    }

    @Override
    public Marginals infer(Evidence world, Atoms atoms, Progress progress) {
        if (settings.method() != Settings.Method.AUTO && settings.method() != Settings.Method.EXACT) {
            throw new UsageException("the method " + Words.lower(settings.method()) + " is for Markov logic; "
                    + source.name() + " is a directed model, whose probabilities are exact");
        }
        DirectedModel directed = DirectedModel.typed(model, CombiningRules.choose(model.program(), settings));
        return directed.predict(DirectedModel.count(model, world, atoms, progress));
    }
}
