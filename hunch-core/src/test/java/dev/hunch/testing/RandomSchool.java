package dev.hunch.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random directed model, with its numbers, about three pupils. A resultant has the keys X and W, an instance may add
 * the pupil Y and the letter V, and an aggregator runs through the pupil Z. {@link SchoolWorld} gives it its meaning.
 */
@SuppressWarnings("ArrayRecordComponent") // adopt overwrites the numbers in place
public final class RandomSchool {
    public enum Trait {
        /** Some entries are 0 or 1. */
        ZEROS,
        CYCLES,
        ONE_TARGET,
        /** Only what Markov logic can express. */
        TRANSLATABLE
    }

    /** A condition. Each key is one letter. */
    record Link(boolean positive, String name, String keys) {
        @Override
        public String toString() {
            return (positive ? "" : "!") + name + "(" + String.join(",", keys.split("")) + ")";
        }
    }

    /** An atom. Its value is a constant, V, an aggregator's subject M, or empty if the table runs through them all. */
    record Read(boolean positive, Attribute attribute, String keys, String value) {
        @Override
        public String toString() {
            return (positive ? "" : "!")
                    + attribute.atom(keys.chars().mapToObj(Character::toString).toList(), value);
        }
    }

    /** The kind is that of an aggregator, or empty for one atom. Without an operator, the cuts are the edges of bins. */
    record Influent(
            String kind, List<Link> links, List<Read> reads, String operator, List<Double> cuts, List<String> cases) {}

    /** The weight is an array of one, so that it can be overwritten like the table. */
    record Statement(
            String text, List<Link> links, List<Influent> influents, boolean max, double[] weight, double[][] table) {}

    record Block(Attribute target, String rule, List<Statement> statements, double[] otherwise) {
        String keys() {
            return "XW".substring(0, target.arity);
        }
    }

    private static final List<String> TRUTH = List.of("true", "false");
    private static final List<String> AGGREGATORS = List.of("count", "exists", "min", "max", "mean", "sum", "mode");

    /** What the model has, for statistics. */
    public final Set<String> features = new TreeSet<>();

    final List<Block> blocks = new ArrayList<>();
    final Map<Attribute, double[]> missing = new EnumMap<>(Attribute.class);

    /** The predicates that the data must not mark unknown. */
    final Set<Attribute> certain = new TreeSet<>();

    private final Set<Trait> traits;
    private final Random random;
    private final List<Attribute> readable =
            new ArrayList<>(List.of(Attribute.values()).subList(0, 4));

    public RandomSchool(long seed, Trait... traits) {
        this.traits = Set.of(traits);
        random = new Random(new SplittableRandom(seed).nextLong());
        List<Attribute> observed = List.copyOf(readable);
        List<Attribute> targets = new ArrayList<>(List.of(Attribute.values()).subList(4, 8));
        Collections.shuffle(targets, random);
        for (Attribute target :
                targets.subList(0, this.traits.contains(Trait.ONE_TARGET) ? 1 : 1 + random.nextInt(3))) {
            readable.addAll(List.of(target, target));
            blocks.add(block(target));
            readable.addAll(List.of(target, target));
        }
        Collections.shuffle(blocks, random);
        features.add(blocks.size() > 1 ? "several targets" : "one target");
        observed.stream()
                .filter(own -> !certain.contains(own) && (isTranslatable() || random.nextInt(3) > 0))
                .forEach(own -> missing.put(own, distribution(own, false)));
    }

    private boolean isTranslatable() {
        return traits.contains(Trait.TRANSLATABLE);
    }

    private Block block(Attribute target) {
        String rule = List.of("WeightedMean", "NoisyOr", "Logistic").get(random.nextInt(isTranslatable() ? 2 : 3));
        var block = new Block(target, rule, new ArrayList<>(), distribution(target, false));
        for (int n = 1 + random.nextInt(isTranslatable() ? 2 : 3); n > 0; n--) {
            block.statements().add(statement(block));
        }
        features.add(rule + (target.isBinary() ? "" : " of many values"));
        return block;
    }

