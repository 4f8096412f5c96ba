package dev.hunch.task;

import dev.hunch.common.Settings;
import dev.hunch.learn.Examples;
import dev.hunch.logic.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Gives all the models of a comparison the first one's examples. Where they are grouped, the groups are those that no row of any model can
 * tell apart, so an atom stands for the same candidates in every row.
 *
 * @param problems by model
 */
record SharedExamples(List<Problem> problems, List<Contender> rows, Settings settings) {
    /** By model and world. */
    List<List<Examples>> listed() {
        List<Examples> shared = problems.get(0).examples(settings, Problem.Questions.NONE);
        return Lists.concat(
                List.of(shared),
                problems.stream().skip(1).map(problem -> problem.adopt(shared)).toList());
    }

    /**
     * The same in groups, if every model allows it.
     *
     * @param align cuts the groups further, so that none is divided between learning and scoring
     */
    List<List<Examples>> grouped(UnaryOperator<List<Examples>> align) {
        List<Examples> shared = new ArrayList<>(problems.get(0).examples(settings, questions(0)));
        List<List<Adoption>> adoptions = new ArrayList<>();
        for (int model = 1; model < problems.size(); model++) {
            Problem problem = problems.get(model);
            List<Adoption> own = new ArrayList<>();
            for (int world = 0; world < shared.size(); world++) {
                own.add(new Adoption(
                        problem, shared.get(world), problem.worlds().get(world)));
                Optional<Examples> finer = own.get(world).split(shared.get(world), questions(model));
                if (finer.isEmpty()) {
                    return listed();
                }
                shared.set(world, finer.get());
            }
            adoptions.add(own);
        }
        List<Examples> aligned = align.apply(List.copyOf(shared));
        return Lists.concat(
                List.of(aligned),
                adoptions.stream()
                        .map(own -> IntStream.range(0, own.size())
                                .mapToObj(world -> own.get(world).of(aligned.get(world)))
                                .toList())
                        .toList());
    }

    private Problem.Questions questions(int model) {
        return Contender.questions(
                rows.stream().filter(row -> row.model() == model).toList(),
                problems.get(model).model());
    }
}
