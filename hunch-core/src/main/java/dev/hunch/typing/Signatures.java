package dev.hunch.typing;

import dev.hunch.common.InputException;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.Vocabulary;
import dev.hunch.text.Place;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The predicates and types of a model: those that it declares, and those that follow from its use of the data's. */
final class Signatures {
    private record Signature(
            String name,
            List<TypeSlot> arguments,
            List<Integer> exclusive,
            Place place,
            Optional<Predicate> declaration) {
        boolean declared() {
            return declaration.isPresent();
        }

        Predicate predicate() {
            return new Predicate(
                    name,
                    arguments.stream().map(TypeSlot::name).toList(),
                    exclusive,
                    place,
                    declaration.flatMap(Predicate::binding));
        }
    }

    private final Vocabulary data;
    private final Map<String, Signature> predicates = new LinkedHashMap<>();
    private final Map<String, TypeSlot> types = new HashMap<>();
    private final Set<String> declaredTypes;

    Signatures(List<TypeDeclaration> typeDeclarations, List<Predicate> declarations, Vocabulary data) {
        this.data = data;
        typeDeclarations.forEach(declaration -> type(declaration.type()));
        for (Predicate predicate : declarations) {
            List<TypeSlot> arguments =
                    predicate.types().stream().map(this::type).toList();
            Signature earlier = predicates.put(
                    predicate.name(),
                    new Signature(
                            predicate.name(),
                            arguments,
                            predicate.exclusive(),
                            predicate.place(),
                            Optional.of(predicate)));
            if (earlier != null) {
                throw predicate.error(
                        "'" + Predicate.written(predicate.name()) + "' is declared twice",
                        "It is also declared on line " + earlier.place().line() + ". Keep one of the two.");
            }
        }
        declaredTypes = Set.copyOf(types.keySet());
    }

    TypeSlot type(String name) {
        return types.computeIfAbsent(name, TypeSlot::new);
    }

    /** Whether the name is a declared type. A declared predicate hides a type of the same name. */
    boolean isType(String name) {
        return declaredTypes.contains(name) && !predicates.containsKey(name);
    }

    boolean hasType(String name) {
        return declaredTypes.contains(name);
    }

    boolean isPredicate(String name) {
        return predicates.containsKey(name) || data.predicates().contains(name);
    }

    /** Whether the predicate is known by now to end in a number. */
    boolean isNumeric(String name) {
        Signature signature = predicates.get(name);
        List<TypeSlot> arguments = signature == null ? List.of() : signature.arguments();
        return !arguments.isEmpty()
                && arguments.get(arguments.size() - 1).root()
                        == type(Predicate.NUMBER).root();
    }

    /** The types of a numeric predicate's keys. */
    List<TypeSlot> keys(String name) {
        List<TypeSlot> arguments = Objects.requireNonNull(predicates.get(name)).arguments();
        return arguments.subList(0, arguments.size() - 1);
    }

    /** The number of arguments of a predicate that has been declared or used. */
    int arity(String name) {
        return Objects.requireNonNull(predicates.get(name), name).arguments().size();
    }

    /** A predicate of the model, once every type has its name. */
    Optional<Predicate> predicate(String name) {
        return Optional.ofNullable(predicates.get(name)).map(Signature::predicate);
    }

    /** The types of the atom's arguments, of which a number may be left out. An undeclared predicate gets fresh ones at its first use. */
    List<TypeSlot> arguments(Atom atom) {
        int arity = atom.terms().size();
        Signature signature = predicates.computeIfAbsent(
                atom.predicate(),
                name -> new Signature(
                        name,
                        Stream.generate(() -> new TypeSlot(null)).limit(arity).toList(),
                        List.of(),
                        atom.place(),
                        Optional.empty()));
        if (signature.arguments().size() == arity + 1 && isNumeric(atom.predicate())) {
            return signature.arguments().subList(0, arity);
        }
        if (signature.arguments().size() != arity) {
            int line = signature.place().line();
            String name = Predicate.written(atom.predicate());
            int value = name.equals(atom.predicate()) ? 0 : 1;
            throw atom.error(
                    "'" + name + "' takes "
                            + Words.count(signature.arguments().size() - value, "argument") + ", not "
                            + (arity - value),
                    signature.declared()
                            ? "Match its declaration on line " + line + ": " + signature.predicate()
                            : "Match its first use, on line " + line + ".");
        }
        return signature.arguments();
    }

    boolean looksMisspelt(String name) {
        return Spelling.nearest(name, names()).isPresent();
    }

    InputException unknown(Atom atom) {
        String name = Predicate.written(atom.predicate());
        boolean function = !name.equals(atom.predicate());
        var example =
                new Predicate(atom.predicate(), Collections.nCopies(atom.terms().size(), "type"), atom.place());
        String fix = Spelling.nearest(name, names())
                .map(near -> "Did you mean '" + near + "'? If not, declare it")
                .orElse("Declare it");
        return atom.error(
                "unknown " + (function ? "function '" : "predicate '") + name + "'", fix + ", as in " + example + ".");
    }

    private Set<String> names() {
        Set<String> names = new HashSet<>();
        predicates.keySet().forEach(name -> names.add(Predicate.written(name)));
        names.addAll(declaredTypes);
        names.addAll(data.predicates());
        return names;
    }

    boolean isTypeOfAnArgument(TypeSlot slot) {
        return predicates.values().stream()
                .flatMap(signature -> signature.arguments().stream())
                .anyMatch(argument -> argument.root() == slot.root());
    }

    /**
     * Settles the types that have no name. Arguments whose facts share a constant have one type. Numbers do not count,
     * since unrelated things are numbered alike, and neither do the target's facts, which are labels.
     */
    void complete(Set<String> targets) {
        if (inferred().isEmpty()) {
            return;
        }
        record Argument(Signature signature, TypeSlot type, Set<String> constants) {}
        List<Argument> arguments = new ArrayList<>();
        for (Signature signature : predicates.values()) {
            for (int i = 0; i < signature.arguments().size() && !targets.contains(signature.name()); i++) {
                Set<String> constants = new HashSet<>(data.constants(signature.name(), i));
                constants.removeIf(Constants::isNumber);
                arguments.add(new Argument(signature, signature.arguments().get(i), constants));
            }
        }
        for (Argument open : arguments.stream().filter(a -> !a.type().isNamed()).toList()) {
            for (Argument other : arguments) {
                if (!Collections.disjoint(open.constants(), other.constants())
                        && !open.type().unify(other.type())) {
                    throw open.signature()
                            .place()
                            .error(
                                    "an argument of '" + open.signature().name() + "' could be of the type "
                                            + open.type().name() + " or "
                                            + other.type().name(),
                                    "Its facts share constants with both. Declare the predicate.");
                }
            }
        }
        nameTheRest();
    }

    private void nameTheRest() {
        for (Signature signature : predicates.values()) {
            for (TypeSlot argument : signature.arguments()) {
                if (!argument.isNamed()) {
                    String name =
                            Words.numbered("type", 1, own -> !types.containsKey(own) && !predicates.containsKey(own));
                    argument.unify(type(name));
                }
            }
        }
    }

    /** The names of the predicates that the model uses and does not declare. */
    List<String> inferred() {
        return predicates.values().stream()
                .filter(signature -> !signature.declared())
                .map(Signature::name)
                .toList();
    }

    List<Predicate> predicates() {
        return predicates.values().stream().map(Signature::predicate).toList();
    }
}
