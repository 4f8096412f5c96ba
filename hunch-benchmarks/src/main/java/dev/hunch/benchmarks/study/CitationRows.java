package dev.hunch.benchmarks.study;

import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.World;
import dev.hunch.common.Listener;
import dev.hunch.common.Metric;
import dev.hunch.common.Settings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The study's rows on Cora: under its own protocol, and on all the pairs that the data lists. */
final class CitationRows {
    static final int PAIRS = 500;
    static final double STUDY_CHANCE = 0.7;

    private static final List<Double> CHANCES = List.of(STUDY_CHANCE, 0.5, 0.2);
    private static final Map<String, String> PUBLISHED =
            Map.of("weighted-mean", "0.70", "noisy-or", "0.70", "mln-clause", "0.34", "mln-table", "0.40");

    /** The sweeps of a sampler. Hunch's default would take many times as long. */
    private static final int SWEEPS = 64;

    private CitationRows() {}

    static Settings.Builder settings() {
        return Lab.settings().listed(true).samples(SWEEPS);
    }

    static List<Table> sampled(Lab lab) {
        Model rules = lab.model("cora");
        List<List<World>> samples = CHANCES.stream()
                .map(chance -> lab.citationSample(PAIRS, chance, 1))
                .toList();
        var table = new Table(
                "Cora: average likelihood on " + PAIRS + " pairs, by the chance that one is true",
                "Row",
                "Published",
                CHANCES.stream().map(chance -> Math.round(100 * chance) + "%").toList());
        for (boolean unitClauses : List.of(true, false)) {
            List<String> names = unitClauses
                    ? Stream.concat(Stream.of("base-rate"), Lab.LEARNERS.stream())
                            .toList()
                    : List.of("mln-clause", "mln-table");
            Settings.Builder settings = settings().unitClauses(unitClauses).rows(names);
            List<Rows> byChance = samples.stream()
                    .map(worlds -> lab.compare(settings, worlds, rules))
                    .toList();
            for (String name : names) {
                table.add(
                        name + (unitClauses ? "" : ", no unit clause"),
                        PUBLISHED.getOrDefault(name, ""),
                        byChance.stream()
                                .map(rows -> Cells.value(rows.score(name), Metric.LIKELIHOOD))
                                .toList());
            }
        }
        long fired = lab.hunch(settings().rows(Lab.DIRECTED))
                .check(rules, samples.get(0))
                .rules()
                .get(1)
                .fires();
        table.remark("At 70%, " + fired + " of the pairs have a third citation that the sample matches with both.");
        return List.of(table);
    }

    static List<Table> listed(Lab lab) {
        Set<String> notes = new LinkedHashSet<>();
        var listening = new Lab(lab.data(), lab.models(), new Listener() {
            @Override
            public void note(String message) {
                notes.add(message);
                lab.listener().note(message);
            }
        });
        Rows rows = listening.compare(
                settings().rows(Lab.LEARNERS), lab.citations(), lab.model("cora-likeness"), lab.model("cora"));
        var table = new Table(
                "Cora: all listed pairs, without and with transitivity",
                "Row",
                "Likelihood without",
                "With",
                "AUC-PR without",
                "With",
                "Change",
                "Learning with");
        for (String name : Lab.LEARNERS) {
            Score without = rows.score("cora-likeness:" + name);
            Score with = rows.score("cora:" + name);
            table.add(
                    name,
                    Cells.value(without, Metric.LIKELIHOOD),
                    Cells.value(with, Metric.LIKELIHOOD),
                    Cells.value(without, Metric.AUC_PR),
                    Cells.value(with, Metric.AUC_PR),
                    Cells.change(without, with, Metric.AUC_PR),
                    Cells.learningTime(List.of(with)));
        }
        notes.stream()
                .filter(note -> note.contains("pseudo-likelihood"))
                .forEach(note -> table.remark("Hunch notes: " + note + "."));
        return List.of(table);
    }
}
