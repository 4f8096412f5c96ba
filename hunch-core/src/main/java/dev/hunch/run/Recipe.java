package dev.hunch.run;

import java.io.Serializable;
import java.util.function.Supplier;

/** What travels in place of a value that is too large to, or cannot: the way to make it again. */
public interface Recipe<T> extends Supplier<T>, Serializable {}
