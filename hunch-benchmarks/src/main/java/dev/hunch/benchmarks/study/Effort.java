package dev.hunch.benchmarks.study;

import dev.hunch.Model;
import dev.hunch.Score;
import dev.hunch.common.Metric;
import java.util.List;
import java.util.stream.Stream;

/** Question 3, by proxy: the quality that so many rules and parameters reach. */
final class Effort {
    private static final List<String> LADDER = List.of("uw-teaching", "uw-own-work", "uw-attributes");

    private Effort() {}

    static List<Table> run(Lab lab) {
        Clauses many = lab.knowledgeBase().withoutIdentity();
        Clauses seven = AdvisingRows.sevenMore(lab, many.aboutAdvising());
        Model[] models = Stream.concat(
                        LADDER.stream().map(lab::model), Stream.of(seven.model("seven"), many.model("many")))
                .toArray(Model[]::new);
        Rows rows = lab.compare(Lab.settings(), lab.areas(), models);
        var table = new Table(
                "Question 3: rules and parameters against quality, on all of UW-CSE",
                "Rules",
                "Row",
                "Parameters",
                "Log-likelihood",
                "AUC-PR (95% interval)");
        for (String model : LADDER) {
            int rules = lab.hunch(Lab.settings())
                    .check(lab.model(model), List.of())
                    .rules()
                    .size();
            Lab.LEARNERS.forEach(name -> add(table, rules, name, rows, model + ":" + name));
        }
        add(table, seven.formulas().size(), "MLN, seven more rules", rows, "seven");
        add(table, many.formulas().size(), "MLN, about 55 rules", rows, "many");
        var families = new Table(
                "Question 2: Markov logic less noisy-or on the same rules, on all of UW-CSE",
                "Rules",
                "Row",
                "In log-likelihood",
                "In AUC-PR");
        for (String model : LADDER) {
            for (String name : List.of("mln-clause", "mln-table")) {
                Score directed = rows.score(model + ":noisy-or");
                Score markov = rows.score(model + ":" + name);
                families.add(
                        model,
                        name,
                        Cells.change(directed, markov, Metric.LOG_LIKELIHOOD),
                        Cells.change(directed, markov, Metric.AUC_PR));
            }
        }
        return List.of(families, table);
    }

    private static void add(Table table, int rules, String title, Rows rows, String name) {
        table.add(
                rules,
                title,
                rows.parameters(name),
                Cells.value(rows.score(name), Metric.LOG_LIKELIHOOD),
                Cells.interval(rows.score(name), Metric.AUC_PR));
    }
}
