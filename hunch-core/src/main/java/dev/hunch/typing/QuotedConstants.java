package dev.hunch.typing;

import dev.hunch.common.Dialect;
import dev.hunch.logic.Constants;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Vocabulary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Markov logic can write a constant such as {@code faculty} only in quotes. The data says whether the quotes are part of it. */
final class QuotedConstants {
    private final Schema schema;
    private final Vocabulary data;
    private final List<String> types;
    private final Map<String, Set<String>> inData = new HashMap<>();
    private final Set<String> numeric = new HashSet<>();

    /** The other tools write such a constant bare, so in their models it is bare unless the data quotes it. */
    private final boolean usuallyBare;

    QuotedConstants(MlnProgram program, Vocabulary data) {
        List<Predicate> predicates = program.predicates();
        usuallyBare = program.conventions().worlds() != Dialect.ALCHEMY;
        schema = new Schema(List.of(), predicates, List.of());
        types = predicates.stream().flatMap(p -> p.types().stream()).distinct().toList();
        this.data = data;
    }

    /** Says that the model computes with the type, so that its numbers are numbers whether or not the data has them. */
    void holdsNumbers(String type) {
        numeric.add(type);
    }

    /**
     * The bare constant, if the data has only that. The constant's own type is asked first, and then all of them.
     *
     * @param type empty if the constant has none
     */
    String meaning(String constant, String type) {
        String bare = Constants.plainest(constant);
        if (!Constants.isQuoted(constant)
                || Constants.isQuoted(bare)
                || Constants.isBareInMarkovLogic(bare)
                || has(type, constant)) {
            return constant;
        }
        boolean standsForBare = has(type, bare)
                || (numeric.contains(type) && Constants.isNumber(bare))
                || ((usuallyBare || types.stream().anyMatch(other -> has(other, bare)))
                        && types.stream().noneMatch(other -> has(other, constant)));
        return standsForBare ? bare : constant;
    }

    private boolean has(String type, String constant) {
        return inData.computeIfAbsent(type, key -> data.constants(schema, key)).contains(constant);
    }
}
