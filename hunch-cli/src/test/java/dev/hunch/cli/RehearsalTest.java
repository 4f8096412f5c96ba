package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RehearsalTest {
    /** A fault would print a stack trace beside every command. */
    @ParameterizedTest
    @ValueSource(strings = {"m.foci", "m.mln"})
    void itsTextsAreSound(String model) {
        assertThatNoException().isThrownBy(() -> Rehearsal.read(model));
    }
}
