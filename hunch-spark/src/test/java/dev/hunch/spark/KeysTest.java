package dev.hunch.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KeysTest {
    /** Each row has an array of its own, and they must still fall into one world. */
    @Test
    void bytesAreSpeltByTheirValue() {
        assertThat(Keys.of(new byte[] {1, -1})).isEqualTo("01ff");
    }

    @Test
    void aNumberHasOneSpellingWhateverItsType() {
        assertThat(Keys.of(70.0)).isEqualTo(Keys.of(70L)).isEqualTo("70");
    }
}
