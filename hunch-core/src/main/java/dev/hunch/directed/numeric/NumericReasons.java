package dev.hunch.directed.numeric;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.Reason;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Predicate;
import dev.hunch.query.Witnesses;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a candidate's mean among the statements. Each adds its own mean, times its share of the weight. */
public final class NumericReasons {

    private NumericReasons() {}

    /** The relation holds the candidate alone. */
    public static List<Reason> of(NumericModel stated, Evidence world, Relation atom) {
        FociModel model = stated.model();
        List<Influence> influences = model.influences();
        List<NumericGround.Instances> instances = new NumericGround(model, world, atom).instances(model);
        double total = NumericModel.totalWeight(influences, instances, 0);
        if (total == 0) {
            return List.of(new Reason(
                    "Where no statement applies", "", stated.otherwise().mean(), List.of()));
        }
        List<Reason> reasons = new ArrayList<>();
        for (int statement = 0; statement < influences.size(); statement++) {
            Influence influence = influences.get(statement);
            NumericGround.Instances own = instances.get(statement);
            double share = NumericModel.weight(influence) / total;
            double mean = IntStream.range(0, own.rows.length)
                    .mapToDouble(i -> own.shares[i] * NumericModel.mean(influence, own, i))
                    .sum();
            List<Reason.Grounds> grounds = IntStream.of(own.rows)
                    .distinct()
                    .sorted()
                    .mapToObj(row -> grounds(model, world, atom, influence, own, row, share))
                    .toList();
            reasons.add(
                    new Reason(influence.statement().text(), influence.place().toString(), share * mean, grounds));
        }
        return reasons;
    }

    private static Reason.Grounds grounds(
            FociModel model,
            Evidence world,
            Relation atom,
            Influence influence,
            NumericGround.Instances own,
            int row,
            double share) {
        Predicate target = model.dependencies().get(0).target().predicate();
        var witnesses = Witnesses.of(world, model.schema(), target, atom, influence.instances(row))
                .as(model::written);
        List<String> facts = new ArrayList<>(witnesses.facts());
        int[] members = IntStream.range(0, own.rows.length)
                .filter(i -> own.rows[i] == row)
                .toArray();
        double all = IntStream.of(members).mapToDouble(i -> own.shares[i]).sum();
        for (int index = 0; index < own.sloped.length; index++) {
            double[] numbers = own.sloped[index];
            var slope = influence.slopes().get(index);
            double added = IntStream.of(members)
                    .mapToDouble(i ->
                            own.shares[i] / all * slope.line().orElseThrow().at(numbers[i], NumericModel.LEVEL))
                    .sum();
            double first = numbers[members[0]];
            facts.add(slope.number().text()
                    + (members.length > 1
                            ? " adds on average "
                            : (Double.isNaN(first) ? " is missing" : " is " + Words.brief(first)) + ", and adds ")
                    + Words.brief(added));
        }
        return new Reason.Grounds(
                "on the row '" + influence.rowName(row) + "', of mean "
                        + Words.brief(NumericModel.row(influence, row).mean()) + ", with "
                        + Words.brief(100 * share * all)
                        + "% of the weight",
                witnesses.count(),
                facts,
                witnesses.atoms());
    }
}
