package dev.hunch.syntax;

import dev.hunch.common.Listener;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Constants;
import dev.hunch.logic.DataBlock;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Formula;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Name;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.SizeRange;
import dev.hunch.logic.TypeDeclaration;
import dev.hunch.logic.WeightedFormula;
import dev.hunch.syntax.grammar.MlnParser;
import dev.hunch.text.Place;
import dev.hunch.text.Source;
import dev.hunch.text.Spelling;
import dev.hunch.text.Words;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Reads Markov logic files, and those that they include, as one program. */
public final class MlnReader {
    private static final int MAX_INCLUDE_DEPTH = 32;
    private static final int MAX_INCLUDES = 1000;

    /** A comment to Alchemy, for which a predicate with no evidence is hidden anyway. */
    private static final Pattern HIDDEN = Pattern.compile("(?<![^\\r\\n])[\\h\\uFEFF]*//#hidden\\h(.*)");

    /** A comment to Alchemy too. */
    private static final Pattern SIZES =
            Pattern.compile("(?m)^\\h*//#sizes\\h+(\\S+)\\h+(\\d{1,9})(?:\\h+to\\h+(\\d{1,9}))?\\h*$");

    private final List<SizeRange> sizes = new ArrayList<>();
    private final List<Path> includes = new ArrayList<>();
    private final List<Name> hidden = new ArrayList<>();
    private final Compatibility compatibility;
    private final Listener listener;
    private final List<TypeDeclaration> types = new ArrayList<>();
    private final List<Predicate> predicates = new ArrayList<>();
    private final Set<String> declared = new HashSet<>();
    private final List<WeightedFormula> formulas = new ArrayList<>();
    private final List<WeightedFormula> unseen = new ArrayList<>();
    private final List<Path> evidence = new ArrayList<>();

    private DataBlock data = DataBlock.NONE;

    private MlnReader(Compatibility compatibility, Listener listener) {
        this.compatibility = compatibility;
        this.listener = listener;
    }

    public static MlnProgram read(List<Source> sources, Compatibility compatibility, Listener listener) {
        var reader = new MlnReader(compatibility, listener);
        sources.forEach(source -> reader.file(source, 0));
        if (reader.declared.isEmpty()) {
            throw new Place(sources.get(0), 0, 0)
                    .error("the model declares no predicate", "A declaration reads: Friends(person, person)");
        }
        for (Name name : reader.hidden) {
            if (!reader.declared.contains(name.text())) {
                throw name.error(
                        "unknown predicate '" + name.text() + "'",
                        Spelling.suggest(name.text(), reader.declared, "Declare it."));
            }
        }
        return new MlnProgram(
                reader.types,
                reader.predicates,
                reader.formulas,
                reader.unseen,
                reader.evidence,
                reader.includes,
                reader.hidden.stream().map(Name::text).toList(),
                reader.sizes,
                reader.data);
    }

    /** Reads a list of queries, which are separated by commas, semicolons or line breaks. */
    public static List<Formula> queries(Source source, Listener listener) {
        var places = new Places(source);
        return MlnSyntax.parser(source, places, Compatibility.ALCHEMY, new RepeatedLines(places))
                .queries()
                .expr()
                .stream()
                .map(item -> new FormulaReader(places, Compatibility.ALCHEMY, listener).formula(item))
                .toList();
    }

    private void file(Source source, int depth) {
        Signature.cutShort(source).ifPresent(listener::note);
        HIDDEN.matcher(source.text())
                .results()
                .flatMap(line -> Pattern.compile("//.*|[^,\\h]+")
                        .matcher(source.text())
                        .region(line.start(1), line.end(1))
                        .results())
                .filter(word -> !word.group().startsWith("//"))
                .forEach(word -> hidden.add(new Name(word.group(), new Place(source, word.start(), word.end()))));
        SIZES.matcher(source.text())
                .results()
                .forEach(line -> sizes.add(new SizeRange(
                        line.group(1),
                        Integer.parseInt(line.group(2)),
                        Integer.parseInt(line.group(line.group(3) == null ? 2 : 3)))));
        var places = new Places(source);
        var repeated = new RepeatedLines(places);
        for (MlnParser.LineContext line :
                MlnSyntax.parser(source, places, compatibility, repeated).file().line()) {
            var reader = new FormulaReader(places, compatibility, listener);
            if (line instanceof MlnParser.IncludeContext include) {
                include(places.of(include.STRING().getSymbol()), depth);
            } else if (line instanceof MlnParser.DataContext) {
                data(line.getStart(), places);
            } else if (line instanceof MlnParser.TypeContext type) {
                types.add(DeclarationReader.type(
                        type.WORD().getText(),
                        type.member().stream()
                                .map(m -> reader.constant(m).text())
                                .toList(),
                        places.of(type)));
            } else if (line instanceof MlnParser.FunctionContext function) {
                List<String> signature = new ArrayList<>(
                        function.WORD().stream().map(word -> word.getText()).toList());
                String name = signature.remove(1);
                declare(new Predicate(Predicate.ofFunction(name), signature, places.of(function.name)));
            } else if (line instanceof MlnParser.FormulaContext template && template.UNSEEN() != null) {
                unseen.add(template(reader.weighted(template)));
            } else if (isDeclaration((MlnParser.FormulaContext) line)) {
                declare(predicate(((MlnParser.FormulaContext) line).expr(), places));
            } else {
                formulas.add(repeated.unfold(line.getStart(), reader.weighted((MlnParser.FormulaContext) line)));
            }
        }
    }

