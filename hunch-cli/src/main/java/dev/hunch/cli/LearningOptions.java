package dev.hunch.cli;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that learn. */
final class LearningOptions {
    static final String COMBINE = "weighted-mean or noisy-or: the outer rule of a model that names none.";
    static final String NO_UNIT_CLAUSES = "Give Markov logic no unit clause on the target.";

    @Option(
            names = "--loss",
            paramLabel = "LOSS",
            order = 20,
            description = "log (default) or mse, for directed models.")
    Settings.Loss loss = Settings.defaults().loss();

    @Option(
            names = "--optimizer",
            paramLabel = "NAME",
            order = 21,
            description = "lbfgs (default) or em, for directed models.")
    String optimizer = "lbfgs";

    @Option(names = "--combine", paramLabel = "RULE", order = 22, description = COMBINE)
    @Nullable
    String combine;

    @Option(
            names = "--prior",
            paramLabel = "PRIOR",
            order = 23,
            description = "none, dirichlet:N for directed models (default 0.1), or gaussian:SD for Markov logic"
                    + " (default 2). Repeat it to set both.")
    List<String> priors = new ArrayList<>();

    @Option(names = "--no-unit-clauses", order = 24, description = NO_UNIT_CLAUSES)
    boolean noUnitClauses;

    @Option(
            names = "--negatives",
            paramLabel = "R",
            order = 25,
            description = "Keep R sampled false examples for each true one (default: all).")
    String negatives = "all";

    void applyTo(Settings.Builder settings) {
        settings.loss(loss).unitClauses(!noUnitClauses);
        settings.optimizer(
                switch (optimizer) {
                    case "lbfgs" -> Settings.Optimizer.LBFGS;
                    case "em" -> Settings.Optimizer.EM;
                    default ->
                        throw Unsupported.value(
                                "--optimizer", optimizer, optimizer.matches("cg|newton|perceptron"), "lbfgs or em");
                });
        if (combine != null) {
            settings.combine(combine);
        }
        if (!negatives.equals("all")) {
            settings.negatives(number("--negatives", negatives));
        }
        if (priors.contains("none")) {
            settings.dirichletPrior(0).gaussianPrior(Double.POSITIVE_INFINITY);
        }
        priors.stream().filter(prior -> !prior.equals("none")).forEach(prior -> applyPrior(prior, settings));
    }

    /** An option that was given and that suits Markov logic alone. */
    Optional<String> markovOnly() {
        return noUnitClauses
                ? Optional.of("--no-unit-clauses")
                : priors.stream()
                        .filter(prior -> prior.startsWith("gaussian:"))
                        .map(prior -> "--prior " + prior)
                        .findFirst();
    }

    private static void applyPrior(String prior, Settings.Builder settings) {
        int colon = prior.indexOf(':') + 1;
        switch (prior.substring(0, colon)) {
            case "dirichlet:" -> settings.dirichletPrior(number("--prior", prior.substring(colon)));
            case "gaussian:" -> settings.gaussianPrior(number("--prior", prior.substring(colon)));
            default ->
                throw Unsupported.value(
                        "--prior", prior, prior.startsWith("laplace"), "none, dirichlet:N or gaussian:SD");
        }
    }

    private static double number(String option, String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new UsageException(option + " needs a number, such as 2 or 0.5, not '" + text + "'");
        }
    }
}
