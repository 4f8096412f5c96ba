package dev.hunch.source;

import dev.hunch.data.Facts;
import dev.hunch.logic.CellFormat;
import dev.hunch.run.Portable;
import dev.hunch.run.Recipe;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world that travels as the way to open it, and is read only where it is used. A file may hold several worlds, and its first stands for
 * them all until it is {@linkplain #opened opened}.
 */
public final class StoredWorld implements WorldSource, Serializable {
    private static final long serialVersionUID = 1L;

    private final Recipe<List<WorldSource>> location;
    private final int index;
    private final String folder;

    /** Only the process that named the world has a use for them. */
    private final transient @Nullable List<Path> files;

    /** @param folder what a worker puts before a relative path. It is kept out of the world's name, on which folds depend. */
    public StoredWorld(Recipe<List<WorldSource>> location, String folder, List<Path> files) {
        this(new Portable<>(location), 0, folder, files);
    }

    private StoredWorld(Recipe<List<WorldSource>> location, int index, String folder, @Nullable List<Path> files) {
        this.location = location;
        this.index = index;
        this.folder = folder;
        this.files = files;
    }

    /** Reads those that are stored, and gives all the worlds of each one's location. */
    public static List<WorldSource> opened(List<WorldSource> worlds) {
        return worlds.stream()
                .flatMap(world -> world instanceof StoredWorld stored ? stored.all() : Stream.of(world))
                .toList();
    }

    private Stream<WorldSource> all() {
        return IntStream.range(0, location.get().size()).mapToObj(own -> new StoredWorld(location, own, folder, files));
    }

    private WorldSource world() {
        return location.get().get(index);
    }

    @Override
    public String name() {
        return world().name().replace(folder, "");
    }

    @Override
    public List<Path> files() {
        return files == null ? world().files() : files;
    }

    @Override
    public Facts facts(Wanted wanted) {
        Facts facts = world().facts(wanted);
        return facts.name().contains(folder) ? Facts.join(facts.name().replace(folder, ""), List.of(facts)) : facts;
    }

    @Override
    public List<String> tables() {
        return world().tables();
    }

    @Override
    public Survey survey(CellFormat format, Predicate<String> needed) {
        return world().survey(format, needed);
    }

    @Override
    public Optional<WorldSource> testSet() {
        return world().testSet().map(test -> new StoredWorld(() -> List.of(test), folder, test.files()));
    }

    @Override
    public List<String> options() {
        return world().options();
    }
}
