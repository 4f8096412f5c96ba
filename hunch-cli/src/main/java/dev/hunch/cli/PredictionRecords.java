package dev.hunch.cli;

import dev.hunch.Columns;
import dev.hunch.Comparison;
import dev.hunch.GroundAtom;
import dev.hunch.Inference;
import dev.hunch.PredictedNumber;
import dev.hunch.Prediction;
import dev.hunch.Score;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Predictions as CSV or JSON, built up from groups of fields. */
final class PredictionRecords<T> {
    private final List<String> fields = new ArrayList<>();
    private final List<Function<T, List<?>>> groups = new ArrayList<>();

    private PredictionRecords() {}

    static void write(Inference inference, boolean byArgument, Format format, Writer writer) throws IOException {
        of(inference, byArgument, format).write(format, writer, inference::predictions);
    }

    static CutCommand.Found found(Inference inference, boolean byArgument, Format format) {
        PredictionRecords<Prediction> records = of(inference, byArgument, format);
        return new CutCommand.Found(
                records.fields, inference.predictions().map(records::values).toList());
    }

    private static PredictionRecords<Prediction> of(Inference inference, boolean byArgument, Format format) {
        var records = new PredictionRecords<Prediction>();
        Columns columns = inference.columns();
        records.add(List.of("atom"), p -> List.of(p.atom()));
        if (byArgument) {
            records.addArguments(columns, Prediction::groundAtom, format);
        }
        if (inference.isNumeric()) {
            records.addNumber(Prediction::number);
        } else {
            records.add(List.of("probability", "stderr"), p -> List.of(p.probability(), p.standardError()));
        }
        if (byArgument) {
            records.addBest(columns, Prediction::best, Prediction::groundAtom, Prediction::probability);
        }
        if (format == Format.JSON) {
            records.add(
                    List.of("predicate", "arguments", "method", "exact"),
                    p -> List.of(
                            p.groundAtom().predicate(),
                            p.groundAtom().arguments(),
                            Records.word(p.method()),
                            p.isExact()));
        }
        return records;
    }

    private record HeldOut(String row, Score.Example example) {}

    static void write(Comparison comparison, boolean byArgument, Writer writer) throws IOException {
        var records = new PredictionRecords<HeldOut>();
        records.add(List.of("model", "fold", "atom"), e -> List.of(e.row, e.example.fold(), e.example.atom()));
        if (byArgument) {
            records.addArguments(comparison.columns(), e -> e.example.groundAtom(), Format.CSV);
        }
        if (comparison.isNumeric()) {
            records.add(List.of("label"), e -> List.of(e.example.value()));
            records.addNumber(e -> e.example.number());
        } else {
            records.add(List.of("label", "probability"), e -> List.of(e.example.label(), e.example.probability()));
        }
        if (byArgument) {
            records.addBest(
                    comparison.columns(), e -> e.example.best(), Score.Example::groundAtom, Score.Example::probability);
        }
        records.write(
                Format.CSV,
                writer,
                () -> comparison.rows().stream()
                        .flatMap(row -> row.pooled().predictions().map(example -> new HeldOut(row.name(), example))));
    }

    private void add(List<String> names, Function<T, List<?>> values) {
        fields.addAll(names);
        groups.add(values);
    }

    private void addArguments(Columns columns, Function<T, GroundAtom> atom, Format format) {
        if (columns.hasSeveralTargets() && format != Format.JSON) {
            add(List.of("predicate"), each -> List.of(atom.apply(each).predicate()));
        }
        add(columns.names(), each -> columns.cells(atom.apply(each)));
    }

    private void addNumber(Function<T, Optional<PredictedNumber>> number) {
        add(List.of("mean", "sd", "low", "high"), each -> {
            PredictedNumber own = number.apply(each).orElseThrow();
            return List.of(own.mean(), own.standardDeviation(), own.low(), own.high());
        });
    }

    private <B> void addBest(
            Columns columns,
            Function<T, Optional<B>> best,
            Function<B, GroundAtom> atom,
            Function<B, Double> probability) {
        if (columns.hasManyValuedTarget()) {
            add(
                    List.of("best", "best_probability"),
                    each -> best.apply(each)
                            .<List<?>>map(own -> List.of(columns.value(atom.apply(own)), probability.apply(own)))
                            .orElse(List.of("", Double.NaN)));
        }
    }

    private void write(Format format, Writer writer, Supplier<Stream<T>> all) throws IOException {
        Records.write(format, writer, fields, () -> all.get().map(this::values));
    }

    private List<Object> values(T each) {
        List<Object> values = new ArrayList<>(fields.size());
        groups.forEach(group -> values.addAll(group.apply(each)));
        return values;
    }
}
