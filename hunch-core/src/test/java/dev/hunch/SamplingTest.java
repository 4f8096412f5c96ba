package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A world holds many independent copies of one family, so one sample shows the frequency of every outcome. */
class SamplingTest {
    private static final int COPIES = 800;

    /** With a label, the child's cough tells about the rest. */
    private static final String DIRECTED = """
            level = {Low, Mid, High}
            parent(person, person) damp(person) smokes(person) risk(person, level!) coughs(person)
            missing damp -> 0.3
            If {parent(P,X)} then smokes(P) Qinf smokes(X). true -> 0.9 false -> 0.2 otherwise -> 0.4
            If {} then smokes(X), damp(X) Qinf risk(X).
              true, true -> {High: 1}  true, false -> {Low: 0.1, Mid: 0.3, High: 0.6}
              false, true -> {Low: 0.2, Mid: 0.8}  false, false -> {Low: 0.8, Mid: 0.1, High: 0.1}
            If {} then risk(X) Qinf coughs(X). Low -> 0.05 Mid -> 0.3 High -> 0.9
            """;

    private static final String MARKOV = """
            level = {Low, Mid, High}
            parent(person, person)
            damp(person)
            smokes(person)
            risk(person, level!)
            coughs(person)
            3 parent(p,x) => (smokes(p) <=> smokes(x))
            1.5 smokes(x) v damp(x) => risk(x,High)
            -2 risk(x,Low) ^ coughs(x)
            risk(x,High) => coughs(x).
            """;

    @ParameterizedTest
    @CsvSource({"foci,AUTO,?", "foci,AUTO,''", "foci,GIBBS,!", "mln,AUTO,?", "mln,GIBBS,''", "mln,MCSAT,!"})
    void frequenciesMatchInference(String family, Settings.Method method, String cough) {
        Model model = Model.parse("model." + family, family.equals("foci") ? DIRECTED : MARKOV);
        String copy = "parent(A#,B#)\n?damp(B#)\n!risk(A#,Mid)\n" + cough + "coughs(B#)\n";
        String data = IntStream.range(0, COPIES)
                .mapToObj(i -> copy.replace("#", "" + i))
                .collect(Collectors.joining());
        List<String> lines =
                new Hunch(settings().method(method).samples(160).build()).sample(model, World.parse("copies", data));

        Map<String, Integer> counts = new HashMap<>();
        lines.forEach(line -> counts.merge(line.replaceAll("\\d", ""), 1, Integer::sum));
        List<Prediction> expected = infer(model, copy);
        assertThat(lines).hasSize(COPIES * expected.size());
        expected.forEach(atom -> assertShare(atom, counts.getOrDefault(atom.atom(), 0), COPIES));

        // The atoms are drawn together, so among the copies whose parent smokes the rest follow the posterior.
        Map<String, List<String>> copies = lines.stream()
                .collect(Collectors.groupingBy(
                        line -> line.replaceAll("\\D", ""),
                        Collectors.mapping(line -> line.replaceAll("\\d", ""), Collectors.toList())));
        List<List<String>> smokers = copies.values().stream()
                .filter(own -> own.contains("smokes(A)"))
                .toList();
        infer(model, copy + "smokes(A)")
                .forEach(atom -> assertShare(
                        atom,
                        smokers.stream()
                                .filter(own -> own.contains(atom.atom()))
                                .count(),
                        smokers.size()));
    }

    private static Settings.Builder settings() {
        return Settings.builder().target("smokes, risk, coughs");
    }

    private static List<Prediction> infer(Model model, String copy) {
        return new Hunch(settings().build()).infer(model, World.parse("one", copy.replace("#", "")));
    }

    private static void assertShare(Prediction atom, long count, int total) {
        double p = atom.probability();
        assertThat((double) count / total)
                .as(atom.atom())
                .isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / total) + 1e-9));
    }
}
