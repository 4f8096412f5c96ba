package dev.hunch.data;

import dev.hunch.logic.Schema;
import dev.hunch.logic.Vocabulary;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The predicates and constants that any of some worlds has. */
final class WorldsVocabulary implements Vocabulary {
    private final List<Facts> worlds;
    private final Set<String> predicates = new TreeSet<>();

    WorldsVocabulary(List<Facts> worlds) {
        this.worlds = worlds;
        worlds.forEach(world -> predicates.addAll(world.predicates()));
    }

    @Override
    public Set<String> predicates() {
        return predicates;
    }

    @Override
    public Set<String> constants(Schema schema, String type) {
        return names(world -> world.symbolsOf(type, schema.predicates()));
    }

    @Override
    public Set<String> constants(String predicate, int argument) {
        return names(world -> world.symbolsAt(predicate, argument));
    }

    private Set<String> names(Function<Facts, BitSet> symbols) {
        Set<String> constants = new HashSet<>();
        for (Facts world : worlds) {
            symbols.apply(world).stream().forEach(id -> constants.add(world.symbol(id)));
        }
        return constants;
    }
}
