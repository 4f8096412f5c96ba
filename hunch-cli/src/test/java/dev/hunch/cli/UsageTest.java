package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            compare M --data D --test D                    | have the same file
            infer M --data D --split-by area               | Unknown option
            translate M --to mln                                  | choose mln-clause, mln-table, mln-exact or foci
            comapre M --data D                             | Did you mean compare or match?
            compare M --data D --negative 2                | Did you mean --negatives?
            compare M                                      | --data
            compare M --data D --format xml                | --format
            compare M --data D --as logit                  | the rows here are base-rate, weighted-mean
            compare M --data D --folds 1                   | folds must be at least 2
            compare M --data D --negatives 0               | negatives must be above 0
            compare M --data D --negatives NaN             | negatives must be above 0
            compare M --data D --prior gaussian:-1         | standard deviation
            compare M --data D --prior dirichlet:0,5       | --prior needs a number
            compare M --data D --prior flat                | --prior flat is not known
            compare M --data D --combine max               | there is no combining rule 'max'
            compare M --data D D                           | have the same file
            compare M M --data D                           | is given twice
            learn M --data D --optimizer em --loss mse     | EM maximises the likelihood
            learn M --data D --prior gaussian:1            | is for Markov logic
            learn M --data D --no-unit-clauses             | is for Markov logic
            infer M --data D --method mcsat                        | the method mcsat is for Markov logic
            learn M --data D --optimizer cg                        | --optimizer cg is for Markov logic
            learn M --data D --target student                      | so student cannot be a target
            learn M --data D --where student(S)                    | need a target pattern
            compare M --data D --as ,                              | --as needs the name of a row
            learn K --data D                                       | name a predicate with --target
            learn K --data D --target advisedby                    | Did you mean 'advisedBy'?
            learn K --data D --target advisedBy --where student(S) | shares no variable with a target
            learn K --data D --target advisedBy --loss mse         | --loss mse is for directed models
            learn K --data D --target advisedBy --method bp        | learning cannot use --method bp
            learn K --data D --counts map --optimizer cg           | its only optimizer is perceptron
            learn K --data D --prior laplace:1 --optimizer cg      | only lbfgs and em can handle
            infer K --data D --method walk                         | choose auto, exact, gibbs, mcsat, bp, map, lifted or lifted-bp
            translate K --to mln-table                             | is Markov logic already
            alchemy learnstruct -i K                               | choose infer or learnwts
            alchemy infer -i K -e D -r K -q advisedBy              | is an input of this command
            alchemy infer -i K -e D -r out -q advisedBy -fast      | unknown flag -fast
            alchemy infer -bp -i K -e D -r out -q student(Student1)^student(Student2) | for a conjunction, leave out -bp
            translate M --to mln-table --derived out       | holds no facts of its own, so it needs --data
            sample K --data D --target advisedBy --method map | draws no samples
            sample M --data D D                            | sample takes one world
            infer M --data D --top 0                       | must be at least 1
            infer M --data D --min-probability 2           | must lie between 0 and 1
            compare M --data D --threads 0                 | the number of threads
            infer M --data D D                             | infer takes one world
            """)
    void misuseHasStatusTwoAndNamesTheCause(String command, String cause) {
        Run run = Run.of(List.of(command.split(" ", -1)).stream()
                .map(word -> switch (word) {
                    case "M" -> Run.EXAMPLE.resolve("advising.foci").toString();
                    case "K" -> Run.EXAMPLE.resolve("advising.mln").toString();
                    case "D" -> Run.EXAMPLE.resolve("biology.db").toString();
                    default -> word;
                })
                .toList());
        assertThat(run.err()).startsWith("error: ").contains(cause).doesNotContain("Exception");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"learn", "infer", "compare", "translate", "sample"})
    void eachCommandHasHelp(String command) {
        Run run = Run.of(command, "--help");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("hunch " + command + " MODEL", "--format");
        assertThat(Run.of("--help").out()).contains(command);
    }

    @Test
    void noCommandIsMisuse() {
        assertThat(Run.of().status()).isEqualTo(2);
        assertThat(Run.of().err()).contains("Usage: hunch");
        assertThat(Run.of("--version").out()).matches("hunch \\d+\\.\\d+\\.\\d+\\R");
    }
}
