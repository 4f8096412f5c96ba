package dev.hunch.spark;

import dev.hunch.cli.Driver;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** What {@code spark-submit} starts. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        var err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        Outcome.findDatabaseDrivers();
        int status;
        try (var cluster = new SparkCluster()) {
            status = Driver.run(args, cluster, new FileOutputStream(FileDescriptor.out), err);
        }
        System.exit(status);
    }
}
