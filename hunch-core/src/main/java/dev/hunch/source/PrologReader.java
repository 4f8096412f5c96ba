package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Constants;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Reads the ground facts and the examples of a logic program. */
final class PrologReader {
    private static final String FORM = "A fact reads: ta(course1, 'Ann').";

    /** Prolog's and Aleph's directives that change no fact. */
    private static final Set<String> DECLARATIONS = Set.of(
            "dynamic",
            "discontiguous",
            "multifile",
            "module",
            "style_check",
            "table",
            "op",
            "set_prolog_flag",
            "mode",
            "modeh",
            "modeb",
            "determination",
            "set",
            "aleph_set",
            "noset",
            "aleph",
            "lazy_evaluate",
            "commutative",
            "symmetric",
            "positive_only",
            "abducible",
            "model",
            "begin_bg",
            "end_bg",
            "aleph_read_all");

    private static final Set<String> LOADS = Set.of("consult", "reconsult", "ensure_loaded", "include", "use_module");

    /** BoostSRL's, in which a colon follows the name. */
    private static final Set<String> BOOST_SETTINGS = Set.of(
            "useStdLogicVariables",
            "usePrologVariables",
            "setParam",
            "setParameter",
            "mode",
            "queryPred",
            "okIfUnknown",
            "importLibrary");

    /** What becomes of the parts of a program that are no ground facts. Unless a layout expects them, they are errors. */
    interface Program {
        /** A rule, or a fact that has a variable or a compound term. */
        default void notGround(String predicate, Supplier<InputException> fault) {
            throw fault.get();
        }

        default void load(String file, Place directive) {
            throw notRun(directive);
        }
    }

    private final Source source;
    private final PrologScanner scanner;
    private final Facts.Builder facts;
    private final boolean boost;
    private final Program program;
    private Truth truth;

    /** Why the clause that is being read is no ground fact, once that is known. */
    private Optional<Supplier<InputException>> fault = Optional.empty();

    PrologReader(Source source, Facts.Builder facts, Truth truth, boolean boost) {
        this(source, facts, truth, boost, new Program() {});
    }

    PrologReader(Source source, Facts.Builder facts, Truth truth, boolean boost, Program program) {
        this.source = source;
        this.scanner = new PrologScanner(source, boost);
        this.facts = facts;
        this.truth = truth;
        this.boost = boost;
        this.program = program;
    }

    static Facts read(String name, List<Source> sources) {
        var facts = new Facts.Builder(name);
        sources.forEach(source -> new PrologReader(source, facts, Truth.TRUE, false).read());
        return facts.build();
    }

    void read() {
        while (scanner.peek() != PrologScanner.END) {
            if (scanner.accept(":-") || scanner.accept("?-")) {
                directive();
            } else if (!boost || !setting()) {
                clause();
            }
        }
    }

    private void directive() {
        scanner.peek();
        int start = scanner.position();
        String name = scanner.word();
        Place place = scanner.since(start);
        switch (name) {
            case "begin_in_neg" -> {
                truth = Truth.FALSE;
                facts.listedOnly();
            }
            case "begin_in_pos", "end_in_pos", "end_in_neg" -> truth = Truth.TRUE;
            default -> {
                if (LOADS.contains(name) || (name.isEmpty() && scanner.peek() == '[')) {
                    load(place);
                    return;
                }
                // Aleph can be told to take its examples from other files.
                if (!DECLARATIONS.contains(name)
                        || (name.endsWith("set")
                                && scanner.accept("(")
                                && scanner.word().matches("train_(pos|neg)"))) {
                    throw notRun(place);
                }
            }
        }
        scanner.skipClause();
    }

    /** A library has no facts of the data. */
    private void load(Place directive) {
        boolean call = scanner.accept("(");
        if (scanner.accept("library(")) {
            scanner.skipClause();
            return;
        }
        List<String> files = new ArrayList<>();
        boolean list = scanner.accept("[");
        do {
            files.add(scanner.atQuote() ? scanner.quoted() : scanner.word());
        } while (list && scanner.accept(","));
        if ((list && !scanner.accept("]")) || (call && !scanner.accept(")")) || !scanner.acceptStop()) {
            throw notRun(directive);
        }
        files.forEach(file -> program.load(file, directive));
    }

    private static InputException notRun(Place directive) {
        return directive.error(
                "this directive is not run, and it might add facts",
                "Remove it. The .pl files of one folder are read together.");
    }

    /** Skips a line such as {@code useStdLogicVariables: true.}, if one comes next. */
    private boolean setting() {
        int start = scanner.position();
        String name = scanner.word();
        Place place = scanner.since(start);
        if (name.isEmpty() || scanner.accept(":-") || !scanner.accept(":")) {
            scanner.backTo(start);
            return false;
        }
        scanner.skipClause();
        if (BOOST_SETTINGS.stream().noneMatch(name::equalsIgnoreCase)
                || scanner.since(start).text().matches("(?is).*CaseSensitive\\W*false.*")) {
            throw place.error(
                    "this instruction to BoostSRL is not followed, and it might change the facts",
                    "Remove it, and list all the facts in this file, each constant in one spelling.");
        }
        return true;
    }

