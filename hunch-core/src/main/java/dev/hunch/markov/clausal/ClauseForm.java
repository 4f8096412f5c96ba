package dev.hunch.markov.clausal;

import dev.hunch.data.Evidence;
import dev.hunch.logic.Clause;
import dev.hunch.logic.Formula;
import dev.hunch.logic.LearnedFormula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MarkovModel;
import dev.hunch.logic.Notation;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.Query;
import dev.hunch.logic.Schema;
import dev.hunch.logic.Target;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.logic.WeightedFormula.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model as weighted clauses. Each clause has a weight of its own, and equal clauses share one. The exception is a
 * formula that a learned file must hold whole: all its clauses hang on one weight, so the file is the learned model.
 * The weights of the {@linkplain FormulaTemplate templates} come after all the others.
 */
public final class ClauseForm {
    /** What square brackets around a formula do. */
    public enum Brackets {
        NOTHING,
        /** Its clauses are learned apart, and it is written whole with their sum. */
        SUM,
        /** The formula is one feature. */
        ONE_FEATURE
    }

    /** Up to this many choices of constants, a formula's copies are made. They can then be counted in groups and on bits. */
    public static final int FEW_CHOICES = 256;

    private final Schema schema;
    private final Brackets brackets;
    private final double unstated;
    private final List<Divided> entries = new ArrayList<>();
    private final List<WeightedFormula> addedUnitClauses = new ArrayList<>();
    private final List<Weight> plain = new ArrayList<>();
    private final List<Feature> shared = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    /** Each with the number of entries that were written before it. */
    private final Map<FormulaTemplate, Integer> templates = new LinkedHashMap<>();

    private final NavigableMap<Integer, FormulaTemplate> byFirstWeight = new TreeMap<>();
    private final int size;

    /**
     * @param unitClauses whether to add one for each predicate that has none
     * @param unstated the weight of those, and of each formula that states none
     */
    public ClauseForm(MarkovModel model, boolean unitClauses, double unstated, Brackets brackets) {
        this(model, unitClauses, unstated, brackets, FEW_CHOICES);
    }

    /** The same, with another limit on the choices whose copies are made. It changes no probability. */
    public ClauseForm(MarkovModel model, boolean unitClauses, double unstated, Brackets brackets, int fewChoices) {
        this.schema = model.schema();
        this.brackets = brackets;
        this.unstated = unstated;
        for (WeightedFormula formula : model.formulas()) {
            var copies = new Copies(formula, schema);
            boolean many = !formula.perConstant().isEmpty()
                    && copies.choices() > fewChoices
                    && !(formula.indivisible() && brackets != Brackets.NOTHING);
            (many ? FormulaTemplate.of(copies, unstated) : Optional.<FormulaTemplate>empty())
                    .ifPresentOrElse(
                            template -> templates.put(template, entries.size()),
                            () -> copies.all().forEach(this::add));
        }
        var overlaps = new Overlaps(List.copyOf(templates.keySet()), this::add);
        for (int i = 0; i < shared.size(); i++) {
            overlaps.separate(
                    shared.get(i).clause(), plain.get(shared.get(i).weight()).kind());
        }
        if (unitClauses) {
            addUnitClauses();
        }
        int next = plain.size();
        for (FormulaTemplate template : templates.keySet()) {
            byFirstWeight.put(next, template);
            next = template.numberFrom(next);
        }
        size = next;
    }

    private void addUnitClauses() {
        for (Predicate predicate : schema.predicates()) {
            Query any = Target.anyAtom(predicate);
            String text = CanonicalText.of(new Clause(List.of(any.head()), any.types()));
            boolean present = List.of(Kind.values()).stream().anyMatch(kind -> indexes.containsKey(kind + text));
            if (!predicate.isFunction() && !predicate.isNumeric() && !present) {
                addedUnitClauses.add(
                        WeightedFormula.plain(Formula.of(any.head()), Kind.SOFT, any.types(), predicate.place()));
                add(addedUnitClauses.get(addedUnitClauses.size() - 1));
            }
        }
    }

    public List<WeightedFormula> addedUnitClauses() {
        return List.copyOf(addedUnitClauses);
    }

    /** For inference, where every soft formula needs its weight. */
    public static ClauseForm stated(MarkovModel model) {
        for (WeightedFormula formula : model.formulas()) {
            if (formula.kind() != Kind.HARD && formula.weight().isEmpty()) {
                throw formula.error(
                        "this formula has no weight",
                        "Learn the model first, put a weight before it, or end it with a full stop to make it hard.");
            }
        }
        return new ClauseForm(model, false, 0, Brackets.NOTHING);
    }

    public Schema schema() {
        return schema;
    }

    /** A view, which makes a template's weights as they are asked for. There may be billions. */
    public List<Weight> weights() {
        return Lists.view(
                size,
                index -> index < plain.size()
                        ? plain.get(index)
                        : Objects.requireNonNull(byFirstWeight.floorEntry(index))
                                .getValue()
                                .weight(index));
    }

    /** The number of weights that belong to no template. */
    public int plainWeights() {
        return plain.size();
    }

