package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.data.Facts;
import dev.hunch.data.Truth;
import dev.hunch.text.Source;
import dev.hunch.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** BoostSRL's layout: files of facts, true targets and false targets, often in folders {@code train} and {@code test}. */
final class BoostFolder implements WorldSource {
    private static final Pattern PART = Pattern.compile("(?i).*_(facts|pos|neg)\\.txt");

    private final List<Path> files;
    private final Facts facts;
    private final Optional<WorldSource> testSet;

    private BoostFolder(Path folder, Optional<WorldSource> testSet) {
        files = parts(folder);
        this.testSet = testSet;
        if (!files.stream().map(BoostFolder::kind).sorted().toList().equals(List.of("facts", "neg", "pos"))) {
            throw new InputException(folder
                    + ": a BoostSRL folder has one each of NAME_facts.txt, NAME_pos.txt and NAME_neg.txt, but this has "
                    + Words.list(
                            files.stream()
                                    .map(file -> file.getFileName().toString())
                                    .toList(),
                            "and"));
        }
        var builder = new Facts.Builder(folder.toString()).listedOnly();
        for (Path file : files) {
            new PrologReader(Source.read(file), builder, kind(file).equals("neg") ? Truth.FALSE : Truth.TRUE, true)
                    .read();
        }
        facts = builder.build();
    }

    /** Empty if the folder has another layout. */
    static Optional<WorldSource> open(Path folder) {
        if (!parts(folder).isEmpty()) {
            return Optional.of(new BoostFolder(folder, Optional.empty()));
        }
        List<Path> folds = Sources.list(folder).stream()
                .filter(fold ->
                        fold.getFileName().toString().matches("fold\\d+") && (has(fold, "train") || has(fold, "test")))
                .toList();
        if (folds.size() > 1) {
            throw new InputException(folder + ": this has " + folds.size()
                    + " BoostSRL folds; give one of them, or hold out each test part in turn with " + folder
                    + "/fold*/test");
        }
        Path parent = folds.isEmpty() ? folder : folds.get(0);
        Optional<WorldSource> test = has(parent, "test")
                ? Optional.of(new BoostFolder(parent.resolve("test"), Optional.empty()))
                : Optional.empty();
        return has(parent, "train") ? Optional.of(new BoostFolder(parent.resolve("train"), test)) : test;
    }

    private static boolean has(Path folder, String part) {
        return Files.isDirectory(folder.resolve(part))
                && !parts(folder.resolve(part)).isEmpty();
    }

    private static List<Path> parts(Path folder) {
        return Sources.list(folder).stream()
                .filter(file -> PART.matcher(file.getFileName().toString()).matches())
                .toList();
    }

    private static String kind(Path file) {
        return PART.matcher(file.getFileName().toString()).replaceFirst("$1").toLowerCase(Locale.ROOT);
    }

    @Override
    public String name() {
        return facts.name();
    }

    @Override
    public List<Path> files() {
        return Stream.concat(files.stream(), testSet.stream().flatMap(test -> test.files().stream()))
                .toList();
    }

    @Override
    public Facts facts(Wanted wanted) {
        return facts.renamed(
                name -> wanted.predicate(name).map(Wanted.Shape::name).orElse(name));
    }

    @Override
    public Optional<WorldSource> testSet() {
        return testSet;
    }
}
