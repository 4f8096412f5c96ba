package dev.hunch.task;

import dev.hunch.data.Evidence;
import dev.hunch.evaluate.Agreement;
import dev.hunch.evaluate.HeldOut;
import dev.hunch.evaluate.Scores;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Reading;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of one row of a comparison as its first fold has them, with their numbers in every fold and their held-out support. */
public final class RowRules {
    /** A line is the same in two folds if its words are. Learned cuts and found rules may differ. */
    private record Key(String sentence, List<Reading.Column> columns, List<String> cells, int earlier) {}

    private final List<Reading> rules;
    private final IdentityHashMap<Reading.Line, List<List<Double>>> byFold = new IdentityHashMap<>();
    private final IdentityHashMap<Reading.Scope, Agreement> support = new IdentityHashMap<>();

    public RowRules(Compare.Result whole, int row) {
        Compare comparison = whole.comparison();
        Scores scores = whole.rows().get(row);
        List<FoldModel> models = scores.runs().stream()
                .flatMap(result ->
                        FoldModel.of(comparison, comparison.contenders().get(row), result).stream())
                .toList();
        List<List<Reading>> folds = models.stream()
                .map(model -> model.rules(scores.runs().get(0).fold().world()))
                .toList();
        rules = folds.isEmpty() ? List.of() : folds.get(0);
        List<Map<Key, Reading.Line>> lines = folds.stream().map(RowRules::lines).toList();
        lines(rules)
                .forEach((key, line) -> byFold.put(
                        line,
                        lines.stream()
                                .flatMap(fold -> Stream.ofNullable(fold.get(key)))
                                .map(Reading.Line::numbers)
                                .toList()));
        models.stream().findFirst().ifPresent(model -> count(model, scores.results()));
    }

    private static Map<Key, Reading.Line> lines(List<Reading> rules) {
        Map<Key, Reading.Line> lines = new HashMap<>();
        for (Reading rule : rules) {
            for (Reading.Table table : rule.tables()) {
                for (Reading.Line line : table.lines()) {
                    int earlier = 0;
                    while (lines.putIfAbsent(new Key(rule.sentence(), table.columns(), line.cells(), earlier), line)
                            != null) {
                        earlier++;
                    }
                }
            }
        }
        return lines;
    }

    /** A rule that reads a target is given the true labels, as in learning. */
    private void count(FoldModel model, List<HeldOut> results) {
        List<Examples> heldOut = heldOut(results).entrySet().stream()
                .map(each -> {
                    Examples all = model.worlds().apply(each.getKey());
                    Evidence labelled =
                            model.account().derive(all.world().given(all.atoms().select(all.labels()::isTrue)));
                    return new Examples(labelled, all.atoms(), all.labels().only(each.getValue())).labelled();
                })
                .toList();
        rules.stream()
                .flatMap(rule -> Stream.concat(
                        rule.scope().stream(),
                        rule.tables().stream()
                                .flatMap(table -> table.lines().stream())
                                .flatMap(line -> line.scope().stream())))
                .collect(Collectors.groupingBy(scope -> scope.target().name()))
                .values()
                .forEach(scopes -> {
                    List<Agreement> found = Agreement.of(
                            scopes.stream().map(Reading.Scope::queries).toList(),
                            scopes.get(0).target(),
                            heldOut,
                            model.account().schema(),
                            Examples::world);
                    IntStream.range(0, scopes.size()).forEach(i -> support.put(scopes.get(i), found.get(i)));
                });
    }

    /** By the index of a world: the atoms that some fold holds out. */
    private static Map<Integer, BitSet> heldOut(List<HeldOut> results) {
        Map<Integer, BitSet> atoms = new TreeMap<>();
        for (HeldOut result : results) {
            Arrays.stream(result.fold().heldOut().atoms())
                    .forEach(atoms.computeIfAbsent(result.fold().world(), key -> new BitSet())::set);
        }
        return atoms;
    }

    public List<Reading> rules() {
        return rules;
    }

    /** A line's numbers in each fold that has that line. */
    public List<List<Double>> byFold(Reading.Line line) {
        return Objects.requireNonNull(byFold.get(line));
    }

    /** The held-out examples in a scope. */
    public long support(Reading.Scope scope) {
        return Objects.requireNonNull(support.get(scope)).touched();
    }
}
