package dev.hunch.directed.combine;

/** An outer rule that can also combine the votes of many examples at once, which makes learning faster. */
interface ByColumn {
    /** Fills in the results and their slopes. A statement that has no instance for an example has the weight 0 there. */
    void combine(VoteColumns votes);
}
