package dev.hunch.cli;

import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Note;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The console of a cluster's driver. A worker has another working folder, so it puts the driver's before each relative path. That is
 * taken out of all messages again, so that they name files as the user did.
 */
final class DriverConsole extends Console {
    /** The dot marks it, so that a path which the user gave in full stays whole. */
    private final String folder = workingFolder();

    private final Set<Note> said = new HashSet<>();
    private boolean unread;

    DriverConsole(OutputStream out, PrintStream err) {
        super(out, err, false, Duration.ZERO);
    }

    private static String workingFolder() {
        return Path.of(".").toAbsolutePath() + File.separator;
    }

    void leaveWorldsUnread() {
        unread = true;
    }

    @Override
    List<World> open(String location, CellOptions cells) {
        if (!unread) {
            return super.open(location, cells);
        }
        String driver = folder;
        return List.of(World.stored(
                () -> Inputs.open(seenFromHere(location, driver)).stream()
                        .map(cells::applyTo)
                        .toList(),
                driver,
                Inputs.isUrl(location) ? List.of() : Inputs.filesUnder(location)));
    }

    private static String seenFromHere(String location, String driver) {
        if (Inputs.isUrl(location)) {
            return location;
        }
        Path path = driver.equals(workingFolder())
                ? Path.of(location)
                : Path.of(driver).resolve(location);
        if (Files.notExists(path)) {
            throw new InputException(location + ": a worker cannot find it; every machine must have the data at "
                    + path.toAbsolutePath().normalize());
        }
        return path.toString();
    }

    /** The driver and several workers often have the same thing to say. */
    @Override
    public synchronized void note(Note note) {
        var own = new Note(
                note.kind(), note.place().replace(folder, ""), note.text().replace(folder, ""));
        if (said.add(own)) {
            super.note(own);
        }
    }

    @Override
    void error(String message) {
        super.error(message.replace(folder, ""));
    }
}
