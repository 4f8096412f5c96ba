package dev.hunch.data;

import dev.hunch.common.InputException;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Dates;
import dev.hunch.logic.Predicate;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Scans the lines of a {@code .db} file. A scanner, since a generated parser takes several times the time and memory. */
final class DbScanner {
    private static final int END = -1;
    private static final String DIVIDER = "---";
    private static final String FORM =
            "A line holds one atom, as in ta(Course1, Ann), with '!' before it if false or '?' if unknown.";

    private final Source source;
    private final String text;

    /** Where the text starts in the source. */
    private final int offset;

    private final Compatibility compatibility;
    private final Listener listener;
    private final Set<String> remarks = new HashSet<>();
    private final PlainLines plain;
    private Facts.Builder facts = new Facts.Builder("");
    private int at;

    /** That of the last fact, which the next one mostly has too. */
    private String predicate = "";

    DbScanner(Source source, String text, int offset, Compatibility compatibility, Listener listener) {
        this.compatibility = compatibility;
        this.listener = listener;
        this.source = source;
        this.text = text;
        this.offset = offset;
        plain = new PlainLines(source, text, offset, compatibility);
    }

    /** Reads a text that must be one world. */
    void readAll(Facts.Builder world) {
        readWorld(world);
        if (peek() != END) {
            throw here().error(
                            "this line starts another world, and these facts are read as one",
                            "Give the file by itself to --data, or to World.readAll, and each part is a world.");
        }
    }

    /** Reads up to a divider, or to the end. */
    void readWorld(Facts.Builder world) {
        facts = world;
        for (int next = peek(); next != END && !(next == '-' && isDivider()); next = peek()) {
            if (Source.endsLine(next)) {
                at = plain.read(at + 1, facts);
            } else {
                fact();
            }
        }
    }

    /** After a world, it says whether another follows. */
    boolean skipDivider() {
        at += DIVIDER.length();
        return at <= text.length();
    }

    private boolean isDivider() {
        int start = at;
        at += DIVIDER.length();
        boolean found = text.startsWith(DIVIDER, start) && atEndOfLine();
        at = start;
        return found;
    }

    private void fact() {
        Truth truth = accept('!') ? Truth.FALSE : accept('?') ? Truth.UNKNOWN : Truth.TRUE;
        boolean function = isFunctionValue();
        boolean extended = compatibility == Compatibility.HUNCH && truth == Truth.TRUE;
        if (function && extended && declaredType()) {
            return;
        }
        if (function) {
            argument();
            accept('=');
        } else if (extended && (Character.isDigit(peek()) || peek() == '.')) {
            softFact();
            return;
        }
        int start = atom();
        if (extended && !function && accept('=')) {
            truth = value();
        }
        endLine();
        facts.add(function ? Predicate.ofFunction(predicate) : predicate, truth, source, offset + start);
    }

    /** Reads a line such as {@code person = {Ann, Bo}}, if this is one. */
    private boolean declaredType() {
        int start = at;
        skipName();
        String type = text.substring(start, at);
        if (!(accept('=') && accept('{'))) {
            at = start;
            return false;
        }
        List<String> members = new ArrayList<>();
        while (!accept('}')) {
            if (Source.endsLine(peek())) {
                at++;
            } else {
                members.add(constant());
                accept(',');
            }
        }
        endLine();
        facts.declare(type, members);
        return true;
    }

    /** Reads a line such as {@code 0.8 Hoarse(Ann)}. A probability of 0 or 1 makes a plain fact. */
    private void softFact() {
        int line = at;
        skipName();
        String number = text.substring(line, at);
        double probability = Constants.isNumber(number) && peek() != ',' ? Double.parseDouble(number) : Double.NaN;
        if (!(probability <= 1)) {
            throw place(line, at)
                    .error(
                            "a number before a fact is its probability, from 0 to 1",
                            "Write it with a decimal point, and a space after it, as in: 0.8 Hoarse(Ann)");
        }
        probability = accept('!') ? 1 - probability : probability;
        int start = atom();
        Truth truth = probability == 1 ? Truth.TRUE : probability == 0 ? Truth.FALSE : Truth.UNKNOWN;
        if (truth == Truth.UNKNOWN) {
            facts.soften(predicate, probability, place(line, at));
        }
        endLine();
        facts.add(predicate, truth, source, offset + start);
    }

    /** ProbCog may write {@code mood(Ann, Glad)} as {@code mood(Ann) = Glad}, and {@code !sings(Ann)} as {@code sings(Ann) = False}. */
    private Truth value() {
        String value = constant();
        if (!value.equals("True") && !value.equals("False")) {
            facts.argument(value);
        }
        return value.equals("False") ? Truth.FALSE : Truth.TRUE;
    }

    /** Reads a predicate and its arguments, and says where they start. */
    private int atom() {
        int first = peek();
        if (!Character.isLetter(first) && first != '_') {
            throw first == '{'
                    ? here().error("a type cannot be declared in data", "Move the declaration to the model.")
                    : unexpected("a predicate", Character.isDigit(first) ? "Facts carry no number. " + FORM : FORM);
        }
        int start = at;
        skipName();
        while (text.charAt(at - 1) == '.') {
            at--; // the full stop after a proposition
        }
        if (at - start != predicate.length() || !text.startsWith(predicate, start)) {
            predicate = text.substring(start, at);
        }
        readArguments();
        return start;
    }

