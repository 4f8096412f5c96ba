package dev.hunch.derive;

import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.text.Place;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Arithmetic that has no answer gives no value. This keeps the first such case at each place, for one note. */
final class Faults {
    private final Map<Place, String> first = new LinkedHashMap<>();

    /** Records a fault, and gives the lack of a value. */
    double at(Place place, Supplier<String> description) {
        first.computeIfAbsent(place, key -> description.get());
        return Double.NaN;
    }

    /** Takes in the faults of later bindings. */
    void addAll(Faults later) {
        later.first.forEach(first::putIfAbsent);
    }

    void report(String world, Listener listener) {
        first.forEach((place, description) -> listener.note(
                place.note(Note.Kind.DATA, "in " + world + ", this has no value where it meets " + description)));
    }
}
