package dev.hunch.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Learning 2,000 clauses that often hold together, under a Laplace prior. */
final class Laplace implements Row {
    private static final int PAGES = 3000;
    private static final int WORDS = 40;
    private static final int TAGS = 50;
    private static final int THEMES = 5;

    /** The share of the clauses that have a weight. */
    private static final double TELLING = 0.03;

    /** The objective at the optimum, as L-BFGS alone finds it. */
    private static final String OPTIMUM = "857.5205";

    @Override
    public String name() {
        return "laplace";
    }

    @Override
    public String target() {
        return "2 s, at the optimum";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        bench.write("spam.mln", "Has(page, word)\nTag(page, tag)\nSpam(page)\nHas(p, +w) ^ Tag(p, +t) => Spam(p)\n");
        bench.write("pages.db", pages());
        Cost cost = bench.hunch("learn spam.mln --data pages.db --target Spam --prior laplace:2 --out learned.mln");
        String ending = bench.read("learned.mln")
                .lines()
                .filter(line -> line.contains("iterations"))
                .findFirst()
                .orElse("")
                .replace("// hunch: ", "");
        lines.add(new Line("Hunch", cost, ending));
        return Verdict.of(cost.seconds() <= 2, "%.1f s", cost.seconds())
                .provided(
                        ending.startsWith("converged") && ending.contains("objective " + OPTIMUM),
                        "the optimum is another");
    }

    /** Each page leans to some themes, which makes their words and tags likelier. A few pairs of a word and a tag tell spam. */
    private static String pages() {
        var random = new SplittableRandom(1);
        double[] weights = IntStream.range(0, WORDS * TAGS)
                .mapToDouble(pair -> random.nextDouble() < TELLING ? 1.5 * random.nextGaussian() : 0)
                .toArray();
        var text = new StringBuilder();
        for (int page = 0; page < PAGES; page++) {
            double[] leanings = IntStream.range(0, THEMES)
                    .mapToDouble(theme -> 3 * random.nextGaussian())
                    .toArray();
            int[] words = some(WORDS, leanings, random);
            int[] tags = some(TAGS, leanings, random);
            double logOdds = 0;
            for (int word : words) {
                text.append("Has(P" + page + ",W" + word + ")\n");
                logOdds += IntStream.of(tags)
                        .mapToDouble(tag -> weights[word * TAGS + tag])
                        .sum();
            }
            for (int tag : tags) {
                text.append("Tag(P" + page + ",T" + tag + ")\n");
            }
            text.append((happens(logOdds, random) ? "" : "!") + "Spam(P" + page + ")\n");
        }
        return text.toString();
    }

    private static int[] some(int all, double[] leanings, SplittableRandom random) {
        return IntStream.range(0, all)
                .filter(one -> happens(leanings[one % THEMES] - 2.5, random))
                .toArray();
    }

    private static boolean happens(double logOdds, SplittableRandom random) {
        return random.nextDouble() < 1 / (1 + Math.exp(-logOdds));
    }
}
