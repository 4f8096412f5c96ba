package dev.hunch.alchemy;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class DigitsTest {
    @Test
    void aProbabilityIsItsExactValueToSixDigits() {
        var random = new Random(1);
        DoubleStream edges =
                DoubleStream.of(0, 1, 0.1, 1e-5, Math.nextDown(0.1), 0.9999995, 1.0 / 1024, Double.MIN_VALUE);
        DoubleStream any = random.doubles(20_000).map(p -> Math.pow(p, 1 + random.nextInt(100)));
        DoubleStream ties = random.ints(20_000, 100_000, 1_000_000).mapToDouble(n -> (n + 0.5) / 1e7);

        DoubleStream.concat(edges, DoubleStream.concat(any, ties))
                .forEach(p -> assertThat(new BigDecimal(InferJob.digits(p)))
                        .isEqualByComparingTo(new BigDecimal(p, new MathContext(6))));
    }
}
