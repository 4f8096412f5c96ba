package dev.hunch.toy;

import dev.hunch.common.Listener;
import dev.hunch.family.Family;
import dev.hunch.family.Option;
import dev.hunch.family.Options;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Program;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A third family, to show what the contract asks for. A model such as {@code coin sold(item) 0.25} gives every atom one chance. */
public final class CoinFamily implements Family<CoinFamily.Coin> {
    private static final long serialVersionUID = 1L;

    public record Coin(Predicate target, double chance) implements Program {
        @Override
        public List<TypeDeclaration> types() {
            return List.of();
        }

        @Override
        public List<Predicate> predicates() {
            return List.of(target);
        }
    }

    @Override
    public Names names() {
        return new Names("coins", "a coin");
    }

    @Override
    public String extension() {
        return ".coin";
    }

    @Override
    public boolean recognises(Source source) {
        return source.text().startsWith("coin ");
    }

    @Override
    public Set<Option> options() {
        return Set.of();
    }

    @Override
    public Coin parse(Source source, Listener listener) {
        Matcher words = Pattern.compile("coin (\\w+)\\((\\w+)\\) (\\S+)").matcher(source.text());
        if (!words.lookingAt()) {
            throw new Place(source, 0, 0).error("this is no coin", "Write one such as 'coin sold(item) 0.5'.");
        }
        return new Coin(
                new Predicate(words.group(1), List.of(words.group(2)), new Place(source, 0, words.end())),
                Double.parseDouble(words.group(3)));
    }

    @Override
    public Checked check(Coin coin, Vocabulary data, Options options, Listener listener) {
        return new CheckedCoin(coin.target(), coin.chance());
    }
}
