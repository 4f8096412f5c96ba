package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the rows and prints their table. */
@Command(
        name = "benchmark",
        description = "Time whole commands against their targets, and against Alchemy if ALCHEMY_BIN names its folder.",
        footer = "%nWith --kernels first, JMH runs the kernels instead, and takes any further options.",
        sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final List<Row> ROWS = List.of(
            new UwClause(),
            new KbLearn(),
            new KbInfer(),
            new CoraFifty(),
            new CoraAll(),
            new CoraCompare(),
            new RacingDnf(),
            new DatedScale(),
            new RacingPlace(),
            new DiscoverAdvising(),
            new SuggestAdvising(),
            new DiscoverDrugs("amine", "great_ne", 0.92),
            new DiscoverDrugs("toxic", "less_toxic", 0.98),
            new DiscoverDrugs("acetyl", "great", 0.91),
            new DiscoverDrugs("memory", "great_rsd", 0.9),
            new DiscoverKinship(),
            new DiscoverRacing(),
            new DiscoverScale(),
            new AllPairs(),
            new Grouping(),
            new LiftedInfer(),
            new LiftedLearn(),
            new Laplace(),
            Topics.ALL,
            Topics.FEW,
            Linking.FEBRL_LINK,
            Linking.FEBRL_DEDUPE,
            Linking.DBLP_ACM,
            Linking.ABT_BUY,
            new Asking(),
            new MatchScale(),
            new PythonEdit(),
            new SparkDriver(),
            new SparkOverhead(),
            new ReportMillion(),
            new Reading(),
            new TwoThreads());

    @Option(names = "--only", paramLabel = "NAME", split = ",", description = "The rows to run (default: all).")
    List<String> only = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "Take the median of N runs of each program (default: 1).")
    int runs = 1;

    @Option(names = "--limit", paramLabel = "SECONDS", description = "The time for one command (default: 900).")
    int limit = 900;

    @Option(names = "--shared", paramLabel = "FOLDER", description = "The public data and models (default: ../shared).")
    Path shared = Bench.ROOT.resolveSibling("shared");

    @Option(
            names = "--match-peer",
            paramLabel = "COMMAND",
            description =
                    "A program to time match against. It gets one or two tables, and a file to write left,right to.")
    String matchPeer = "";

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }

    /** The status is 1 if a row fails or misses its target. */
    @Override
    public Integer call() throws IOException {
        List<String> names = ROWS.stream().map(Row::name).toList();
        if (!names.containsAll(only) || runs < 1 || limit < 1) {
            System.err.println("error: --runs and --limit take 1 or more, and --only takes " + String.join(",", names));
            return 2;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Child.stopDescendants(ProcessHandle.current())));
        var table = new Table();
        boolean fine = true;
        int printed = 0;
        for (Row row : ROWS) {
            if (only.isEmpty() || only.contains(row.name())) {
                System.err.println("note: running " + row.name());
                List<Row.Line> lines = new ArrayList<>();
                Verdict verdict = run(row, lines);
                table.add(row.name(), row.target(), lines, verdict);
                System.out.print(table.toString().substring(printed));
                printed = table.toString().length();
                fine &= verdict.status() == Verdict.Status.MET || verdict.status() == Verdict.Status.UNKNOWN;
            }
        }

        return fine ? 0 : 1;
    }

    private Verdict run(Row row, List<Row.Line> lines) throws IOException {
        Path folder = Files.createTempDirectory("hunch-" + row.name());
        Optional<Path> alchemy = Optional.ofNullable(System.getenv("ALCHEMY_BIN"))
                .filter(name -> !name.isEmpty())
                .map(name -> Path.of(name).toAbsolutePath());
        try {
            var bench = new Bench(
                    shared.toAbsolutePath(),
                    folder,
                    alchemy,
                    Optional.of(matchPeer).filter(command -> !command.isBlank()),
                    runs,
                    Duration.ofSeconds(limit));
            bench.prepare("--version"); // the launcher may have to build
            return row.run(bench, lines);
        } catch (IOException e) {
            return new Verdict(Verdict.Status.FAILED, String.valueOf(e.getMessage()));
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }
}
