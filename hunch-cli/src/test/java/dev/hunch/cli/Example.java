package dev.hunch.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A folder under {@code examples}, whose first world is the held-out one.
 *
 * @param targets with commas between them
 * @param scratch a folder to write in
 */
record Example(Path model, List<Path> worlds, String targets, Path scratch) {
    static Example of(String model, String targets, Path scratch) throws IOException {
        Path file = Run.EXAMPLE.resolveSibling(model);
        List<Path> worlds = Run.list(file.getParent()).stream()
                .filter(path -> path.toString().endsWith(".db"))
                .toList();
        return new Example(file, worlds, targets, scratch);
    }

    /** The output of a command that must succeed. */
    static String output(Object... arguments) {
        Run run = Run.of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    /** Without quotes, which Markov logic puts on a value in lower case that the world does not mention. */
    static Map<String, Double> infer(Path model, Path world, Object... options) {
        return records(output("infer", model, "--data", world, "--format=csv", List.of(options)))
                .collect(toMap(line -> line.getField("atom").replace("\"", ""), Example::probability));
    }

    /** Each row's pooled record. */
    Map<String, NamedCsvRecord> compare(Object... options) {
        return records(output("compare", model, "--data", worlds, "--format=csv", List.of(options)))
                .filter(line -> line.getField("fold").isEmpty())
                .collect(toMap(line -> line.getField("model"), line -> line));
    }

    /** What a row of the comparison predicts for the held-out world. */
    Map<String, Double> predictions(String row, Object... options) throws IOException {
        Path file = scratch.resolve("predictions.csv");
        output("compare", model, "--data", worlds, "--as", row, "--predictions", file, List.of(options));
        return records(Files.readString(file))
                .filter(line -> worlds.get(0).endsWith(line.getField("fold") + ".db"))
                .collect(toMap(line -> line.getField("atom"), Example::probability));
    }

    /** The model, learned on all worlds but the held-out one. */
    Path learn(Object... options) {
        Path learned = scratch.resolve("learned-" + model.getFileName());
        output("learn", model, "--data", worlds.subList(1, worlds.size()), "--out", learned, List.of(options));
        return learned;
    }

    /** The held-out world without its labels. */
    Path unlabelled() throws IOException {
        return Files.writeString(
                scratch.resolve("unlabelled.db"),
                Files.readString(worlds.get(0)).replaceAll("(?m)^(" + targets.replace(',', '|') + ")\\(.*\n", ""));
    }

    /** A translation of the given rules, with the worlds that {@code --derived} writes for it. */
    Example translate(Path rules, String to) throws IOException {
        Path derived = scratch.resolve("derived");
        String text = output("translate", rules, "--to", to, "--data", worlds, "--derived", derived);
        return new Example(Files.writeString(scratch.resolve(to + ".mln"), text), Run.list(derived), targets, scratch);
    }

    private static Stream<NamedCsvRecord> records(String text) {
        return CsvReader.builder().ofNamedCsvRecord(text).stream();
    }

    private static double probability(NamedCsvRecord line) {
        return Double.parseDouble(line.getField("probability"));
    }
}