    private void endLine() {
        accept('.');
        if (compatibility == Compatibility.ALCHEMY && (Character.isDigit(peek()) || peek() == '-')) {
            at++;
            skipName();
            remark("numbers after atoms are for hybrid models, and are ignored");
        }
        if (!atEndOfLine()) {
            throw unexpected("the end of the line", FORM);
        }
    }

    /** Looks ahead for the '=' of a line such as {@code Sunny = bedOf(Leek)}. */
    private boolean isFunctionValue() {
        if (peek() == '"') {
            return true;
        }
        int start = at;
        skipName();
        boolean found = at > start && peek() == '=';
        at = start;
        return found;
    }

    private void readArguments() {
        if (accept('(') && !accept(')')) {
            do {
                argument();
            } while (accept(','));
            if (!accept(')')) {
                String fix = peek() != END && text.charAt(at - 1) == '"'
                        ? "Separate arguments with commas, and write a quote inside quoted text twice."
                        : "Separate arguments with commas. Put a constant that has spaces or signs in double quotes.";
                throw unexpected("',' or ')'", atEndOfLine() ? "Close the atom with ')'." : fix);
            }
        }
    }

    private String asAlchemyReadsIt(String name, int start) {
        if (Character.isLowerCase(name.codePointAt(0))) {
            throw place(start, at)
                    .error(
                            "for Alchemy, a constant cannot start in lower case",
                            "Capitalise it, or put it in double quotes.");
        }
        String cut = Character.isLetter(name.charAt(0)) ? name : Constants.cutToInteger(name);
        if (!cut.equals(name)) {
            remark("numbers are cut to integers, so that 2.7 and 02 are both the constant 2");
        }
        return cut;
    }

    private void remark(String remark) {
        if (remarks.add(remark)) {
            listener.note(here().note(Note.Kind.DATA, remark));
        }
    }

    /** Most constants are plain names, which need no check. */
    private void argument() {
        int first = peek();
        int start = at;
        if (compatibility == Compatibility.ALCHEMY ? Character.isUpperCase(first) : Character.isLetterOrDigit(first)) {
            skipName();
            if (text.startsWith(":", at)) { // as in 2010-01-31T14:30
                at = Math.max(at, Dates.end(text, start));
            }
            if (!text.startsWith("+", at)) {
                facts.argument(text.substring(start, at));
                return;
            }
            at = start;
        }
        facts.argument(constant());
    }

    private String constant() {
        int first = peek();
        int start = at;
        if (first == '"') {
            int end = Constants.endOfQuoted(text, start);
            if (end < 0) {
                while (at < text.length() && !Source.endsLine(text.charAt(at))) {
                    at++;
                }
                throw place(start, at)
                        .error(
                                "the quoted text does not end",
                                "Close it with '\"' on the same line, and write a quote inside it twice.");
            }
            at = end;
            return text.substring(start, end);
        }
        skipName();
        while (text.startsWith("+", at)) { // as in 1e+6
            at++;
            skipName();
        }
        String name = text.substring(start, at);
        if (name.isEmpty()) {
            throw unexpected("a constant", "A constant is a name, a number, or text in straight double quotes.");
        }
        if (!Constants.isBare(name)) {
            throw place(start, at)
                    .error(
                            name + " is neither a name nor a number",
                            "Write a name without quotes, and any other text in double quotes.");
        }
        return compatibility == Compatibility.ALCHEMY ? asAlchemyReadsIt(name, start) : name;
    }

    private void skipName() {
        while (at < text.length() && Constants.inAsciiName(text.charAt(at))) {
            at++;
        }
        while (at < text.length() && Constants.inName(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
    }

    /** Skips spaces and comments, and gives the next character without taking it. */
    private int peek() {
        while (at < text.length()) {
            int next = text.codePointAt(at);
            if (next > ' ' && next < 127 && next != '/') {
                return next;
            } else if (next == '/' && text.startsWith("//", at)) {
                while (at < text.length() && !Source.endsLine(text.charAt(at))) {
                    at++;
                }
            } else if (next == '/' && text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    throw here().error("the comment does not end", "Close it with '*/'.");
                }
                at = close + 2;
            } else if (next == '\t' || next == '\f' || next == '\uFEFF' || Character.isSpaceChar(next)) {
                at++;
            } else {
                return next;
            }
        }
        return END;
    }

    private boolean accept(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            at++;
        }
        return found;
    }

    private boolean atEndOfLine() {
        return peek() == END || Source.endsLine(peek());
    }

    private InputException unexpected(String wanted, String fix) {
        String found = atEndOfLine() ? "the end of the line" : Words.character(peek());
        return here().error(
                        "expected " + wanted + ", but found " + found,
                        peek() == 0 ? "This is not UTF-8 text. Save the facts as text with the encoding UTF-8." : fix);
    }

    private Place here() {
        return place(at, at);
    }

    private Place place(int start, int end) {
        return new Place(source, offset + start, offset + end);
    }
}
