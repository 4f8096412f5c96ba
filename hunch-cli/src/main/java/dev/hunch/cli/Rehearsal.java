package dev.hunch.cli;

import dev.hunch.Model;
import dev.hunch.World;
import java.util.List;

/**
 * Reads a tiny model and world on a spare core while the options are being parsed. Each of those takes a fifth of a short command, nearly
 * all of it to load and link classes, which the command then finds ready.
 */
final class Rehearsal extends Thread {
    private static final String FOCI = "a(t) b(t, t) c(t) CR { If {a(X)} then b(X, Y), a(Y) Qinf (Mean) c(X). }";
    private static final String MLN = "a(t)\nb(t, t)\n1.5 a(x) ^ b(x, y) => !a(y)\n";

    /** Only its extension matters. */
    private final String model;

    private Rehearsal(String model) {
        super("rehearsal");
        this.model = model;
        setDaemon(true);
    }

    /** In the language of the first model that the arguments name. */
    static void startFor(String[] args) {
        if (Runtime.getRuntime().availableProcessors() > 1 && !AlchemyCommand.needsNoParser(args)) {
            for (String word : args) {
                if (word.endsWith(".foci") || word.endsWith(".mln")) {
                    new Rehearsal(word).start();
                    return;
                }
            }
        }
    }

    @Override
    public void run() {
        read(model);
    }

    static void read(String model) {
        boolean directed = model.endsWith(".foci");
        Model.parse(directed ? "rehearsal.foci" : "rehearsal.mln", directed ? FOCI : MLN);
        World.parse("rehearsal", "a(A)\nb(A, B)\n").withMissing(List.of());
    }
}
