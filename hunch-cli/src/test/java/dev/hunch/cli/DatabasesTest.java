package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same facts give the same predictions from every source, and a password stays secret. */
class DatabasesTest {
    private static final Path SHARED = Run.EXAMPLE.resolve("../../../shared").normalize();
    private static final List<String> AREAS = List.of("ai", "graphics", "language", "systems", "theory");
    private static final String SECRET = "s3cret";
    private static final String SMALL =
            "smokes(person) coughs(person) If {} then smokes(X) Qinf coughs(X). true -> 0.75 false -> 0.25";

    @TempDir
    Path folder;

    /** A test is skipped without what it needs, unless {@code CI} is set, in which case it fails. */
    private static void require(boolean present, String what) {
        assumeTrue(present || System.getenv("CI") != null, "this test needs " + what);
        assertThat(present).as(what).isTrue();
    }

    /** The server starts beside the build, so it may not be up yet. */
    private static String postgres(String schema) throws Exception {
        String url = System.getenv("HUNCH_TEST_POSTGRES");
        require(url != null, "the server that .ci/postgres starts");
        for (int attempt = 0; ; attempt++) {
            try (Connection connection = DriverManager.getConnection(url);
                    Statement statement = connection.createStatement()) {
                statement.execute("DROP SCHEMA IF EXISTS " + schema + " CASCADE; CREATE SCHEMA " + schema);
                return url + "&currentSchema=" + schema;
            } catch (SQLException e) {
                if (attempt == 120) {
                    throw e;
                }
                Thread.sleep(1000);
            }
        }
    }

