package dev.hunch.programs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.Hunch;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.InputException;
import dev.hunch.common.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    /** Each case has an extension, a text in which ⏎ ends a line, and the message after the file's name. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '"', textBlock = """
            problog ¦ 0.5::f(g(a)). ¦ 1:8: a compound term is not read
            problog ¦ 0.5::f([a]). ¦ 1:8: a list is not read
            problog ¦ n(1).⏎0.5::f(Y) :- n(X), Y is X+1. ¦ 2:20: the built-in 'is' is not read
            problog ¦ 0.5::f :- findall(X,n(X),L). ¦ 1:11: the built-in 'findall/3' is not read
            problog ¦ 0.5::a. b :- a, !. ¦ 1:17: the built-in '!' is not read
            problog ¦ 0.5::a. b :- (a -> a ; fail). ¦ 1:15: the built-in '->' is not read
            problog ¦ :- use_module(library(lists)).⏎a => b. ¦ 1:1: the directive 'use_module' is not run
            problog ¦ P::a :- n(P). ¦ 1:1: a variable probability is not read
            problog ¦ 1.5::a. ¦ 1:1: the probability 1.5 is out of range
            problog ¦ 0.6::a; 0.5::b. ¦ 1:1: the probabilities of the heads add up to more than 1
            problog ¦ 0.5::\\+a. ¦ 1:6: a negated head is not read
            problog ¦ 0.5::f(X). query(f(_)). ¦ 1:8: the variable X may be unbound when this clause succeeds
            problog ¦ 0.5::n(1). a :- \\+n(X), n(X). ¦ 1:21: the variable X may be unbound when this goal is called
            problog ¦ 0.5::f(a). f(a,b). ¦ 1:12: one name with two arities is not read
            problog ¦ 0.5::f(a). g :- f('a'). ¦ 1:19: this constant is spelt a on line 1
            problog ¦ 0.5::a. query(b). ¦ 1:15: the program has no clause for 'b'
            problog ¦ 0.5::a :- b. ¦ 1:11: 'b' has neither a fact nor a rule in the model, and there is no data
            problog ¦ 0.5::a. query(a) :- a. ¦ 1:9: a rule for 'query' is not read
            problog ¦ 0.5::a. evidence(a).⏎evidence(a,false). ¦ 2:10: this contradicts the evidence on line 1
            problog ¦ 0.5::f(a). evidence(f(b)). ¦ 1:1: in m.problog, the model gives the probability 0 to what the data says of f(b)
            problog ¦ t(_)::a. ¦ 1:1: a probability here has no value yet
            problog ¦ 0.5::a.⏎a :- b.⏎0.5::b; 0.2::a :- a. ¦ 2:1: in m.problog, the ground atoms form a cycle: a depends on itself through b
            problog ¦ e(a,a). 0.5::p(a).⏎p(X) :- e(X,Y), \\+p(Y). ¦ 2:1: in m.problog, the ground atoms form a cycle: p(a) depends on itself
            problog ¦ 0.5::a :- b ¦ 1:12: the text ends too soon
            pl ¦ pipe(a). ¦ " this is data, and a model was expected"
            blp ¦ p(f(a)) | q. ¦ 1:3: a compound term is not read
            blp ¦ domain(h/1, real). ¦ 1:13: a continuous domain
            blp ¦ combining_rule(p/0, max). ¦ 1:21: the combining rule 'max' is not read
            blp ¦ n(a). p | n(X). cpd(0.5). ¦ 1:7: an atom of 'p' may have several instances, and it has no combining rule
            blp ¦ domain(p/0, [a,b]). combining_rule(p/0, noisy_or). p. ¦ 1:41: noisy_or is not read for a domain other than
            blp ¦ p. cpd(0.5).⏎q | p. cpd(true, 0.5). ¦ 2:1: the table has no row for false
            blp ¦ p. cpd(0.5).⏎q | p. cpd(yes, 0.5). ¦ 2:12: 'p' has no such value
            blp ¦ domain(p/0, [a,b]). p. cpd([0.5,0.6]). ¦ 1:28: this is no distribution over the values of 'p'
            blp ¦ p. cpd(0.5). q :- p. ¦ 1:19: a Bayesian atom is a random variable
            rbn ¦ a() = SOFTMAX 1,1; ¦ 1:7: SOFTMAX is not read
            rbn ¦ a() = COMBINE 1 WITH esum; ¦ 1:22: the combination function esum is not read
            rbn ¦ a() = sum{0.1 | x : true}; ¦ 1:7: a sum over objects is read only inside l-reg
            rbn ¦ b(x) = 0.5; a() = l-reg{mean{b(x) | x : } | : }; ¦ 1:25: this mean is not read inside l-reg
            rbn ¦ b(x) = 0.5; a() = mean{1 | x : b(x)}; ¦ 1:19: a random atom or a probability in WHERE is not read
            rbn ¦ a(x) = colour(x) = red; ¦ 1:8: a categorical relation is not read
            rbn ¦ a() = b(x); ¦ 1:9: the variable x is unbound
            rbn ¦ @m() = @m(); a() = @m(); ¦ 1:8: the macro @m calls itself
            rbn ¦ b() = 0.5;⏎a() = (0.6 + b()); ¦ 2:1: a probability in this formula can be 1.6
            rbn ¦ a() = #p; b() = #p; ¦ 1:17: the parameter #p serves several cases
            rbn ¦ a() = (0.5 * #p); ¦ 1:14: the parameter #p is mixed with other numbers
            rbn ¦ a() = (a() : 0.5, 0.1); ¦ 1:1: in m.rbn, the ground atoms form a cycle: a depends on itself
            """)
    void namesTheConstructAtItsPlace(String extension, String text, String message) {
        String name = "m." + extension;
        assertThatThrownBy(() ->
                        new Hunch(Settings.defaults()).infer(Model.parse(name, text.replace("⏎", "\n")), World.none()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(name + ":" + message);
    }

    @Test
    void aTermTooDeepForTheParserGetsAMessage() {
        assertThatThrownBy(() -> Model.parse("m.problog", "0.5::a :- " + "(".repeat(100_000)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("nested too deeply");
    }
}