    private Statement statement(Block block) {
        List<Link> links = new ArrayList<>();
        if (block.target() == Attribute.PAIR) {
            links.add(new Link(true, "knows", "XW"));
        } else if (random.nextInt(3) == 0) {
            links.add(new Link(random.nextInt(4) > 0, "active", "X"));
        }
        List<Influent> influents = Stream.generate(() -> random.nextInt(5) < 2 ? aggregate(block) : plain(block, links))
                .limit(1 + random.nextInt(2))
                .toList();
        boolean max = random.nextBoolean();
        String text = "If {" + join(links) + "} then "
                + influents.stream().map(this::text).collect(joining(", "))
                + " Qinf " + (max ? pick(List.of("(NoisyOr) ", "(NoisyMax) ")) : pick(List.of("", "(Mean) ")))
                + spell(new Read(true, block.target(), block.keys(), "")) + ".";
        boolean zeros = traits.contains(Trait.ZEROS) && !block.rule().equals("Logistic");
        double[][] table = Stream.generate(() -> distribution(block.target(), zeros))
                .limit(rows(influents).size())
                .toArray(double[][]::new);
        return new Statement(text, links, influents, max, new double[] {random.nextInt(1, 5) / 4.0}, table);
    }

    private Influent plain(Block block, List<Link> links) {
        Attribute attribute = pick(readable);
        String value = attribute.isBinary() || random.nextInt(3) > 0 ? "" : pick(attribute.levels());
        if (attribute.type.equals("letter") && random.nextInt(6) == 0) {
            value = "V";
            links.add(new Link(true, "letter", "V"));
        }
        var read = new Read(true, attribute, keys(attribute, block, 'Y', random.nextBoolean(), links), value);
        boolean open = !attribute.isBinary() && value.isEmpty();
        features.add((open ? "many-valued " : value.isEmpty() ? "binary " : "tested ")
                + (attribute.isTarget() ? "target" : "evidence"));
        return new Influent("", List.of(), List.of(read), "", List.of(), open ? attribute.levels() : TRUTH);
    }

    private Influent aggregate(Block block) {
        String kind = pick(AGGREGATORS);
        boolean tally = kind.matches("count|exists");
        List<Link> links = new ArrayList<>();
        List<Read> reads = new ArrayList<>();
        for (int n = random.nextInt(4) == 0 ? 2 : 1; n > 0; n--) {
            boolean subject = reads.isEmpty() && (!tally || random.nextInt(4) == 0);
            Attribute attribute = pick(readable.stream()
                    .filter(own -> own.arity > 0 && !(own.isTarget() && isTranslatable()))
                    .filter(own ->
                            !subject || ((tally || kind.equals("mode")) ? !own.isBinary() : own.type.equals("mark")))
                    .toList());
            String value = subject ? "M" : attribute.isBinary() ? "" : pick(attribute.levels());
            reads.add(new Read(
                    subject || random.nextInt(3) > 0, attribute, keys(attribute, block, 'Z', true, links), value));
            features.add(kind + (attribute.isTarget() ? " of a target" : ""));
            if (isTranslatable()) {
                certain.add(attribute);
            }
        }
        if (kind.matches("exists|mode")) {
            return new Influent(
                    kind,
                    links,
                    reads,
                    "",
                    List.of(),
                    tally ? TRUTH : reads.get(0).attribute().levels());
        }
        List<Double> cuts =
                tally ? List.of(1.0, 2.0) : List.of(pick(List.of(2.5, 3.25, 4.0)), pick(List.of(6.5, 7.0, 10.0)));
        return random.nextBoolean()
                ? new Influent(kind, links, reads, "", cuts, List.of("bin1", "bin2", "bin3"))
                : new Influent(
                        kind, links, reads, pick(List.of("<", "<=", "=", "!=", ">=", ">")), List.of(pick(cuts)), TRUTH);
    }

    /** A target reads itself only at pupils who are as senior, so there is no cycle once the atom itself is left out. */
    private String keys(Attribute attribute, Block block, char other, boolean wanted, List<Link> links) {
        boolean own = attribute == block.target();
        char[] keys = (own
                        ? block.keys()
                        : pick(List.of("XX", block.keys() + "X")).substring(0, attribute.arity))
                .toCharArray();
        int chosen = (own || wanted) && keys.length > 0 ? random.nextInt(keys.length) : -1;
        for (int i = 0; i < keys.length; i++) {
            if (i == chosen || (own && random.nextInt(3) == 0)) {
                if (own || random.nextInt(5) > 0) {
                    links.add(new Link(
                            true, own && !traits.contains(Trait.CYCLES) ? "senior" : "knows", "" + other + keys[i]));
                }
                keys[i] = other;
            }
        }
        return new String(keys);
    }

    /** One of the ways to write an atom. */
    private String spell(Read read) {
        boolean plain = read.value().isEmpty();
        if (read.keys().length() == 1
                && (plain || (read.positive() && read.attribute() != Attribute.MOOD))
                && random.nextInt(3) == 0) {
            return (read.positive() ? "" : "!") + read.keys() + "." + read.attribute()
                    + (plain ? "" : " = " + read.value());
        }
        String fresh = pick(List.of("", "_", "Fresh" + random.nextInt(1 << 30)));
        return new Read(read.positive(), read.attribute(), read.keys(), plain ? fresh : read.value()).toString();
    }

