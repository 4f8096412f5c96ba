package example;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.nio.file.Path;
import java.util.List;

/** Run it from the top of the checkout, where the paths start. */
public final class Compare {
    public static void main(String[] args) {
        Model model = Model.read(Path.of("examples/smokers/coughs.foci"));
        World world = World.read(Path.of("examples/smokers/data"));
        var hunch = new Hunch(Settings.builder().splitBy("town").build());
        Comparison comparison = hunch.compare(List.of(model), List.of(world));
        for (Comparison.Row row : comparison.rows()) {
            System.out.printf("%s %.3f%n", row.name(), row.pooled().metric(Metric.AUC_PR));
        }
    }
}
