package dev.hunch.directed;

import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Progress;
import dev.hunch.learn.WeightedRows;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Name;
import dev.hunch.logic.Query;
import dev.hunch.logic.Statement;
import dev.hunch.query.CountRows;
import dev.hunch.query.Counter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A FOCI model with an outer rule and numbers. Its probabilities are exact. */
public final class DirectedModel {
    private final FociModel model;
    private final Structure structure;
    private final double[] parameters;
    private final OptionalDouble otherwise;

    DirectedModel(FociModel model, Structure structure, double[] parameters, OptionalDouble otherwise) {
        this.model = model;
        this.structure = structure;
        this.parameters = parameters;
        this.otherwise = otherwise;
    }

    /** The model with the numbers that its text gives. */
    public static DirectedModel typed(FociModel model, OuterRule outer) {
        outer.checkWeights(model.statements());
        var structure = new Structure(model.statements(), outer);
        double[] parameters = new double[structure.parameters()];
        for (int s = 0; s < structure.statements(); s++) {
            Statement statement = model.statements().get(s);
            if (statement.table().isEmpty()) {
                throw statement
                        .place()
                        .error(
                                "this statement has no table of probabilities",
                                "Learn the model first, or type a row such as '" + statement.rowName(0)
                                        + " -> 0.8' for each combination of values.");
            }
            for (int row = 0; row < statement.rows(); row++) {
                parameters[structure.tableStart(s) + row] = statement.table().get(row);
            }
            parameters[structure.weightIndex(s)] =
                    statement.weight().map(Statement.Weight::value).orElse(1.0);
        }
        return new DirectedModel(model, structure, parameters, model.program().otherwise());
    }

    /** For each atom, the number of instances on each row of each statement's table. */
    public static CountRows count(FociModel model, Evidence world, Atoms atoms, Progress progress) {
        List<Query> queries = new ArrayList<>();
        for (int s = 0; s < model.statements().size(); s++) {
            Statement statement = model.statements().get(s);
            for (int row = 0; row < statement.rows(); row++) {
                queries.add(model.instances().get(s).and(statement.literals(row)));
            }
        }
        return Counter.count(
                world,
                model.schema(),
                model.target().predicate(),
                atoms.parts().get(0).atoms(),
                queries,
                progress);
    }

    public Marginals predict(CountRows rows) {
        double[] probabilities = new double[rows.distinct()];
        double[] logOdds = new double[rows.distinct()];
        var votes = new Votes(structure.statements());
        for (int row = 0; row < rows.distinct(); row++) {
            Chance chance = structure.vote(WeightedRows.real(rows.row(row)), parameters, votes)
                    ? structure.outer().combine(votes)
                    : otherwise();
            probabilities[row] = chance.yes();
            logOdds[row] = Math.log(chance.yes()) - Math.log(chance.no());
        }
        return new Marginals(rows::rowOf, probabilities, logOdds);
    }

    private Chance otherwise() {
        double probability = otherwise.orElseThrow(() -> model.statements()
                .get(model.statements().size() - 1)
                .place()
                .after()
                .error(
                        "some candidates have no instance of any statement, and the model has no 'otherwise'",
                        "Add a line such as 'otherwise -> 0.02' after the last table, or learn the model."));
        return new Chance(probability, 1 - probability);
    }

    /** The program with its rule, its numbers and all its declarations filled in. */
    public FociProgram program() {
        List<Statement> statements = new ArrayList<>();
        for (int s = 0; s < structure.statements(); s++) {
            Statement statement = model.statements().get(s);
            statements.add(statement.withNumbers(
                    Optional.of(new Statement.Weight(parameters[structure.weightIndex(s)], statement.place())),
                    Arrays.stream(parameters, structure.tableStart(s), structure.tableEnd(s))
                            .boxed()
                            .toList()));
        }
        return new FociProgram(
                model.program().comments(),
                model.schema().declared(),
                model.schema().predicates(),
                Optional.of(
                        new Name(structure.outer().keyword(), statements.get(0).place())),
                statements,
                otherwise);
    }
}
