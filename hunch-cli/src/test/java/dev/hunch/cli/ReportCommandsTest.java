package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code --report}, and the commands that its pages show, pasted into a shell. */
@DisabledOnOs(OS.WINDOWS)
class ReportCommandsTest {
    @TempDir
    Path folder;

    private Document page(Object... arguments) throws IOException {
        Path file = folder.resolve("page.html");
        Run run = Run.of(List.of(arguments), "--report", file);
        assertThat(run.status()).as(run.err()).isZero();
        return Jsoup.parse(file);
    }

    private static List<String> commands(Document page) {
        return page.select(".command").stream().map(Element::wholeText).toList();
    }

    /** Runs a command as the page has it, from another folder than the one that made the page. */
    private String paste(Shell shell, String command) throws IOException, InterruptedException {
        Run run = shell.run("PATH=$PWD:$PATH; cd /\n" + command);
        assertThat(run.status()).as(command + "\n" + run.err()).isZero();
        return run.out();
    }

    private List<String> commandsOf(Shell shell, String command) throws IOException, InterruptedException {
        Run run = shell.run("./hunch " + command + " --report page.html");
        assertThat(run.status()).as(run.err()).isZero();
        return commands(Jsoup.parse(folder.resolve("page.html")));
    }

    @Test
    void theCommandsOfAComparisonWorkWhateverTheNames() throws IOException, InterruptedException {
        Shell shell = Shell.in(folder);
        String odd = " it's $(touch run) `touch run` <b>!";
        Files.copy(Run.EXAMPLE.resolve("advising.foci"), folder.resolve("my" + odd + ".foci"));
        for (String name : List.of("biology", "history")) {
            String facts = Files.readString(Run.EXAMPLE.resolve(name + ".db"));
            Files.writeString(
                    folder.resolve(name + odd + ".db"),
                    facts.replaceAll("Student\\d+", Matcher.quoteReplacement("\"" + odd) + "$0\""));
        }

        List<String> commands = commandsOf(
                shell, "compare my*.foci --data biology*.db history*.db --as mln-table --seed 7 --format csv");

        assertThat(commands)
                .hasSize(4)
                .noneMatch(command -> command.contains("--format") || command.contains("--report"));
        assertThat(commands.get(0)).contains("study curve", "--seed 7");
        List<String> outputs = new ArrayList<>();
        for (String command : commands) {
            outputs.add(paste(shell, command));
        }
        assertThat(outputs.get(3)).startsWith("advisedBy(\"" + odd).contains("The log-odds");
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void aNetworkKeepsItsTargetAndAnEditCanBeMade() throws IOException, InterruptedException {
        Shell shell = Shell.in(folder);
        String options =
                " --data examples/university/{biology,history}.db --target 'advisedBy(S,P)' --where 'student(S), professor(P)'";
        Files.writeString(
                folder.resolve("papers.mln"),
                Files.readString(Run.EXAMPLE.resolve("advising.mln")).replaceAll("(?m)^(ta\\(c,|advisedBy\\(s).*", ""));

        List<String> next = commandsOf(shell, "compare papers.mln" + options);
        assertThat(paste(shell, next.get(next.size() - 1))).contains("The log-odds");

        paste(shell, commandsOf(shell, "suggest papers.mln" + options).get(0));
        assertThat(folder.resolve("papers-edit1.mln"))
                .content()
                .hasSizeGreaterThan(
                        Files.readString(folder.resolve("papers.mln")).length());
    }

    @Test
    void noCommandIsShownThatWouldBeRefused() throws IOException {
        Path smokers = Shell.ROOT.resolve("examples/smokers");
        List<Object> compare = List.of(
                "compare",
                smokers.resolve("coughs.foci"),
                "--data",
                smokers.resolve("data"),
                "--split-by",
                "town",
                "--as",
                "noisy-or");

        assertThat(commands(page(compare.toArray())))
                .anyMatch(command -> command.contains("hunch learn "))
                .noneMatch(command -> command.contains("hunch explain "));
        assertThat(commands(page(Stream.concat(compare.stream(), Stream.of("--prior", "gaussian:1"))
                        .toArray())))
                .isNotEmpty()
                .allMatch(command -> command.contains("hunch study "));
    }

    @Test
    void noSearchIsOfferedOnDataThatCannotBearOne() throws IOException {
        Path model = Files.writeString(folder.resolve("m.foci"), "big(t) good(t) If {t(X)} then big(X) Qinf good(X).");
        Path few = Files.writeString(folder.resolve("few.db"), "big(A)\ngood(A)\n!big(B)\n");
        Path more = Files.writeString(folder.resolve("more.db"), "big(C)\ngood(C)\n!big(D)\n");

        for (Document page : List.of(
                page("compare", model, "--data", few, "--test", more),
                page("compare", model, "--data", few, more, "--listed"))) {
            assertThat(commands(page)).isNotEmpty().noneMatch(command -> command.contains("hunch suggest "));
        }
    }

    @Test
    void aStudyIsOfferedThoughTheRowsNameHasAComma() throws IOException, InterruptedException {
        Shell shell = Shell.in(folder);
        Files.copy(Run.EXAMPLE.resolve("advising.mln"), folder.resolve("a,b.mln"));

        List<String> next =
                commandsOf(shell, "compare a,b.mln --data examples/university/{biology,history}.db --target advisedBy");

        assertThat(paste(shell, next.get(0))).contains("Training data");
    }

    @Test
    void discoverAndMatchWriteTheirPages() throws IOException {
        Path shops = Shell.ROOT.resolve("examples/shops");

        assertThat(page(
                                "discover",
                                "--data",
                                Run.EXAMPLE.resolve("biology.db"),
                                "--target",
                                "advisedBy(S,P)",
                                "--where",
                                "student(S), professor(P)")
                        .title())
                .isEqualTo("Rules for advisedBy");
        assertThat(page(
                                "match",
                                shops.resolve("licences.csv"),
                                shops.resolve("listings.csv"),
                                "--truth",
                                shops.resolve("truth.csv"))
                        .text())
                .contains("Against the true links");
    }

    @Test
    void aPageMayNotShareItsFileWithAnotherOutput() {
        Path file = folder.resolve("both");

        Run run = Run.of(
                "match", Shell.ROOT.resolve("examples/shops/licences.csv"), "--clusters", file, "--report", file);

        assertThat(run.err()).contains("--report and --clusters name the same file");
        assertThat(file).doesNotExist();
    }
}
