package dev.hunch.cli;

import dev.hunch.World;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how tables spell their values. */
@SuppressWarnings("serial")
final class CellOptions implements Serializable {
    private static final long serialVersionUID = 1L;

    @Option(
            names = "--missing",
            paramLabel = "TEXT",
            order = 9,
            description = "A cell of a table with this text, such as NA, is missing. Give it once for each text.")
    List<String> missing = new ArrayList<>();

    @Option(
            names = "--date-format",
            paramLabel = "FORMAT",
            order = 9,
            description =
                    "How tables spell dates, such as dd/MM/yyyy, 19yyMMdd, unix or excel (default: as each column settles it).")
    @Nullable
    String dateFormat;

    @Option(
            names = "--decimal-mark",
            paramLabel = "MARK",
            order = 9,
            description = "'.' or ',' in the numbers of tables (default: as each column settles it).")
    @Nullable
    Character decimalMark;

    World applyTo(World world) {
        World dated = dateFormat == null ? world : world.withDateFormat(dateFormat);
        return (decimalMark == null ? dated : dated.withDecimalMark(decimalMark)).withMissing(missing);
    }
}
