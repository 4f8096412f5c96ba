package dev.hunch.task;

import dev.hunch.common.Listener;
import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import dev.hunch.discover.Sketch;
import dev.hunch.evaluate.BaseRate;
import dev.hunch.family.Family;
import dev.hunch.family.ParsedModel;
import dev.hunch.family.Variant;
import dev.hunch.learn.Learner;
import dev.hunch.logic.Lists;
import dev.hunch.logic.Query;
import dev.hunch.translate.Translated;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A row of a comparison, before it is run.
 *
 * @param model the index of the model whose rules it uses
 */
record Contender(String name, int model, Kind kind) {
    static final String DISCOVERED = "discovered";
    private static final String BASE_RATE = "base-rate";

    /** What a row learns. Its name is the row's without that of the file. */
    sealed interface Kind {
        String name();
    }

    /** The base rate, with none of the model's rules. */
    record Baseline() implements Kind {
        @Override
        public String name() {
            return BASE_RATE;
        }
    }

    /** Rules that it searches for itself. */
    record Search() implements Kind {
        @Override
        public String name() {
            return DISCOVERED;
        }
    }

    /** A model as it stands. */
    record WholeFile(String name) implements Kind {}

    /** One of several ways to learn a model. */
    record OneWay(Variant variant) implements Kind {
        @Override
        public String name() {
            return variant.name();
        }
    }

    /** The rows that the settings pick, in their order, or else all that the models give. */
    static List<Contender> chosen(List<ParsedModel<?>> models, Settings settings, Listener listener) {
        return chosen(models, settings.rows(), settings, listener);
    }

    static List<Contender> chosen(
            List<ParsedModel<?>> models, List<String> names, Settings settings, Listener listener) {
        List<Contender> all = all(models, names.isEmpty(), settings, listener);
        Set<Contender> picked = new LinkedHashSet<>();
        for (String wanted : names) {
            List<Contender> matches = all.stream()
                    .filter(row -> row.name.equals(wanted) || row.kind.name().equals(wanted))
                    .toList();
            if (matches.isEmpty()) {
                throw new UsageException("there is no row '" + wanted + "'; the rows here are "
                        + String.join(", ", all.stream().map(Contender::name).toList()));
            }
            picked.addAll(matches);
        }
        return picked.isEmpty() ? all.stream().filter(Contender::isUsual).toList() : List.copyOf(picked);
    }

    /** Whether it runs unless the settings pick rows. */
    private boolean isUsual() {
        return variant().map(Variant::isUsual).orElse(!isDiscovered());
    }

    boolean isBaseRate() {
        return kind instanceof Baseline;
    }

    boolean isDiscovered() {
        return kind instanceof Search;
    }

    boolean isFile() {
        return kind instanceof WholeFile;
    }

    Optional<Variant> variant() {
        return kind instanceof OneWay way ? Optional.of(way.variant()) : Optional.empty();
    }

    void refuseSearch() {
        if (isDiscovered()) {
            throw new UsageException("only compare has the row '" + DISCOVERED + "'");
        }
    }

    Learner<?> learner(Family.Checked rules) {
        refuseSearch();
        return isBaseRate()
                ? new BaseRate()
                : variant().<Learner<?>>map(own -> own.learner(rules)).orElseGet(rules::learner);
    }

    /** All that any of the rows asks of a candidate, and what the warnings ask of the model's own rules. */
    static Problem.Questions questions(List<Contender> rows, Family.Checked model) {
        return (world, targets) -> {
            if (rows.stream().anyMatch(Contender::isDiscovered)) {
                return Optional.empty();
            }
            List<Optional<List<Query>>> each = new ArrayList<>(rows.stream()
                    .map(row -> row.learner(model).questions(world, targets))
                    .toList());
            if (rows.stream().noneMatch(Contender::isFile)) {
                each.add(model.questions(world, targets));
            }
            return each.stream().allMatch(Optional::isPresent)
                    ? Optional.of(each.stream()
                            .flatMap(own -> own.orElseThrow().stream())
                            .toList())
                    : Optional.empty();
        };
    }

    private static boolean isWhole(List<Variant> variants) {
        return variants.stream().noneMatch(Variant::isUsual);
    }

    /** A model gives a row for each of its variants, after the base rate if some of those are usual, and else after its file. */
    private static List<Contender> all(
            List<ParsedModel<?>> models, boolean noteAbsent, Settings settings, Listener listener) {
        List<List<Variant>> variants = models.stream()
                .map(model -> Lists.concat(
                        model.variants(Stages.options(settings), listener),
                        Translated.variants(model.program(), noteAbsent ? listener : new Listener() {})))
                .toList();
        List<Contender> all = new ArrayList<>();
        for (int m = 0; m < models.size(); m++) {
            boolean whole = isWhole(variants.get(m));
            List<String> peers = IntStream.range(0, models.size())
                    .filter(other -> isWhole(variants.get(other)) == whole)
                    .mapToObj(other -> models.get(other).name())
                    .toList();
            String file = ShortNames.of(peers, "model")
                    .get(peers.indexOf(models.get(m).name()));
            String prefix = peers.size() > 1 ? file + ":" : "";
            all.add(
                    whole
                            ? new Contender(file, m, new WholeFile(file))
                            : new Contender(prefix + BASE_RATE, m, new Baseline()));
            for (Variant variant : variants.get(m)) {
                all.add(new Contender(prefix + variant.name(), m, new OneWay(variant)));
            }
        }
        List<String> names = all.stream().map(Contender::name).toList();
        all.replaceAll(row -> row.apartFrom(names, models.get(row.model)));
        // An expert's file of that name has had that row since the first release.
        if (all.stream().noneMatch(row -> row.name.equals(DISCOVERED))) {
            all.add(new Contender(DISCOVERED, 0, new Search()));
        }
        return all;
    }

    /** A file that would be taken for another row, for the base rate or for the search that wrote it keeps its whole name. */
    private Contender apartFrom(List<String> names, ParsedModel<?> file) {
        boolean clash = name.equals(BASE_RATE)
                || Collections.frequency(names, name) > 1
                || (name.equals(DISCOVERED) && Sketch.isIn(file.source().text()));
        return isFile() && clash ? new Contender(file.name(), model, new WholeFile(file.name())) : this;
    }
}
