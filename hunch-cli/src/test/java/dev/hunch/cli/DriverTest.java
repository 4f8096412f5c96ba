package dev.hunch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that is dealt out gives, digit for digit, what one process gives. */
class DriverTest {
    private static final int WORLDS = 5;
    private static final String ALONE = "runs on the driver alone";

    private static final String DECLARATIONS = """
            friend(person, person)
            job(person, trade)
            rich(person)
            smokes(person)
            """;

    @TempDir
    static Path folder;

    private final CopyingCluster cluster = new CopyingCluster();

    @BeforeAll
    static void write() throws IOException {
        for (int world = 0; world < WORLDS; world++) {
            Files.writeString(folder.resolve("town" + world + ".db"), town(world, false));
            Files.writeString(folder.resolve("gaps" + world + ".db"), town(world, true));
        }
        Files.writeString(folder.resolve("two.db"), town(1, true) + "---\n" + town(3, true));
        model(
                "plain.foci",
                "",
                "CR {\nIf {friend(P,Q)} then rich(Q) Qinf (Mean) smokes(P).\nIf {} then rich(P) Qinf smokes(P).\n}");
        Files.writeString(folder.resolve("undeclared.foci"), "If {friend(P,Q)} then rich(Q) Qinf (Mean) smokes(P).");
        model(
                "terms.foci",
                "age(person, #number)",
                "CR {\nIf {job(P,T)} then +T Qinf (Product) smokes(P).\nIf {} then rich(P), slope age(P) Qinf smokes(P).\n}");
        model("cuts.foci", "age(person, #number)", "If {} then age(P) Qinf smokes(P).");
        model("number.foci", "age(person, #number)", "If {} then rich(P) Qinf age(P).");
        model("plain.mln", "", "rich(x) => smokes(x)\njob(x, +t) => smokes(x)\njob(x, Trade4) => rich(x) ^ smokes(x)");
        Files.writeString(folder.resolve("including.mln"), "#include \"plain.mln\"\n");
        model("hybrid.mln", "age(person, #number)", "smokes(x) * age(x)");
        model("coupled.mln", "", "friend(x, y) => (smokes(x) <=> smokes(y))\nrich(x) => smokes(x)");
        model("sized.mln", "", "smokes(x) ^ job(y, Trade0) => smokes(y)");
    }

    private static void model(String name, String more, String rules) throws IOException {
        Files.writeString(folder.resolve(name), DECLARATIONS + more + "\n" + rules + "\n");
    }

    /** Each town has people and a trade of its own. Only the last has a misspelt predicate, and only the later ones have gaps. */
    private static String town(int world, boolean gaps) {
        var random = new Random(world);
        var facts = new StringBuilder(world == WORLDS - 1 ? "rych(Someone)\n" : "");
        int size = 9 + world;
        for (int i = 0; i < size; i++) {
            String person = "P" + world + "x" + i;
            boolean rich = random.nextBoolean();
            boolean gap = gaps && world > 1;
            facts.append("job(%s, Trade%d)\n".formatted(person, i % 2 == 0 ? 0 : world))
                    .append("age(%s, %d.%d)\n".formatted(person, 20 + random.nextInt(40), random.nextInt(10)))
                    .append("friend(%s, P%dx%d)\n".formatted(person, world, random.nextInt(size)))
                    .append("%srich(%s)\n".formatted(gap && i == 1 ? "?" : rich ? "" : "!", person))
                    .append("%ssmokes(%s)\n"
                            .formatted(
                                    gap && i == 2 ? "?" : random.nextDouble() < (rich ? 0.7 : 0.3) ? "" : "!", person));
        }
        return facts.toString();
    }

    /** A word with a full stop is a file of the folder. */
    private static String[] words(String command) {
        return Stream.of(command.split(" +"))
                .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
    }

    private static Run alone(String command) {
        return Run.of(Stream.of(words(command))
                .flatMap(word -> Wildcards.expandAsShell(word).stream())
                .toList());
    }

    private Run spread(String command) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Driver.run(words(command), cluster, out, new PrintStream(err, true, UTF_8));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private void assertSpreadAndEqual(String command) {
        Run expected = alone(command);
        Run run = spread(command);
        assertThat(expected.status()).as(expected.err()).isZero();
        assertThat(run.err().lines())
                .containsExactlyInAnyOrderElementsOf(
                        expected.err().lines().distinct().toList());
        assertThat(withoutTimes(run.out())).isEqualTo(withoutTimes(expected.out()));
        assertThat(cluster.answers).isGreaterThan(1);
    }

