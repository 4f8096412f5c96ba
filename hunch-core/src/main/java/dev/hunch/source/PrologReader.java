package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.logic.Constants;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Scans ground Prolog facts. */
final class PrologReader {
    private static final int END = -1;
    private static final String FORM = "A fact reads: ta(course1, 'Ann').";
    private static final Set<String> DECLARATIONS =
            Set.of("dynamic", "discontiguous", "multifile", "module", "style_check");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    private final Source source;
    private final String text;
    private final Facts.Builder facts;
    private final Truth truth;
    /** BoostSRL also has {@code //} comments, and names of any form. */
    private final boolean boost;

    private int at;

    PrologReader(Source source, Facts.Builder facts, Truth truth, boolean boost) {
        this.source = source;
        this.text = source.text();
        this.facts = facts;
        this.truth = truth;
        this.boost = boost;
    }

    static Facts read(String name, List<Source> sources) {
        var facts = new Facts.Builder(name);
        sources.forEach(source -> new PrologReader(source, facts, Truth.TRUE, false).read());
        return facts.build();
    }

    void read() {
        while (peek() != END) {
            if (accept(":-")) {
                directive();
            } else {
                fact();
            }
        }
    }

    /** Declarations change no fact. Any other directive might. */
    private void directive() {
        peek();
        int start = at;
        if (!DECLARATIONS.contains(word())) {
            throw since(start)
                    .error(
                            "this directive is not run, and it might add facts",
                            "Remove it. The .pl files of one folder are read together.");
        }
        while (!accept(".")) {
            if (peek() == END) {
                throw unexpected("'.'", "End the directive with a full stop.");
            }
            at++;
        }
    }

    private void fact() {
        int start = at;
        if (peek() != '\'' && !Character.isLetter(peek())) {
            throw unexpected("a predicate", Character.isDigit(peek()) ? "Facts carry no probability. " + FORM : FORM);
        }
        String predicate = name("a predicate");
        if (boost && predicate.equals("regressionExample")) {
            throw since(start)
                    .error(
                            "regression sets are not supported",
                            "Cut the values into ranges, and list those as true and false atoms.");
        }
        List<String> arguments = new ArrayList<>();
        if (accept("(")) {
            do {
                arguments.add(Constants.of(name("a constant")));
                if (peek() == '(') {
                    throw since(at)
                            .error(
                                    "an argument must be a constant, and not a compound term",
                                    "Give the inner term a name, and facts of its own.");
                }
            } while (accept(","));
            if (!accept(")")) {
                throw unexpected("',' or ')'", "Put a constant that has spaces or signs in single quotes.");
            }
        }
        int end = at;
        if (accept(":-")) {
            throw since(start)
                    .error("this is a rule, and data holds only facts", "Move it to the model, as a definition.");
        }
        if (!accept(".")) {
            throw new Place(source, end, end).error("the fact has no full stop", FORM);
        }
        facts.add(predicate, arguments, truth, source, start);
    }

    private String name(String what) {
        int first = peek();
        int start = at;
        if (first == '\'' || first == '"') {
            return quoted((char) first);
        }
        if (!boost && (first == '-' || Character.isDigit(first))) {
            var number = NUMBER.matcher(text).region(at, text.length());
            at = number.lookingAt() ? number.end() : at;
        } else {
            word();
        }
        String name = text.substring(start, at);
        if (name.isEmpty()) {
            throw unexpected(what, FORM);
        }
        if (first == '_' || (!boost && Character.isUpperCase(first))) {
            throw since(start)
                    .error(
                            name + " is a variable, and a fact cannot have one",
                            "If it is " + what + ", put it in single quotes: '" + name + "'.");
        }
        return name;
    }

    private String word() {
        int start = at;
        while (at < text.length() && inWord(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
        return text.substring(start, at);
    }

    private boolean inWord(int character) {
        return switch (character) {
            case '\'' -> false;
            case '-' -> boost;
            case '.' -> boost && at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
            default -> Constants.inName(character);
        };
    }

    private String quoted(char quote) {
        int start = at++;
        var name = new StringBuilder();
        while (at < text.length() && !Source.endsLine(text.charAt(at))) {
            char next = text.charAt(at++);
            char after = at < text.length() ? text.charAt(at) : ' ';
            if (next == '\\' && "\\'\"`".indexOf(after) < 0) {
                throw since(at - 1)
                        .error(
                                "only a quote or a backslash can be escaped",
                                "Write the character itself, in UTF-8, and a backslash twice.");
            } else if (next == '\\' || (next == quote && after == quote)) {
                name.append(text.charAt(at++));
            } else if (next == quote) {
                return name.toString();
            } else {
                name.append(next);
            }
        }
        throw since(start)
                .error("the quoted text does not end", "Close it on the same line, and write a quote inside it twice.");
    }

    /** Skips spaces, line breaks and comments, and gives the next character without taking it. */
    private int peek() {
        while (at < text.length()) {
            int next = text.codePointAt(at);
            if (next == '%' || (boost && text.startsWith("//", at))) {
                while (at < text.length() && !Source.endsLine(text.charAt(at))) {
                    at++;
                }
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    throw since(at).error("the comment does not end", "Close it with '*/'.");
                }
                at = close + 2;
            } else if (Source.isSpace(next)) {
                at++;
            } else {
                return next;
            }
        }
        return END;
    }

    private boolean accept(String wanted) {
        boolean found = peek() != END && text.startsWith(wanted, at);
        at += found ? wanted.length() : 0;
        return found;
    }

    private InputException unexpected(String wanted, String fix) {
        String found = peek() == END ? "the end of the file" : Words.character(peek());
        return since(at).error("expected " + wanted + ", but found " + found, fix);
    }

    private Place since(int start) {
        return new Place(source, start, at);
    }
}
