package dev.hunch;

import dev.hunch.learn.Reading;
import dev.hunch.learn.Rule;
import dev.hunch.task.RowRules;
import dev.hunch.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A rule of one row of a comparison, in words. Where folds differ in their cuts or rules, it is the first fold's. All its texts are for
 * reading, and later releases may word them otherwise.
 */
public final class LearnedRule {
    private final Reading reading;
    private final RowRules row;

    LearnedRule(Reading reading, RowRules row) {
        this.reading = reading;
        this.row = row;
    }

    public String sentence() {
        return reading.sentence();
    }

    /** As the model writes it. It is the empty string for what stands in for a rule, such as {@code otherwise}. */
    public String text() {
        return reading.written().map(Rule::text).orElse("");
    }

    /** Its file and line, or the empty string. */
    public String place() {
        return reading.written().map(rule -> rule.place().toString()).orElse("");
    }

    /** The definitions of the derived predicates that it reads. */
    public List<String> definitions() {
        return reading.definitions();
    }

    /** The held-out examples that it bears on. */
    public Optional<Long> support() {
        return reading.scope().map(row::support);
    }

    public List<Table> tables() {
        return reading.tables().stream().map(table -> new Table(table, row)).toList();
    }

    /** One for each numeric influent. */
    public List<Effect> effects() {
        return reading.effects().stream().map(Effect::new).toList();
    }

    /** Some of a rule's numbers. A line has a cell for each heading, which together say when it applies, and a number for each column. */
    public static final class Table {
        private final Reading.Table table;
        private final RowRules row;

        private Table(Reading.Table table, RowRules row) {
            this.table = table;
            this.row = row;
        }

        public List<String> headings() {
            return table.headings();
        }

        /** By column: {@code probability}, {@code log-odds}, {@code mean}, {@code sd}, {@code shift} of a mean, or a statement's {@code weight}. */
        public List<String> units() {
            return table.columns().stream()
                    .map(column -> Words.lower(column.unit()))
                    .toList();
        }

        /** By column: the value of a many-valued target that it is for, or the empty string. */
        public List<String> values() {
            return table.columns().stream().map(Reading.Column::value).toList();
        }

        public List<Line> lines() {
            return table.lines().stream().map(line -> new Line(line, row)).toList();
        }
    }

    /** One line of a table. */
    public static final class Line {
        private final Reading.Line line;
        private final RowRules row;

        private Line(Reading.Line line, RowRules row) {
            this.line = line;
            this.row = row;
        }

        public List<String> cells() {
            return line.cells();
        }

        /** A column's number in each fold that has this line. */
        public List<Double> byFold(int column) {
            return row.byFold(line).stream().map(numbers -> numbers.get(column)).toList();
        }

        /** The held-out examples that have an instance on it. */
        public Optional<Long> support() {
            return line.scope().map(row::support);
        }
    }

    /** How a learned number follows a number of the data. */
    public static final class Effect {
        private final Reading.Effect effect;

        private Effect(Reading.Effect effect) {
            this.effect = effect;
        }

        /** The number of the data, which is x. */
        public String number() {
            return effect.number();
        }

        /** That of y, as in {@link Table#units}. */
        public String unit() {
            return Words.lower(effect.unit());
        }

        /** By name, the corners of each line, as x and y. A line that is alone may have the empty name. */
        public Map<String, List<List<Double>>> curves() {
            return Collections.unmodifiableMap(effect.curves());
        }
    }
}