    private String text(Influent influent) {
        Read first = influent.reads().get(0);
        if (influent.kind().isEmpty()) {
            return spell(first);
        }
        List<String> body = new ArrayList<>();
        influent.links().forEach(link -> body.add(link.toString()));
        influent.reads().forEach(read -> body.add(spell(read)));
        return influent.kind() + (first.value().equals("M") ? "{M : " : "{") + join(body) + "} " + influent.operator()
                + (influent.cuts().size() > 1 ? "bins(" + join(influent.cuts()) + ")" : join(influent.cuts()));
    }

    private double[] distribution(Attribute attribute, boolean zeros) {
        double[] sizes = random.ints(attribute.levels().size(), 1, 9)
                .mapToDouble(size -> zeros && size < 3 ? 0 : size * size)
                .toArray();
        sizes[random.nextInt(sizes.length)]++;
        return Arrays.stream(sizes)
                .map(size -> size / Arrays.stream(sizes).sum())
                .toArray();
    }

    private static List<String> rows(List<Influent> influents) {
        return influents.stream()
                .map(Influent::cases)
                .reduce((rows, cases) -> rows.stream()
                        .flatMap(row -> cases.stream().map(last -> row + ", " + last))
                        .toList())
                .orElseThrow();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String join(List<?> parts) {
        return parts.stream().map(Object::toString).collect(joining(", "));
    }

    /** The name of the model's directed row in a comparison. */
    public String row() {
        return blocks.stream().map(Block::rule).distinct().count() > 1
                ? "directed"
                : blocks.get(0).rule().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    public String targets() {
        return join(blocks.stream().map(Block::target).toList());
    }

    /** Takes the numbers of a learned file, which has them in the order of {@link #toString}. */
    public void adopt(String learned) {
        List<double[]> numbers = new ArrayList<>();
        for (Attribute attribute : Attribute.values()) {
            if (learned.contains("missing " + attribute)) {
                numbers.add(missing.computeIfAbsent(
                        attribute, own -> new double[own.levels().size()]));
            }
        }
        for (Block block : blocks) {
            for (Statement statement : block.statements()) {
                numbers.add(statement.weight());
                numbers.addAll(List.of(statement.table()));
            }
            numbers.add(block.otherwise());
        }
        Iterator<Double> next = Pattern.compile("(?:weight|->|:) (\\d[-.e\\d]*)")
                .matcher(learned.replaceAll("//.*", ""))
                .results()
                .map(match -> Double.valueOf(match.group(1)))
                .iterator();
        for (double[] own : numbers) {
            for (int i = own.length == 2 ? 1 : 0; i < own.length; i++) {
                own[i] = next.next();
            }
            own[0] = own.length == 2 ? 1 - own[1] : own[0];
            double total = own.length > 2 ? Arrays.stream(own).sum() : 1; // the file's numbers are rounded
            Arrays.setAll(own, i -> own[i] / total);
        }
    }

    private static String entry(Attribute attribute, double[] probabilities) {
        return " -> "
                + (attribute.isBinary()
                        ? probabilities[1]
                        : IntStream.range(0, 3)
                                .mapToObj(level -> attribute.levels().get(level) + ": " + probabilities[level])
                                .collect(joining(", ", "{", "}")));
    }

    @Override
    public String toString() {
        var text = new StringBuilder("""
                pupil = {1, 2, 3} letter = {c, b, a} mark = {2.5, 4, 10}
                active(pupil) knows(pupil, pupil) senior(pupil, pupil)
                """);
        readable.stream()
                .distinct()
                .forEach(own -> text.append(own.atom(Collections.nCopies(own.arity, "pupil"), own.type + "!") + "\n"));
        missing.forEach((attribute, rate) -> text.append("missing " + attribute + entry(attribute, rate) + "\n"));
        for (Block block : blocks) {
            text.append(block.rule() + " {\n");
            for (Statement statement : block.statements()) {
                text.append(statement.text() + " weight " + statement.weight()[0] + "\n");
                List<String> rows = rows(statement.influents());
                for (int row = 0; row < rows.size(); row++) {
                    text.append("  " + rows.get(row)
                            + entry(block.target(), statement.table()[row]) + "\n");
                }
            }
            text.append("otherwise" + entry(block.target(), block.otherwise()) + " fixed }\n");
        }
        return text.toString();
    }
}
