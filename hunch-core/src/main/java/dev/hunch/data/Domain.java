package dev.hunch.data;

import java.util.Arrays;
import java.util.List;

/** The constants of one type in one world. Ids follow the order of the names, whatever the order of the facts. */
public final class Domain {
    private final String[] names;

    Domain(List<String> sortedNames) {
        names = sortedNames.toArray(String[]::new);
    }

    public int size() {
        return names.length;
    }

    public String name(int id) {
        return names[id];
    }

    public List<String> names() {
        return List.of(names);
    }

    /** The id of a constant, or a negative number if the domain lacks it. */
    public int find(String name) {
        return Arrays.binarySearch(names, name);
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
