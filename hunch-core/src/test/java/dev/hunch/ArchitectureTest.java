package dev.hunch;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/syntax/grammar/"))
            .importPackages("dev.hunch");

    private static final String ENGINE_ROOM = "common run text logic data query optimize learn";

    /** What each package may use. The API, in {@code dev.hunch}, may use them all, and none may use it. */
    private static final Map<String, String> LAYERS = Map.ofEntries(
            Map.entry("common", ""),
            Map.entry("optimize", ""),
            Map.entry("run", "common"),
            Map.entry("text", "common"),
            Map.entry("logic", "common text"),
            Map.entry("syntax", "common run text logic"),
            Map.entry("typing", "common text logic"),
            Map.entry("data", "common run text logic"),
            Map.entry("source", "common run text logic data"),
            Map.entry("starter", "common text logic syntax source"),
            Map.entry("query", "common run text logic data"),
            Map.entry("derive", "common run text logic data query"),
            Map.entry("learn", "common run text logic data query optimize"),
            Map.entry("network", ENGINE_ROOM),
            Map.entry("evaluate", ENGINE_ROOM),
            Map.entry("discover", ENGINE_ROOM + " syntax typing derive"),
            Map.entry("family", ENGINE_ROOM + " source"),
            Map.entry("match", ENGINE_ROOM + " syntax source starter derive network evaluate"),
            Map.entry("directed", ENGINE_ROOM + " family syntax typing network derive programs"),
            Map.entry("programs", "common text logic syntax source optimize"),
            Map.entry("markov", ENGINE_ROOM + " family syntax typing network derive"),
            Map.entry("translate", ENGINE_ROOM + " family syntax directed markov"),
            Map.entry(
                    "task",
                    ENGINE_ROOM
                            + " family syntax typing source starter derive discover evaluate match translate directed markov"),
            Map.entry("alchemy", ENGINE_ROOM + " family syntax typing markov task"));

    @Test
    void onlyTheListOfFamiliesNamesOneAboveTranslate() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.hunch", "dev.hunch.task")
                .and()
                .doNotHaveSimpleName("Families")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.hunch.directed..", "dev.hunch.markov..")
                .check(ENGINE);
    }

    /** The class files show an instanceof, but not a cast, so this reads the source. */
    @Test
    void noCastToAFamilysTypeStandsOutsideThatFamilyAndTranslate() throws IOException {
        Path root = Path.of("src/main/java/dev/hunch");
        Map<String, String> types = Map.of(
                "directed",
                "Foci(Program|Model)|CheckedFoci|Directed\\w+",
                "markov",
                "MlnProgram|MarkovModel|CheckedMln|MarkovFamily|WeightLearner");
        List<Path> files;
        try (Stream<Path> all = Files.walk(root)) {
            files = all.filter(file -> file.toString().endsWith(".java")).toList();
        }
        for (var family : types.entrySet()) {
            Pattern cast = Pattern.compile(
                    "instanceof (%1$s)\\b|[^\\w>]\\((%1$s)\\)|(%1$s)\\.class".formatted(family.getValue()));
            Set<String> packages = new TreeSet<>();
            for (Path file : files) {
                if (cast.matcher(Files.readString(file)).find()) {
                    packages.add(root.relativize(file).getName(0).toString());
                }
            }
            assertThat(packages).isSubsetOf(family.getKey(), "translate");
            assertThat(packages.contains("translate"))
                    .as("the pattern finds translate's own casts")
                    .isEqualTo(family.getKey().equals("directed"));
        }
    }

    @Test
    void onlyTasksSeeTheSettings() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.hunch", "dev.hunch.common", "dev.hunch.task", "dev.hunch.alchemy")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Settings.class)
                .check(ENGINE);
    }

    @Test
    void everyNoteHasItsKind() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Listener")
                .should()
                .callMethod(Listener.class, "note", String.class)
                .check(ENGINE);
    }

    @Test
    void theApiPackageHidesNoClass() {
        classes()
                .that()
                .resideInAPackage("dev.hunch")
                .and()
                .areTopLevelClasses()
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .bePublic()
                .check(ENGINE);
    }

    @Test
    void eachPackageUsesOnlyTheLayersBelowIt() {
        assertThat(ENGINE.getPackage("dev.hunch").getSubpackages())
                .extracting(subpackage -> subpackage.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(LAYERS.keySet());
        LAYERS.forEach((layer, below) -> {
            Stream<String> own = Stream.of((layer + " " + below).split(" ")).map(name -> "dev.hunch." + name + "..");
            String[] allowed = Stream.concat(own, Stream.of("java..", "javax.xml..", "org..", "com..", "de..", ""))
                    .toArray(String[]::new);
            classes()
                    .that()
                    .resideInAPackage("dev.hunch." + layer + "..")
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(allowed)
                    .check(ENGINE);
        });
    }

    @Test
    void theStagesOfAFamilyHaveNoCycle() {
        slices().matching("dev.hunch.directed.(*)").should().beFreeOfCycles().check(ENGINE);
        slices().matching("dev.hunch.markov.(*)").should().beFreeOfCycles().check(ENGINE);
    }

    @Test
    void theLibraryHasNoGlobalStateAndNeitherPrintsNorExits() {
        fields().that().areStatic().should().beFinal().check(ENGINE);
        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(ENGINE);
        noClasses().should().callMethod(System.class, "exit", int.class).check(ENGINE);
    }

    @Test
    void everySourcePackageIsNullMarked() {
        for (String name :
                ENGINE.stream().map(type -> type.getPackageName()).distinct().toList()) {
            assertThat(List.copyOf(ENGINE.getPackage(name).getAnnotations()))
                    .as(name)
                    .anyMatch(annotation ->
                            annotation.getRawType().getSimpleName().equals("NullMarked"));
        }
    }
}
