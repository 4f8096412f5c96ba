package dev.hunch.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.run.Parallel;
import dev.hunch.testing.Cut;
import dev.hunch.testing.FullSize;
import dev.hunch.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table that is read in pieces, or made into facts in parts, gives what a small one would. */
class LargeTablesTest {
    private static final List<String> CELLS =
            List.of("Ann", " Bo ", "7", "", "NA", "\\N", "Zoe\u0308", "𝒜", "\"a, b\"", "\"two\r\nlines\"", "\"\"\"\"");
    private static final List<String> RARE = List.of("a,b", "\\.", "short", "x,y,z", "\"open,x", "\0,x");
    private static final List<String> ODD = List.of(
            "",
            "NA",
            "NULL",
            "null",
            "NaN",
            "nan",
            "NaT",
            "None",
            "n/a",
            "-",
            ".",
            "?",
            "\\N",
            "'a",
            "a b",
            "\"a\nb\"");
    private static final Model MODEL =
            Model.parse("m.mln", "knows(a, b)\npopular(b)\n0.001 knows(x, y) => popular(y)\n");

    @Property(tries = 600, seed = "1")
    @FullSize(tries = 5000)
    void anyCutGivesTheSameCellsLinesAndErrors(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        String top =
                Cut.any(random, List.of("a,b\n", "\uFEFFa,b\r\n", "sep=,\n\"a\",\"b\"\n", "A title of words\n\na,b\n"));
        List<String> cells = CELLS.subList(0, 1 + random.nextInt(CELLS.size())); // only the last have quotes
        Cut cut = Cut.of(
                top + Cut.lines(random, () -> Cut.any(random, cells) + "," + Cut.any(random, cells), RARE),
                1 + random.nextInt(100));

        assertThat(Cut.outcome(() -> Parallel.run(2, () -> shown(cut.pieces()))))
                .isEqualTo(Cut.outcome(() -> shown(cut.whole())));
    }

    @Property(tries = 500, seed = "2")
    @FullSize(tries = 10_000)
    void aColumnIsPlainOnlyIfEachCellIsAConstantBeyondDoubt(@ForAll long seed) {
        var random = new Random(seed);
        List<String> cells = random.ints(3, 0, 2 * ODD.size())
                .mapToObj(i -> i < ODD.size() && random.nextBoolean() ? ODD.get(i) : "Name-" + i)
                .toList();
        String text = cells.stream().map(cell -> "x," + cell + "\n\n").collect(Collectors.joining("", "a,b\n\n", ""));
        Sheet sheet = new CsvFile("t", new Source("t.csv", text)).read(List.of("a", "b")::contains);

        assertThat(sheet.columns().get(0).isPlain()).isTrue();
        assertThat(sheet.columns().get(1).isPlain()).isEqualTo(Collections.disjoint(cells, ODD));
    }

    private static String shown(Source source) {
        Sheet sheet = new CsvFile("t", source).read(List.of("a", "b")::contains);
        return sheet.names() + " " + sheet.rows() + sheet.notes()
                + sheet.columns().stream().map(SheetColumn::isPlain).toList()
                + sheet.columns().stream().map(SheetColumn::cells).toList();
    }

    @Test
    void manyRowsGiveTheFactsOfTheSameLinesOnAnyNumberOfThreads(@TempDir Path folder) throws IOException {
        String rows = rows();
        World table = World.read(Files.writeString(folder.resolve("knows.csv"), "a,b\n" + rows));
        World lines = World.parse("knows.db", rows.replaceAll("(.+)", "knows($1)"));

        assertThat(popular(table, 1)).hasSize(97).isEqualTo(popular(lines, 1)).isEqualTo(popular(table, 3));
    }

    @Test
    void theFirstFaultyRowIsTheOneNamed(@TempDir Path folder) throws IOException {
        String rows = rows().replace("\nA20000,", "\n,").replace("\nA25000,", "\n,");
        World table = World.read(Files.writeString(folder.resolve("knows.csv"), "a,b\n" + rows));

        assertThatThrownBy(() -> popular(table, 3))
                .hasMessageContaining("knows.csv:20002:1: the column 'a' has no value");
    }

    private static String rows() {
        var random = new Random(1);
        return IntStream.range(0, 60_000)
                .mapToObj(row -> "A" + row + ",B" + random.nextInt(97) + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> popular(World world, int threads) {
        return new Hunch(Settings.builder().threads(threads).target("popular").build())
                .infer(MODEL, world).stream()
                        .map(prediction -> prediction.atom() + " " + prediction.probability())
                        .toList();
    }
}
