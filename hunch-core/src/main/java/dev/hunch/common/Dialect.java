package dev.hunch.common;

/** A tool whose Markov logic files Hunch reads, with the meaning that they have there. Later releases may add tools. */
public enum Dialect {
    ALCHEMY("Alchemy"),
    TUFFY("Tuffy"),
    PROBCOG("ProbCog"),
    PRACMLN("pracmln"),
    LOMRF("LoMRF");

    private final String tool;

    Dialect(String tool) {
        this.tool = tool;
    }

    /** The tool's name, as its makers write it. */
    public String tool() {
        return tool;
    }
}
