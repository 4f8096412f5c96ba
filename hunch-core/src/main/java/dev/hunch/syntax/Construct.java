package dev.hunch.syntax;

import dev.hunch.common.Dialect;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What Alchemy's syntax lacks, and so gives a file's dialect away. The first that a file has decides. */
enum Construct {
    MARKED_VARIABLE("a variable that starts with '?'", "(?<=[(,+\\s])\\?\\w+", Dialect.PRACMLN),
    UNEQUAL("'=/='", "=/=", Dialect.PRACMLN),
    DIRECTIVE("this directive", "^\\h*#(fixweight|fuzzy|unique)\\b", Dialect.PRACMLN),
    AT_MOST_ONE("an argument marked '?'", "\\w\\?(?=\\h*[,)])", Dialect.PRACMLN),
    STAR("a star on a declaration", "^\\h*\\*++\\h*([^\\s(]+)\\h*\\([^()]*\\)\\h*$", Dialect.TUFFY) {
        /** On a predicate that an earlier line has, the star asks for a copy with each sign. */
        @Override
        boolean counts(MatchResult found, String text) {
            return !Pattern.compile("(?<![\\w-])" + Pattern.quote(found.group(1)) + "\\h*\\(")
                    .matcher(text)
                    .region(0, found.start())
                    .find();
        }
    },
    FIXED_WEIGHT("'@' before a weight", "^\\h*@[-+.\\d]+", Dialect.TUFFY),
    COMMAS("a comma between premises", "^[-+.\\d\\h]*+!?\\w+\\([^()]*\\)\\h*,(?=.*=>)", Dialect.TUFFY) {
        /** In a file that has Alchemy's conjunction too, the comma is a slip. */
        @Override
        boolean counts(MatchResult found, String text) {
            return !text.contains("^");
        }
    },
    DEFINITE_CLAUSE("a definite clause", ":-(?=\\s*[!\\p{L}])", Dialect.LOMRF, Dialect.TUFFY),
    STEP("'++'", "(?<=\\w)\\+\\+(?=\\h*[,)])", Dialect.LOMRF),
    COMPUTED_WEIGHT(
            "an expression as a weight",
            "^\\h*+(?=\\S*(?:\\d[-+*/]|[(/$]))(?:[-+*/(),.\\d]|domSize\\(\\w+\\)|\\$\\w+|(?:" + WeightExpressions.WORDS
                    + ")(?![a-zA-Z_]))++\\h+(?!v\\h)(?=[\\p{L}!(]|\\*\\p{L})",
            Dialect.PROBCOG,
            Dialect.PRACMLN),
    WEIGHT_VARIABLE("a variable for weights", "^\\h*\\$\\w+(?=\\h*=)", Dialect.PROBCOG, Dialect.PRACMLN),
    GROUP("this directive", "^\\h*#(group|fixWeightFreq|fixUnitary|Adaptive)", Dialect.PROBCOG, Dialect.PRACMLN),
    COUNT("a count constraint", "\\bcount\\(\\w+\\([^()]*\\)\\h*\\|", Dialect.PROBCOG, Dialect.PRACMLN);

    private static final Pattern NO_CODE = Pattern.compile("//.*|(?s:/\\*.*?\\*/)|\"[^\"\\r\\n]*\"|\\uFEFF");

    private final String words;
    private final Pattern pattern;

    @SuppressWarnings("ImmutableEnumChecker") // the list cannot change
    private final List<Dialect> dialects;

    Construct(String words, String pattern, Dialect... dialects) {
        this.words = words;
        this.pattern = Pattern.compile(pattern, Pattern.MULTILINE);
        this.dialects = List.of(dialects);
    }

    String words() {
        return words;
    }

    /** Those that have it, with the one that it selects first. */
    List<Dialect> dialects() {
        return dialects;
    }

    /** Its first place outside comments and quotes. */
    Optional<Place> in(Source source) {
        String text = NO_CODE.matcher(source.text())
                .replaceAll(found -> found.group()
                        .replaceAll("[^\\r\\n\\x{10000}-\\x{10FFFF}]", " ")
                        .replaceAll("[^\\r\\n ]", "  "));
        return pattern.matcher(text)
                .results()
                .filter(found -> counts(found, text))
                .findFirst()
                .map(found -> new Place(source, found.start(), found.end()));
    }

    boolean counts(MatchResult found, String text) {
        return true;
    }
}
