package dev.hunch.directed.combine;

import dev.hunch.common.UsageException;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Name;
import dev.hunch.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The combining rules that a model can name. */
public final class CombiningRules {
    /** The first is the default. */
    private static final List<OuterRule> OUTER =
            List.of(new OuterWeightedMean(), new OuterNoisyOr(), new OuterLogistic());

    /** With those that only a block can name. */
    private static final List<OuterRule> NAMED = Lists.append(OUTER, new OuterPooledMean());

    /** How many of {@link #OUTER} a comparison runs unless it is told which. */
    private static final int USUAL = 2;

    static final List<InnerRule> INNER = List.of(new InnerMean(), new InnerNoisyOr(), new InnerNoisyAnd());

    /** The names that rules go by when a target has many values, in lower case. */
    private static final Map<String, String> SYNONYMS = Map.of("noisymax", "NoisyOr", "noisymin", "NoisyAnd");

    private CombiningRules() {}

    /** Refuses a rule that does not exist, and weights that a block's own rule cannot take. */
    public static void check(FociProgram program) {
        program.statements().forEach(statement -> inner(statement.innerRule()));
        program.blocks()
                .forEach(
                        block -> block.outerRule().ifPresent(name -> outer(name).checkWeights(block.statements())));
    }

    /** The rules for a comparison's directed rows: the one that the blocks or else the settings name, or else all. */
    public static List<OuterRule> choices(FociProgram program, Optional<String> asked) {
        Optional<OuterRule> requested = asked.map(CombiningRules::requested);
        if (program.hasNumericTarget()) {
            if (requested.isPresent() && !(requested.get() instanceof OuterWeightedMean)) {
                throw new UsageException(
                        "the target is a number, which only weighted-mean can combine, and not " + asked.orElseThrow());
            }
            OUTER.get(0).checkWeights(program.statements());
            return OUTER.subList(0, 1);
        }
        return isOpen(program)
                ? requested.map(List::of).orElse(OUTER)
                : List.of(outer(program.blocks().get(0).outerRule().orElseThrow()));
    }

    /** Whether a comparison runs one of those choices without being asked to. */
    public static boolean isUsual(OuterRule rule, List<OuterRule> choices) {
        return choices.indexOf(rule) < USUAL;
    }

    /** Whether some block leaves its rule to the settings. */
    public static boolean isOpen(FociProgram program) {
        return !program.hasRules()
                || program.blocks().stream().anyMatch(block -> block.outerRule().isEmpty());
    }

    /** The one rule to learn or infer with, where a block names none. */
    public static OuterRule choose(FociProgram program, Optional<String> asked) {
        OuterRule rule = choices(program, asked).get(0);
        if (!asked.orElse(rule.name()).equals(rule.name())) {
            throw new UsageException("the model names the rule " + rule.keyword() + ", so it cannot be combined by "
                    + asked.orElseThrow()
                    + (program.foreignSyntax().isPresent() ? "" : "; name its block CR to leave the choice open"));
        }
        return rule;
    }

    public static OuterRule of(Dependency dependency, OuterRule open) {
        return dependency.outerRule().map(CombiningRules::outer).orElse(open);
    }

    /** Empty for the product, which works on whole distributions and so belongs to a {@link LogisticTable}. */
    public static Optional<InnerRule> inner(Name name) {
        if (name.text().equalsIgnoreCase(Influence.PRODUCT)) {
            return Optional.empty();
        }
        List<String> keywords = Stream.concat(INNER.stream().map(InnerRule::keyword), Stream.of(Influence.PRODUCT))
                .toList();
        return Optional.of(INNER.get(find(name, keywords, "inner", "")));
    }

    private static OuterRule outer(Name name) {
        List<String> keywords = NAMED.stream().map(OuterRule::keyword).toList();
        return NAMED.get(find(name, keywords, "outer", ", or CR to leave the choice open"));
    }

    private static OuterRule requested(String name) {
        return OUTER.stream()
                .filter(rule -> rule.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("there is no combining rule '" + name + "'; choose "
                        + String.join(
                                " or ", OUTER.stream().map(OuterRule::name).toList())));
    }

    /** The name's index among the keywords. */
    private static int find(Name name, List<String> keywords, String kind, String orElse) {
        String wanted = SYNONYMS.getOrDefault(name.text().toLowerCase(Locale.ROOT), name.text());
        for (int i = 0; i < keywords.size(); i++) {
            if (keywords.get(i).equalsIgnoreCase(wanted)) {
                return i;
            }
        }
        String choices = "Write " + String.join(" or ", keywords) + orElse + ".";
        throw name.error(
                "unknown " + kind + " rule '" + name.text() + "'", Spelling.suggest(name.text(), keywords, choices));
    }
}