    private void add(WeightedFormula formula) {
        double stated = formula.kind() == Kind.HARD
                ? Double.POSITIVE_INFINITY
                : formula.weight().orElse(unstated);
        List<Feature> shares = isOneFeature(formula) ? List.of() : Division.shares(formula);
        if (shares.isEmpty()) {
            entries.add(new Divided(formula, List.of(), plain.size()));
            plain.add(Weight.of(formula, stated));
            return;
        }
        String sizing = formula.sizing()
                .map(term -> " * " + Notation.plain().number(term))
                .orElse("");
        List<Feature> indexed = new ArrayList<>();
        for (Feature share : shares) {
            int index = indexes.computeIfAbsent(formula.kind() + CanonicalText.of(share.clause()) + sizing, key -> {
                shared.add(new Feature(share.clause(), plain.size(), 1));
                plain.add(Weight.of(formula, 0));
                return plain.size() - 1;
            });
            plain.set(index, plain.get(index).withStated(plain.get(index).stated() + stated * share.coefficient()));
            indexed.add(new Feature(share.clause(), index, share.coefficient()));
        }
        entries.add(new Divided(formula, indexed, -1));
    }

    private boolean isOneFeature(WeightedFormula formula) {
        return formula.isUndivided()
                || (formula.indivisible() && brackets == Brackets.ONE_FEATURE && formula.kind() != Kind.HARD);
    }

    /** The clauses in one world, whose constants an existential quantifier runs over. */
    public List<Feature> features(Evidence world) {
        return features(world, type -> world.domain(type).names());
    }

    /** The formula of a weight on which several clauses may hang. */
    public Optional<WeightedFormula> whole(int weight) {
        return entries.stream()
                .filter(entry -> entry.whole() == weight)
                .map(Divided::formula)
                .findFirst();
    }

    /** The clauses in one world, if an existential quantifier ran over other constants. */
    public List<Feature> features(Evidence world, Function<String, List<String>> domain) {
        List<Feature> features = new ArrayList<>(shared);
        for (Divided entry : entries) {
            if (entry.formula().isHybrid()) {
                features.addAll(Division.hybrid(entry.formula(), domain, entry.whole(), Optional.empty()));
            } else if (isOneFeature(entry.formula())) {
                features.addAll(Division.undivided(entry.formula(), domain, entry.whole()));
            } else if (entry.whole() >= 0) {
                features.addAll(Division.equal(entry.formula(), domain, entry.whole()));
            }
        }
        templates.keySet().forEach(template -> features.addAll(template.features(domain)));
        features.replaceAll(feature -> sized(feature, world));
        return features;
    }

    /** Puts the world's sizes into a feature. */
    private Feature sized(Feature feature, Evidence world) {
        if (feature.factor().filter(term -> !term.sizes().isEmpty()).isPresent()) {
            return new Feature(
                    feature.clause(),
                    feature.weight(),
                    feature.coefficient(),
                    feature.factor()
                            .map(term -> term.sized(type -> world.domain(type).size())),
                    feature.template());
        }
        return feature.weight() < plain.size()
                        && plain.get(feature.weight()).sizing().isPresent()
                ? new Feature(
                        feature.clause(),
                        feature.weight(),
                        feature.coefficient() * plain.get(feature.weight()).multiplier(world))
                : feature;
    }

    /** Which copies of a very large template are listed. A smaller one always has all its copies listed. */
    public enum Listing {
        ALL,
        /** Those whose weights are not 0. */
        WEIGHTY,
        NONE
    }

    /** A template with more choices than this is very large. */
    private static final int LISTED_CHOICES = 100_000;

    /**
     * The formulas under the given weights, with the copies of a template made only as they are read. Those that are whole come
     * last. It refuses at once to list too many.
     */
    public Stream<LearnedFormula> learned(WeightValues values, Listing listing) {
        int[] uses = new int[plain.size()];
        entries.forEach(entry -> entry.shares().forEach(share -> uses[share.weight()]++));
        List<Stream<Divided>> split = new ArrayList<>();
        List<Stream<Divided>> whole = new ArrayList<>();
        for (int i = 0; i <= entries.size(); i++) {
            for (Map.Entry<FormulaTemplate, Integer> each : templates.entrySet()) {
                FormulaTemplate template = each.getKey();
                if (each.getValue() == i) {
                    (template.clauses().findAny().isEmpty() ? whole : split)
                            .add(listed(template, values, listing)
                                    .filter(template::has)
                                    .mapToObj(template::divided)
                                    .flatMap(List::stream));
                }
            }
            if (i < entries.size()) {
                (entries.get(i).whole() >= 0 ? whole : split).add(Stream.of(entries.get(i)));
            }
        }
        return Stream.concat(split.stream(), whole.stream())
                .flatMap(part -> part)
                .map(entry -> entry.learned(
                        values,
                        index -> index < uses.length ? uses[index] : 1,
                        entry.formula().indivisible() && brackets == Brackets.SUM));
    }

    private IntStream listed(FormulaTemplate template, WeightValues values, Listing listing) {
        WeightedFormula formula = template.copies().formula();
        double choices = template.copies().choices();
        if (choices > LISTED_CHOICES && listing == Listing.NONE) {
            return IntStream.empty();
        }
        if (formula.listed().isPresent()) {
            return IntStream.range(0, (int) choices);
        }
        if (choices > LISTED_CHOICES
                && listing == Listing.WEIGHTY
                && values.mean(formula.kind(), formula.weight().orElse(unstated)) == 0) {
            return values.nonZero()
                    .filter(index -> index >= template.first() && index < template.end())
                    .map(index -> (index - template.first()) / template.stride())
                    .distinct();
        }
        Copies.require(formula, choices * template.copies().signings(), Copies.LIMIT);
        return IntStream.range(0, (int) choices);
    }
}
