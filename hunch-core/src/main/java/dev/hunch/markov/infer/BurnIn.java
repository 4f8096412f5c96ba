package dev.hunch.markov.infer;

import dev.hunch.network.Estimate;
import dev.hunch.network.Walk;
import dev.hunch.run.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Burns in all the chains of a component, and starts again any that is stuck in worlds of almost no probability.
 *
 * <p>The worlds that a chain moves among have together the log weight H − E[cost], where H is their entropy. H lies between
 * the sum of the variables' entropies given all the others, and the sum of their own (Cover and Thomas, "Elements of
 * Information Theory", 2006, chapter 2). A chain is stuck if its upper bound is far below another's lower bound. It then
 * gets a new start of the best chain's kind, and never a copy, so the chains stay independent and R-hat can still fail.
 *
 * <p>Where clauses hold clusters together, a chain also meets a {@link Scout} half way. The chains form teams, each with its own, so
 * that R-hat shows it if the scouts differ.
 */
public final class BurnIn implements Estimate.Starts {
    /** The gap in log weight that counts as far: so much, and more for the noise in one world's cost. */
    private static final double GAP = 20;

    private static final double GAP_PER_ROOT_OF_VARIABLES = 4;

    private static final int TEAMS = 2;

    /** A chain after its burn-in, and the bounds on its log weight. */
    private record Warm(
            Function<SplittableRandom, Chain> chain, List<String> moves, boolean rescued, double least, double most) {}

    private final Component component;
    private final Sampler sampler;
    private final double[] costs;
    private List<String> aids = List.of();

    BurnIn(Component component, Sampler sampler, double[] costs) {
        this.component = component;
        this.sampler = sampler;
        this.costs = costs;
    }

    @Override
    public Chain start(int index, SplittableRandom random) {
        return Chain.nth(index, component, sampler, costs, random);
    }

    @Override
    public Estimate.Starts burntIn(int sweeps, int width, List<SplittableRandom> streams) {
        boolean keep = width >= streams.size();
        List<Optional<Scout>> scouts =
                Parallel.map(TEAMS, width, team -> Scout.of(component, costs, streams.get(team)));
        List<Warm> warm =
                Parallel.map(streams.size(), width, i -> warm(i, sweeps, scouts.get(i % TEAMS), keep, streams.get(i)));
        int best = IntStream.range(0, warm.size())
                .reduce((i, j) -> warm.get(j).least() > warm.get(i).least() ? j : i)
                .orElseThrow();
        double bar = warm.get(best).least() - gap(component.network().variables());
        aids = new ArrayList<>(warm.get(best).moves());
        if (warm.stream().anyMatch(own -> own.rescued() || own.most() < bar)) {
            aids.add("a new start for chains that were stuck in worlds of almost no probability");
        }
        return (index, random) -> warm.get(index).most() < bar
                ? again(best, sweeps, scouts.get(index % TEAMS), random)
                : warm.get(index).chain().apply(random);
    }

    private Chain again(int kind, int sweeps, Optional<Scout> scout, SplittableRandom random) {
        Chain chain = Walk.after(start(kind, random), sweeps / 2);
        scout.ifPresent(own -> own.rescue(chain));
        return Walk.after(chain, sweeps - sweeps / 2);
    }

    /** What the last chains did beyond their sampler's own moves. */
    List<String> aids() {
        return aids;
    }

    /** Where the heap cannot hold all the chains, only their worlds are kept. A chain has no other memory. */
    private Warm warm(int index, int sweeps, Optional<Scout> scout, boolean keep, SplittableRandom random) {
        Chain chain = start(index, random);
        State state = chain.state();
        int watched = (sweeps + 1) / 2;
        Walk.after(chain, sweeps - watched);
        boolean rescued = scout.isPresent() && scout.get().rescue(chain);
        double[] sums = new double[component.network().slots()];
        for (int sweep = 0; sweep < watched; sweep++) {
            Walk.after(chain, 1);
            for (int slot = 0; slot < sums.length; slot++) {
                sums[slot] += state.chance(slot);
            }
        }
        int[] world = chain.world();
        double cost = state.cost(costs);
        double least = state.entropy() - cost;
        double most = -cost;
        for (int slot = 0; slot < sums.length; slot++) {
            most += entropy(sums[slot] / watched);
        }
        return new Warm(
                keep ? same -> chain : own -> new Chain(component, sampler, costs, world, own, null),
                chain.moves(),
                rescued,
                least,
                Math.max(least, most));
    }

    /** How far one log weight must be below another, among so many variables, for its chain to count as stuck. */
    public static double gap(int variables) {
        return GAP + GAP_PER_ROOT_OF_VARIABLES * Math.sqrt(variables);
    }

    /** One value's share, which is left out where it is next to nothing. */
    static double entropy(double probability) {
        return probability > 1e-9 && probability < 1 - 1e-9 ? -probability * Math.log(probability) : 0;
    }
}
