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
            compare M --data D --report r.html             | the option --report is not supported yet
            compare M --data D --listed                    | the option --listed is not supported yet
            compare M --given-labels --data D              | the option --given-labels is not supported yet
            compare M --data D --test D                    | the option --test is not supported yet
            compare M --data D --split-by area             | the option --split-by is not supported yet
            learn M --data D --target=advisedBy            | the option --target is not supported yet
            learn M --data D --where student(S)            | the option --where is not supported yet
            infer M --data D --samples 10                  | the option --samples is not supported yet
            infer M --data D --top 3                       | the option --top is not supported yet
            infer M --data D --min-probability 0.5         | the option --min-probability is not supported yet
            infer M --data D --method gibbs                | --method gibbs is not supported yet
            compare M --data D --threads 2                 | --threads 2 is not supported yet
            learn M --data D --optimizer cg                | --optimizer cg is not supported yet
            compare M --data D --prior laplace:1           | --prior laplace:1 is not supported yet
            translate M --to mln-exact                     | mln-exact is not supported yet
            explain M --data D                             | the command 'explain' is not supported yet
            alchemy infer -i M                             | the command 'alchemy' is not supported yet
            comapre M --data D                             | Did you mean compare?
            compare M --data D --negative 2                | Did you mean --negatives?
            compare M                                      | --data
            compare M --data D --format xml                | --format
            compare M --data D --as logistic               | the rows here are base-rate, weighted-mean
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
            infer M --data D D                             | infer takes one world
            """)
    void misuseHasStatusTwoAndNamesTheCause(String command, String cause) {
        Run run = Run.of(List.of(command.split(" ", -1)).stream()
                .map(word -> switch (word) {
                    case "M" -> Run.EXAMPLE.resolve("advising.foci").toString();
                    case "D" -> Run.EXAMPLE.resolve("biology.db").toString();
                    default -> word;
                })
                .toList());
        assertThat(run.err()).startsWith("error: ").contains(cause).doesNotContain("Exception");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"learn", "infer", "compare", "translate"})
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
