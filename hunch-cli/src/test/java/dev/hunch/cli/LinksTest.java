package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each relative link in the README, the manual and the examples leads to a file, and to a heading if it names one. */
class LinksTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^```.*?^```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Shell.ROOT.resolve("docs"));
                Stream<Path> examples = Files.walk(Shell.ROOT.resolve("examples"))) {
            return Stream.concat(Stream.of(Shell.ROOT.resolve("README.md")), Stream.concat(docs, examples))
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkResolves(Path page) throws IOException {
        for (String link : find(RELATIVE_LINK, page)) {
            assertThat(resolves(page, link)).as(link + " in " + page).isTrue();
        }
    }

    @Test
    void theFrontPageLeadsToEveryPage() throws IOException {
        Path front = Shell.ROOT.resolve("docs/README.md");
        Stream<String> others = pages().stream()
                .filter(page -> page.startsWith(front.getParent()) && !page.equals(front))
                .map(page -> page.getFileName().toString());
        assertThat(others).isNotEmpty().isSubsetOf(find(RELATIVE_LINK, front));
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), "## 1. The `.db` format\n```\n# Code\n```\n");
        assertThat(resolves(page, "page.md#1-the-db-format")).isTrue();
        assertThat(resolves(page, "#code")).isFalse();
        assertThat(resolves(page, "other.md")).isFalse();
    }

    private static boolean resolves(Path page, String link) throws IOException {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        return Files.exists(target) && (parts.length == 1 || anchors(target).contains(parts[1]));
    }

    /** These are the anchors that GitHub gives to a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return find(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("(?U)[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        String prose = CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
        return pattern.matcher(prose).results().map(found -> found.group(1)).toList();
    }
}
