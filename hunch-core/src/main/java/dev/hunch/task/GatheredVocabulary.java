package dev.hunch.task;

import dev.hunch.data.Facts;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Vocabulary;
import dev.hunch.run.Shares;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import java.io.Serializable;
import java.util.AbstractSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the worlds of all the shares know together. Each question is put to the workers when a check of the model first asks it, so the
 * driver gets no more of the data than that check needs. The answers travel, and with them a worker checks the model in the same way.
 */
final class GatheredVocabulary implements Vocabulary, Serializable {
    private static final long serialVersionUID = 1L;

    /** After this many questions on single constants, one for the whole set is quicker. */
    private static final int FEW = 16;

    /** A set of constants, which each share has a part of. */
    private sealed interface Constants extends Serializable {
        Set<String> in(Vocabulary data);
    }

    private record AtArgument(String predicate, int argument) implements Constants {
        @Override
        public Set<String> in(Vocabulary data) {
            return data.constants(predicate, argument);
        }
    }

    /** @param signatures the types of each predicate's arguments */
    private record OfType(Map<String, List<String>> signatures, String type) implements Constants {
        @Override
        public Set<String> in(Vocabulary data) {
            var nowhere = new Place(new Source("", ""), 0, 0);
            List<Predicate> predicates = signatures.entrySet().stream()
                    .map(entry -> new Predicate(entry.getKey(), entry.getValue(), nowhere))
                    .toList();
            return data.constants(new Schema(List.of(), predicates, List.of()), type);
        }
    }

    /** Null on a worker. */
    private final transient @Nullable Shares<List<Facts>> worlds;

    private final TreeSet<String> predicates;
    private final HashMap<Constants, Gathered> sets = new HashMap<>();

    GatheredVocabulary(Shares<List<Facts>> worlds) {
        this.worlds = worlds;
        predicates = new TreeSet<>(
                worlds.gather(own -> List.copyOf(Facts.vocabulary(own).predicates())));
    }

    @Override
    public Set<String> predicates() {
        return predicates;
    }

    @Override
    public Set<String> constants(String predicate, int argument) {
        return sets.computeIfAbsent(new AtArgument(predicate, argument), Gathered::new);
    }

    @Override
    public Set<String> constants(Schema schema, String type) {
        Map<String, List<String>> signatures = schema.predicates().stream()
                .collect(Collectors.toMap(Predicate::name, predicate -> List.copyOf(predicate.types())));
        return sets.computeIfAbsent(new OfType(signatures, type), Gathered::new);
    }

    private Shares<List<Facts>> worlds() {
        if (worlds == null) {
            throw new IllegalStateException("a worker asked something of the data that the driver had not");
        }
        return worlds;
    }

    /** It fetches its members only if they are listed. */
    private final class Gathered extends AbstractSet<String> implements Serializable {
        private static final long serialVersionUID = 1L;

        private final Constants constants;
        private final HashMap<Object, Boolean> asked = new HashMap<>();
        private @Nullable HashSet<String> all;

        Gathered(Constants constants) {
            this.constants = constants;
        }

        @Override
        public boolean contains(Object name) {
            if (all != null || (asked.size() >= FEW && !asked.containsKey(name))) {
                return all().contains(name);
            }
            Constants set = constants;
            return asked.computeIfAbsent(
                    name,
                    key -> worlds().ask(own -> set.in(Facts.vocabulary(own)).contains(key))
                            .contains(true));
        }

        private Set<String> all() {
            if (all == null) {
                Constants set = constants;
                all = new HashSet<>(worlds().gather(own -> List.copyOf(set.in(Facts.vocabulary(own)))));
            }
            return all;
        }

        @Override
        public Iterator<String> iterator() {
            return all().iterator();
        }

        @Override
        public int size() {
            return all().size();
        }
    }
}
