package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The docs say what the product does. */
class DocsTest {
    /** Those that get or build Hunch. CI runs them itself. */
    private static final String BUILDING = "(?s)(mvn|git|cd|tar) .*";

    private static final String ON_THE_BANK = "docs/from-tables.md";

    private static List<String> pagesWithCommands() throws IOException {
        List<String> pages = new ArrayList<>(List.of("README.md"));
        for (Path file : Run.list(Shell.ROOT.resolve("docs"))) {
            String page = "docs/" + file.getFileName();
            if (page.endsWith(".md")
                    && !page.equals(ON_THE_BANK)
                    && !blocks(page, "console").isEmpty()) {
                pages.add(page);
            }
        }
        return pages;
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(Shell.ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static List<String> withoutTimes(String output) {
        return output.lines()
                .map(line -> line.replaceAll(" +[\\d.]+ s\\b", "").stripTrailing())
                .filter(line -> !line.isEmpty() && !line.strip().equals("..."))
                .toList();
    }

    /** Each command must succeed, and print the lines that the page shows, in that order. It may print more. */
    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    @DisabledOnOs(OS.WINDOWS)
    void commandsPrintWhatThePageShows(String page, @TempDir Path folder) throws Exception {
        run(page, Shell.in(folder), BUILDING);
    }

    /** The tables are copied, where a reader would download them. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theBanksTablesLeadToAReport(@TempDir Path folder) throws Exception {
        Path bank = Shell.ROOT.resolve("../shared/data/bank");
        DatabasesTest.require(Files.isDirectory(bank), "the folder " + bank);
        Path copy = Files.createDirectories(folder.resolve("data/bank"));
        for (Path table : Run.list(bank)) {
            Files.copy(bank.resolve(table), copy.resolve(table.getFileName()));
        }
        run(ON_THE_BANK, Shell.in(folder), "\\./hunch data .*");
    }

    private static void run(String page, Shell shell, String skipped) throws Exception {
        List<MatchResult> steps = Pattern.compile("(?m)^\\$ ((?:.*\\\\\n)*.*)\n((?:(?!\\$ ).*\n)*)")
                .matcher(String.join("", blocks(page, "console")))
                .results()
                .filter(step -> !step.group(1).matches(skipped))
                .toList();
        assertThat(steps).isNotEmpty();
        for (MatchResult step : steps) {
            Run run = shell.run(step.group(1));
            assertThat(run.status()).as(step.group(1) + "\n" + run.err()).isZero();
            List<String> shown = withoutTimes(step.group(2));
            if (!shown.isEmpty()) {
                assertThat(withoutTimes(run.err() + run.out()))
                        .as(step.group(1))
                        .containsSubsequence(shown);
            }
        }
    }

    /** CI builds and runs that project against the installed library. */
    @Test
    void javaCodeIsThatOfTheExampleProject() throws IOException {
        String program = Files.readString(Shell.ROOT.resolve("examples/java/src/main/java/example/Compare.java"));
        List<String> shown = new ArrayList<>(blocks("docs/java.md", "java"));
        shown.addAll(blocks("README.md", "java"));
        assertThat(shown).isNotEmpty().allSatisfy(code -> assertThat(program).containsIgnoringWhitespaces(code));
    }

    @Test
    void theOptionReferenceIsCurrent() throws IOException {
        Path page = Shell.ROOT.resolve("docs/options.md");
        if (System.getenv("HUNCH_WRITE_DOCS") != null) {
            Files.writeString(page, reference());
        }
        assertThat(page)
                .as("set HUNCH_WRITE_DOCS=1 and run this test to write it anew")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(reference());
    }

    private static String reference() {
        var console = new Console(OutputStream.nullOutputStream(), System.err, false, Duration.ZERO);
        List<CommandSpec> commands =
                leaves(Main.commands(new String[0], console)).toList();
        var page = new StringBuilder(
                "# Options\n\nThis page is generated from the code, and says what `hunch COMMAND --help` does. [Commands](commands.md) explains more.\n\n| Command | What it does |\n|---|---|\n");
        Map<String, List<String>> takers = new TreeMap<>();
        for (CommandSpec command : commands) {
            String name = command.qualifiedName().replaceFirst("hunch ", "");
            page.append("| `" + name + "` | "
                    + String.join(" ", command.usageMessage().description()) + " |\n");
            command.options().stream()
                    .filter(option -> !option.usageHelp() && !option.hidden())
                    .forEach(option -> takers.computeIfAbsent(row(option), key -> new ArrayList<>())
                            .add(name));
        }
        page.append("\n| Option | Meaning | Commands |\n|---|---|---|\n");
        takers.forEach((row, names) -> page.append(row + " | " + String.join(", ", names) + " |\n"));
        return page.toString();
    }

    private static Stream<CommandSpec> leaves(CommandLine line) {
        return line.getSubcommands().isEmpty()
                ? Stream.of(line.getCommandSpec())
                : line.getSubcommands().values().stream().flatMap(DocsTest::leaves);
    }

    private static String row(OptionSpec option) {
        return "| `" + option.longestName() + (option.arity().max() == 0 ? "" : " " + option.paramLabel()) + "` | "
                + String.join(" ", option.description()).replace("|", "\\|");
    }
}
