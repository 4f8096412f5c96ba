package dev.hunch.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hunch.spark.Commands.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Submits the jar to the cluster that .ci/spark starts, and asks for the digits that one process gives. Each run takes Spark's time to
 * start, so the many kinds of model are left to the command line's DriverTest.
 */
@EnabledIfEnvironmentVariable(named = Commands.MASTER, matches = ".+")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkTest {
    private static final String PARQUET_WORLDS = "tables/0 tables/1 tables/2";

    @TempDir
    static Path folder;

    private final Commands run = new Commands(folder);

    @BeforeAll
    static void write() throws IOException, SQLException {
        Towns.write(folder);
        for (int town = 0; town < 3; town++) {
            Towns.writeTables(folder.resolve("tables/" + town), town, 1);
        }
        Towns.writeTables(folder.resolve("country"), 3, 12);
    }

    private static String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    private static void assertFails(Result result, String cause) throws IOException {
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.err()).contains("error: ", cause).doesNotContain("\tat ", folder + "/./");
        assertThat(result.error()).hasSizeLessThan(6);
        assertThat(result.out()).isEmpty();
        try (var files = Files.list(folder)) {
            assertThat(files.map(Path::toString))
                    .noneMatch(name -> name.endsWith("failed.out") || name.endsWith(".tmp"));
        }
    }

    @Test
    void aComparisonHasTheLocalPredictionsAndNotes() throws Exception {
        String compare = "compare smokers.foci smokers.mln --folds 3 --predictions ";
        Result expected = run.alone(compare + "alone.csv --data " + Towns.files());
        Result result = run.onCluster(compare + "spark.csv --data towns/*.db");
        assertThat(result.succeeded()).contains("noisy-or", "smokers");
        assertThat(read("spark.csv")).isEqualTo(read("alone.csv"));
        assertThat(result.notes()).containsExactlyElementsOf(expected.notes());
    }

    @Test
    void aDirectedModelIsLearnedFromFoldersOfParquet() throws Exception {
        Result result = run.onCluster("learn bound.foci --data tables/*/", "--jars=" + Commands.duckDb());
        assertThat(result.succeeded())
                .isEqualTo(
                        run.alone("learn bound.foci --data " + PARQUET_WORLDS).succeeded());
        assertThat(result.err()).doesNotContain("driver alone");
    }

    @Test
    void inferenceKeyByKeyEqualsThatOnTheWholeTables() throws Exception {
        run.alone("learn bound.foci --out learned.foci --data " + PARQUET_WORLDS)
                .succeeded();
        List<String> expected = run.alone("infer learned.foci --data country --format csv")
                .succeeded()
                .lines()
                .skip(1)
                .map(line -> line + "," + Integer.parseInt(line.replaceFirst("smokes\\(P(\\d+).*", "$1")) / 20)
                .toList();
        run.onCluster("infer learned.foci --data country --cut-by town --out cut.csv")
                .succeeded();
        assertThat(read("cut.csv")).startsWith("atom,probability,stderr,key\n");
        assertThat(read("cut.csv").lines().skip(1)).hasSize(12 * 5).containsExactlyInAnyOrderElementsOf(expected);
    }

    /** One key has a single record, and one has two with nothing in common. */
    @Test
    void matchingKeyByKeyEqualsThatOfEachKeysOwnTable() throws Exception {
        Path shops = Path.of(System.getProperty("hunch.root"), "examples", "shops");
        String rows =
                "SELECT id, name, address, CASE WHEN name < 'K' THEN 'east' ELSE 'west' END AS side FROM read_csv('"
                        + shops + "/li*.csv', union_by_name = true)";
        Towns.copy(
                rows
                        + " UNION ALL VALUES ('X', 'Lone', 'Way', 'north'), ('Y', 'Ab', 'Cd', 'south'), ('Z', 'Uv', 'Wx', 'south')",
                folder.resolve("shops.parquet"));
        List<String> expected = new ArrayList<>(List.of("left,right,probability,key"));
        for (String side : List.of("east", "west")) {
            Files.createDirectory(folder.resolve(side));
            Towns.copy(rows + " WHERE side = '" + side + "'", folder.resolve(side + "/shops.parquet"));
            run.alone("match " + side + "/shops.parquet --format csv")
                    .succeeded()
                    .lines()
                    .skip(1)
                    .forEach(line -> expected.add(line + "," + side));
        }
        Result result = run.onLocalSpark(
                "match shops.parquet --cut-by side",
                "--conf=spark.serializer=org.apache.spark.serializer.KryoSerializer");
        assertThat(result.succeeded().lines()).hasSizeGreaterThan(20).containsExactlyElementsOf(expected);
    }

    @Test
    void aWrongColumnOnAWorkerHasItsUsualMessage() throws Exception {
        String learn = "learn wrong.foci --out failed.out --data " + PARQUET_WORLDS;
        Result result = run.onCluster(learn, "--jars=" + Commands.duckDb());
        assertFails(result, "incme");
        assertThat(result.error()).isEqualTo(run.alone(learn).error());
    }

    @Test
    void aWrongColumnToCutByIsNamed() throws Exception {
        assertFails(
                run.onLocalSpark("infer bound.foci --data country --cut-by twon --out failed.out"),
                "country/friends.parquet: there is no column 'twon' to cut by. It has one, other, town.");
    }

    @Test
    void aTaskThatFailsGivesItsCauseAndNoOutput() throws Exception {
        Path table = Files.createDirectory(folder.resolve("damaged.parquet"));
        Files.copy(folder.resolve("country/people.parquet"), table.resolve("part-0.parquet"));
        Files.writeString(table.resolve("part-1.parquet"), "half of a download");
        assertFails(run.onLocalSpark("match damaged.parquet --cut-by town --out failed.out"), "part-1.parquet");
    }

    /** It runs last, since the cluster then has one worker. */
    @Test
    @Order(Integer.MAX_VALUE)
    void markovLogicLearnsTheSameWhenAWorkerIsKilledPartWay() throws Exception {
        String learn = "learn smokers.mln --target smokes --data " + Towns.files();
        Commands.Running running = run.submit(System.getenv(Commands.MASTER), learn, "--conf=spark.log.level=INFO");
        // By then the search for the weights has begun, and both executors have worked.
        while (running.process().isAlive() && !isUnderWay(Files.readString(running.err()))) {
            Thread.sleep(20);
        }
        ProcessHandle worker = ProcessHandle.of(Long.parseLong(System.getenv("HUNCH_SPARK_WORKER")))
                .orElseThrow();
        List<ProcessHandle> executors = worker.descendants().toList();
        worker.destroyForcibly();
        executors.forEach(ProcessHandle::destroyForcibly);

        Result result = running.result();
        Result expected = run.alone(learn);
        assertThat(result.succeeded()).isEqualTo(expected.succeeded());
        assertThat(result.err()).containsPattern("(?s)Lost executor.*Job \\d+ finished");
        assertThat(result.notes())
                .containsExactlyInAnyOrderElementsOf(expected.notes())
                .containsOnlyOnce(
                        "note: Ann and ann are different constants of the type person, since letter case and quotes count");
    }

    private static boolean isUnderWay(String log) {
        return log.contains("Job 14 finished") && log.contains("(executor 0)") && log.contains("(executor 1)");
    }
}
