package dev.hunch.benchmarks.study;

import dev.hunch.Score;
import dev.hunch.common.Metric;
import java.util.ArrayList;
import java.util.List;

/** Question 1: what each family gains from each kind of knowledge. */
final class Knowledge {
    private static final String ONE_ADVISER = "advisedBy(s, p) ^ advisedBy(s, r) => p = r";

    private Knowledge() {}

    static List<Table> run(Lab lab) {
        List<String> names = new ArrayList<>(
                Lab.DIRECTED.stream().map(name -> "uw-one-adviser:" + name).toList());
        names.add("one-adviser");
        for (String model : List.of("uw-teaching", "uw-own-work", "uw-attributes")) {
            Lab.LEARNERS.forEach(name -> names.add(model + ":" + name));
        }
        Rows rows = lab.compare(
                Lab.settings().samples(320).rows(names),
                lab.areas(),
                lab.model("uw-teaching"),
                lab.model("uw-own-work"),
                lab.model("uw-attributes"),
                lab.model("uw-one-adviser"),
                lab.twoClauses().plus(ONE_ADVISER).model("one-adviser"));
        var table = new Table(
                "Question 1: the gain from a kind of knowledge, on all of UW-CSE",
                "Knowledge added",
                "Row",
                "In log-likelihood",
                "In AUC-PR");
        for (String name : Lab.LEARNERS) {
            add(table, "Shared papers", name, rows.score("uw-teaching:" + name), rows.score("uw-own-work:" + name));
        }
        for (String name : Lab.LEARNERS) {
            add(
                    table,
                    "Phase and position",
                    name,
                    rows.score("uw-own-work:" + name),
                    rows.score("uw-attributes:" + name));
        }
        for (String name : Lab.DIRECTED) {
            add(table, "One adviser", name, rows.score("uw-own-work:" + name), rows.score("uw-one-adviser:" + name));
        }
        add(table, "One adviser", "mln-clause", rows.score("uw-own-work:mln-clause"), rows.score("one-adviser"));
        return List.of(table);
    }

    private static void add(Table table, String knowledge, String row, Score before, Score after) {
        table.add(
                knowledge,
                row,
                Cells.change(before, after, Metric.LOG_LIKELIHOOD),
                Cells.change(before, after, Metric.AUC_PR));
    }
}
