package dev.hunch.benchmarks.study;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ClausesTest {
    private static final String FUNDED = "!funds(p, s) v advisedBy(s, p)";
    private static final String ROLE = "!advisedBy(s, p) v student(s)";
    private static final String UNRELATED = "!funds(p, s) v professor(p)";
    private static final String RETIRED = "retired(p) ^ student(s) => !advisedBy(s, p)";
    private static final String TEMPORARY = "!tempAdvisedBy(s, p) v retired(p)";
    private static final Clauses ALL = Clauses.parse(String.join(
            "\n",
            "// a v b",
            "advisedBy(person, person)",
            "samePerson(person, person)",
            "",
            FUNDED,
            ROLE,
            "!advisedBy(s, p) v samePerson(p, q) v !advisedBy(s, q)",
            UNRELATED,
            "student(s) => EXIST p advisedBy(s, p)",
            RETIRED,
            TEMPORARY));

    @Test
    void theLargeSetHasNoIdentityOrQuantifier() {
        assertThat(ALL.declarations()).hasSize(2);
        assertThat(ALL.withoutIdentity().formulas()).containsExactly(FUNDED, ROLE, UNRELATED, RETIRED, TEMPORARY);
    }

    @Test
    void theFewRulesTieAdvisingToEvidenceAndKeepTheirOrder() {
        Clauses eligible = ALL.withoutIdentity().aboutAdvising();
        assertThat(eligible.formulas()).containsExactly(FUNDED, RETIRED);
        assertThat(eligible.first(1).formulas()).containsExactly(FUNDED);
    }

    @Test
    void joinedFilesDeclareEachPredicateOnce() {
        Clauses joined = ALL.first(1)
                .plus(Clauses.parse("advisedBy(person, person)\nstudent(person)\n" + ROLE)
                        .weighted(2));
        assertThat(joined.declarations()).hasSize(3);
        assertThat(joined.formulas()).containsExactly(FUNDED, "2.0 " + ROLE);
    }
}
