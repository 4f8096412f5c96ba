package dev.hunch.alchemy;

import dev.hunch.testing.Notes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs Alchemy's programs on text. */
record Workbench(Path folder, Notes notes) {
    String file(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An underscore in a flag's value stands for a space. */
    List<String> run(String program, List<String> files, String flags) {
        Stream<String> rest = Flags.words(flags).stream().map(word -> word.replace('_', ' '));
        return Job.parse(program, Stream.concat(files.stream(), rest).toList(), notes)
                .run()
                .toList();
    }

    List<String> results(String model, String evidence, String flags) {
        return run(
                "infer",
                List.of("-i", file("model.mln", model), "-e", file("evidence.db", evidence), "-r", "unused"),
                flags);
    }

    Map<String, Double> infer(String model, String evidence, String flags) {
        return results(model, evidence, flags).stream()
                .collect(Collectors.toMap(
                        line -> line.replaceFirst(" \\S+$", ""), line -> Double.valueOf(line.replaceFirst(".* ", ""))));
    }

    String learn(String model, String flags, String... databases) {
        String training = IntStream.range(0, databases.length)
                .mapToObj(i -> file(i + ".db", databases[i]))
                .collect(Collectors.joining(","));
        return String.join(
                        "\n",
                        run("learnwts", List.of("-i", file("model.mln", model), "-t", training, "-o", "unused"), flags))
                + "\n";
    }

    /** The weight in the comment above each soft formula of a learned file. */
    static double[] weights(String learned) {
        return learned.lines()
                .filter(line -> line.matches("// -?\\d.*"))
                .mapToDouble(line -> Double.parseDouble(line.split(" ", -1)[1].replaceFirst("\\.$", "")))
                .toArray();
    }

    /** 20 objects, E true of 10, and A true of 8 of those and 3 of the rest. */
    static String twentyObjects() {
        return IntStream.rangeClosed(1, 20)
                .mapToObj(i ->
                        (i <= 10 ? "" : "!") + "E(X" + i + ")\n" + (i <= 8 || i > 17 ? "" : "!") + "A(X" + i + ")\n")
                .collect(Collectors.joining());
    }
}
