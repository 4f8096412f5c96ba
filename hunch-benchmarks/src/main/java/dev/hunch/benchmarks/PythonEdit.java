package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Edits of one of UW-CSE's rules, each with a new comparison, in one Python process. {@code python/benchmarks/edit.py} times them. */
final class PythonEdit implements Row {
    private static final double MOST_SECONDS = 0.2;

    /** By the script's rounds. */
    private static final List<String> ROUNDS =
            List.of("First comparison", "An edit, first round", "An edit, second round");

    @Override
    public String name() {
        return "python-edit";
    }

    @Override
    public String target() {
        return MOST_SECONDS + " s in a warm process";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        String python = Objects.requireNonNullElse(System.getenv("HUNCH_PYTHON"), "");
        if (python.isEmpty()) {
            return new Verdict(Verdict.Status.UNKNOWN, "HUNCH_PYTHON does not name a Python that has hunch");
        }
        bench.write("uw.foci", bench.shared("models/uw-as-printed.foci"));
        Advising.copyAreas(bench);
        List<String> command = new ArrayList<>(List.of(
                python.contains("/") ? Path.of(python).toAbsolutePath().toString() : python,
                Bench.ROOT.resolve("python/benchmarks/edit.py").toString(),
                "uw.foci"));
        Advising.UW_AREAS.forEach(area -> command.add(area + ".db"));
        Cost whole = Child.run(command, "", bench.folder(), bench.limit());

        List<String[]> printed =
                bench.output().lines().map(line -> line.split(" ", -1)).toList();
        for (int round = 0; round < ROUNDS.size(); round++) {
            lines.add(median(printed, round, whole.megabytes()));
        }
        double seconds = lines.get(lines.size() - 1).cost().seconds();
        return Verdict.of(seconds <= MOST_SECONDS, "%.2f s", seconds);
    }

    private static Line median(List<String[]> printed, int round, double megabytes) {
        List<Cost> costs = new ArrayList<>();
        double best = 0;
        for (String[] fields : printed) {
            if (Integer.parseInt(fields[0]) == round) {
                costs.add(new Cost(Double.parseDouble(fields[1]), megabytes));
                best = Math.max(best, Double.parseDouble(fields[2]));
            }
        }
        return new Line(ROUNDS.get(round), Cost.typical(costs), "best " + Quality.describeAucPr(best));
    }
}
