package dev.hunch.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of the README's example. */
public final class University {
    private University() {}

    public static String text(String file) {
        try {
            return Files.readString(Path.of(System.getProperty("hunch.root", ".."), "examples", "university", file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
