package dev.hunch.benchmarks.study;

import dev.hunch.common.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** The study's protocol for citations: a fixed number of pairs, each of them true with a given probability. */
final class PairSample {
    private static final Pattern LABEL = Pattern.compile("(!?)SameBib\\((\\w+),(\\w+)\\)");

    private PairSample() {}

    /** The world with all its evidence, and with only the sampled pairs listed. */
    static String of(String world, int pairs, double chanceOfTrue, SplittableRandom random) {
        List<String> kept = new ArrayList<>();
        List<String> trues = new ArrayList<>();
        List<String> falses = new ArrayList<>();
        world.lines().forEach(line -> {
            var label = LABEL.matcher(line);
            if (!label.matches()) {
                kept.add(line);
            } else if (label.group(2).compareTo(label.group(3)) < 0) { // a pair and its mirror image are one question
                (label.group(1).isEmpty() ? trues : falses).add(line);
            }
        });
        for (int drawn = 0; drawn < pairs; drawn++) {
            List<String> pool = random.nextDouble() < chanceOfTrue ? trues : falses;
            if (pool.isEmpty()) {
                throw new InputException("a citation file lists too few true or false pairs for a sample of " + pairs);
            }
            kept.add(pool.remove(random.nextInt(pool.size())));
        }
        return String.join("\n", kept) + "\n";
    }
}
