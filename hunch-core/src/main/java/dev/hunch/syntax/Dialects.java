package dev.hunch.syntax;

import dev.hunch.common.Dialect;
import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.MlnProgram;
import dev.hunch.run.Listeners;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a Markov logic file in the dialect that the user names or, with none, in that which its constructs point to. A file that can be
 * read as Alchemy's is never taken for another's, so every such file keeps its meaning.
 */
public final class Dialects {
    private Dialects() {}

    private record Sign(Construct construct, Place place) {
        Dialect dialect() {
            return construct.dialects().get(0);
        }

        String owners() {
            return Words.list(construct.dialects().stream().map(Dialect::tool).toList(), "and");
        }
    }

    public static MlnProgram read(Source source, Optional<Dialect> named, Listener listener) {
        List<Note> notes = new ArrayList<>();
        var reader = new MlnReader(Compatibility.HUNCH, named, Listeners.to(notes::add));
        try {
            MlnProgram program = reader.program(List.of(source));
            notes.forEach(listener::note);
            return program;
        } catch (InputException fault) {
            Sign sign = foreignSign(reader.files(), named).orElseThrow(() -> fault);
            if (named.isPresent() || reader.isSaved()) {
                throw with(
                        fault,
                        sign.place() + " has " + sign.construct().words() + ", which is of " + sign.owners()
                                + ", but the file is read in the syntax of "
                                + reader.syntax().tool() + ".");
            }
            return readAsSelected(source, sign, listener);
        }
    }

    private static Optional<Sign> foreignSign(List<Source> files, Optional<Dialect> named) {
        return Stream.of(Construct.values())
                .filter(construct ->
                        named.filter(construct.dialects()::contains).isEmpty())
                .flatMap(construct -> files.stream()
                        .flatMap(file -> construct.in(file).stream())
                        .map(place -> new Sign(construct, place)))
                .findFirst();
    }

    private static MlnProgram readAsSelected(Source source, Sign sign, Listener listener) {
        String because = "read as " + sign.dialect().tool() + "'s, since Alchemy's syntax lacks "
                + sign.construct().words();
        try {
            MlnProgram program =
                    new MlnReader(Compatibility.HUNCH, Optional.of(sign.dialect()), listener).program(List.of(source));
            listener.note(sign.place().note(Note.Kind.MODEL, because + "; so " + meaning(sign.dialect())));
            return program;
        } catch (InputException fault) {
            throw with(fault, "The file is " + because + ", at " + sign.place() + ".");
        }
    }

    private static String meaning(Dialect dialect) {
        return switch (dialect) {
            case ALCHEMY -> "unlisted atoms are false";
            case TUFFY -> "inference sums out the unlisted atoms of each predicate that has no star";
            case PROBCOG, PRACMLN -> "a weight belongs to its whole formula, and inference sums out all unlisted atoms";
            case LOMRF -> "inference sums out each predicate that has no fact";
        };
    }

    private static InputException with(InputException fault, String sentence) {
        return new InputException(fault.getMessage() + "\n  " + sentence, fault);
    }
}