    private static WeightedFormula template(WeightedFormula formula) {
        if (formula.perConstant().isEmpty()) {
            throw formula.error(
                    "this formula is for unseen constants, but has no variable marked '+'",
                    "Mark one, or remove the line.");
        }
        return formula;
    }

    private void data(Token word, Places places) {
        if (compatibility == Compatibility.ALCHEMY) {
            throw places.of(word).error("Alchemy has no #data block", "Use Hunch's own commands, such as hunch learn.");
        }
        if (!data.text().isEmpty()) {
            throw places.of(word).error("the model has a #data block already", "Join the two.");
        }
        data = FociReader.data(word, places);
        for (FociProgram.Definition definition : data.program().definitions()) {
            declared.add(definition.head().predicate());
        }
        types.addAll(data.program().types());
        data.program().predicates().forEach(this::declare);
    }

    private void declare(Predicate predicate) {
        predicates.add(predicate);
        declared.add(predicate.name());
    }

    /** The first line that mentions a name declares it. A later one with a '!' is taken so too, to be refused. */
    private boolean isDeclaration(MlnParser.FormulaContext line) {
        if (line.number() != null || line.hard != null) {
            return false;
        }
        boolean isNew = !declared.contains(line.getStart().getText());
        return line.expr() instanceof MlnParser.CallContext call
                ? isNew
                        || call.argument().stream()
                                .anyMatch(argument -> argument.NOT() != null
                                        || argument.getStart().getType() == MlnParser.VALUE_TYPE)
                : isNew && line.expr() instanceof MlnParser.WordContext;
    }

    private static Predicate predicate(MlnParser.ExprContext line, Places places) {
        List<String> types = new ArrayList<>();
        List<Integer> exclusive = new ArrayList<>();
        List<MlnParser.ArgumentContext> arguments = line.getRuleContexts(MlnParser.ArgumentContext.class);
        for (MlnParser.ArgumentContext argument : arguments) {
            if (!(argument.expr() instanceof MlnParser.WordContext)) {
                throw places.of(argument)
                        .error(
                                "this line is the first to mention '"
                                        + line.getStart().getText() + "', so it must declare it, with names of types",
                                "Check the spelling, or put a declaration such as Friends(person, person) above it.");
            }
            if (argument.NOT() != null) {
                exclusive.add(types.size());
            }
            types.add(argument.expr().getText());
        }
        return DeclarationReader.checked(
                new Predicate(line.getStart().getText(), types, exclusive, places.of(line.getStart())),
                arguments.stream().map(places::of).toList());
    }

    private void include(Place quoted, int depth) {
        String name = Constants.text(quoted.text());
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(".cpp")) {
            throw quoted.error(
                    "linked C++ predicates and functions are not supported",
                    "Compute their values beforehand, and give them as evidence.");
        }
        Path file = locate(name, quoted);
        if (depth == MAX_INCLUDE_DEPTH
                && includes.stream().anyMatch(earlier -> earlier.normalize().equals(file.normalize()))) {
            throw quoted.error("the includes go round in a circle", "Remove the include that leads back.");
        }
        if (depth == MAX_INCLUDE_DEPTH || includes.size() == MAX_INCLUDES) {
            throw quoted.error(
                    "a model can have " + Words.count(MAX_INCLUDES, "include") + ", " + MAX_INCLUDE_DEPTH
                            + " levels deep",
                    "Join some of the files.");
        }
        includes.add(file);
        if (lower.endsWith(".db")) {
            evidence.add(file);
        } else {
            file(Source.read(file), depth + 1);
        }
    }

    /** Alchemy looks in the working directory, so that comes first. */
    private static Path locate(String name, Place quoted) {
        try {
            for (Path file :
                    List.of(Path.of(name), Path.of(quoted.source().name()).resolveSibling(name))) {
                if (Files.exists(file)) {
                    return file;
                }
            }
        } catch (InvalidPathException e) {
            throw quoted.error("this is not a file's name: " + e.getReason(), "Mend the name.");
        }
        throw quoted.error(
                "there is no such file", "An included file is sought in the working directory, and beside this one.");
    }
}
