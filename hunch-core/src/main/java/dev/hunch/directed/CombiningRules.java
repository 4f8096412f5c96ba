package dev.hunch.directed;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Name;
import dev.hunch.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The combining rules that a model can name. */
public final class CombiningRules {
    /** The first is the default. */
    private static final List<OuterRule> OUTER = List.of(new OuterWeightedMean(), new OuterNoisyOr());

    private static final List<InnerRule> INNER = List.of(new InnerMean(), new InnerNoisyOr());

    private CombiningRules() {}

    /** Refuses a rule that does not exist, and weights that the program's own rule cannot take. */
    public static void check(FociProgram program) {
        program.statements().forEach(statement -> inner(statement.innerRule()));
        named(program).ifPresent(rule -> rule.checkWeights(program.statements()));
    }

    /** The rule that the program names, or else the one that the settings name, or else all of them. */
    public static List<OuterRule> choices(FociProgram program, Settings settings) {
        Optional<OuterRule> requested = settings.combine().map(CombiningRules::requested);
        return named(program).or(() -> requested).map(List::of).orElse(OUTER);
    }

    /** The one rule to learn or infer with. */
    public static OuterRule choose(FociProgram program, Settings settings) {
        OuterRule rule = choices(program, settings).get(0);
        if (!settings.combine().orElse(rule.name()).equals(rule.name())) {
            throw new UsageException("the model names the rule " + rule.keyword() + ", so it cannot be combined by "
                    + settings.combine().orElseThrow() + "; name its block CR to leave the choice open");
        }
        return rule;
    }

    static InnerRule inner(Name name) {
        return find(name, INNER, InnerRule::keyword, "inner", "");
    }

    private static Optional<OuterRule> named(FociProgram program) {
        return program.outerRule()
                .map(name -> find(name, OUTER, OuterRule::keyword, "outer", ", or CR to leave the choice open"));
    }

    private static OuterRule requested(String name) {
        return OUTER.stream()
                .filter(rule -> rule.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("there is no combining rule '" + name + "'; choose "
                        + String.join(
                                " or ", OUTER.stream().map(OuterRule::name).toList())));
    }

    private static <R> R find(Name name, List<R> rules, Function<R, String> keyword, String kind, String orElse) {
        List<String> keywords = rules.stream().map(keyword).toList();
        String choices = "Write " + String.join(" or ", keywords) + orElse + ".";
        return rules.stream()
                .filter(rule -> keyword.apply(rule).equalsIgnoreCase(name.text()))
                .findFirst()
                .orElseThrow(() -> name.place()
                        .error(
                                "unknown " + kind + " rule '" + name.text() + "'",
                                Spelling.suggest(name.text(), keywords, choices)));
    }
}
