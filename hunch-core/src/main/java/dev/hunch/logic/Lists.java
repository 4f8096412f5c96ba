package dev.hunch.logic;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Immutable lists that are made of others. */
public final class Lists {
    private Lists() {}

    @SafeVarargs
    public static <T> List<T> concat(Collection<? extends T>... parts) {
        List<T> all = new ArrayList<>();
        for (Collection<? extends T> part : parts) {
            all.addAll(part);
        }
        return List.copyOf(all);
    }

    public static <T> List<T> append(Collection<? extends T> items, T last) {
        return concat(items, List.of(last));
    }

    /** A list that keeps nothing, and makes an item each time that it is read. */
    public static <T> List<T> view(int size, IntFunction<T> item) {
        final class View extends AbstractList<T> implements RandomAccess {
            @Override
            public T get(int index) {
                return item.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        }
        return new View();
    }

    /** Each item once, in order of appearance. */
    public static <T> List<T> union(Collection<? extends T> first, Collection<? extends T> second) {
        return List.copyOf(new LinkedHashSet<T>(concat(first, second)));
    }
}
