package dev.hunch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hunch.common.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * One commit of a repository, whose files are used only if they have the expected digests.
 *
 * @param digests SHA-256 in hexadecimal, by path in the repository
 */
record PinnedSource(String name, URI address, Map<String, String> digests) {
    private static final String REPOSITORY = "expressGNN/ExpressGNN";
    private static final String COMMIT = "797897343bcfee8cb703ad22c53e14c38a1e08ea";

    static PinnedSource ofPublicData() {
        try (InputStream list = requireNonNull(PinnedSource.class.getResourceAsStream("public-data.sha256"))) {
            return new PinnedSource(
                    "github.com/" + REPOSITORY + " at commit " + COMMIT,
                    URI.create("https://raw.githubusercontent.com/" + REPOSITORY + "/" + COMMIT + "/"),
                    new String(list.readAllBytes(), UTF_8)
                            .lines()
                            .map(line -> line.split(" +", 2))
                            .collect(toMap(words -> words[1], words -> words[0])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text at each path, from the network. */
    UnaryOperator<String> downloaded() {
        var download = new Download();
        return path -> {
            URI file = address.resolve(path);
            try {
                return verified(path, download.get(file), file.toString());
            } catch (IOException e) {
                throw new InputException(
                        file + ": cannot download it: " + e.getMessage() + "\nTry again, or give --from a copy of "
                                + name + ".",
                        e);
            }
        };
    }

    /** The text at each path, from a copy of the repository. */
    UnaryOperator<String> copiedIn(Path folder) {
        return path -> {
            Path file = folder.resolve(path);
            try {
                // Git may have changed the line ends at checkout.
                return verified(
                        path, new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n"), file.toString());
            } catch (IOException e) {
                throw new InputException(
                        file + (Files.exists(file) ? ": cannot read it" : ": there is no such file")
                                + "\n--from takes the top folder of a copy of " + name + ".",
                        e);
            }
        };
    }

    private String verified(String path, String text, String place) {
        String expected = requireNonNull(digests.get(path), path);
        String found = digest(text);
        if (!found.equals(expected)) {
            throw new InputException(place + ": this is not the file of " + name + "\nIts SHA-256 digest is " + found
                    + ", not " + expected + ".");
        }
        return text;
    }

    static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
