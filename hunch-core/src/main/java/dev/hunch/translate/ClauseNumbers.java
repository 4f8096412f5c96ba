package dev.hunch.translate;

import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.directed.account.StatementNumbers;
import dev.hunch.family.Family;
import dev.hunch.learn.Reading;
import dev.hunch.learn.Reason;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.FociModel;
import dev.hunch.logic.Influence;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Slope;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.markov.FormulaAccount;
import dev.hunch.text.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The weights that a translation learned, by the rows and slopes of the statements that its formulas came from. */
final class ClauseNumbers implements StatementNumbers {
    private final FociModel model;
    private final FormulaAccount network;

    /** By a formula's text. */
    private final Map<String, Double> weights = new HashMap<>();

    ClauseNumbers(FociModel model, FormulaAccount network) {
        this.model = model;
        this.network = network;
        network.learned()
                .forEach(formula -> weights.putIfAbsent(
                        Notation.plain().formula(formula), formula.weight().orElseThrow()));
    }

    @Override
    public List<Reading.Column> columns(Attribute target) {
        return StatementNumbers.byLevel(target, Reading.Unit.LOG_ODDS);
    }

    @Override
    public boolean areInTheModel() {
        return false;
    }

    @Override
    public Reading.Unit slopeUnit() {
        return Reading.Unit.LOG_ODDS;
    }

    @Override
    public List<Double> row(Attribute target, Influence influence, int row) {
        return weightsOf(
                formulas -> Translation.row(target, Translation.withoutListing(influence, model), row, formulas));
    }

    /** The formulas of a slope come first, and then those for a missing number. */
    @Override
    public Slope.Line line(Attribute target, Influence influence, Slope slope) {
        List<Double> all = weightsOf(
                formulas -> Translation.slope(target, Translation.withoutListing(influence, model), slope, formulas));
        List<Double> ofFalse = target.isBinary() ? List.of(0.0) : List.of();
        return new Slope.Line(
                Lists.concat(ofFalse, all.subList(0, all.size() / 2)),
                slope.line().map(Slope.Line::centre).orElse(0.0),
                Lists.concat(ofFalse, all.subList(all.size() / 2, all.size())));
    }

    /** A template is left out, and so is a formula that this translation lacks. */
    private List<Double> weightsOf(Consumer<List<WeightedFormula>> translate) {
        List<WeightedFormula> formulas = new ArrayList<>();
        translate.accept(formulas);
        return formulas.stream()
                .flatMap(formula ->
                        Stream.ofNullable(weights.get(Notation.plain().formula(formula))))
                .toList();
    }

    @Override
    public String combination(Influence influence) {
        return "Each case adds its log-odds.";
    }

    @Override
    public Optional<Reading> rest(Dependency dependency) {
        Attribute target = dependency.target();
        return Optional.of(weightsOf(formulas -> Translation.unitClauses(dependency, formulas)))
                .filter(own -> !own.isEmpty())
                .map(own -> Reading.standIn(
                        "Whatever the facts, for " + target.name() + ".", Reading.Table.of(columns(target), own)));
    }

    @Override
    public Family.Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom) {
        Map<Optional<Influence>, Double> sums = new LinkedHashMap<>();
        network.contributions(with, without, target, atom)
                .forEach((place, own) -> sums.merge(place.flatMap(this::statementAt), own.contribution(), Double::sum));
        List<Reason> reasons = new ArrayList<>();
        sums.forEach((statement, amount) -> reasons.add(statement
                .map(own -> new Reason(own.statement().text(), own.place().toString(), amount, List.of()))
                .orElse(new Reason(FormulaAccount.BASE, "", amount, List.of()))));
        return new Family.Reasons(reasons, true);
    }

    private Optional<Influence> statementAt(Place place) {
        return model.influences().stream()
                .filter(influence -> influence.conditions().place().equals(place)
                        || influence.slopes().stream()
                                .anyMatch(slope -> slope.number().atom().place().equals(place)))
                .findFirst();
    }
}
