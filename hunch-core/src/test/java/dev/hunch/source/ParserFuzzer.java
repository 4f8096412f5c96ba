package dev.hunch.source;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.syntax.FociReader;
import dev.hunch.text.Source;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Jazzer's target. Whatever the text, a parser reads it or refuses it with a message. The first byte picks the parser. */
public final class ParserFuzzer {
    private static final Wanted WANTED = new Wanted(
            FociReader.read(new Source("m.foci", "p(a) q(a, b) r(a, c!) t(a) If {q(X,Y)} then p(X) Qinf t(X).")),
            Optional.empty());

    private ParserFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length > 0) {
            outcome(input);
        }
    }

    /** The message, or "read". */
    static String outcome(byte[] input) {
        String text = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
        try {
            switch (input[0]) {
                case 'F' -> check(Model.parse("m.foci", text));
                // An include would open whatever file the fuzzer spelt.
                case 'M' -> check(Model.parse("m.mln", text.replace("#include", "include")));
                case 'P', 'B' ->
                    new PrologReader(new Source("w.pl", text), new Facts.Builder("w"), Truth.TRUE, input[0] == 'B')
                            .read();
                case 'C', 'W' ->
                    TableReader.read(
                            new Facts.Builder("w"),
                            List.of(new CsvFile(input[0] == 'C' ? "q" : "p", new Source("w.csv", text))),
                            WANTED);
                default -> World.parse("w.db", text);
            }
            return "read";
        } catch (InputException e) {
            return e.getMessage();
        }
    }

    private static void check(Model model) {
        new Hunch(Settings.builder().threads(1).build()).check(model, List.of());
    }
}
