package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "infer",
        description = "Give the probability of each candidate that the data leaves unknown.",
        customSynopsis = "hunch infer MODEL --data WORLD [OPTIONS]",
        sortOptions = false)
final class InferCommand extends OneWorldCommand {
    InferCommand(Console console) {
        super("infer", console);
    }

    @Override
    Output.Content apply(Hunch hunch, Model rules, World world) {
        List<Prediction> predictions = hunch.infer(rules, world);
        return writer -> write(predictions, writer);
    }

    private void write(List<Prediction> predictions, Writer writer) throws IOException {
        if (format == Format.TEXT) {
            for (Prediction prediction : predictions) {
                writer.write(prediction.atom() + " " + Table.fixed(prediction.probability(), 6) + "\n");
            }
        } else {
            Records.write(
                    format,
                    writer,
                    List.of("atom", "probability", "stderr"),
                    () -> predictions.stream().map(p -> List.of(p.atom(), p.probability(), p.standardError())));
        }
    }
}