    /** The notes in JSON are those of standard error, and may come in another order. */
    private static String withoutTimes(String json) {
        return json.replaceAll("(?m)^.*\"\\w*seconds\".*$", "").replaceAll("(?s)\"notes\" : \\[.*?} ]", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain.foci --data town*.db",
                "plain.foci --data gaps*.db --combine noisy-or --optimizer em",
                "plain.foci --data town*.db --negatives 1 --seed 4",
                "plain.foci --data town0.db two.db town2.db",
                "plain.foci --data town1.db town2.db town3.db --split-by job --missing NA",
                "undeclared.foci --data town*.db",
                "terms.foci --data gaps*.db",
                "plain.mln --data town*.db --target smokes",
                "plain.mln --data town*.db --target smokes --prior laplace:1",
                "hybrid.mln --data town*.db --target smokes",
                "coupled.mln --data town*.db --target smokes",
                "coupled.mln --data gaps*.db --target smokes",
                "coupled.mln --data gaps*.db --target smokes --optimizer em",
                "coupled.mln --data gaps*.db --target smokes --loss pseudo",
            })
    void learningAddsTheStatisticsOfTheShares(String arguments) {
        assertSpreadAndEqual("learn " + arguments + " --format json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compare terms.foci --data town*.db",
                "compare plain.foci coupled.mln --data gaps*.db --folds 3",
                "compare coupled.mln --data town4.db --target smokes --method gibbs --samples 40 --folds 3",
                "compare cuts.foci --data town0.db town1.db --test town2.db",
                "compare number.foci --data town*.db",
                "compare plain.foci --data town*.db --as noisy-or --given-labels --report page.html",
                "compare plain.foci --data two.db town0.db --as noisy-or",
                "compare coupled.mln --data town*.db --target smokes --dialect tuffy",
                "compare plain.foci --data town*.db --as discovered --folds 3 --rules 1",
                "study curve plain.foci --data town*.db --as noisy-or,base-rate --folds 2",
                "study rules plain.foci --data town*.db --as noisy-or,mln-table --folds 2",
            })
    void foldsRowsAndStepsAreDealtOut(String command) {
        assertSpreadAndEqual(command + " --format json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "learn cuts.foci --data town*.db | the cuts of numbers",
                "learn number.foci --data town*.db | a numeric target",
                "learn plain.foci --data town1.db | one file",
                "learn plain.foci --data town*.db --as mln-table | a row of a comparison",
                "learn plain.mln --data town*.db --target smokes --prior gaussian:auto | a prior's scale",
                "learn coupled.mln --data town*.db --target smokes --method gibbs --samples 16 | not solved exactly",
                "learn coupled.mln --data town*.db --target smokes --counts map | the most probable world",
                "learn sized.mln --data town*.db --target smokes --scale domain --method exact | the sizes of types",
                "learn sized.mln --data town*.db --target smokes --method lifted | lifted learning",
                "learn including.mln --data town*.db --target smokes | includes other files",
                "check plain.foci --data town*.db | check cannot",
            })
    void whatCannotBeSpreadRunsOnTheDriverWithANote(String command, String cause) {
        Run expected = alone(command);
        Run run = spread(command);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err().lines().filter(line -> line.contains(ALONE)))
                .singleElement()
                .asString()
                .contains(cause);
        assertThat(run.out()).isEqualTo(expected.out());
    }

    @Test
    void aFaultInOneWorldHasItsUsualMessageAndLeavesNoFile() throws IOException {
        Files.writeString(folder.resolve("broken.db"), "rich(Ann, Bo)\n");
        for (String command : new String[] {
            "learn plain.foci --data town*.db broken.db --out out.foci",
            "learn plain.foci --data town*.db absent.db --out out.foci",
            "learn plain.foci --data town*.db town1.db --out out.foci",
            "learn plain.foci --data town*.db --out town1.db"
        }) {
            Run expected = alone(command);
            Run run = spread(command);
            assertThat(run.status()).isEqualTo(expected.status()).isNotZero();
            assertThat(run.err())
                    .endsWith(expected.err().substring(expected.err().indexOf("error: ")));
        }
        assertThat(folder.resolve("out.foci")).doesNotExist();
    }

    @Test
    void cuttingIsRefusedWhereItHasNoMeaning() {
        assertThat(spread("infer plain.foci --data town1.db --cut-by town").err())
                .contains("reads only Parquet");
        assertThat(spread("match a.parquet --cut-by town --ask 3").err()).contains("does not go with --ask");
        assertThat(spread("infer plain.foci --cut-by town").err()).contains("none is given");
        assertThat(spread("infer --help").out()).contains("--cut-by");
        assertThat(alone("infer --help").out()).doesNotContain("--cut-by");
    }
}
