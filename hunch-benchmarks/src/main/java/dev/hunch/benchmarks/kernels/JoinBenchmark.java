package dev.hunch.benchmarks.kernels;

import dev.hunch.Hunch;
import dev.hunch.Learned;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.benchmarks.University;
import dev.hunch.common.Settings;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Counting the joint papers of 400,000 pairs. The pairs have few distinct counts, so the fit costs little. */
public class JoinBenchmark extends KernelBenchmark {
    private final Hunch hunch = new Hunch(Settings.defaults());
    private final List<World> worlds = List.of(World.parse("facts.db", University.department(4_000, 100, 1)));
    private final Model model = Model.parse("papers.foci", """
            student(person)
            professor(person)
            publication(paper, person)
            advisedBy(person, person)
            If {student(S), professor(P)} then publication(W,P), publication(W,S) Qinf advisedBy(S,P).
            """);

    @Benchmark
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public Learned count() {
        return hunch.learn(model, worlds);
    }
}
