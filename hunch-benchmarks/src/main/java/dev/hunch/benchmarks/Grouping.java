package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The growth of {@link AllPairs}, for the other jobs on grouped candidates: folds within a world, two models, the curve, and a draw. */
final class Grouping implements Row {
    private static final List<Integer> STUDENTS = List.of(10_000, 100_000);
    private static final String ONE_WORLD = " --data %1$d.db --as noisy-or --format csv";

    /** Reads the quality of an answer from what the command printed. */
    private interface Judge {
        String quality(String output) throws IOException;
    }

    /** The command has %1$d for the number of students. */
    private record Job(String name, String command, Judge judge) {}

    private static final List<Job> JOBS = List.of(
            new Job("Folds within a world", "compare mean.foci" + ONE_WORLD, Grouping::areas),
            new Job("Two models", "compare mean.foci each.foci --folds 2" + ONE_WORLD, Grouping::areas),
            new Job(
                    "Curve",
                    "study curve mean.foci --folds 2 --data %1$d.db --as noisy-or",
                    output -> output.split(":", 2)[0]),
            new Job(
                    "Sample",
                    "sample learned-%1$d.foci --data open-%1$d.db --only-true",
                    output -> String.format(
                            Locale.ROOT, "%,d true atoms", output.lines().count())));

    @Override
    public String name() {
        return "grouping";
    }

    @Override
    public String target() {
        return "ten times the people in at most 12 times the time for each job, in a 2 GB heap";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        prepare(bench);
        List<String> ratios = new ArrayList<>();
        double worst = 0;
        for (Job job : JOBS) {
            double small = seconds(bench, job, STUDENTS.get(0), lines);
            double ratio = seconds(bench, job, STUDENTS.get(1), lines) / small;
            ratios.add(String.format(Locale.ROOT, "%.1f", ratio));
            worst = Math.max(worst, ratio);
        }
        return Verdict.of(worst <= 12, "%s times", String.join(", ", ratios));
    }

    /** Each size draws from a model of its own, so that the true atoms grow with the people, as those of the data do. */
    private static void prepare(Bench bench) throws IOException {
        String rules = Files.readString(Bench.ROOT.resolve("examples/university/advising.foci"));
        bench.write("mean.foci", rules);
        bench.write("each.foci", rules.replace("(Mean)", "(NoisyOr)"));
        for (int students : STUDENTS) {
            String facts = University.department(students, students / 20, 1);
            bench.write(students + ".db", facts);
            bench.write("open-" + students + ".db", new Advising(facts).unlabelled());
            bench.prepare("learn mean.foci --data " + students + ".db --out learned-" + students + ".foci");
        }
    }

    private static double seconds(Bench bench, Job job, int students, List<Line> lines) throws IOException {
        Cost cost = bench.hunch("-Xmx2g", String.format(Locale.ROOT, job.command(), students));
        lines.add(new Line(job.name() + ", " + students, cost, job.judge().quality(bench.output())));
        return cost.seconds();
    }

    private static String areas(String csv) throws IOException {
        return Compared.areas(csv).values().stream().map(Quality::describeAucPr).collect(Collectors.joining(", "));
    }
}
