package dev.hunch.cli;

import dev.hunch.Hunch;
import dev.hunch.Inference;
import dev.hunch.Model;
import dev.hunch.Prediction;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "infer",
        description = "Give the probability of each candidate that the data leaves unknown.",
        customSynopsis = "hunch infer MODEL --data WORLD [OPTIONS]",
        sortOptions = false)
final class InferCommand extends OneWorldCommand implements CutCommand.Cuttable {
    @Option(
            names = "--top",
            paramLabel = "K",
            order = 3,
            description = "Only the K most probable atoms for each value of the first argument.")
    @Nullable
    Integer top;

    @Option(
            names = "--min-probability",
            paramLabel = "P",
            order = 4,
            description = "Only the atoms whose probability is at least P.")
    double minProbability;

    @Option(
            names = "--columns",
            order = 5,
            description = "Write CSV, or JSON, with a column for each argument, and a many-valued target's best value.")
    boolean columns;

    InferCommand(Console console) {
        super("infer", console);
    }

    @Override
    void configure(Settings.Builder settings) {
        super.configure(settings);
        settings.minProbability(minProbability);
        if (top != null) {
            settings.top(top);
        }
    }

    @Override
    Output.Content apply(Hunch hunch, Model rules, World world) {
        Inference inference = hunch.inference(rules, world);
        return writer -> {
            if (format == Format.TEXT && !columns) {
                for (Iterator<Prediction> each = inference.predictions().iterator(); each.hasNext(); ) {
                    writer.write(line(each.next()));
                }
            } else {
                PredictionRecords.write(inference, columns, format == Format.TEXT ? Format.CSV : format, writer);
            }
        };
    }

    @Override
    public CutCommand.Plan plan() {
        if (data.isEmpty()) {
            throw new UsageException(CutCommand.OPTION + " cuts the tables of --data, and none is given");
        }
        return new CutCommand.Plan(List.of(model), ParquetTables.of(data.get(0)), Optional.ofNullable(out));
    }

    @Override
    public CutCommand.Found find(Hunch hunch, List<Model> models, List<CutCommand.Piece> parts) {
        World world = cells.applyTo(CutCommand.Piece.together(parts));
        return PredictionRecords.found(hunch.inference(models.get(0), world), columns, format);
    }

    private static String line(Prediction prediction) {
        return prediction.atom() + " " + Table.predicted(prediction) + "\n";
    }
}
