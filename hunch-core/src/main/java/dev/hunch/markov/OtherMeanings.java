package dev.hunch.markov;

import dev.hunch.common.Note;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.text.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the formulas to which ProbCog and pracmln would give another meaning, in a file that is only assumed to be Alchemy's. */
final class OtherMeanings {
    private static final Pattern INNERMOST = Pattern.compile("\\(([^()]*)\\)");
    private static final Pattern OR = Pattern.compile("(?<![\\w'-])v(?![\\w'-])");

    private OtherMeanings() {}

    static List<Note> of(MlnProgram program) {
        if (program.conventions().syntax().isPresent()) {
            return List.of();
        }
        return Stream.concat(
                        note(
                                program,
                                WeightedFormula::losesByDivision,
                                "this formula's weight is divided among its clauses, as in Alchemy, where ProbCog and"
                                        + " pracmln keep it whole"),
                        note(
                                program,
                                formula -> mixesConnectives(formula.place().text()),
                                "'^' binds tighter than 'v' here, as in Alchemy, where in ProbCog it is the reverse"))
                .toList();
    }

    private static Stream<Note> note(MlnProgram program, Predicate<WeightedFormula> differs, String text) {
        List<WeightedFormula> all = program.formulas().stream().filter(differs).toList();
        String more = all.size() < 2 ? "" : " (so too in " + Words.count(all.size() - 1, "later formula") + ")";
        return all.stream()
                .limit(1)
                .map(first -> first.note(Note.Kind.MODEL, text + more + "; --dialect says whose file this is"));
    }

    /** Whether a conjunction and a disjunction stand side by side, with no parentheses to group them. */
    private static boolean mixesConnectives(String formula) {
        String rest = "(" + formula.replaceAll("\"[^\"]*\"", "C") + ")";
        for (Matcher group = INNERMOST.matcher(rest); group.find(); group = INNERMOST.matcher(rest)) {
            if (Stream.of(group.group(1).split("=>"))
                    .anyMatch(side -> side.contains("^") && OR.matcher(side).find())) {
                return true;
            }
            rest = group.replaceFirst(" ");
        }
        return false;
    }
}