    private static void execute(String url, String... commands) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String command : commands) {
                statement.execute(command);
            }
        }
    }

    /** All five areas in one set of tables, with each person's area as a grouping. */
    private static Map<String, List<List<String>>> uwCse() throws IOException {
        Map<String, List<List<String>>> tables = new TreeMap<>();
        for (String area : AREAS) {
            Set<String> people = new TreeSet<>();
            for (String line : Files.readAllLines(SHARED.resolve("data/uw-cse/" + area + ".db"))) {
                List<String> words = List.of(line.split("[(), ]+", 0));
                tables.computeIfAbsent(words.get(0), name -> new ArrayList<>()).add(words.subList(1, words.size()));
                words.stream().filter(word -> word.startsWith("Person")).forEach(people::add);
            }
            people.forEach(person ->
                    tables.computeIfAbsent("area", name -> new ArrayList<>()).add(List.of(person, area)));
        }
        return tables;
    }

    private static List<String> header(List<List<String>> rows) {
        return List.of("one", "two", "three").subList(0, rows.get(0).size());
    }

    private static String lines(Stream<List<String>> rows, String before, String between, String after) {
        return rows.map(row -> before + String.join(between, row) + after).collect(Collectors.joining());
    }

    private static String create(String table, List<List<String>> rows) {
        return "CREATE TABLE " + table + " (" + String.join(" TEXT, ", header(rows)) + " TEXT)";
    }

    private static String insert(String table, List<List<String>> rows) {
        return "INSERT INTO " + table + " VALUES "
                + lines(rows.stream(), ",('", "','", "')").substring(1);
    }

    private String write(String format, Map<String, List<List<String>>> tables) throws Exception {
        Path data = Files.createDirectory(folder.resolve("year=[2004]"));
        String url = format.equals("postgresql") ? postgres("uw") : "jdbc:sqlite:" + data.resolve("uw.sqlite");
        List<String> commands = new ArrayList<>();
        for (String table : tables.keySet()) {
            List<List<String>> rows = tables.get(table);
            switch (format) {
                case "csv" ->
                    Files.writeString(
                            data.resolve(table.toLowerCase(Locale.ROOT) + ".csv"),
                            lines(Stream.concat(Stream.of(header(rows)), rows.stream()), "", ",", "\n"));
                case "prolog" ->
                    Files.writeString(data.resolve(table + ".pl"), lines(rows.stream(), table + "('", "', '", "').\n"));
                default -> commands.addAll(List.of(create(table, rows), insert(table, rows)));
            }
            if (format.equals("parquet")) {
                commands.add("COPY " + table + " TO '" + data.resolve(table + ".parquet") + "'");
            }
        }
        if (!commands.isEmpty()) {
            execute(format.equals("parquet") ? "jdbc:duckdb:" : url, commands.toArray(String[]::new));
        }
        return format.equals("postgresql") ? url : data.toString();
    }

    private List<String> predictions(Object... data) throws IOException {
        Path file = folder.resolve("predictions.csv");
        Example.output(
                "compare",
                SHARED.resolve("models/uw-own-work.foci"),
                "--as=noisy-or,mln-clause",
                "--predictions",
                file,
                "--data",
                List.of(data).stream().map(Object::toString).toList());
        return Files.readAllLines(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "prolog", "sqlite", "parquet", "postgresql"})
    void uwCseGivesIdenticalPredictions(String format) throws Exception {
        require(Files.exists(SHARED.resolve("data/uw-cse")), SHARED.toString());
        assertThat(predictions(write(format, uwCse()), "--split-by=area"))
                .hasSize(1 + 2 * 2824)
                .isEqualTo(predictions(AREAS.stream()
                        .map(area -> SHARED.resolve("data/uw-cse/" + area + ".db"))
                        .toArray()));
    }

    private Path model(String text) throws IOException {
        return Files.writeString(folder.resolve("m.foci"), text);
    }

    @Test
    void postgresViewsAndTypedColumnsAreReadAndThePasswordIsNeverShown() throws Exception {
        String url = postgres("clinic");
        String password = url.replaceFirst(".*password=([^&]*).*", "$1");
        execute(
                url,
                "CREATE TABLE visits (id NUMERIC, packs INT, ill BOOLEAN)",
                "INSERT INTO visits VALUES (1.10, 2, true), (1.1, 0, false), (7, 1, NULL)",
                "CREATE VIEW \"Person\" AS SELECT id, packs > 0 AS smokes, ill AS coughs FROM visits");
        assertThat(Example.output("infer", model(SMALL), "--data", url)).isEqualTo("coughs(7) 0.750000\n");
        Run learned = Run.of("learn", model(SMALL), "--data", url);
        assertThat(learned.out()).contains("/postgres?currentSchema=clinic (2 examples, 1 true)");
        Run compared = Run.of(
                "compare",
                model(SMALL),
                "--data",
                url,
                "--folds=2",
                "--format=json",
                "--report",
                folder.resolve("r.html"));
        assertThat(learned + " " + compared + Files.readString(folder.resolve("r.html")))
                .doesNotContain(password);

        Run refused = Run.of("learn", model(SMALL), "--data", url.replace(password, SECRET));
        assertThat(refused.err()).contains("password authentication failed").doesNotContain(SECRET);
    }

    /** None of these gets as far as a connection. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "learn M --data jdbc:postgresql://ann:s3cret@127.0.0.1/db",
                "learn M --data jdbc:postgresql://ann:s3cret?a=@127.0.0.1/db",
                "learn M --data postgresql://ann:s3cret@127.0.0.1/db",
                "learn M --data jdbc:postgresql://127.0.0.1/db?password=s3cret%",
                "learn M --data jdbc:nodriver://127.0.0.1/db;password=s3cret",
                "learn jdbc:nodriver://127.0.0.1/db?password=s3cret --data M",
                "learn M jdbc:nodriver://127.0.0.1/db?password=s3cret --data M",
                "learn M --data M --dta=jdbc:nodriver://127.0.0.1/db?password=s3cret"
            })
    void aUrlThatIsWrongOrMisplacedIsNotQuotedBack(String command) throws IOException {
        String model = model(SMALL).toString();
        Run run = Run.of(Stream.of(command.split(" "))
                .map(word -> word.equals("M") ? model : word)
                .toList());
        assertThat(run.err()).startsWith("error: ").doesNotContain(SECRET);
    }

    @Test
    void namesStayTextInSqlAndInTheCsvThatIsWritten() throws Exception {
        Path file = folder.resolve("clinic.db");
        String table = "\"a\"\"; DROP TABLE b; --\"";
        execute(
                "jdbc:sqlite:" + file,
                "CREATE TABLE " + table + " (id, smokes)",
                "INSERT INTO " + table + " VALUES ('007', 1), (7.0, 0), ('=A1, x', 1)");
        assertThat(Example.output("infer", model(SMALL), "--data", file, "--format=csv")
                        .lines())
                .containsExactly(
                        "atom,probability,stderr",
                        "\"coughs(\"\"=A1, x\"\")\",0.75,0.0",
                        "coughs(007),0.75,0.0",
                        "coughs(7),0.25,0.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"w.sqlite", "w.parquet"})
    void anAbsentOrDamagedFileIsNamed(String name) throws IOException {
        Path file = folder.resolve(name);
        assertThat(Run.of("infer", model(SMALL), "--data", file).err()).contains(name + ": there is no such file");
        assertThat(file).doesNotExist();
        assertThat(Run.of("infer", model(SMALL), "--data", Files.writeString(file, "id,smokes\n".repeat(99)))
                        .err())
                .contains(name + ": cannot read it");
    }

    @Test
    void noTableOfAFolderIsOverwritten() throws IOException {
        Path table = Files.writeString(folder.resolve("people.csv"), "id,smokes\nAnn,yes\n");
        assertThat(Run.of("infer", model(SMALL), "--data", folder, "--out", table)
                        .err())
                .contains("is an input of this command");
        assertThat(table).hasContent("id,smokes\nAnn,yes\n");
    }
}
