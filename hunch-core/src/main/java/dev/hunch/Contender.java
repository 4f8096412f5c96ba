package dev.hunch;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.directed.CombiningRules;
import dev.hunch.directed.DirectedLearner;
import dev.hunch.directed.OuterRule;
import dev.hunch.evaluate.BaseRate;
import dev.hunch.learn.Learner;
import dev.hunch.logic.FociModel;
import dev.hunch.markov.WeightLearner;
import dev.hunch.translate.Translation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * A row of a comparison, before it is run.
 *
 * @param kind the row's name without its file's
 * @param model the index of the model whose rules it uses
 */
record Contender(String name, String kind, int model, Function<FociModel, Learner<?>> learner) {

    /** The rows that the settings pick, in their order, or else all that the models give. */
    static List<Contender> chosen(List<Model> models, Settings settings) {
        List<String> files = ShortNames.of(models.stream().map(Model::name).toList(), "model");
        List<Contender> all = new ArrayList<>();
        for (int m = 0; m < models.size(); m++) {
            for (var kind : kinds(models.get(m), settings).entrySet()) {
                String name = (models.size() > 1 ? files.get(m) + ":" : "") + kind.getKey();
                all.add(new Contender(name, kind.getKey(), m, kind.getValue()));
            }
        }
        Set<Contender> picked = new LinkedHashSet<>();
        for (String wanted : settings.rows()) {
            List<Contender> matches = all.stream()
                    .filter(row -> row.name.equals(wanted) || row.kind.equals(wanted))
                    .toList();
            if (matches.isEmpty()) {
                throw new UsageException("there is no row '" + wanted + "'; the rows here are "
                        + String.join(", ", all.stream().map(Contender::name).toList()));
            }
            picked.addAll(matches);
        }
        return picked.isEmpty() ? all : List.copyOf(picked);
    }

    private static Map<String, Function<FociModel, Learner<?>>> kinds(Model model, Settings settings) {
        Map<String, Function<FociModel, Learner<?>>> kinds = new LinkedHashMap<>();
        kinds.put("base-rate", rules -> new BaseRate());
        for (OuterRule rule : CombiningRules.choices(model.program(), settings)) {
            kinds.put(rule.name(), rules -> new DirectedLearner(rules, rule, settings));
        }
        for (Translation translation : Translation.values()) {
            kinds.put(
                    translation.label(),
                    rules -> new WeightLearner(translation.apply(rules, settings.unitClauses()), settings));
        }
        return kinds;
    }
}
