package dev.hunch.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.InputException;
import dev.hunch.logic.Compatibility;
import dev.hunch.run.Listeners;
import dev.hunch.run.Parallel;
import dev.hunch.testing.Cut;
import dev.hunch.testing.FullSize;
import dev.hunch.testing.Setup;
import dev.hunch.text.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file that is scanned in pieces gives what the reader of a whole text does. */
class LargeFilesTest {
    private static final List<String> CONSTANTS =
            List.of("Ann", "Bo", "7", "Zoe\u0308", "Zoë", "𝒜da", "\"a, b\"", "\"/* \"", "\"say \"\"no\"\"\"");
    private static final List<String> FORMS = List.of(
            "p(%s)",
            "p(%s, %s)",
            "!q( %s,%s ).",
            "?q(%s, %s) // /*",
            "%s = f(%s)",
            "\uFEFFr /* %s */",
            "// %s",
            "t = {%s, X%s}",
            "0.5 s(%s)");
    private static final List<String> RARE = List.of(
            "/* a\np(Hidden)\n\np(Hidden) */ p(Seen)",
            "p(A, /*\n*/ B)",
            "t = {Di,\nAnn, Ed}",
            "---",
            "/* open",
            "p(A",
            "p(\"A)",
            "p(low)",
            "p(2.5)");

    private static final List<String> SLIPS =
            List.of("A,", " ", ",", "(", ")", "!", "?", ".", "_", "-", "+", ":", "a", "7", "é", "Ω", "𝒜", "\"");

    private static String facts(Random random, List<String> rare) {
        return Cut.lines(
                random,
                () -> Cut.any(random, FORMS).formatted(Cut.any(random, CONSTANTS), "C" + random.nextInt(50)),
                rare);
    }

    @Property(tries = 200, seed = "1")
    @FullSize(tries = 5000)
    void anyCutGivesTheSameFactsNotesAndErrors(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        Compatibility rules = random.nextBoolean() ? Compatibility.HUNCH : Compatibility.ALCHEMY;
        Cut first = Cut.of(facts(random, RARE), 1 + random.nextInt(200));
        Cut second = Cut.of(facts(random, RARE), 1 + random.nextInt(2000));

        assertThat(outcome(List.of(first.pieces(), second.pieces()), rules))
                .isEqualTo(outcome(List.of(first.whole(), second.whole()), rules));
    }

    @Property(tries = 100, seed = "2")
    @FullSize(tries = 2000)
    void soundLinesNeedNoWholeTextOnAnyNumberOfThreads(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        Cut cut = Cut.of(facts(random, List.of("p(low)")), 1 + random.nextInt(200));

        assertThat(Parallel.run(
                                1 + random.nextInt(4),
                                () -> DbReader.inPieces("w", List.of(cut.pieces()), Compatibility.HUNCH))
                        .map(LargeFilesTest::shown))
                .contains(shown(DbReader.parse(cut.whole())));
    }

    /** A tab before each line break keeps every line from the short cut, and moves no fact's line or column. */
    @Property(tries = 3000, seed = "3")
    @FullSize(tries = 100_000)
    void plainLinesAreReadAsAnyOtherWouldBe(@ForAll long seed) {
        var random = new Random(seed);
        Compatibility rules = random.nextBoolean() ? Compatibility.HUNCH : Compatibility.ALCHEMY;
        var line = new StringBuilder(
                Cut.any(random, List.of("p(A)", "!pq(A, B2,C)", "q'(A-1,B.c)", "p(" + "A,".repeat(63) + "A)")));
        for (int slips = random.nextInt(3); slips > 0; slips--) {
            int at = random.nextInt(line.length());
            line.replace(at, at + random.nextInt(2), Cut.any(random, SLIPS));
        }
        String text = "\npa(A)\n" + line + "\npa(B)\n";

        assertThat(firstLineOfError(outcome(List.of(new Source("w", text)), rules)))
                .isEqualTo(firstLineOfError(outcome(List.of(new Source("w", text.replace(")\n", ")\t\n"))), rules)));
    }

    /** Without the column, which the tab moves if the fault is at the end of the line. */
    private static String firstLineOfError(String outcome) {
        return outcome.replaceFirst("(?s)^(error: w:\\d+):\\d+([^\n]*).*", "$1$2");
    }

    @Test
    void bytesThatAreNotTextAreRefusedInAnyPiece(@TempDir Path folder) throws IOException {
        byte[] bytes = "p(Ann)\n".repeat(1_300_000).getBytes(StandardCharsets.UTF_8);
        bytes[bytes.length - 4] = (byte) 0xE9;
        Path file = Files.write(folder.resolve("latin.db"), bytes);

        assertThatThrownBy(() -> Source.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void aDomainTooLargeForStringsHasItsNamesInOrder() {
        List<String> names = new Random(3).ints(70_000).mapToObj(i -> "C" + i).toList();
        var setup = Setup.of(
                "thing = {A, %s, Z}  p(thing)  q(thing)  CR { If {} then p(X) Qinf q(X). }".formatted(names.get(0)),
                names.stream().map(name -> "p(" + name + ")\n").collect(Collectors.joining()));
        var all = new TreeSet<>(names);
        all.addAll(List.of("A", "Z"));
        Domain domain = setup.world().evidence().domain("thing");

        assertThat(domain.names()).isEqualTo(List.copyOf(all));
        assertThat(domain.name(domain.id(names.get(9)))).isEqualTo(names.get(9));
        assertThat(setup.world().evidence().relation("p").ids(0).stream()
                        .mapToObj(domain::name)
                        .toList())
                .isEqualTo(List.copyOf(new TreeSet<>(names)));
    }

    private static String outcome(List<Source> sources, Compatibility rules) {
        var notes = new StringBuilder();
        return Cut.outcome(() -> shown(DbReader.read("w", sources, rules, Listeners.to(notes::append)))) + notes;
    }

    /** The constants in their order, and each fact with its place. */
    private static String shown(Facts facts) {
        var text = new StringBuilder();
        IntStream.range(0, facts.names().size()).forEach(id -> text.append(facts.symbol(id) + " "));
        text.append(facts.symbolsOf("t", List.of()));
        text.append(facts.softEvidence());
        for (String predicate : Facts.vocabulary(List.of(facts)).predicates()) {
            for (FactTable table : facts.tables(predicate)) {
                for (int fact = 0; fact < table.size(); fact++) {
                    text.append("\n" + table.truth(fact) + " " + table.place(fact) + " "
                            + table.place(fact).text());
                    for (int i = 0; i < table.arity(); i++) {
                        text.append(" " + table.symbol(fact, i));
                    }
                }
            }
        }
        return text.toString();
    }
}
