package dev.hunch.source;

import dev.hunch.common.InputException;
import dev.hunch.text.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file of Primula's data. It has a world for each case of observations on each of its domains. */
public final class RdefFile {
    /** Primula's name for the type of all objects. A model that has this predicate gets a fact for each. */
    public static final String DOMAIN = "Domain";

    private RdefFile() {}

    static WorldSource only(Path file) {
        List<WorldSource> worlds = worlds(file);
        if (worlds.size() > 1) {
            throw new InputException(file + ": the file holds " + worlds.size() + " worlds, and one was expected");
        }
        return worlds.get(0);
    }

    /** If there are several, each has its number after the file's name. */
    static List<WorldSource> worlds(Path file) {
        XmlElement root = XmlElement.root(Source.read(file));
        Map<String, XmlElement> relations = new LinkedHashMap<>();
        root.all("Relations", "Rel").forEach(relation -> relations.put(relation.attribute("name"), relation));
        List<Function<String, WorldSource>> worlds = new ArrayList<>();
        for (XmlElement input : root.all("Data", "DataForInputDomain")) {
            List<XmlElement> cases = input.all("ProbabilisticRelsCase");
            cases.forEach(RdefFile::refuseWeight);
            Stream<Optional<XmlElement>> observed = cases.isEmpty()
                    ? Stream.of(Optional.empty())
                    : cases.stream().map(Optional::of);
            observed.forEach(own -> worlds.add(name -> new RdefWorld(name, List.of(file), relations, input, own)));
        }
        if (worlds.isEmpty()) {
            throw root.error("the file has no data", "Primula's data is in <Data><DataForInputDomain>.");
        }
        return IntStream.range(0, worlds.size())
                .mapToObj(i -> worlds.get(i).apply(file + (worlds.size() == 1 ? "" : "#" + (i + 1))))
                .toList();
    }

    private static void refuseWeight(XmlElement observed) {
        if (!observed.attributes().getOrDefault("weight", "1").matches("1(\\.0*)?")) {
            throw observed.error("a case with a weight is not read", "Repeat the case instead.");
        }
    }
}
