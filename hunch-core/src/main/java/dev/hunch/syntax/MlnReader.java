package dev.hunch.syntax;

import dev.hunch.common.Dialect;
import dev.hunch.common.Listener;
import dev.hunch.logic.Atom;
import dev.hunch.logic.Compatibility;
import dev.hunch.logic.Constants;
import dev.hunch.logic.Conventions;
import dev.hunch.logic.DataBlock;
import dev.hunch.logic.FociProgram;
import dev.hunch.logic.Formula;
import dev.hunch.logic.Lists;
import dev.hunch.logic.MlnProgram;
import dev.hunch.logic.Name;
import dev.hunch.logic.Predicate;
import dev.hunch.logic.SizeRange;
import dev.hunch.logic.StatedProbability;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;

/** Reads Markov logic files, and those that they include, as one program. */
public final class MlnReader {
    private static final int MAX_INCLUDE_DEPTH = 32;
    private static final int MAX_INCLUDES = 1000;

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

    private final List<StatedProbability> probabilities = new ArrayList<>();
    private final List<Name> closed = new ArrayList<>();
    private final List<Source> files = new ArrayList<>();
    private final Optional<Dialect> named;

    private DataBlock data = DataBlock.NONE;
    private boolean saved;
    private Idiom idiom = new Idiom();

    MlnReader(Compatibility compatibility, Optional<Dialect> named, Listener listener) {
        this.compatibility = compatibility;
        this.named = named;
        this.listener = listener;
    }

    /** Reads files in Alchemy's syntax. {@link Dialects} reads those of the other tools too. */
    public static MlnProgram read(List<Source> sources, Compatibility compatibility, Listener listener) {
        return new MlnReader(compatibility, Optional.empty(), listener).program(sources);
    }

    MlnProgram program(List<Source> sources) {
        Optional<Dialect> worlds = compatibility == Compatibility.HUNCH
                ? new CommentLines(sources.get(0)).worlds(named)
                : Optional.empty();
        saved = worlds.isPresent() || Signature.isSigned(sources.get(0));
        idiom = Idiom.of(syntax());
        sources.forEach(source -> file(source, 0));
        requireDeclarations(sources.get(0));
        return new MlnProgram(
                types,
                predicates,
                idiom.complete(formulas),
                unseen,
                evidence,
                includes,
                hidden.stream().map(Name::text).toList(),
                sizes,
                data,
                probabilities,
                new Conventions(
                        saved ? Optional.of(syntax()) : named,
                        worlds.or(() -> named).orElse(Dialect.ALCHEMY),
                        Lists.union(
                                idiom.closed, closed.stream().map(Name::text).toList()),
                        idiom.unique));
    }

    /** Whether Hunch wrote the file, or it says whose worlds it reads. Its syntax is then Alchemy's, whatever is named. */
    boolean isSaved() {
        return saved;
    }

    Dialect syntax() {
        return saved ? Dialect.ALCHEMY : named.orElse(Dialect.ALCHEMY);
    }

    /** Those that it has begun to read. */
    List<Source> files() {
        return files;
    }

    private void requireDeclarations(Source source) {
        if (declared.isEmpty()) {
            throw new Place(source, 0, 0)
                    .error(
                            "the model declares no predicate",
                            "A declaration reads: Friends(person, person)"
                                    + (formulas.isEmpty()
                                            ? ""
                                            : ". If another file includes this one, give that file."));
        }
        // A starred atom alone on its line may be a declaration of Tuffy's, and must fail here to be tried as one.
        Stream<Name> starred = formulas.stream()
                .filter(own -> own.weight().isEmpty() && data.text().isEmpty())
                .flatMap(own -> own.formula() instanceof Formula.Leaf leaf
                                && leaf.starred()
                                && leaf.literal() instanceof Atom atom
                        ? Stream.of(new Name(atom.predicate(), atom.place()))
                        : Stream.empty());
        for (Name name : Lists.concat(hidden, closed, starred.toList())) {
            if (!declared.contains(name.text())) {
                throw name.error(
                        "unknown predicate '" + name.text() + "'",
                        Spelling.suggest(name.text(), declared, "Declare it."));
            }
        }
    }

    /** Reads a list of queries, which are separated by commas, semicolons or line breaks. */
    public static List<Formula> queries(Source source, Listener listener) {
        var places = new Places(source);
        return MlnSyntax.parser(source, places, Compatibility.ALCHEMY, new RepeatedLines(places), new Idiom())
                .queries()
                .expr()
                .stream()
                .map(item -> new FormulaReader(places, Compatibility.ALCHEMY, listener).formula(item))
                .toList();
    }

    private void file(Source source, int depth) {
        Signature.cutShort(source).ifPresent(listener::note);
        files.add(source);
        var comments = new CommentLines(source);
        hidden.addAll(comments.names(CommentLines.HIDDEN));
        sizes.addAll(comments.sizes());
        if (saved || named.isPresent()) {
            closed.addAll(comments.names(CommentLines.CLOSED));
        }
        var places = new Places(source);
        var repeated = new RepeatedLines(places);
        for (MlnParser.LineContext line : MlnSyntax.parser(source, places, compatibility, repeated, idiom)
                .file()
                .line()) {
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
                formula((MlnParser.FormulaContext) line, new ProbabilityReader(places, reader), repeated);
            }
        }
    }

    private void formula(MlnParser.FormulaContext line, ProbabilityReader reader, RepeatedLines repeated) {
        Optional<StatedProbability> probability = reader.read(line, declared);
        if (probability.isEmpty()) {
            Token first = line.getStart();
            formulas.add(idiom.amended(
                    first, repeated.unfold(first, reader.formulas().weighted(line))));
        } else if (compatibility == Compatibility.ALCHEMY) {
            throw probability.get().error("Alchemy has no stated probabilities", "Use hunch infer.");
        } else {
            probabilities.add(probability.get());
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
