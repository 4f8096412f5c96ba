package dev.hunch.data;

import dev.hunch.logic.Dates;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The constants of one type in one world. Ids follow the order of the names, whatever the order of the facts. */
public final class Domain {
    private final List<String> names;

    /** By id, in a domain of dates. */
    private final double @Nullable [] days;

    /** The list is kept, and must not change. */
    Domain(List<String> sortedNames) {
        this(sortedNames, null);
    }

    private Domain(List<String> sortedNames, double @Nullable [] days) {
        names = sortedNames;
        this.days = days;
    }

    /** A domain of {@linkplain Dates#name dates}, whose ids are then in the order of time. */
    static Domain ofDates(List<String> sortedNames) {
        return new Domain(
                sortedNames, sortedNames.stream().mapToDouble(Dates::days).toArray());
    }

    public boolean isDates() {
        return days != null;
    }

    /** The days from the start of 1970 to a date, with a fraction for its time. */
    public double days(int id) {
        return Objects.requireNonNull(days, "not a domain of dates")[id];
    }

    public int size() {
        return names.size();
    }

    public String name(int id) {
        return names.get(id);
    }

    public List<String> names() {
        return names;
    }

    /** The id of a constant, or a negative number if the domain lacks it. */
    public int find(String name) {
        return Collections.binarySearch(names, isDates() ? Dates.name(name).orElse(name) : name);
    }

    /** The id of a constant that is known to be in the domain. */
    public int id(String name) {
        int id = find(name);
        if (id < 0) {
            throw new IllegalArgumentException(name + " is not in the domain");
        }
        return id;
    }
}