    private void clause() {
        int start = scanner.position();
        String predicate = predicate();
        if (predicate.equals("regressionExample") && regressionExample(start)) {
            return;
        }
        Optional<String> example = predicate.equals("pos") || predicate.equals("neg") ? wrapped() : Optional.empty();
        fault = Optional.empty();
        List<String> arguments = arguments();
        if (fault.isEmpty() && example.isPresent() && !scanner.accept(")")) {
            throw scanner.unexpected("')'", "An example reads: pos(advisedBy(ann, bo)).");
        }
        int end = scanner.position();
        if (fault.isPresent() || scanner.accept(":-") || scanner.accept("-->")) {
            notGround(example.orElse(predicate), start);
        } else if (scanner.acceptStop()) {
            boolean negative = example.isPresent() && predicate.equals("neg");
            if (negative) {
                facts.listedOnly();
            }
            facts.add(example.orElse(predicate), arguments, negative ? Truth.FALSE : truth, source, start);
        } else {
            throw new Place(source, end, end).error("the fact has no full stop", FORM);
        }
    }

    /** BoostSRL's {@code regressionExample(price(h1), 33.2).} is the fact {@code price(h1, 33.2)}. False if no atom is wrapped. */
    private boolean regressionExample(int start) {
        Optional<String> target = wrapped();
        if (target.isEmpty()) {
            return false;
        }
        fault = Optional.empty();
        List<String> arguments = arguments();
        boolean comma = fault.isEmpty() && scanner.accept(",");
        if (comma) {
            arguments.add(Constants.of(constant()));
        }
        if (!comma || fault.isPresent() || !scanner.accept(")") || !scanner.acceptStop()) {
            throw scanner.since(start)
                    .error("this is no example of regression", "One reads: regressionExample(price(h1), 33.2).");
        }
        facts.listedOnly().add(target.get(), arguments, truth, source, start);
        return true;
    }

    private void notGround(String predicate, int start) {
        Place head = scanner.since(start);
        Supplier<InputException> rule =
                () -> head.error("this is a rule, and data holds only facts", "Move it to the model, as a definition.");
        Supplier<InputException> fact = ProbLogQuestions.WORDS.contains(predicate)
                ? () -> ProbLogQuestions.error(predicate, head)
                : fault.orElse(rule);
        scanner.backTo(start);
        program.notGround(predicate, scanner.skipClause() ? rule : fact);
    }

    /** Takes the start of the atom in Popper's {@code pos(atom(...))} or {@code neg(atom(...))}, and gives its predicate. */
    private Optional<String> wrapped() {
        int start = scanner.position();
        String name = !scanner.accept("(") ? "" : scanner.atQuote() ? scanner.quoted() : scanner.word();
        if (!name.isEmpty() && scanner.peek() == '(') {
            return Optional.of(name);
        }
        scanner.backTo(start);
        return Optional.empty();
    }

    private String predicate() {
        int first = scanner.peek();
        int start = scanner.position();
        if (first == '\'') {
            return scanner.quoted();
        }
        if (!Character.isLetter(first)) {
            throw scanner.unexpected(
                    "a predicate", Character.isDigit(first) ? "Facts carry no probability. " + FORM : FORM);
        }
        String name = scanner.word();
        if (isVariable(name)) {
            throw variable(scanner.since(start), "a predicate");
        }
        return name;
    }

    /** Stops at the first that is no constant, and sets the fault. */
    private List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        if (!scanner.accept("(")) {
            return arguments;
        }
        do {
            if (scanner.peek() != '[' && scanner.peek() != '(') {
                arguments.add(Constants.of(constant()));
            }
            if (fault.isEmpty() && (scanner.peek() == '(' || scanner.peek() == '[')) {
                Place place = scanner.since(scanner.position());
                fault = Optional.of(() -> place.error(
                        "an argument must be a constant, and not a compound term or a list",
                        "Give the inner term a name, and facts of its own."));
            }
        } while (fault.isEmpty() && scanner.accept(","));
        if (fault.isEmpty() && !scanner.accept(")")) {
            fault = unexpected("',' or ')'", "Put a constant that has spaces or signs in single quotes.");
        }
        return arguments;
    }

    private String constant() {
        if (scanner.atQuote()) {
            return scanner.quoted();
        }
        int start = scanner.position();
        String name = scanner.number().orElseGet(scanner::word);
        if (name.isEmpty()) {
            fault = unexpected("a constant", FORM);
        } else if (isVariable(name)) {
            Place place = scanner.since(start);
            fault = Optional.of(() -> variable(place, "a constant"));
        }
        return name;
    }

    /** A term with an operator in it is Prolog, though no constant. */
    private Optional<Supplier<InputException>> unexpected(String wanted, String fix) {
        if ("+-*/\\^<>=~:@#$&|{".indexOf(scanner.peek()) < 0) {
            throw scanner.unexpected(wanted, fix);
        }
        return Optional.of(scanner.expecting(wanted, fix));
    }

    /** BoostSRL's data sets have constants that start with a capital letter, or with an underscore. */
    private boolean isVariable(String name) {
        return boost ? name.equals("_") : name.startsWith("_") || Character.isUpperCase(name.codePointAt(0));
    }

    private static InputException variable(Place name, String what) {
        return name.error(
                name.text() + " is a variable, and a fact cannot have one",
                "If it is " + what + ", put it in single quotes: '" + name.text() + "'.");
    }
}
