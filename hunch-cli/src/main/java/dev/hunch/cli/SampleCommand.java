package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "sample",
        description = "Draw a label for each candidate that the data leaves unknown, in the .db format.",
        customSynopsis = "hunch sample MODEL --data WORLD [OPTIONS]",
        sortOptions = false)
final class SampleCommand extends OneWorldCommand {
    SampleCommand(Console console) {
        super("sample", console);
    }

    @Override
    Output.Content apply(Hunch hunch, Model rules, World world) {
        List<String> lines = hunch.sample(rules, world);
        return writer -> {
            if (format == Format.TEXT) {
                for (String line : lines) {
                    writer.write(line + "\n");
                }
            } else {
                Records.write(
                        format,
                        writer,
                        List.of("atom", "label"),
                        () -> lines.stream().map(line -> List.of(line.replaceFirst("^!", ""), !line.startsWith("!"))));
            }
        };
    }
}
