package dev.hunch.testing;

import java.util.Collection;
import net.jqwik.api.statistics.Statistics;

/** Fails a property whose random cases too seldom have what it is meant to test. */
public final class Coverage {
    private Coverage() {}

    public static void cover(String label, boolean hit, double percent) {
        Statistics.label(label)
                .collect(hit)
                .coverage(coverage -> coverage.check(true).percentage(share -> share > percent));
    }

    public static void cover(Collection<String> features, String... wanted) {
        for (String feature : wanted) {
            cover(feature, features.contains(feature), 3);
        }
    }
}
