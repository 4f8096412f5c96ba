package dev.hunch.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RdefFileTest {
    private static final Model MODEL = Model.parse("m.rbn", """
            leaks([pipe]p) = 0.25;
            damp([room]r) = COMBINE leaks(p) WITH mean FORALL p WHERE (above(p,r) & open(p));
            seen(x) = 0.5;
            """);
    private static final String FILE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <root>
              <Relations> <!-- <Rel name="none"/> -->
                <Rel name="pipe" arity="1" argtypes="Domain" valtype="boolean" default="false" type="predefined"/>
                <Rel name="room" arity="1" argtypes="Domain" valtype="boolean" default="false" type="predefined"/>
                <Rel name="open" arity="1" argtypes="pipe" valtype="boolean" default="true" type="predefined"/>
                <Rel name="above" arity="2" argtypes="pipe,room" valtype="boolean" default="false" type="predefined"/>
                <Rel name="leaks" arity="1" argtypes="pipe" valtype="boolean" default="false" type="probabilistic"/>
                <Rel name="damp" arity="1" argtypes="room" valtype="boolean" default="?" type="probabilistic"/>
              </Relations>
              <Data><DataForInputDomain>
                <Domain><simpledomain allnames="a,b,c,Main hall"/><obj ind="4" name="shed"/></Domain>
                <PredefinedRels>
                  <d rel="pipe" args="(a)(b)(c)" val="true"/> <d rel="room" args="(Main hall)" val="True"/>
                  <d rel="above" args="[pipe,room]" val="true"/> <d rel="open" args="(c)" val="false"/>
                </PredefinedRels>
                CASES
              </DataForInputDomain></Data>
            </root>
            """;
    private static final String CASE =
            "<ProbabilisticRelsCase><d rel=\"leaks\" args=\"(a)\" val=\"true\"/></ProbabilisticRelsCase>";

    @TempDir
    Path folder;

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("house.rdef"), text);
    }

    private Map<String, Double> infer(String text) throws IOException {
        return new Hunch(Settings.defaults())
                .infer(MODEL, World.read(write(text))).stream()
                        .collect(Collectors.toMap(Prediction::atom, one -> Math.round(one.probability() * 1e9) / 1e9));
    }

    @Test
    void withNoCaseEveryRandomAtomIsUnknownAndEveryObjectCounts() throws IOException {
        assertThat(infer("\uFEFF" + FILE.replace("CASES", "").replace("\n", "\r\n")))
                .hasSize(9)
                .containsAllEntriesOf(Map.of("leaks(c)", 0.25, "damp(\"Main hall\")", 0.25, "seen(shed)", 0.5));
    }

    @Test
    void anAtomThatACaseDoesNotListHasItsDefault() throws IOException {
        assertThat(infer(FILE.replace("CASES", CASE)))
                .containsEntry("damp(\"Main hall\")", 0.5)
                .doesNotContainKey("leaks(b)");
    }

    @Test
    void eachCaseIsAWorld() throws IOException {
        Path file = write(FILE.replace("CASES", CASE + CASE.replace("(a)", "(a)(b)")));
        assertThat(World.readAll(file))
                .extracting(world -> new Hunch(Settings.defaults())
                        .infer(MODEL, world)
                        .get(0)
                        .probability())
                .containsExactly(0.5, 1.0);
        assertThatThrownBy(() -> World.read(file))
                .hasMessageEndingWith("the file holds 2 worlds, and one was expected");
    }

    @Test
    void aFaultIsShownAtItsElement() {
        assertThatThrownBy(() -> infer(FILE.replace("(c)\" val=\"false", "(d)\" val=\"false")))
                .hasMessageContaining("house.rdef:15:54: the domain has no object d");
        assertThatThrownBy(() -> infer(FILE.replace("\"boolean\" default=\"true", "\"numeric\" default=\"1")))
                .hasMessageContaining("house.rdef:6:5: the numeric relation 'open' is not read");
        assertThatThrownBy(() -> infer(FILE.replace("</Relations>", "")))
                .hasMessageContaining("house.rdef:19: this is not well-formed XML");
    }

    @Test
    void anExternalEntityIsNotRead() throws IOException {
        Path other = Files.writeString(folder.resolve("case.xml"), CASE);
        String text = FILE.replace("<root>", "<!DOCTYPE root [<!ENTITY more SYSTEM \"" + other.toUri() + "\">]><root>")
                .replace("CASES", "&more;");
        assertThatThrownBy(() -> infer(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("house.rdef:17:")
                .hasMessageContaining("more");
    }
}
