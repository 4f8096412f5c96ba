package dev.hunch.testing;

import dev.hunch.common.Listener;
import java.util.ArrayList;
import java.util.List;

/** Keeps the notes that it hears. */
public final class Notes implements Listener {
    public final List<String> heard = new ArrayList<>();

    @Override
    public void note(String message) {
        heard.add(message);
    }
}
