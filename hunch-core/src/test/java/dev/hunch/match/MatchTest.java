package dev.hunch.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hunch.Comparison;
import dev.hunch.Hunch;
import dev.hunch.MatchRequest;
import dev.hunch.Matching;
import dev.hunch.Model;
import dev.hunch.World;
import dev.hunch.common.Settings;
import dev.hunch.run.Listeners;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    private static final String HEADER = "id,first name,last name,street,town,postcode,born\n";

    private final Hunch hunch = new Hunch(Settings.defaults());

    @TempDir
    Path folder;

    private World table(String name, String text) throws IOException {
        return World.read(Files.writeString(folder.resolve(name + ".csv"), text));
    }

    private static String word(long seed) {
        return new SplittableRandom(seed)
                .ints(7, 'a', 'z' + 1)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** Three people share each home. A copy has a slip in one cell and a gap in another. */
    private static String row(String id, int person, boolean copy) {
        int home = person / 3;
        var cells = new ArrayList<>(List.of(
                word(person),
                word(10_000 + home),
                word(20_000 + home),
                word(30_000 + home % 40),
                "" + (5000 + home % 40 * 97),
                word(40_000 + person)));
        if (copy) {
            cells.set(person % 6, cells.get(person % 6).substring(1));
            cells.set(person / 6 % 6, "");
        }
        return id + "," + String.join(",", cells) + "\n";
    }

    private static String rows(String prefix, IntStream people, boolean copy) {
        return people.mapToObj(person -> row(prefix + person, person, copy)).collect(Collectors.joining());
    }

    private MatchRequest people(int copies) throws IOException {
        return MatchRequest.within(table(
                "people",
                HEADER + rows("p", IntStream.range(0, 240), false) + rows("q", IntStream.range(0, copies), true)));
    }

    @ParameterizedTest
    @CsvSource({"0", "1", "10", "120"})
    void findsTheDuplicatesHoweverFewAndNoRelative(int copies) throws IOException {
        assertThat(hunch.match(people(copies)).links())
                .extracting(link -> link.left() + link.right())
                .containsExactlyElementsOf(IntStream.range(0, copies)
                        .mapToObj(i -> "p" + i + "q" + i)
                        .toList());
    }

    @Test
    void twoTablesOfRelativesHaveNoLink() throws IOException {
        var request = MatchRequest.between(
                table("a", HEADER + rows("", IntStream.range(0, 300).filter(i -> i % 2 == 0), false)),
                table("b", HEADER + rows("", IntStream.range(0, 300).filter(i -> i % 2 == 1), true)));
        assertThat(hunch.match(request).links()).isEmpty();
        assertThat(hunch.match(request.oneToOne()).links()).isEmpty();
    }

    @Test
    void emRecoversTheNumbersThatMadeTheData() throws IOException {
        var random = new SplittableRandom(1);
        var a = new StringBuilder("id,key,x,y,z\n");
        var b = new StringBuilder(a);
        double[] m = {0.9, 0.8, 0.95};
        double[] u = {0.1, 0.2, 0.3};
        for (int pair = 0; pair < 10_000; pair++) {
            boolean same = random.nextDouble() < 0.3;
            a.append(pair + "," + pair + ",s,s,s\n");
            b.append(pair + "," + pair);
            IntStream.range(0, 3).forEach(i -> b.append(random.nextDouble() < (same ? m : u)[i] ? ",s" : ",t"));
            b.append('\n');
        }
        var text = new StringBuilder("same(l, r)\ncandidate(A,B) :- keyA(A,K), keyB(B,K).\n");
        List.of("key", "x", "y", "z")
                .forEach(name -> text.append(
                        "%1$sA(l, text) from a(id, %1$s)\n%1$sB(r, text) from b(id, %1$s)\n".formatted(name)));
        text.append("Logistic {\nIf {candidate(A,B)} then candidate(A,B) Qinf same(A,B).\n");
        List.of("x", "y", "z")
                .forEach(name -> text.append(
                        "If {candidate(A,B)} then Spelling(%1$sA, %1$sB, A, B) bins(1) raises Qinf same(A,B).\n"
                                .formatted(name)));
        Matching found = hunch.match(MatchRequest.between(table("a", a.toString()), table("b", b.toString()))
                .withModel(Model.parse("m.foci", text + "}")));
        assertThat(found.questions(10_000)).hasSize(10_000).allSatisfy(link -> {
            double odds = 0.3 / 0.7;
            int start = b.indexOf("\n" + link.right() + ",") + 2 * link.right().length() + 3;
            for (int i = 0; i < 3; i++) {
                odds *= b.charAt(start + 2 * i) == 's' ? m[i] / u[i] : (1 - m[i]) / (1 - u[i]);
            }
            assertThat(link.probability()).isCloseTo(odds / (1 + odds), within(0.06));
        });
    }

    @Test
    void theSavedModelGivesTheSameLinksAndServesOtherCommands() throws IOException {
        MatchRequest request = people(30);
        Matching first = hunch.match(request);
        Model saved = Model.parse("saved.foci", first.model().text());
        assertThat(new Hunch(Settings.builder().threads(1).build())
                        .match(request.withModel(saved))
                        .links()
                        .toString())
                .isEqualTo(first.links().toString());

        // The labels are in the other order than the candidates.
        table(
                "same",
                "record1,record2\n"
                        + IntStream.range(0, 30)
                                .mapToObj(i -> "q" + i + ",p" + i + "\n")
                                .collect(Collectors.joining()));
        World world = World.read(folder);
        Matching.Link link = first.links().get(0);
        assertThat(hunch.explain(saved, world, "same(" + link.right() + "," + link.left() + ")")
                        .prediction()
                        .probability())
                .isCloseTo(link.probability(), within(1e-9));
        Comparison whole = new Hunch(
                        Settings.builder().rows(List.of("logistic")).folds(2).build())
                .compare(List.of(saved), List.of(world));
        assertThat(whole.blockingRecall()).isEqualTo(1);
        assertThat(whole.warnings()).noneMatch(warning -> warning.contains("blocking"));
    }

    @Test
    void compareWarnsOfTrueLabelsThatTheCandidatesMiss() {
        String facts = IntStream.range(0, 80)
                .mapToObj(i -> "same(B%1$d,A%1$d)\nsame(A%1$d,A%1$d)\n".formatted(i)
                        + (i < 20 ? "near(A%1$d,B%1$d)\nnear(A%1$d,C%1$d)\nlike(A%1$d,B%1$d)\n".formatted(i) : ""))
                .collect(Collectors.joining());
        Model model = Model.parse(
                "m.foci",
                "near(r, r) like(r, r) same(r, r)\nsymmetric same\nIf {near(A,B)} then like(A,B) Qinf same(A,B).");
        Comparison comparison = hunch.compare(List.of(model), List.of(World.parse("w", facts)));
        assertThat(comparison.blockingRecall()).isEqualTo(0.25);
        assertThat(comparison.warnings()).anyMatch(warning -> warning.contains("miss 60 of the 80 true labels"));
        assertThatThrownBy(() -> hunch.compare(List.of(model), List.of(World.parse("w", facts + "!same(A1,B1)"))))
                .hasMessageContaining("true in one order and false in the other");
    }

    @Test
    void labelsAreKeptAndAreNotAskedForAgain() throws IOException {
        Matching found = hunch.match(
                people(10).withLabels(table("labels", "left,right,label\nq0,p0,no\np100,p200,yes\np5,p6,\n")));
        assertThat(found.links())
                .extracting(link -> link.left() + link.right())
                .contains("p100p200", "p1q1")
                .doesNotContain("p0q0", "p5p6");
        assertThat(found.questions(100_000))
                .extracting(link -> link.left() + link.right())
                .contains("p1q1")
                .doesNotContain("p0q0", "p100p200");
    }

    @Test
    void labelsMayHaveTheApostrophesThatAskWrites() throws IOException {
        Matching found = hunch.match(MatchRequest.within(table("t", "id,name\n@ann,Ann Lee\n+44 1,Bo Lee\n'c,Cy Lee\n"))
                .withLabels(table("labels", "left,right,label\n'@ann,'+44 1,true\n'c,'@ann,false\n")));
        assertThat(found.links()).extracting(Object::toString).containsExactly("@ann +44 1 1.0");
    }

    @Test
    void labelsThatNoClustersCouldKeepAreRefused() throws IOException {
        MatchRequest request = people(0).withLabels(table("labels", "left,right,label\np1,p2,1\np2,p3,1\np3,p1,0\n"));
        assertThatThrownBy(() -> hunch.match(request)).hasMessageContaining("'p1' and 'p3' is labelled false");
    }

    @Test
    void aModelIsRefusedIfItsSidesAreNotTheTablesThoughTheIdsAreAlike() throws IOException {
        World a = table("a", "id,key,name\n1,2,Fern Books\n2,3,Harbour Books\n3,1,Quince Tailor\n");
        World b = table("b", "id,key,name\n3,1,Fern Books\n1,2,Harbour Books\n2,3,Quince Tailor\n");
        Model linking = hunch.match(MatchRequest.between(a, b)).model();
        Model within = hunch.match(MatchRequest.within(a)).model();

        assertThatThrownBy(() -> hunch.match(MatchRequest.between(b, a).withModel(linking)))
                .hasMessageContaining("argument 1 of 'same' from a(id), but that side's ids are in b(id)");
        assertThatThrownBy(() ->
                        hunch.match(MatchRequest.between(a, b).withId("key").withModel(linking)))
                .hasMessageContaining("from a(id), but that side's ids are in a(key)");
        assertThatThrownBy(() -> hunch.match(MatchRequest.between(a, b).withModel(within)))
                .hasMessageContaining("argument 2 of 'same' from a(id), but that side's ids are in b(id)");
    }

    @Test
    void tablesMayShareTheirIdsWithoutANote() throws IOException {
        List<String> notes = new ArrayList<>();
        String text = HEADER + rows("r", IntStream.range(0, 60), false);
        var heard = new Hunch(Settings.defaults(), Listeners.to(note -> notes.add(note.text())));

        assertThat(heard.match(MatchRequest.between(table("a", text), table("b", text)))
                        .links())
                .hasSize(60);
        assertThat(notes).isEmpty();
    }

    @Test
    void headingsThatDifferOnlyInPunctuationAreNotMixedUp() throws IOException {
        Matching found = hunch.match(MatchRequest.between(
                table("a", "id,name,%,fee $,fee €\n1,Fern Bakery,x,a,b\n2,Harbour Books,y,c,d\n"),
                table("b", "id,name,#,fee €,fee $\n1,Fern Bakery,x,b,a\n2,Harbour Books,y,d,c\n")));

        String model = found.model().text();
        assertThat(model)
                .contains("leftFee(left, text) from a(id, \"fee $\")", "rightFee(right, text) from b(id, \"fee $\")");
        assertThat(model.split("Spelling\\(", -1)).hasSize(1 + 3);
    }

    @Test
    void aTableMayNotHaveTheTargetsName() {
        assertThatThrownBy(() -> hunch.match(MatchRequest.within(table("Same", "id,name\n1,ab\n2,ab\n"))))
                .hasMessageContaining("would be read as the model's labels");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,name;1,ab;2,cd;1,ef|id,name;1,ab|the id '1' is repeated: line 2 has it too",
                "id,name;1,ab;,cd|id,name;1,ab|this record has no id",
                "id,name;1,ab|id,title;1,ab|no column in common",
                "id,name;1,abc;2,def|id,name;1,uvw;2,xyz|blocking leaves no candidate",
                "id,name|id,name;1,ab|no records"
            })
    void aFaultNamesItsCause(String left, String right, String message) {
        assertThatThrownBy(() -> hunch.match(MatchRequest.between(
                        table("a", left.replace(';', '\n')), table("b", right.replace(';', '\n')))))
                .hasMessageContaining(message);
    }

    /** Half the titles keep only two of their six words, which is less than a true pair is expected to share. */
    @Test
    void weakLinksAreKeptIfTheyPairOffBothTables() throws IOException {
        var a = new StringBuilder("id,title\n");
        var b = new StringBuilder(a);
        for (int i = 0; i < 150; i++) {
            List<String> words = IntStream.range(20 * i, 20 * i + 10)
                    .mapToObj(MatchTest::word)
                    .toList();
            a.append(i + "," + String.join(" ", words.subList(0, 6)) + "\n");
            b.append(i + "," + String.join(" ", words.subList(i % 2 == 0 ? 2 : 4, i % 2 == 0 ? 8 : 10)) + "\n");
        }
        assertThat(hunch.match(MatchRequest.between(table("a", a.toString()), table("b", b.toString()))
                                .oneToOne())
                        .links())
                .hasSize(150)
                .allMatch(link -> link.left().equals(link.right()));
    }

    @Test
    void aHandfulOfRecordsIsEnough() throws IOException {
        World shops = table(
                "shops",
                "id,name,town\n1,Fern Bakery,Leeds\n2,Harbour Books,York\n3,FERN BAKERY,Leeds\n4,Quince Tailor,Bath\n5,Harbor Books,York\n6,Maple Books,Ely\n");
        assertThat(hunch.match(MatchRequest.within(shops)).members())
                .extracting(Matching.Member::cluster)
                .containsExactly(1, 2, 1, 3, 2, 4);
    }
}
