package dev.hunch.data;

import com.carrotsearch.hppc.BitMixer;
import dev.hunch.common.Listener;
import dev.hunch.common.Note;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Vocabulary;
import dev.hunch.run.Once;
import dev.hunch.run.Parallel;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Points out what is legal in the data, but is often a slip that would change the numbers without a word. */
public final class DataNotes {
    /** A learned model can name thousands of constants that a new world lacks. */
    private static final int MAX_ABSENT = 5;

    private static final String CHECK_ORDER = "; check the order of the arguments in its facts";

    /** A few pairs such as 007 and 7 may be meant. More show a column of keys that was taken for numbers somewhere. */
    private static final int MAX_PADDED = 2;

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final Schema schema;
    private final Vocabulary data;
    private final Listener listener;

    private final Set<String> types = new TreeSet<>();

    private DataNotes(Schema schema, Vocabulary data, Listener listener) {
        this.schema = schema;
        this.data = data;
        this.listener = listener;
        schema.predicates().forEach(predicate -> types.addAll(predicate.keys().types()));
        types.remove(Predicate.DATE);
    }

    /** The notes on what the worlds have together. */
    public static void reportOnAll(Schema schema, Set<String> targets, Vocabulary data, Listener listener) {
        var notes = new DataNotes(schema, data, new Once(listener));
        notes.skippedPredicates();
        notes.predicatesWithoutFacts(targets);
        notes.absentConstants();
    }

    /** The notes on what one world has by itself. */
    public static void reportOnEach(Schema schema, List<Facts> worlds, Listener listener) {
        var notes = new DataNotes(schema, Facts.vocabulary(worlds), new Once(listener));
        for (Facts world : worlds) {
            Map<String, BitSet> symbols = new TreeMap<>();
            notes.types.forEach(type -> symbols.put(type, world.symbolsOf(type, schema.predicates())));
            // Free text is expected to vary in letter case.
            List<String> named =
                    notes.types.stream().filter(type -> !type.equals("text")).toList();
            Parallel.map(
                            named.size(),
                            i -> twinConstants(world, named.get(i), world.symbolsOf(named.get(i), schema.predicates())))
                    .forEach(own -> own.forEach(notes.listener::note));
            notes.constantsOfTwoTypes(world, symbols);
            notes.skippedTypes(world);
        }
    }

    /** Only the note on what the model has no use for. */
    public static void reportSkipped(Schema schema, List<Facts> worlds, Listener listener) {
        new DataNotes(schema, Facts.vocabulary(worlds), listener).skippedPredicates();
    }

    /** Notes constants that a world has only through its labels, since the same world without labels would differ. */
    public static void reportLabelOnly(Schema schema, Set<String> targets, Facts world, Listener listener) {
        List<Predicate> observed = schema.predicates().stream()
                .filter(p -> !targets.contains(p.name()))
                .toList();
        targets.stream()
                .flatMap(target -> schema.predicate(target).keys().types().stream())
                .filter(type -> !type.equals(Predicate.DATE))
                .distinct()
                .sorted()
                .forEach(type -> {
                    BitSet symbols = world.symbolsOf(type, schema.predicates());
                    symbols.andNot(world.symbolsOf(type, observed));
                    var extra = new TreeSet<>(
                            symbols.stream().mapToObj(world::symbol).toList());
                    extra.removeAll(schema.constants(type));
                    if (!extra.isEmpty()) {
                        listener.note(new Note(
                                Note.Kind.DATA,
                                world.name(),
                                "only labels name " + Words.count(extra.size(), "constant")
                                        + " of the type " + type + ", such as " + extra.first()
                                        + "; to infer on this world, mark labels '?' and do not remove them"));
                    }
                });
    }

    /** Whether it is the note on a constant that has two types. */
    public static boolean doubtsOrder(Note note) {
        return note.text().endsWith(CHECK_ORDER);
    }

    private void skippedPredicates() {
        List<String> own = schema.predicates().stream().map(Predicate::name).toList();
        String skipped = data.predicates().stream()
                .filter(name -> !own.contains(name))
                .map(name -> Predicate.written(name) + remark(name, own))
                .collect(Collectors.joining(", "));
        if (!skipped.isEmpty()) {
            listener.note(new Note(
                    Note.Kind.DATA, "skipped the facts of predicates that the model does not have: " + skipped));
        }
    }

    private void skippedTypes(Facts world) {
        world.declaredTypes().stream()
                .filter(type -> !types.contains(type))
                .forEach(type -> listener.note(new Note(
                        Note.Kind.DATA,
                        world.name(),
                        "skipped the constants of " + type + ", which is no type of the model"
                                + Spelling.nearest(type, types)
                                        .map(near -> " (did you mean " + near + "?)")
                                        .orElse(""))));
    }

