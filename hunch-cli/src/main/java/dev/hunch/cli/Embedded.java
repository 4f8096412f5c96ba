package dev.hunch.cli;

import dev.hunch.World;
import dev.hunch.common.UsageException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * One run of a command within another program, which gives it worlds and models from memory and takes its outputs as values. The
 * Python package works through this class, and so has the command line's options and fields. It is no part of the Java API.
 */
public final class Embedded {
    private final EmbeddedConsole console = new EmbeddedConsole();
    private final CommandLine command;

    public Embedded(String name) {
        command = Objects.requireNonNull(
                Main.commands(new String[] {name}, console).getSubcommands().get(name), name);
    }

    /** A JSON array of the command's options. */
    public String options() throws IOException {
        var json = new StringWriter();
        Records.json(
                command.getCommandSpec().options().stream()
                        .filter(option -> !option.usageHelp() && !option.hidden())
                        .map(Embedded::describe)
                        .toList(),
                json);
        return json.toString();
    }

    private static Object describe(OptionSpec option) {
        return Fields.of("name", option.longestName())
                .and("is_flag", option.arity().max() == 0)
                .and("is_file", option.type() == Path.class)
                .and("meaning", String.join(" ", option.description()))
                .object();
    }

    public EmbeddedConsole console() {
        return console;
    }

    /** A primitive array as the values of a column, since Python hands over only arrays in bulk. */
    public static List<Object> boxed(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToObj(index -> Array.get(array, index))
                .toList();
    }

    /** The arguments may then give the world's name in place of a file's. */
    public void addWorld(World world) {
        console.hold(world);
    }

    /** The arguments may then give this name in place of a file's. */
    public void addModel(String name, String text) {
        console.hold(Path.of(name), text);
    }

    /** The arguments are those after the command's name. No file is written: each output is kept under its file's name. */
    public Job<Boolean> job(String[] arguments) {
        return new Job<>(() -> {
            try {
                command.getParent()
                        .parseArgs(Stream.concat(Stream.of(command.getCommandName()), Stream.of(arguments))
                                .toArray(String[]::new));
            } catch (ParameterException e) {
                throw new UsageException(String.valueOf(e.getMessage()));
            }
            command.<Subcommand>getCommand().run();
            return true;
        });
    }

    /** An output as text, in a format such as {@code JSON}. Standard output has the empty name. */
    public Job<String> text(String output, String format) {
        return new Job<>(
                () -> write(output, Format.valueOf(format), new StringWriter()).toString());
    }

    /** The columns that an output has as CSV. */
    public Job<List<RecordColumns.Column>> table(String output) {
        return new Job<>(() -> write(output, Format.CSV, new RecordColumns()).columns());
    }

    /** A command chooses among its formats as it writes, so one run serves them all. */
    private synchronized <W extends Writer> W write(String output, Format format, W writer) throws IOException {
        command.<Subcommand>getCommand().format = format;
        console.output(output).writeTo(writer);
        return writer;
    }
}
