package dev.hunch.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.print.PrintOptions;

/** One Chromium for all the tests, offline. A test gets it as a parameter, with {@code @ExtendWith(Browser.Shared.class)}. */
final class Browser implements AutoCloseable {
    static final int DESKTOP = 1200;
    static final int PHONE = 360;

    /** Skips the tests if Chromium is not on the path, unless {@code CI} is set. */
    static final class Shared implements ParameterResolver, BeforeAllCallback {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Browser.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Browser.class, key -> new Browser());
        }

        @Override
        public void beforeAll(ExtensionContext context) {
            assumeTrue(
                    System.getenv("CI") != null
                            || (program("chromium").isPresent()
                                    && program("chromedriver").isPresent()),
                    "this test needs chromium and chromedriver");
        }
    }

    private static final Path FOLDER = Path.of("target", "pages");

    private final ChromeDriver driver;

    private Browser() {
        var options = new ChromeOptions()
                .setBinary(program("chromium").orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--hide-scrollbars",
                        "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE localhost");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver").orElseThrow())
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
    }

    private static Optional<File> program(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(directory -> new File(directory, name))
                .filter(File::canExecute)
                .findFirst();
    }

    void show(Sample page) {
        show(page.name().toLowerCase(Locale.ROOT), page.html());
    }

    /** Opens a page at a desktop's width in the light theme, and leaves it in {@code target/pages}. */
    void show(String name, String html) {
        try {
            Path file = Files.writeString(Files.createDirectories(FOLDER).resolve(name + ".html"), html);
            emulate("screen", "light", DESKTOP);
            driver.get(file.toUri().toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        settle();
    }

    void emulate(String media, String theme, int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("media", media, "features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
    }

    /** Waits for the page to be drawn. It must have logged no error, which a blocked request is too, and have loaded nothing. */
    void settle() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
        assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                .noneMatch(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue());
        assertThat(strings("performance.getEntriesByType('resource').map(entry => entry.name)"))
                .isEmpty();
    }

    void openAll() {
        driver.executeScript("document.querySelectorAll('details').forEach(details => details.open = true)");
        settle();
    }

    /** The texts that some elements show. One that is in a closed section shows none. */
    List<String> texts(String selector) {
        return strings(
                "[...document.querySelectorAll(arguments[0])].filter(own => own.checkVisibility()).map(own => own.innerText ?? own.textContent)",
                selector);
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    /** The value of an expression that gives an array. */
    List<String> strings(String expression, Object... arguments) {
        return ((List<?>) driver.executeScript("return " + expression, arguments))
                .stream().map(String::valueOf).toList();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void hover(String selector) {
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", find(selector));
        new Actions(driver).moveToElement(find(selector), 0, 0).perform();
    }

    /** Prints the page to a PDF, and gives the value that an expression had while it was being printed. */
    List<String> whilePrinting(String expression) {
        driver.executeScript("addEventListener('beforeprint', () => window.printed = " + expression + ")");
        driver.print(new PrintOptions());
        return strings("printed");
    }

    /** What axe-core finds serious or critical. */
    List<String> barriers() throws IOException {
        try (InputStream axe = Objects.requireNonNull(ClassLoader.getSystemResourceAsStream("axe.min.js"))) {
            if (strings("[typeof axe]").contains("undefined")) {
                driver.executeScript(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return strings("""
                axe.run({resultTypes: ['violations']}).then(result => result.violations
                    .filter(found => ['serious', 'critical'].includes(found.impact))
                    .map(found => `${found.id}: ${found.nodes[0].html} ${found.nodes[0].failureSummary}`))""");
    }

    @Override
    public void close() {
        driver.quit();
    }
}
