package dev.hunch.task;

import dev.hunch.common.Dialect;
import dev.hunch.common.InputException;
import dev.hunch.directed.DirectedFamily;
import dev.hunch.family.Family;
import dev.hunch.family.Option;
import dev.hunch.family.ParsedModel;
import dev.hunch.markov.MarkovFamily;
import dev.hunch.source.Sources;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The families of model that there are. */
public record Families(List<Family<?>> all) {
    /** They are asked in this order whether they recognise a text. */
    public static Families standard() {
        return new Families(List.of(new DirectedFamily(), new MarkovFamily()));
    }

    /** Reads a model in the language that its name, or else its text, points to. */
    public ParsedModel<?> parse(Source source) {
        return parse(source, Optional.empty());
    }

    /** The same, in any dialect of Markov logic that the user names. */
    public ParsedModel<?> parse(Source source, Optional<Dialect> dialect) {
        String name = source.name().toLowerCase(Locale.ROOT);
        if (Sources.isData(name) && all.stream().noneMatch(each -> each.claims(name))) {
            throw new InputException(source.name() + ": this is data, and a model was expected; data follows --data");
        }
        Family<?> family = all.stream()
                .filter(each -> each.claims(name))
                .findFirst()
                .or(() -> all.stream().filter(each -> each.recognises(source)).findFirst())
                .orElseThrow();
        return ParsedModel.of(family, source, dialect);
    }

    /** Who an option is for, as in "Markov logic". */
    String takers(Option option) {
        return Words.list(
                all.stream()
                        .filter(family -> family.options().contains(option))
                        .map(family -> family.names().ofAll())
                        .toList(),
                "and");
    }
}
