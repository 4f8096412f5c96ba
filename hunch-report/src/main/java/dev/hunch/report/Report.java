package dev.hunch.report;

import dev.hunch.Comparison;
import dev.hunch.Discovery;
import dev.hunch.Matching;
import dev.hunch.Model;
import dev.hunch.Study;
import dev.hunch.Suggestion;
import dev.hunch.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a page that holds all that it needs, and so works offline. Whatever a user named is added as text, never as markup. */
public final class Report {
    private Report() {}

    /** The models are those that were compared. */
    public static String of(Comparison comparison, List<Model> models) {
        return of(comparison, models, Commands.NONE);
    }

    /** The same, with commands to run next. */
    public static String of(Comparison comparison, List<Model> models, Commands commands) {
        return new ComparisonPage(comparison, Optional.empty(), models, commands).html();
    }

    public static String of(Study study, List<Model> models) {
        return of(study, models, Commands.NONE);
    }

    public static String of(Study study, List<Model> models, Commands commands) {
        return new ComparisonPage(study.whole(), Optional.of(study), models, commands).html();
    }

    /** The rules that were found, in order of gain. */
    public static String of(Discovery discovery) {
        return new DiscoveryPage(discovery).html();
    }

    /** The edits to try on the model that they were suggested for. */
    public static String of(List<Suggestion> suggestions, Model model) {
        return of(suggestions, model, Commands.NONE);
    }

    public static String of(List<Suggestion> suggestions, Model model, Commands commands) {
        return new SuggestionsPage(suggestions, model, commands).html();
    }

    /** The clusters, with their weakest links. */
    public static String of(Matching matching) {
        return new MatchingPage(matching, Map.of()).html();
    }

    /** The same, with the figures against a table of every true link. */
    public static String of(Matching matching, World truth) {
        return new MatchingPage(matching, matching.score(truth)).html();
    }
}
