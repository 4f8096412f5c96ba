package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.MatchRequest;
import dev.hunch.Matching;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.report.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "match",
        description = "Find the records that stand for one thing, within one table or between two.",
        customSynopsis = "hunch match TABLE [TABLE] [--one-to-one] [--labels FILE] [--out FILE] [OPTIONS]",
        sortOptions = false)
final class MatchCommand extends ModelCommand implements CutCommand.Cuttable {
    private static final List<String> LINK = List.of("left", "right", "probability");
    private static final List<String> QUESTION = List.of("left", "right", "label", "probability");

    @Parameters(
            paramLabel = "TABLE",
            arity = "1..2",
            description = "A .csv, .tsv or .parquet file with a row for each record.")
    List<String> tables = new ArrayList<>();

    @Option(names = "--id", paramLabel = "COLUMN", order = 1, description = "The column of ids (default: the first).")
    @Nullable
    String id;

    @Option(names = "--one-to-one", order = 2, description = "No record of either table has more than one link.")
    boolean oneToOne;

    @Option(names = "--labels", paramLabel = "FILE", order = 3, description = "Known pairs, as left,right,label.")
    @Nullable
    String labels;

    @Option(
            names = "--ask",
            paramLabel = "N",
            order = 4,
            description = "Print the N pairs whose labels would help most, as a file for --labels to fill in.")
    @Nullable
    Integer ask;

    @Option(
            names = "--truth",
            paramLabel = "FILE",
            order = 5,
            description = "Every true link, as left,right. It serves only to score.")
    @Nullable
    String truth;

    @Option(
            names = "--model",
            paramLabel = "FILE",
            order = 6,
            description = "Learn this model, in place of one written from the columns.")
    @Nullable
    Path model;

    @Option(
            names = "--where",
            paramLabel = "CONDITIONS",
            order = 7,
            description = "Narrow the candidates same(A,B), as in 'leftYear(A,Y), rightYear(B,Y)'.")
    List<String> conditions = new ArrayList<>();

    @Option(names = "--model-out", paramLabel = "FILE", order = 10, description = "Save the learned model.")
    @Nullable
    Path modelOut;

