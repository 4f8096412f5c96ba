package dev.hunch.family;

import dev.hunch.common.Dialect;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.common.UsageException;
import dev.hunch.data.DbReader;
import dev.hunch.data.Facts;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Program;
import dev.hunch.logic.Vocabulary;
import dev.hunch.run.Listeners;
import dev.hunch.run.Portable;
import dev.hunch.run.Recipe;
import dev.hunch.source.Wanted;
import dev.hunch.source.WorldSource;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A model whose syntax is checked, and the family that it is of.
 *
 * @param dialect the one that the user named, without which the source may not be read the same way again
 * @param included its own facts, and those of the files that it includes
 * @param warnings what reading found amiss, for the listener of whatever uses the model
 */
public record ParsedModel<P extends Program>(
        Family<P> family,
        Source source,
        Optional<Dialect> dialect,
        P program,
        List<Facts> included,
        List<Note> warnings) {
    public static <P extends Program> ParsedModel<P> of(Family<P> family, Source source) {
        return of(family, source, Optional.empty());
    }

    public static <P extends Program> ParsedModel<P> of(Family<P> family, Source source, Optional<Dialect> dialect) {
        List<Note> warnings = new ArrayList<>();
        Listener listener = Listeners.to(warnings::add);
        P program =
                dialect.isPresent() ? family.parse(source, dialect.get(), listener) : family.parse(source, listener);
        return new ParsedModel<>(
                family,
                source,
                dialect,
                program,
                Stream.concat(
                                program.evidence().stream().map(Source::read).map(DbReader::parse),
                                OwnWorld.facts(source.name(), program).stream())
                        .toList(),
                List.copyOf(warnings));
    }

    public String name() {
        return source.name();
    }

    /** It travels as its text. */
    public Recipe<ParsedModel<?>> portable() {
        Family<P> reader = family;
        String name = source.name();
        String text = source.text();
        Dialect named = dialect.orElse(null);
        return new Portable<>(this, () -> of(reader, new Source(name, text), Optional.ofNullable(named)));
    }

    public Family.Checked check(Vocabulary data, Options options, Listener listener) {
        warnings.forEach(listener::note);
        return family.check(program, data, options, listener);
    }

    public List<Note> remarks() {
        return family.remarks(program);
    }

    /** Refuses a model whose text a command cannot add to. */
    public void requireEditable(String command) {
        program.foreignSyntax().ifPresent(tool -> {
            throw new UsageException(command + " edits a model's text, and " + name() + " is in the syntax of " + tool
                    + "; give it the file that learn writes, which means the same");
        });
    }

    /** The given worlds or, if there are none and the model holds all its facts, the one that it makes. */
    public List<WorldSource> orOwnWorld(List<WorldSource> worlds) {
        return worlds.isEmpty() && OwnWorld.isHeldBy(program) ? List.of(WorldSource.NONE) : worlds;
    }

    public Set<Option> options() {
        return family.options(program);
    }

    /** The model checked again for some targets, where they bear on its meaning. Its notes were given the first time. */
    public Optional<Family.Checked> predicting(Set<String> targets, Vocabulary data, Options options) {
        return family.predicting(program, targets).map(aimed -> family.check(aimed, data, options, new Listener() {}));
    }

    public List<Variant> variants(Options options, Listener listener) {
        return family.variants(program, options, listener);
    }

    /** The world's facts, after those of any files that the model includes. */
    public Facts factsOf(WorldSource world, Optional<String> grouping) {
        if (world == WorldSource.NONE) {
            return OwnWorld.of(name(), program, included);
        }
        Facts own = new Wanted(program, grouping).readFrom(world);
        Facts all = included.isEmpty() ? own : Facts.join(world.name(), Lists.append(included, own));
        if (!program.takesSoftEvidence() && !all.softEvidence().isEmpty()) {
            throw all.softEvidence()
                    .get(0)
                    .error(
                            "only Markov logic takes a fact with a probability",
                            "Give it as true or false, or mark it '?'. translate --to mln-exact makes Markov logic.");
        }
        return program.ignoresQuotes() ? all.unquoted() : all;
    }
}
