package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sample",
        description = "Draw a label for each candidate that the data leaves unknown, in the .db format.",
        customSynopsis = "hunch sample MODEL --data WORLD [OPTIONS]",
        sortOptions = false)
final class SampleCommand extends OneWorldCommand {
    @Option(
            names = "--only-true",
            order = 2,
            description = "Leave out the atoms that come out false, which may be very many.")
    boolean onlyTrue;

    SampleCommand(Console console) {
        super("sample", console);
    }

    @Override
    Output.Content apply(Hunch hunch, Model rules, World world) {
        Stream<String> lines = hunch.draws(rules, world, onlyTrue);
        return writer -> {
            if (format == Format.TEXT) {
                for (Iterator<String> line = lines.iterator(); line.hasNext(); ) {
                    writer.write(line.next() + "\n");
                }
            } else {
                Records.write(
                        format,
                        writer,
                        List.of("atom", "label"),
                        () -> lines.map(line -> List.of(line.replaceFirst("^!", ""), !line.startsWith("!"))));
            }
        };
    }
}
