package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import dev.hunch.testing.SharedData;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Check values on Cora, which come from a separate implementation. */
class CoraTest {
    private static List<Comparison.Row> compare(Model model, Settings.Builder settings) {
        List<World> folds = IntStream.rangeClosed(1, 5)
                .mapToObj(fold -> World.read(SharedData.file("data/cora/fold" + fold + ".db")))
                .toList();
        return new Hunch(settings.listed(true)
                        .rows(List.of("weighted-mean", "noisy-or"))
                        .build())
                .compare(List.of(model), folds)
                .rows();
    }

    private static double[] areas(List<Comparison.Row> rows) {
        return rows.stream()
                .mapToDouble(row -> row.pooled().metric(Metric.AUC_PR))
                .toArray();
    }

    @Test
    void transitivityImprovesOnTheFirstStatementAlone() {
        Model both = Model.read(SharedData.file("models/cora.foci"));
        Model first =
                Model.parse("first.foci", both.text().substring(0, both.text().lastIndexOf("If {")) + "}");
        List<Comparison.Row> collective = compare(both, Settings.builder().samples(64));

        assertThat(collective.get(0).pooled().examples()).isEqualTo(51_628);
        assertThat(areas(compare(first, Settings.builder())))
                .containsExactly(new double[] {0.962, 0.962}, within(0.001));
        assertThat(areas(collective)).containsExactly(new double[] {0.968, 0.968}, within(0.002));
        assertThat(areas(compare(both, Settings.builder().givenLabels(true))))
                .containsExactly(new double[] {0.972, 0.980}, within(0.002));
    }
}
