package dev.hunch.discover;

import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Declares the predicates that have facts and no declaration. Arguments that share a constant have one type. Unrelated things
 * are numbered alike, so arguments of numbers have one only if they share half of the larger set, or all of a large one.
 */
public final class Declarations {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{Nd}_]*");
    private static final Pattern STEM = Pattern.compile("([A-Za-z]{3,}).*");
    private static final int MANY = 20;

    /** Words with a meaning of their own in a model. */
    private static final Set<String> RESERVED = Set.of("if", "then", "qinf", "v", "exist", "forall");

    /** The arguments of one type. */
    private static final class Kind {
        final Set<String> constants = new HashSet<>();
        final List<Slot> slots = new ArrayList<>();
        String name = "";
    }

    private record Slot(String predicate, int argument, int arity, Set<String> constants) {}

    private Declarations() {}

    /** Whether a model can name the predicate. */
    public static boolean isUsable(String predicate) {
        return NAME.matcher(predicate).matches() && !RESERVED.contains(predicate.toLowerCase(Locale.ROOT));
    }

    /** A line for each predicate of the data but the given ones, whose types the others may share. */
    public static List<String> of(Vocabulary data, List<Predicate> declared) {
        List<Kind> kinds = new ArrayList<>();
        Map<String, Kind> named = new HashMap<>();
        for (Predicate predicate : declared) {
            for (int i = 0; i < predicate.keys().arity(); i++) {
                Kind kind = named.computeIfAbsent(predicate.types().get(i), type -> {
                    kinds.add(new Kind());
                    kinds.get(kinds.size() - 1).name = type;
                    return kinds.get(kinds.size() - 1);
                });
                kind.constants.addAll(data.constants(predicate.name(), i));
            }
        }
        Set<String> known = declared.stream().map(Predicate::name).collect(Collectors.toSet());
        List<Slot> slots = data.predicates().stream()
                .filter(predicate -> !known.contains(predicate) && isUsable(predicate))
                .flatMap(predicate -> slots(predicate, data))
                .toList();
        slots.forEach(slot -> place(slot, kinds));
        Set<String> taken = new HashSet<>(named.keySet());
        Map<String, String[]> types = new TreeMap<>();
        for (Kind kind : kinds) {
            if (kind.name.isEmpty()) {
                String stem = name(kind);
                kind.name = stem;
                for (int copy = 2; !isUsable(kind.name) || !taken.add(kind.name) || hides(kind, data); copy++) {
                    kind.name = stem + copy;
                }
            }
            kind.slots.forEach(slot ->
                    types.computeIfAbsent(slot.predicate, name -> new String[slot.arity])[slot.argument] = kind.name);
        }
        return types.entrySet().stream()
                .map(entry -> Predicate.applied(entry.getKey(), List.of(entry.getValue()), ", "))
                .toList();
    }

    /** In a condition, a predicate hides a type of its name. That is harmless only if it holds of the whole type. */
    private static boolean hides(Kind kind, Vocabulary data) {
        return data.predicates().contains(kind.name)
                && !(data.constants(kind.name, 1).isEmpty()
                        && data.constants(kind.name, 0).equals(kind.constants));
    }

    private static Stream<Slot> slots(String predicate, Vocabulary data) {
        List<Set<String>> arguments = new ArrayList<>();
        for (Set<String> own = data.constants(predicate, 0);
                !own.isEmpty();
                own = data.constants(predicate, arguments.size())) {
            arguments.add(own);
        }
        return IntStream.range(0, arguments.size())
                .mapToObj(i -> new Slot(predicate, i, arguments.size(), arguments.get(i)));
    }

    /** Joins the kinds that the argument shares constants with, but never two that the model has named. */
    private static void place(Slot slot, List<Kind> kinds) {
        List<Kind> alike = kinds.stream()
                .filter(kind -> overlap(kind.constants, slot.constants))
                .toList();
        Kind home = alike.isEmpty() ? new Kind() : alike.get(0);
        if (alike.isEmpty()) {
            kinds.add(home);
        }
        for (Kind other : alike) {
            if (!other.equals(home) && other.name.isEmpty()) {
                home.constants.addAll(other.constants);
                home.slots.addAll(other.slots);
                kinds.remove(other);
            }
        }
        home.constants.addAll(slot.constants);
        home.slots.add(slot);
    }

    private static boolean overlap(Set<String> some, Set<String> others) {
        Set<String> smaller = some.size() < others.size() ? some : others;
        Set<String> larger = some.size() < others.size() ? others : some;
        List<String> shared = smaller.stream().filter(larger::contains).toList();
        return shared.stream().anyMatch(constant -> !Constants.isNumber(constant))
                || 2 * shared.size() >= Math.max(1, larger.size())
                || (smaller.size() >= MANY && shared.size() >= 0.9 * smaller.size());
    }

    /** After a predicate that lists the whole type, or a word that its constants start with, or a predicate that it is the value of. */
    private static String name(Kind kind) {
        Optional<String> lister = kind.slots.stream()
                .filter(slot -> slot.arity == 1 && slot.constants.size() == kind.constants.size())
                .map(Slot::predicate)
                .findFirst();
        Optional<String> holder = kind.slots.size() == 1 && kind.slots.get(0).argument == 1
                ? Optional.of(kind.slots.get(0).predicate.replaceFirst("^(has|in|is)_?(?=\\p{Lu})", "") + "Value")
                : Optional.empty();
        String name = lister.or(() -> stem(kind.constants)).or(() -> holder).orElse("thing");
        return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
    }

    /** As "paper" for Paper1 and Paper2, or "professorOrStudent". */
    private static Optional<String> stem(Collection<String> constants) {
        Set<String> stems = new TreeSet<>();
        for (String constant : constants) {
            Matcher matcher = STEM.matcher(constant);
            String stem = matcher.matches() ? matcher.group(1) : " ";
            stems.add(stem.substring(0, 1).toUpperCase(Locale.ROOT)
                    + stem.substring(1).toLowerCase(Locale.ROOT));
        }
        boolean few = stems.size() == 1 ? constants.size() > 1 : stems.size() == 2 && constants.size() >= MANY;
        // A variable is named after its type, and Faculty would be taken for the constant "Faculty".
        return Optional.of(String.join("Or", stems))
                .filter(name ->
                        few && !stems.contains(" ") && constants.stream().noneMatch(name::equalsIgnoreCase));
    }
}
