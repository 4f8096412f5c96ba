package dev.hunch.markov;

import dev.hunch.common.Note;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the formulas to which ProbCog and pracmln would give another meaning, in a file that is only assumed to be Alchemy's. */
final class OtherMeanings {
    private static final Pattern INNERMOST = Pattern.compile("\\(([^()]*)\\)");
    private static final Pattern OR = Pattern.compile("(?<![\\w'-])v(?![\\w'-])");

    private static final Pattern WIDE_QUANTIFIER =
            Pattern.compile("(?s)\\b(?i:exist|forall)\\s++\\w++(?:\\s*,\\s*\\w+)*+.*(?:\\^|=>|" + OR.pattern() + ")");

    private OtherMeanings() {}

    static List<Note> of(MlnProgram program) {
        if (program.conventions().syntax().isPresent()) {
            return List.of();
        }
        return Stream.of(
                        note(
                                program,
                                WeightedFormula::losesByDivision,
                                "this formula's weight is divided among its clauses, as in Alchemy, where ProbCog and"
                                        + " pracmln keep it whole"),
                        note(
                                program,
                                formula -> groups(formula).anyMatch(OtherMeanings::mixesConnectives),
                                "'^' binds tighter than 'v' here, as in Alchemy, where in ProbCog it is the reverse"),
                        note(
                                program,
                                formula -> groups(formula).anyMatch(WIDE_QUANTIFIER.asPredicate()),
                                "the quantifier covers all to its right, as in Alchemy, where in ProbCog and pracmln it"
                                        + " covers only what follows it at once"))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Note> note(MlnProgram program, Predicate<WeightedFormula> differs, String text) {
        List<WeightedFormula> all = program.formulas().stream().filter(differs).toList();
        String more = all.size() < 2 ? "" : " (so too in " + Words.count(all.size() - 1, "later formula") + ")";
        return all.stream()
                .limit(1)
                .map(first -> first.note(Note.Kind.MODEL, text + more + "; --dialect says whose file this is"));
    }

    /** Whether a conjunction and a disjunction stand side by side. */
    private static boolean mixesConnectives(String group) {
        return Stream.of(group.split("=>"))
                .anyMatch(side -> side.contains("^") && OR.matcher(side).find());
    }

    /** The text of the formula and that in each pair of its parentheses, each without the pairs inside it. */
    private static Stream<String> groups(WeightedFormula formula) {
        Stream.Builder<String> groups = Stream.builder();
        String rest = "(" + formula.place().text().replaceAll("\"[^\"]*\"", "C") + ")";
        for (Matcher group = INNERMOST.matcher(rest); group.find(); group = INNERMOST.matcher(rest)) {
            groups.add(group.group(1));
            rest = group.replaceFirst(" ");
        }
        return groups.build();
    }
}
