package dev.hunch.cli;

import dev.hunch.common.InputException;
import dev.hunch.common.UsageException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a result goes: standard output, or a file that appears whole or not at all. */
final class Output {
    interface Content {
        void writeTo(Writer writer) throws IOException;
    }

    /** The reader of standard output has seen enough, as {@code head} does. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final @Nullable Path file;
    private final Console console;

    private Output(@Nullable Path file, Console console) {
        this.file = file;
        this.console = console;
    }

    static Output standard(Console console) {
        return new Output(null, console);
    }

    /** The file if there is one, or else standard output. A bad file is refused now, before any work is spent. */
    static Output to(@Nullable Path file, Console console, List<Path> models, List<Path> data) {
        if (file != null) {
            if (Stream.concat(models.stream(), data.stream()).anyMatch(input -> Inputs.isSameFile(file, input))) {
                throw new UsageException(file + " is an input of this command; write to another file");
            }
            if (Files.isDirectory(file)) {
                throw new InputException(file + ": cannot write it: it is a folder");
            }
            if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
                throw new InputException(file + ": cannot write it: its folder does not exist");
            }
        }
        return new Output(file, console);
    }

    static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException(folder + ": cannot make this folder", e);
        }
    }

    void writeLines(Iterator<String> lines) {
        write(writer -> {
            while (lines.hasNext()) {
                writer.write(lines.next() + "\n");
            }
        });
    }

    void write(Content content) {
        if (console.keeps(file, content)) {
            return;
        }
        try {
            if (file == null) {
                encode(content, console.out());
            } else if (isStream(file)) {
                try (OutputStream device = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    encode(content, device);
                }
            } else {
                replace(destination(file), content);
            }
        } catch (IOException e) {
            if (isBrokenPipe(e)) {
                throw new ClosedPipe();
            }
            String reason = e instanceof AccessDeniedException ? "permission was denied" : e.getMessage();
            throw new InputException((file == null ? "standard output" : file) + ": cannot write it: " + reason, e);
        }
    }

    /** Java has only the system's message to go by, which is in the user's language, so this breaks a pipe to learn it. */
    private static boolean isBrokenPipe(IOException fault) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), fault.getMessage());
        }
    }

    /** A pipe or device. The name of an open descriptor counts too, since its file may hold earlier output. */
    private static boolean isStream(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file))
                || file.toAbsolutePath().normalize().toString().matches("/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\\d+");
    }

    /** Follows links, even to a file that is not there yet. */
    private static Path destination(Path file) throws IOException {
        if (Files.isSymbolicLink(file) && Files.notExists(file)) {
            return destination(file.resolveSibling(Files.readSymbolicLink(file)));
        }
        return Files.exists(file) ? file.toRealPath() : file;
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(".hunch-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit(); // for an interrupt
        try {
            try (OutputStream stream = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                var view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (view != null && Files.exists(file)) {
                    view.setPermissions(Files.getPosixFilePermissions(file));
                }
                encode(content, stream);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void encode(Content content, OutputStream stream) throws IOException {
        var writer = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
        content.writeTo(writer);
        writer.flush();
    }
}
