package dev.hunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models and worlds are shared between threads, and a call can be cancelled. */
class ThreadsTest {
    private static final Model MODEL =
            Model.parse("m.mln", "man = {A, B, C, D}\nF(man, man)\nS(man)\n1.1 F(x, y) ^ S(x) => S(y)\n-0.4 S(x)");
    private static final World WORLD = World.parse("w.db", "F(A,B)\nF(B,C)\nF(C,A)\nF(C,D)");

    @Test
    void threadsThatShareEverythingGetTheSameAnswer() {
        var hunch = new Hunch(Settings.builder()
                .target("S")
                .method(Settings.Method.GIBBS)
                .samples(640)
                .threads(2)
                .build());
        List<CompletableFuture<String>> answers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> hunch.infer(MODEL, WORLD).toString(), work -> new Thread(work).start()))
                .limit(6)
                .toList();
        assertThat(answers.stream().map(CompletableFuture::join))
                .containsOnly(hunch.infer(MODEL, WORLD).toString());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void anInterruptStopsTheWorkShortOfItsEnd(int threads) {
        Thread caller = Thread.currentThread();
        var reached = new AtomicInteger();
        var listener = new Listener() {
            @Override
            public void progress(String task, double fraction) {
                if (reached.getAndSet(1 + (int) (100 * fraction)) == 0) {
                    caller.interrupt();
                }
            }
        };
        var hunch = new Hunch(
                Settings.builder()
                        .target("S")
                        .method(Settings.Method.GIBBS)
                        .samples(20_000_000)
                        .threads(threads)
                        .build(),
                listener);
        try {
            assertThatThrownBy(() -> hunch.infer(MODEL, WORLD)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(reached.get()).isLessThan(90);
    }
}
