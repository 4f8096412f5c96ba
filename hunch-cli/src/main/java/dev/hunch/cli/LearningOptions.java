package dev.hunch.cli;

import dev.hunch.common.Settings;
import dev.hunch.common.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that learn, among which are those that say what to predict. */
final class LearningOptions {
    static final String COMBINE = "weighted-mean, noisy-or or logistic: the outer rule of a model that names none.";
    static final String NO_UNIT_CLAUSES = "Add no unit clauses to Markov logic.";

    private enum Counts {
        EXPECTED,
        MAP
    }

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Option(
            names = "--loss",
            paramLabel = "LOSS",
            order = 20,
            description = "log (default); mse for directed models; pseudo for Markov logic.")
    String loss = "log";

    @Option(
            names = "--optimizer",
            paramLabel = "NAME",
            order = 21,
            description = "lbfgs (default) or em; for Markov logic also cg, newton or perceptron.")
    @Nullable
    String optimizer;

    @Option(names = "--combine", paramLabel = "RULE", order = 22, description = COMBINE)
    @Nullable
    String combine;

    @Option(
            names = "--prior",
            paramLabel = "PRIOR",
            order = 23,
            description =
                    "none; dirichlet:N for directed models (default 0.1); gaussian:SD (default 2) or laplace:B"
                            + " for Markov logic. With auto for SD or B, cross-validation chooses it. Repeat it to set both families'.")
    List<String> priors = new ArrayList<>();

    @Option(names = "--no-unit-clauses", order = 24, description = NO_UNIT_CLAUSES)
    boolean noUnitClauses;

    @Option(
            names = "--counts",
            paramLabel = "KIND",
            order = 25,
            description = "expected (default), or map to learn Markov logic from the most probable world.")
    String counts = "expected";

    @Option(
            names = "--negatives",
            paramLabel = "R",
            order = 26,
            description = "Keep R sampled false examples for each true one (default: all).")
    String negatives = "all";

    @Option(
            names = "--scale",
            paramLabel = "KIND",
            order = 27,
            description =
                    "none (default), domain or adaptive: how Markov logic's weights follow the sizes of the domains.")
    @Nullable
    String scale;

    @Option(
            names = "--basis",
            paramLabel = "FUNCTIONS",
            order = 28,
            description = "Learn adaptive weights from these functions of a size: some of linear,log,inverse, or auto.")
    @Nullable
    String basis;

    @Mixin
    SplitOption split = new SplitOption();

    void applyTo(Settings.Builder settings) {
        problem.applyTo(settings);
        split.applyTo(settings);
        boolean map = Unsupported.choice("--counts", counts, Counts.values()) == Counts.MAP;
        settings.loss(Unsupported.choice("--loss", loss, Settings.Loss.values()))
                .unitClauses(!noUnitClauses)
                .mapCounts(map);
        if (scale != null || basis != null) {
            settings.scale(
                    scale == null
                            ? Settings.Scale.ADAPTIVE
                            : Unsupported.choice("--scale", scale, Settings.Scale.values()));
        }
        if (basis != null && !basis.equalsIgnoreCase("auto")) {
            settings.basis(Stream.of(basis.split(",", -1))
                    .map(name -> Unsupported.choice("--basis", name.strip(), Settings.SizeFunction.values()))
                    .toList());
        }
        if (optimizer != null) {
            if (map && !optimizer.equalsIgnoreCase("perceptron")) {
                throw new UsageException("--counts map has no smooth objective, so its only optimizer is perceptron");
            }
            settings.optimizer(Unsupported.choice("--optimizer", optimizer, Settings.Optimizer.values()));
        } else if (map) {
            settings.optimizer(Settings.Optimizer.PERCEPTRON);
        }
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

    private static void applyPrior(String prior, Settings.Builder settings) {
        int colon = prior.indexOf(':') + 1;
        switch (prior.matches("(gaussian|laplace):auto") ? prior : prior.substring(0, colon)) {
            case "gaussian:auto" -> settings.autoGaussianPrior();
            case "laplace:auto" -> settings.autoLaplacePrior();
            case "dirichlet:" -> settings.dirichletPrior(number("--prior", prior.substring(colon)));
            case "gaussian:" -> {
                String[] parts = prior.substring(colon).split("x", 2);
                settings.gaussianPrior(
                        number("--prior", parts[0]), parts.length == 1 ? 1 : number("--prior", parts[1]));
            }
            case "laplace:" -> settings.laplacePrior(number("--prior", prior.substring(colon)));
            default -> throw Unsupported.value("--prior", prior, "none, dirichlet:N, gaussian:SD or laplace:B");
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
