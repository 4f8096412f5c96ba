package dev.hunch.family;

import dev.hunch.common.Dialect;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.data.Atoms;
import dev.hunch.data.Evidence;
import dev.hunch.data.Relation;
import dev.hunch.learn.CandidateSet;
import dev.hunch.learn.Coupling;
import dev.hunch.learn.Examples;
import dev.hunch.learn.Fit;
import dev.hunch.learn.Learner;
import dev.hunch.learn.Marginals;
import dev.hunch.learn.Parameter;
import dev.hunch.learn.Predictor;
import dev.hunch.learn.Reason;
import dev.hunch.learn.Rule;
import dev.hunch.logic.Attribute;
import dev.hunch.logic.Directives;
import dev.hunch.logic.Distribution;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Prelude;
import dev.hunch.logic.Program;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.StatedProbability;
import dev.hunch.logic.Target;
import dev.hunch.logic.Vocabulary;
import dev.hunch.run.Progress;
import dev.hunch.run.Shares;
import dev.hunch.text.Source;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * A family of models: its language, and all that can be done with a model in it. The tasks know a family only through this.
 *
 * @param <P> a model as it is written
 */
public interface Family<P extends Program> extends Serializable {
    /** How messages end "this option is for" and "this file is". */
    record Names(String ofAll, String ofOne) {}

    Names names();

    /** That of its files, with the full stop. */
    String extension();

    /** Whether a file's name, in lower case, says that it is of this family. */
    default boolean claims(String name) {
        return name.endsWith(extension());
    }

    /** Whether a text whose name does not say is in this language. */
    boolean recognises(Source source);

    Set<Option> options();

    /** Those that one of its models has a use for, which may be more. */
    default Set<Option> options(P program) {
        return options();
    }

    P parse(Source source, Listener listener);

    /** The same, for a user who has named a dialect of Markov logic. */
    default P parse(Source source, Dialect dialect, Listener listener) {
        listener.note(new Note(
                Note.Kind.SETTINGS, source.name(), "--dialect is for Markov logic, and this is " + names().ofOne()));
        return parse(source, listener);
    }

    /** What only a check has to say of how a model was read. */
    default List<Note> remarks(P program) {
        return List.of();
    }

    /** Checks names and types. The data may supply what the model leaves out. */
    Checked check(P program, Vocabulary data, Options options, Listener listener);

    /** The program to check again once the command has said what to predict, if that bears on its meaning. */
    default Optional<P> predicting(P program, Set<String> targets) {
        return Optional.empty();
    }

    /** The family's own ways to learn a model. With none, the model as it stands is the only way. */
    default List<Variant> variants(P program, Options options, Listener listener) {
        return List.of();
    }

    /** A model whose names and types are checked, with the options that it is to be used under. */
    interface Checked {
        Schema schema();

        /** What the model itself says to predict. With none, the user must say. */
        default List<Target> targets() {
            return List.of();
        }

        /** The predicates that the user named. */
        default List<Predicate> declarations() {
            return prelude().declarations(schema());
        }

        default Directives directives() {
            return Directives.NONE;
        }

        /** The predicates that cannot be unknown. */
        default Set<String> certain() {
            return Set.of();
        }

        /** What it derives from the data, and what is dated. */
        default Prelude prelude() {
            return Prelude.NONE;
        }

        /** The statements or formulas, in order. With no target, they reach nothing. */
        List<Rule> rules();

        /** The same, with how each bears on the targets. Where quantifiers are expanded, it is over this world's constants. */
        default List<Rule> rules(Evidence world, Set<String> targets) {
            return rules();
        }

        /** The model with only some of those rules. It still predicts every target. */
        Checked only(IntPredicate keep);

        /** What the model as it stands {@linkplain Learner#questions asks} of a candidate. */
        Optional<List<Query>> questions(Evidence world, Set<String> targets);

        /** Grounds, learns and predicts, in steps that folds can share. */
        Learner<?> learner();

        /**
         * Learns from all the examples, and prints the model under the lines that {@code provenance} makes of the fit. A family whose
         * statistics do not add asks for the {@linkplain Shares#whole whole}.
         */
        LearnedModel learn(Shares<Lesson> shares, Function<Fit, List<String>> provenance, Progress progress);

        /** The text of a model with these candidates that gives each target one distribution. A family with variants has one. */
        default String constant(Function<Attribute, Distribution> rates, List<String> provenance) {
            throw new UnsupportedOperationException("a model with no variants has no row for the base rate");
        }

        /**
         * Learns one true-or-false target from candidates that have few labels or none, as the hidden cause of what the rules observe. Empty
         * if the family has no way to.
         */
        default Optional<Revealed> learnHidden(
                Examples world, Coupling coupling, Function<Fit, List<String>> provenance, Progress progress) {
            return Optional.empty();
        }

        /** The options of its own that a learned file records, as the command line writes them, each with a space after it. */
        String ownOptions();

        /** Whether it gives some formula a probability, which only {@link #meeting} heeds. */
        default boolean statesProbabilities() {
            return false;
        }

        /** For one world, a model that infers what this one does under its stated probabilities and the world's soft evidence. */
        default Checked meeting(CandidateSet candidates, List<StatedProbability> softFacts, Progress progress) {
            throw new UnsupportedOperationException("the family has neither stated probabilities nor soft evidence");
        }

        /** For the unknown candidates, in order, under the model's own numbers: their probabilities or, if {@code draw}, one outcome. */
        Marginals infer(CandidateSet candidates, Atoms unknown, boolean draw, Progress progress);

        /** What the rules make of an atom, from two worlds in which all else is known and it is true and false. */
        Reasons reasons(Evidence with, Evidence without, Predicate target, Relation atom);

        /** Tells of the model under its own numbers. Empty if the family has no way to. */
        default Optional<Account> account() {
            return Optional.empty();
        }

        /** The same under the numbers of a predictor that its {@link #learner} gave. */
        default Optional<Account> account(Predictor<?> learned) {
            return Optional.empty();
        }

        /** The rules as the engine holds them, one on each line. */
        List<String> clauses();

        /** How the rules' instances are counted in a world in which the given atoms are unknown. Empty if no query is asked. */
        default List<String> plan(Evidence world, Atoms atoms) {
            return List.of();
        }

        /** What grounding makes of that world. Empty for a family that builds no network. */
        default List<String> network(Evidence world, Atoms atoms) {
            return List.of();
        }
    }

    /** One worker's share of the examples, with its own copy of the model that is to be learned. */
    record Lesson(Checked model, List<Examples> examples) {}

    /** A model's text with its numbers filled in, those numbers, and how the search for them ended. */
    record LearnedModel(String text, List<Parameter> parameters, Fit fit) {}

    /** A model of a hidden target, and what it gives each candidate by itself, whatever its label. */
    record Revealed(LearnedModel model, Marginals marginals) {}

    /** Contributions to an atom's log-odds, or else to its probability. */
    record Reasons(List<Reason> all, boolean inLogOdds) {}
}
