package dev.hunch.run;

import org.jspecify.annotations.Nullable;

/** A value that is made at most once in each place, and travels as its recipe. */
public final class Portable<T> implements Recipe<T> {
    private static final long serialVersionUID = 1L;

    private final Recipe<T> recipe;
    private transient @Nullable T value;

    public Portable(Recipe<T> recipe) {
        this.recipe = recipe;
    }

    /** This process has the value already. */
    public Portable(T value, Recipe<T> recipe) {
        this.value = value;
        this.recipe = recipe;
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = recipe.get();
        }
        return value;
    }
}
