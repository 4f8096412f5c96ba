package dev.hunch.logic;

import java.io.Serializable;
import java.util.List;
import java.util.TreeMap;

/** The fewest and the most constants that a type had in the worlds on which a model was learned. */
public record SizeRange(String type, int least, int most) implements Serializable {
    /** One range for each type, which covers all of that type's. */
    public static List<SizeRange> together(List<SizeRange> ranges) {
        var byType = new TreeMap<String, SizeRange>();
        ranges.forEach(range -> byType.merge(
                range.type,
                range,
                (a, b) -> new SizeRange(a.type, Math.min(a.least, b.least), Math.max(a.most, b.most))));
        return List.copyOf(byType.values());
    }

    /** As in "5 to 20". */
    public String span() {
        return least == most ? Integer.toString(least) : least + " to " + most;
    }
}
