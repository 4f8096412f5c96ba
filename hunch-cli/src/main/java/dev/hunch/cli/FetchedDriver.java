package dev.hunch.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for DuckDB's driver in a checkout, whose launcher builds without those 80 MB. The property {@code hunch.launcher} names the
 * launcher, which fetches the jar if it must, and prints where it is.
 */
public final class FetchedDriver implements Driver {
    private static final String LAUNCHER = "hunch.launcher";

    // JDBC loads the drivers that META-INF/services lists when it is first used, and has each register itself.
    static {
        try {
            DriverManager.registerDriver(new FetchedDriver());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private @Nullable Driver fetched;

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith("jdbc:duckdb:") && System.getProperty(LAUNCHER) != null;
    }

    @Override
    public @Nullable Connection connect(String url, Properties properties) throws SQLException {
        return acceptsURL(url) ? fetched().connect(url, properties) : null;
    }

    private synchronized Driver fetched() throws SQLException {
        if (fetched == null) {
            try {
                fetched = new URLClassLoader(new URL[] {jar().toUri().toURL()})
                        .loadClass("org.duckdb.DuckDBDriver")
                        .asSubclass(Driver.class)
                        .getConstructor()
                        .newInstance();
            } catch (IOException | ReflectiveOperationException e) {
                throw new SQLException("DuckDB's driver could not be loaded: " + e.getMessage(), e);
            }
        }
        return fetched;
    }

    private static Path jar() throws IOException {
        Process launcher = new ProcessBuilder(System.getProperty(LAUNCHER), "--fetch-duckdb")
                .redirectError(Redirect.INHERIT)
                .start();
        String path = new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (path.isEmpty()) {
            throw new IOException("fetching it failed");
        }
        return Path.of(path);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 0;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }
}
