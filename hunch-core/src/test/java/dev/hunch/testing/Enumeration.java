package dev.hunch.testing;

import dev.hunch.testing.Rule.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The oracle: the meaning of statements, by visiting every binding. */
public record Enumeration(RandomCase world) {

    /** One binding that meets a rule's conditions: the atom that it bears on, and its table row. */
    public record Instance(String atom, int row) {}

    public Set<String> candidates() {
        Set<String> candidates = new TreeSet<>();
        for (Rule rule : world.rules) {
            List<String> own = rule.resultant().terms();
            Map<String, String> variables = new HashMap<>(rule.variables());
            variables.keySet().retainAll(own);
            List<Part> guards = rule.conditions().stream()
                    .filter(part -> part.terms().stream()
                            .allMatch(term ->
                                    own.contains(term) || !rule.variables().containsKey(term)))
                    .toList();
            for (Map<String, String> binding : bindings(variables)) {
                if (guards.stream().allMatch(part -> holds(part, binding))) {
                    candidates.add(ground(rule.resultant(), binding));
                }
            }
        }
        return candidates;
    }

    public List<Instance> instances(Rule rule) {
        List<Instance> instances = new ArrayList<>();
        for (Map<String, String> binding : bindings(rule.variables())) {
            if (rule.conditions().stream().allMatch(part -> holds(part, binding))) {
                int row = 0;
                for (Part influent : rule.influents()) {
                    row = 2 * row + (holds(influent, binding) ? 0 : 1);
                }
                instances.add(new Instance(ground(rule.resultant(), binding), row));
            }
        }
        return instances;
    }

    public List<Map<String, String>> bindings(Map<String, String> variables) {
        List<String> names = List.copyOf(variables.keySet());
        List<Map<String, String>> bindings = new ArrayList<>();
        for (List<String> values :
                world.tuples(names.stream().map(variables::get).toList())) {
            Map<String, String> binding = new HashMap<>();
            for (int i = 0; i < names.size(); i++) {
                binding.put(names.get(i), values.get(i));
            }
            bindings.add(binding);
        }
        return bindings;
    }

    public boolean holds(Part part, Map<String, String> binding) {
        if (!part.isComparison()) {
            return world.facts.contains(ground(part, binding)) == part.positive();
        }
        String left = values(part, binding).get(0);
        String right = values(part, binding).get(1);
        return switch (part.name()) {
            case "=" -> left.equals(right);
            case "!=" -> !left.equals(right);
            case "<" -> Double.parseDouble(left) < Double.parseDouble(right);
            case "<=" -> Double.parseDouble(left) <= Double.parseDouble(right);
            case ">" -> Double.parseDouble(left) > Double.parseDouble(right);
            case ">=" -> Double.parseDouble(left) >= Double.parseDouble(right);
            default -> throw new IllegalArgumentException(part.name());
        };
    }

    public static String ground(Part atom, Map<String, String> binding) {
        return new Part(true, atom.name(), values(atom, binding)).toString();
    }

    private static List<String> values(Part part, Map<String, String> binding) {
        return part.terms().stream()
                .map(term -> binding.getOrDefault(term, term))
                .toList();
    }
}
