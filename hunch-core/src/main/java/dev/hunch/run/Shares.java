package dev.hunch.run;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * Work that has been dealt out to {@link Workers}. A share stays with its worker, and may be anything. Only steps, questions and answers
 * travel, so those must be serializable. A share that is lost is made again by its steps, which must therefore give the same each time.
 *
 * @param <S> what a worker holds
 */
public interface Shares<S> {
    /** Makes one kind of share from another. */
    interface Step<S, R> extends Serializable {
        R apply(S share, Progress progress);
    }

    /** Reads a share, and leaves it as it is. */
    interface Question<S, A> extends Serializable {
        A of(S share);
    }

    /** The step may wait until there is a question, and so may its faults. */
    <R> Shares<R> then(Step<S, R> step, Progress progress);

    /** Each share's answer, in order. The fault that is thrown is that of the first share to have one. */
    <A> List<A> ask(Question<S, A> question);

    /** The only share, if all the work is in this process. */
    Optional<S> here();

    /** A step that has no progress or notes to tell. */
    default <R> Shares<R> map(Question<S, R> step) {
        return then((share, progress) -> step.of(share), Progress.none());
    }

    /** Answers that are lists, as one. */
    default <A> List<A> gather(Question<S, List<A>> question) {
        return ask(question).stream().flatMap(List::stream).toList();
    }

    /**
     * The only share, for a method that needs all the work in one place.
     *
     * @param method is named as the subject of a sentence
     * @throws Indivisible if the work is elsewhere
     */
    default S whole(String method) {
        return here().orElseThrow(() -> new Indivisible(method));
    }

    /** One share, in this process. */
    static <S> Shares<S> of(S share) {
        return new Shares<>() {
            @Override
            public <R> Shares<R> then(Step<S, R> step, Progress progress) {
                return Shares.of(step.apply(share, progress));
            }

            @Override
            public <A> List<A> ask(Question<S, A> question) {
                return List.of(question.of(share));
            }

            @Override
            public Optional<S> here() {
                return Optional.of(share);
            }
        };
    }
}