    @Option(
            names = "--clusters",
            paramLabel = "FILE",
            order = 11,
            description = "Write each record's cluster, as id,cluster.")
    @Nullable
    Path clusters;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 12,
            description = "Write the links to this file, as left,right,probability.")
    @Nullable
    Path out;

    @Mixin
    ReportOption report = new ReportOption();

    MatchCommand(Console console) {
        super(console);
    }

    @Override
    void configure(Settings.Builder settings) {
        if (ask != null && ask < 1) {
            throw new UsageException("--ask takes 1 or more");
        }
        if (!conditions.isEmpty()) {
            settings.target("same(A,B)").where(String.join(", ", conditions));
        }
        List<Path> files =
                Stream.of(out, clusters, modelOut).filter(Objects::nonNull).toList();
        if (files.stream()
                        .map(file -> file.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < files.size()) {
            throw new UsageException("--out, --clusters and --model-out each need a file of their own");
        }
    }

    @Override
    void execute(Hunch hunch) {
        List<World> worlds = tables.stream().map(this::readOne).toList();
        Optional<World> known = Optional.ofNullable(labels).map(this::readOne);
        Optional<World> answers = Optional.ofNullable(truth).map(this::readOne);
        Optional<Model> given = Optional.ofNullable(model).map(this::readModel);
        List<Path> models = filesOf(given.stream().toList());
        List<Path> data = Inputs.files(Stream.of(worlds.stream(), known.stream(), answers.stream())
                .flatMap(some -> some)
                .toList());
        Output linkFile = Output.to(out, console, models, data);
        Output clusterFile = Output.to(clusters, console, models, data);
        Output modelFile = Output.to(modelOut, console, models, data);
        ReportOption.Destination page = report.open(console, models, data);

        MatchRequest request = request(worlds, given);
        Matching matching = hunch.match(known.map(request::withLabels).orElse(request));

        List<Matching.Link> links = matching.links();
        List<Matching.Member> members = matching.members();
        if (out != null) {
            linkFile.write(writer -> writeLinks(Format.CSV, writer, links));
        }
        if (clusters != null) {
            clusterFile.write(writer -> writeClusters(writer, members));
        }
        if (modelOut != null) {
            modelFile.write(writer -> writer.write(matching.model().text()));
        }
        page.write(commands -> answers.map(world -> Report.of(matching, world)).orElseGet(() -> Report.of(matching)));
        Fields summary = Fields.of("records", members.size())
                .and("candidates", matching.candidates())
                .and("links", links.size())
                .and(
                        "clusters",
                        members.stream()
                                .mapToInt(Matching.Member::cluster)
                                .max()
                                .orElse(0));
        answers.ifPresent(world -> matching.score(world).forEach(summary::and));
        print(matching, links, summary);
    }

    private MatchRequest request(List<World> worlds, Optional<Model> given) {
        MatchRequest request = worlds.size() == 1
                ? MatchRequest.within(worlds.get(0))
                : MatchRequest.between(worlds.get(0), worlds.get(1));
        request = id == null ? request : request.withId(id);
        request = oneToOne ? request.oneToOne() : request;
        return given.map(request::withModel).orElse(request);
    }

    @Override
    public CutCommand.Plan plan() {
        return new CutCommand.Plan(
                Stream.ofNullable(model).toList(),
                tables.stream().map(ParquetTables::one).toList(),
                Optional.ofNullable(out));
    }

    /** A key whose records have nothing in common has no link, and that is no fault of the whole table. */
    @Override
    public CutCommand.Found find(Hunch hunch, List<Model> models, List<CutCommand.Piece> parts) {
        var none = new CutCommand.Found(LINK, List.of());
        if (parts.stream().anyMatch(part -> part.rows().rows().size() < (parts.size() == 1 ? 2 : 1))) {
            return none;
        }
        List<World> worlds = parts.stream()
                .map(part -> cells.applyTo(CutCommand.Piece.together(List.of(part))))
                .toList();
        try {
            List<Matching.Link> links =
                    hunch.match(request(worlds, models.stream().findFirst())).links();
            return new CutCommand.Found(
                    LINK, links.stream().map(MatchCommand::values).toList());
        } catch (InputException e) {
            if (String.valueOf(e.getMessage()).contains("blocking leaves no candidate")) {
                return none;
            }
            throw e;
        }
    }

    private static List<Object> values(Matching.Link link) {
        return List.of(link.left(), link.right(), link.probability());
    }

    /** Standard output has one thing: the questions, or else the links if nothing else is asked for, or else the summary. */
    private void print(Matching matching, List<Matching.Link> links, Fields summary) {
        Output standard = Output.standard(console);
        if (ask != null) {
            List<Matching.Link> questions = matching.questions(ask);
            sentences(summary).forEach(console::note);
            standard.write(writer -> Records.write(
                    format,
                    writer,
                    QUESTION,
                    () -> questions.stream().map(link -> List.of(link.left(), link.right(), "", link.probability()))));
        } else if (out == null && truth == null) {
            sentences(summary).forEach(console::note);
            standard.write(writer -> writeLinks(format, writer, links));
        } else if (format == Format.TEXT) {
            standard.writeLines(sentences(summary).iterator());
        } else {
            standard.write(writer -> summary.write(format, writer));
        }
    }

    private static List<String> sentences(Fields summary) {
        List<String> lines = new ArrayList<>(List.of(String.join(
                ", ",
                Stream.of("records", "candidates", "links", "clusters")
                        .map(name -> name + " " + Table.whole(((Number) summary.get(name)).longValue()))
                        .toList())));
        if (summary.names().contains("f1")) {
            lines.add("blocking recall " + share(summary, "blocking_recall"));
            for (String prefix : List.of("", "bcubed_")) {
                lines.add((prefix.isEmpty() ? "pairwise" : "B-cubed ") + "  precision "
                        + share(summary, prefix + "precision") + "  recall " + share(summary, prefix + "recall")
                        + "  F1 " + share(summary, prefix + "f1"));
            }
        }
        return lines;
    }

    private static String share(Fields summary, String name) {
        return Table.fixed((Double) summary.get(name), 4);
    }

    private static void writeLinks(Format format, Writer writer, List<Matching.Link> links) throws IOException {
        Records.write(format, writer, LINK, () -> links.stream().map(MatchCommand::values));
    }

    /** A column for the table is added only where two tables share an id. */
    private static void writeClusters(Writer writer, List<Matching.Member> members) throws IOException {
        int fields = members.stream().map(Matching.Member::id).distinct().count() < members.size() ? 3 : 2;
        Records.write(
                Format.CSV,
                writer,
                List.of("id", "cluster", "table").subList(0, fields),
                () -> members.stream()
                        .map(member -> List.<Object>of(member.id(), member.cluster(), member.table())
                                .subList(0, fields)));
    }
}
