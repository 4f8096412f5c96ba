package dev.hunch.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Made-up towns, in which the rich and their friends smoke more, and models of them. */
final class Towns {
    static final int COUNT = 8;

    private static final String DECLARATIONS = "friend(person, person)\nrich(person)\nsmokes(person)\n";

    private static final String DIRECTED = """
            CR {
              If {friend(P,Q)} then rich(Q) Qinf (Mean) smokes(P).
              If {} then rich(P) Qinf smokes(P).
            }
            """;

    private static final String COLLECTIVE = "friend(x, y) => (smokes(x) <=> smokes(y))\nrich(x) => smokes(x)\n";

    /** Its worlds are folders of Parquet tables. */
    private static final String BOUND = """
            friend(person, person) from friends(one, other)
            rich(person) from people(id) where income > 49.5 and joined >= 2020-02-01
            smokes(person) from people(id) label smokes
            """;

    private Towns() {}

    /** As words for a command line. */
    static String files() {
        return IntStream.range(0, COUNT).mapToObj(Towns::file).collect(Collectors.joining(" "));
    }

    private static String file(int town) {
        return "towns/" + town + ".db";
    }

    static void write(Path folder) throws IOException {
        Files.createDirectory(folder.resolve("towns"));
        for (int town = 0; town < COUNT; town++) {
            Files.writeString(folder.resolve(file(town)), facts(town));
        }
        Files.writeString(folder.resolve("smokers.foci"), DECLARATIONS + DIRECTED);
        Files.writeString(folder.resolve("smokers.mln"), DECLARATIONS + COLLECTIVE);
        Files.writeString(folder.resolve("bound.foci"), BOUND + DIRECTED);
        Files.writeString(folder.resolve("wrong.foci"), BOUND.replace("income", "incme") + DIRECTED);
    }

    /** Every town has the constants Ann and ann, which get a note. */
    private static String facts(int town) {
        var random = new Random(town);
        var facts = new StringBuilder("friend(Ann, ann)\n");
        for (int person = 0; person < 12; person++) {
            boolean rich = random.nextBoolean();
            facts.append("friend(P%d, P%d)\n".formatted(person, random.nextInt(12)))
                    .append(rich ? "rich(P" + person + ")\n" : "")
                    .append(random.nextDouble() < (rich ? 0.7 : 0.3) ? "smokes(P" + person + ")\n" : "");
        }
        return facts.toString();
    }

    /** The tables of some towns, in which every fourth person has no label. A town's number is a double in one table. */
    static void writeTables(Path world, int first, int count) throws IOException, SQLException {
        Files.createDirectories(world);
        String rows = "FROM range(%d, %d) numbers(i)".formatted(20 * first, 20 * (first + count));
        copy(
                "SELECT 'P' || i AS id, i // 20 AS town, (i * 37 % 100)::DECIMAL(9, 2) AS income,"
                        + " TIMESTAMP '2020-01-01 10:00:00' + INTERVAL (i * 13 % 200) DAY AS joined,"
                        + " [i, 1] AS tags, {'a': i} AS nested,"
                        + " CASE WHEN i % 4 > 0 THEN i * 37 % 100 + i * 11 % 60 > 80 END AS smokes " + rows,
                world.resolve("people.parquet"));
        copy(
                "SELECT 'P' || i AS one, 'P' || (i // 20 * 20 + i * 7 % 20) AS other, (i // 20)::DOUBLE AS town "
                        + rows,
                world.resolve("friends.parquet"));
    }

    static void copy(String query, Path file) throws SQLException {
        try (Connection engine = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = engine.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + file + "'");
        }
    }
}
