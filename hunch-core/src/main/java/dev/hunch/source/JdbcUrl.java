package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The way to a database, which keeps its password out of names, messages and the driver's log. */
final class JdbcUrl {
    private static final Pattern PARAMETER = Pattern.compile("[?&;]([^?&;=]*)=([^&;]*)");
    /** PostgreSQL's driver splits at each ampersand, and takes a parameter with no value, such as ssl, for an empty one. */
    private static final Pattern POSTGRES_PARAMETER = Pattern.compile("[?&]([^&=]+)=?([^&]*)");
    /** It heeds these in a URL only. */
    private static final Pattern POSTGRES_ADDRESS = Pattern.compile("service|host|port|dbname");
    /** Read-only, with the name given as a URI. */
    private static final Map<String, String> SQLITE_MODE = Map.of("open_mode", "65");

    private static final Pattern SECRET = Pattern.compile("(?i).*(pass|pwd|secret|token|key).*");
    private static final Map<String, String> DRIVERS =
            Map.of("postgresql", "org.postgresql:postgresql", "sqlite", "org.xerial:sqlite-jdbc");

    private final String name;
    private final String url;
    private final Map<String, String> properties;
    private final List<String> secrets;

    JdbcUrl(String name, String url, Map<String, String> properties, List<String> secrets) {
        this.name = name;
        this.url = url;
        this.properties = Map.copyOf(properties);
        this.secrets = List.copyOf(secrets);
    }

    /** Read-only, so that a misspelt name makes no new file. */
    static JdbcUrl ofSqlite(Path file) {
        Source.requireFile(file);
        return new JdbcUrl(file.toString(), "jdbc:sqlite:" + file.toUri(), SQLITE_MODE, List.of());
    }

    static JdbcUrl parse(String url) {
        String base = url.replaceFirst("(?s)[?;&(].*", "");
        if (!base.matches("(?s)jdbc:\\w+:.*")) {
            throw new InputException("a database's URL reads jdbc:postgresql://HOST/DATABASE?user=NAME");
        }
        if (base.startsWith("jdbc:sqlite:") && !base.startsWith("jdbc:sqlite:file:")) {
            return ofSqlite(Path.of(url.substring("jdbc:sqlite:".length()).replaceFirst("(?s)\\?.*", "")));
        }
        if (base.startsWith(DuckDb.PREFIX)) {
            return DuckDb.ofUrl(url);
        }
        // A password before the host may hold any character, so no part of such a URL is safe to show.
        if (url.matches("(?s)jdbc:\\w+://[^=]*@.*|jdbc:\\w+://[^/?;:\\[]*:(?!\\d+([/?;,]|$)).*|jdbc:oracle:\\w+:[^@].*")
                || base.contains("=")) {
            throw new InputException(
                    "give a database's user and password after its name, as in jdbc:postgresql://HOST/DATABASE?user=NAME&password=WORD");
        }
        boolean postgres = base.startsWith("jdbc:postgresql:");
        if (postgres && url.substring(base.length()).matches("(?s)[;(].*")) {
            throw new InputException(
                    "PostgreSQL's parameters follow '?' and '&', as in jdbc:postgresql://HOST/DATABASE?user=NAME&ssl");
        }
        var address = new StringJoiner("&", base + "?", "").setEmptyValue(base);
        Map<String, String> parameters = new HashMap<>();
        List<String> secrets = new ArrayList<>();
        (postgres ? POSTGRES_PARAMETER : PARAMETER).matcher(url).results().forEach(parameter -> {
            String value = postgres ? decode(parameter.group(2)) : parameter.group(2);
            parameters.put(parameter.group(1), value);
            if (POSTGRES_ADDRESS.matcher(parameter.group(1)).matches()) {
                address.add(parameter.group().substring(1));
            }
            if (SECRET.matcher(parameter.group(1)).matches() && !value.isEmpty()) {
                secrets.addAll(List.of(parameter.group(2), value));
            }
        });
        String name = base
                + Stream.of("currentSchema", "databaseName")
                        .filter(parameters::containsKey)
                        .findFirst()
                        .map(key -> "?" + key + "="
                                + parameters.getOrDefault(key, "").replaceFirst("(?s)[?;&].*", ""))
                        .orElse("");
        // PostgreSQL's driver logs a URL that it cannot parse, so it gets the parameters apart.
        return postgres
                ? new JdbcUrl(name, address.toString(), parameters, secrets)
                : new JdbcUrl(name, url, base.startsWith("jdbc:sqlite:") ? SQLITE_MODE : Map.of(), secrets);
    }

    private static String decode(String value) {
        try {
            return URLDecoder.decode(value, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new InputException("a parameter of the database's URL has a stray '%'; write it as %25");
        }
    }

    String name() {
        return name;
    }

    Connection connect() throws SQLException {
        Driver driver;
        try {
            driver = DriverManager.getDriver(url);
        } catch (SQLException e) {
            if (url.startsWith(DuckDb.PREFIX)) {
                throw new InputException(name + ": " + DuckDb.MISSING);
            }
            String artifact = DRIVERS.getOrDefault(url.split(":", -1)[1], "its JDBC driver");
            throw new InputException(
                    name + ": no driver takes this; check any URL, and that " + artifact + " is on the class path");
        }
        var given = new Properties();
        properties.forEach(given::setProperty);
        return driver.connect(url, given);
    }

    /** It has no cause, since a driver's exception may quote the URL. */
    InputException failure(String where, SQLException cause) {
        return new InputException(where + ": cannot read it: " + reason(cause));
    }

    String reason(SQLException cause) {
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return hide(url.contains("=") ? reason.replace(url, name) : reason, secrets);
    }

    private static String hide(String text, List<String> secrets) {
        return secrets.stream().reduce(text, (hidden, secret) -> hidden.replace(secret, "***"));
    }
}