    private String remark(String skipped, List<String> own) {
        if (types.contains(skipped)) {
            return " (a type in the model; declare a predicate of this name to read its facts)";
        }
        return Spelling.nearest(skipped, own)
                .map(near -> " (a misspelling of " + near + "?)")
                .orElse("");
    }

    private void predicatesWithoutFacts(Set<String> targets) {
        String empty = schema.predicates().stream()
                .filter(predicate -> !targets.contains(predicate.name())
                        && !data.predicates().contains(predicate.name()))
                .map(predicate -> Predicate.written(predicate.name()))
                .collect(Collectors.joining(", "));
        if (!empty.isEmpty()) {
            listener.note(
                    new Note(Note.Kind.DATA, "these predicates have no facts, so they are false everywhere: " + empty));
        }
    }

    private void absentConstants() {
        Set<List<String>> said = new HashSet<>();
        schema.declared().forEach(type -> type.constants().forEach(name -> said.add(List.of(type.type(), name))));
        Map<String, Set<String>> constants = new HashMap<>();
        int notes = 0;
        for (Schema.Named named : schema.named()) {
            if (named.type().equals(Predicate.DATE)) {
                continue;
            }
            String constant = named.constant().text();
            Set<String> known = constants.computeIfAbsent(named.type(), type -> data.constants(schema, type));
            if (!known.contains(constant) && said.add(List.of(named.type(), constant)) && notes++ < MAX_ABSENT) {
                listener.note(named.constant()
                        .note(
                                Note.Kind.DATA,
                                "no fact has the " + named.type() + " " + constant
                                        + ", which joins the type all the same"
                                        + Spelling.nearest(constant, known)
                                                .map(near -> "; the data has " + near)
                                                .orElse("")));
            }
        }
    }

    private static List<Note> twinConstants(Facts world, String type, BitSet symbols) {
        List<String> names =
                possibleTwins(world.names(), symbols).mapToObj(world::symbol).toList();
        List<String> numbers = names.stream().filter(DIGITS.asMatchPredicate()).toList();
        return Stream.concat(
                        twins(names, Spelling::fold)
                                .limit(1)
                                .map(pair -> different(pair, type, "letter case and quotes")),
                        twins(numbers, BigInteger::new)
                                .skip(MAX_PADDED)
                                .limit(1)
                                .map(pair -> different(pair, type, "leading zeros")))
                .toList();
    }

    /** The pairs of names that have one key, in order. */
    private static Stream<String> twins(List<String> names, Function<String, Object> key) {
        Map<Object, String> firstWith = new HashMap<>();
        var twins = new TreeSet<String>();
        for (String name : names) {
            String first = firstWith.putIfAbsent(key.apply(name), name);
            if (first != null) {
                twins.add(String.join(" and ", new TreeSet<>(List.of(first, name))));
            }
        }
        return twins.stream();
    }

    private static Note different(String pair, String type, String cause) {
        return new Note(
                Note.Kind.DATA, pair + " are different constants of the type " + type + ", since " + cause + " count");
    }

    /** Those whose folded name shares a slot of a hash table with another's: all twins, and few of the rest. */
    private static IntStream possibleTwins(Texts names, BitSet symbols) {
        int size = 32 * Integer.highestOneBit(Math.min(1 << 25, symbols.cardinality()));
        int[] slots = new int[symbols.cardinality()];
        int[] ids = new int[slots.length];
        for (int i = 0, id = symbols.nextSetBit(0); id >= 0; i++, id = symbols.nextSetBit(id + 1)) {
            ids[i] = id;
            slots[i] = BitMixer.mix32(names.foldedHash(id)) & (size - 1);
        }
        var once = new BitSet(size);
        var twice = new BitSet(size);
        for (int slot : slots) {
            (once.get(slot) ? twice : once).set(slot);
        }
        return IntStream.range(0, ids.length).filter(i -> twice.get(slots[i])).map(i -> ids[i]);
    }

    private void constantsOfTwoTypes(Facts world, Map<String, BitSet> symbols) {
        symbols.forEach((type, own) -> symbols.forEach((other, theirs) -> {
            if (type.compareTo(other) < 0 && own.intersects(theirs)) {
                own.stream()
                        .filter(theirs::get)
                        .mapToObj(world::symbol)
                        .filter(name -> !Constants.isNumber(name))
                        .min(String::compareTo)
                        .ifPresent(name -> listener.note(new Note(
                                Note.Kind.DATA,
                                name + " is of the type " + type + " and also of the type " + other + CHECK_ORDER)));
            }
        }));
    }
}
