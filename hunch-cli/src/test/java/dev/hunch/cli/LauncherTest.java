package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive's launcher, over the classes under test. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final Path BIN = Shell.ROOT.resolve("hunch-cli/src/dist/bin");
    private static final String CLEAN = "env -i PATH=\"$PATH\" JAVA_HOME=\"${TEST_JAVA%/bin/java}\" ";

    @TempDir
    Path folder;

    @BeforeEach
    void unpack() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.copy(BIN.resolve("hunch"), bin.resolve("hunch"));
        Files.copy(BIN.resolve("java-options.sh"), bin.resolve("java-options.sh"));
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createDirectory(folder.resolve("lib")).resolve("classes.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "LANG=xx_XX.UTF-8", "LANG=xx_XX.UTF-8 LC_CTYPE=C.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
    void opensANameWithAnAccentInALocaleThatIsNotInstalled(String settings) throws Exception {
        Run run = new Shell(folder)
                .run("name=$'caf\\xc3\\xa9.mln'; echo 'Wet(day)' > $name; " + CLEAN
                        + "JAVA_OPTS=-XX:TieredStopAtLevel=1 " + settings
                        + " sh bin/hunch check $name; status=$?; rm $name; exit $status");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "JAVA_OPTS=-Xmx64m", "JAVA_OPTS=-XX:+UseG1GC", "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC"})
    void itsOwnOptionsNeverClashWithAUsers(String settings) throws Exception {
        Run run = new Shell(folder).run(CLEAN + settings + " sh bin/hunch --version");
        assertThat(run.out()).startsWith("hunch ");
        assertThat(run.status()).isZero();
    }
}
