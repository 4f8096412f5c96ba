package dev.hunch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    private static final Cost OURS = Cost.typical(List.of(new Cost(9, 100), new Cost(1, 1200), new Cost(2, 100)));
    private static final Cost THEIRS = new Cost(30, Double.NaN).then(new Cost(20, Double.NaN));

    @Test
    void showsTheMedianTimeTheHighestPeakAndTheVerdict() {
        var table = new Table();
        table.add(
                "race",
                "20 times as fast",
                List.of(new Row.Line("Hunch", OURS, "AUC-PR 0.400"), new Row.Line("Alchemy", THEIRS, "")),
                Verdict.speedUp(OURS, THEIRS, 20));
        assertThat(table.toString()).isEqualTo("""
                                                 Time  Peak memory  Quality

                race: 20 times as fast
                  Hunch                        2.00 s     1,200 MB  AUC-PR 0.400
                  Alchemy                     50.00 s          n/a
                  MET: 25.00 times as fast
                """);
    }

    @Test
    void aRowMissesIfItIsSlowOrItsAnswerIsWorse() {
        assertThat(Verdict.speedUp(OURS, THEIRS, 26).status()).isEqualTo(Verdict.Status.MISSED);
        assertThat(Verdict.speedUp(OURS, THEIRS, 20).provided(false, "it is wrong"))
                .isEqualTo(new Verdict(Verdict.Status.MISSED, "25.00 times as fast, but it is wrong"));
    }
}
