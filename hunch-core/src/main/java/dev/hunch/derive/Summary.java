package dev.hunch.derive;

import dev.hunch.data.Column;
import dev.hunch.data.Relation;
import dev.hunch.logic.Expression;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Query;
import dev.hunch.query.Engine;
import dev.hunch.query.Question;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;

/** Works out an aggregate for the tuples of keys that are asked for, which take part in its join. No binding is stored. */
record Summary(Expression.Aggregate aggregate, Engine engine, Relation asked, Faults faults) {
    /** Keys with no value have NaN. */
    Column values() {
        var totals = new Totals(aggregate, asked.size());
        if (asked.size() == 0) {
            return new Column(asked, totals.values(faults));
        }
        Query body = aggregate.body();
        List<String> keys = aggregate.variables().toList();
        List<String> variables = Lists.union(keys, new TreeSet<>(body.types().keySet()));
        Question whole = new Question(engine, body).within("asked keys", keys, asked);
        var evaluator = new Evaluator(engine, variables, body.types(), whole::possible, faults);
        Optional<Window.Shape> window = Window.Shape.of(aggregate);
        if (window.isPresent()) {
            new Window(aggregate, window.get(), variables, evaluator).addTo(totals, engine, asked);
        } else {
            var passes = evaluator.tests(aggregate.tests());
            ToDoubleFunction<int[]> subject =
                    evaluator.number(aggregate.subject().orElse(new Expression.Fixed(1)));
            whole.engine().forEach(whole.query().over(variables), binding -> {
                if (passes.test(binding)) {
                    totals.add(asked.indexOf(binding), subject.applyAsDouble(binding));
                }
            });
        }
        return new Column(asked, totals.values(faults));
    }
}
