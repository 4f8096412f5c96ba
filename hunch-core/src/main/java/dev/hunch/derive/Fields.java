package dev.hunch.derive;

import dev.hunch.data.Domain;
import dev.hunch.data.Evidence;
import dev.hunch.data.Memo;
import dev.hunch.data.Parts;
import dev.hunch.data.Relation;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Schema;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The texts that a similarity compares, from one predicate or from one for each side. The records of both sides are numbered together.
 */
record Fields(List<Side> sides, Memo memo) {
    private static final int RECORDS_PER_PART = 1 << 11;

    /** The texts of some records that follow each other. */
    private record Run(int first, List<String> texts) {}

    record Side(Relation facts, Domain records, Domain texts) {}

    static Fields of(List<String> predicates, Schema schema, Evidence world) {
        return new Fields(
                predicates.stream()
                        .distinct()
                        .map(schema::predicate)
                        .map(own -> new Side(
                                world.relation(own.name()),
                                world.domain(own.types().get(0)),
                                world.domain(own.types().get(1))))
                        .toList(),
                world.memo());
    }

    /** The number of the second side's first record. It is 0 if the sides are one. */
    int firstRight() {
        return sides.size() == 1 ? 0 : sides.get(0).records().size();
    }

    int size() {
        return sides.stream().mapToInt(side -> side.records().size()).sum();
    }

    /** Gives each record's text in order, with its number. Texts are made on other threads meanwhile. */
    void forEachText(ObjIntConsumer<String> action) {
        int size = size();
        Parts.join(
                (size + RECORDS_PER_PART - 1) / RECORDS_PER_PART,
                part -> new Run(
                        part * RECORDS_PER_PART,
                        IntStream.range(part * RECORDS_PER_PART, Math.min(size, (part + 1) * RECORDS_PER_PART))
                                .mapToObj(this::text)
                                .toList()),
                run -> IntStream.range(0, run.texts.size())
                        .forEach(i -> action.accept(run.texts.get(i), run.first + i)));
    }

    /** All of a record's texts as one {@linkplain PlainText plain text}, which is empty if it has none. */
    private String text(int record) {
        Side side = sides.get(record < firstRight() ? 0 : sides.size() - 1);
        int id = record < firstRight() ? record : record - firstRight();
        Relation facts = side.facts();
        var all = new StringBuilder();
        for (int row = facts.seek(0, 0, facts.size(), id); row < facts.size() && facts.get(row, 0) == id; row++) {
            all.append(Constants.text(side.texts().name(facts.get(row, 1)))).append(' ');
        }
        return PlainText.of(all.toString());
    }

    /** Something that is made of these texts once, while the world has room for it. */
    <T> T remembered(Object what, long bytesPerRecord, Supplier<T> make) {
        return memo.get(
                List.of(what, sides),
                () -> new Memo.Entry<>(
                        make.get(),
                        bytesPerRecord * size(),
                        sides.stream().map(Side::facts).toList()));
    }
}
