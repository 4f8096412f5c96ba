package dev.hunch;

import dev.hunch.logic.Constants;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Predicate;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A predicate applied to constants, such as {@code lives(Ann,"New York")}. Immutable. */
public final class GroundAtom {
    private final String predicate;

    /** As the {@code .db} format spells them. */
    private final List<String> constants;

    GroundAtom(String predicate, List<String> constants) {
        this.predicate = predicate;
        this.constants = List.copyOf(constants);
    }

    /** The arguments are any texts, as in the cells of a table. They need no quotes. */
    public static GroundAtom of(String predicate, String... arguments) {
        return of(predicate, List.of(arguments));
    }

    public static GroundAtom of(String predicate, List<String> arguments) {
        return new GroundAtom(
                Normalizer.normalize(predicate, Normalizer.Form.NFC),
                arguments.stream()
                        .map(text -> Constants.of(Normalizer.normalize(text, Normalizer.Form.NFC)))
                        .toList());
    }

    /** The same with a further constant. */
    GroundAtom with(String constant) {
        return new GroundAtom(predicate, Lists.append(constants, constant));
    }

    /** The predicate as the engine names it. */
    String name() {
        return predicate;
    }

    public String predicate() {
        return Predicate.written(predicate);
    }

    /** The texts of the constants, without quotes. A function's value comes first. */
    public List<String> arguments() {
        return constants.stream().map(Constants::text).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GroundAtom atom && predicate.equals(atom.predicate) && constants.equals(atom.constants);
    }

    @Override
    public int hashCode() {
        return Objects.hash(predicate, constants);
    }

    /** As the {@code .db} format writes it. */
    @Override
    public String toString() {
        return Predicate.applied(predicate, constants, ",");
    }
}
