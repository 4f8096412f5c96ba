package dev.hunch.programs;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A directed language that is read by translating it into FOCI. */
public enum DirectedLanguage {
    PROBLOG(ProbLogProgram::translate, ".problog", ".pl"),
    BAYESIAN_LOGIC(BayesianLogicProgram::translate, ".blp"),
    PRIMULA(RbnStatements::translate, ".rbn");

    @SuppressWarnings("ImmutableEnumChecker") // each is a static method
    private final UnaryOperator<Source> translator;

    private final Pattern names;

    DirectedLanguage(UnaryOperator<Source> translator, String... extensions) {
        this.translator = translator;
        names = Pattern.compile("(?is).*(" + String.join("|", extensions).replace(".", "\\.") + ")");
    }

    /** By a file's extension. */
    public static Optional<DirectedLanguage> of(String name) {
        return Arrays.stream(values())
                .filter(own -> own.names.matcher(name).matches())
                .findFirst();
    }

    /** The model in FOCI. Each of its places stands for one in the given text. */
    public Source toFoci(Source source) {
        try {
            return translator.apply(source);
        } catch (StackOverflowError e) {
            throw new InputException(
                    source.name() + ": a term or a formula is nested too deeply; name some of its parts", e);
        }
    }
}
