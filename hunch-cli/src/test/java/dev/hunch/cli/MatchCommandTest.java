package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
    @TempDir
    Path folder;

    private Path left;
    private Path right;

    @BeforeEach
    void writeTables() throws IOException {
        left = Files.writeString(
                folder.resolve("our shops.csv"),
                "Name,Town,No.\nFern Bakery,Leeds,1\nHarbour Books,York,2\nMaple Books,Ely,3\nNA,NA,4\n");
        right = Files.writeString(
                folder.resolve("theirs.csv"),
                "town;no.;NAME\nYork;1;Harbor Books\nLEEDS;\"a, b\";Fern Bakery\nBath;3;Quince Bakers\nNA;4;NA\n");
    }

    @Test
    void writesLinksClustersAndFigures() throws IOException {
        Path truth = Files.writeString(folder.resolve("truth.csv"), "right,left\n1,2\n\"a, b\",1\n4,4\n");
        Run run = Run.of(
                "match",
                left,
                right,
                "--id",
                "no.",
                "--missing",
                "NA",
                "--truth",
                truth,
                "--format",
                "csv",
                "--out",
                folder.resolve("links.csv"),
                "--clusters",
                folder.resolve("clusters.csv"));
        assertThat(run.out())
                .as(run.err())
                .startsWith("records,candidates,links,clusters,blocking_recall,precision,recall,f1,bcubed_precision,")
                .contains(",2,6,0.6666666666666666,1.0,0.6666666666666666,0.8,1.0,0.875,");
        assertThat(Files.readString(folder.resolve("links.csv")))
                .matches("left,right,probability\n1,\"a, b\",0\\.\\d+\n2,1,0\\.\\d+\n");
        assertThat(Files.readAllLines(folder.resolve("clusters.csv")))
                .hasSize(9)
                .contains("id,cluster,table", "2,2,our shops", "1,2,theirs", "4,6,theirs");
    }

    @Test
    void conditionsNarrowTheCandidates() {
        Run run = Run.of("match", left, right, "--id", "no.", "--where", "leftTown(A,T), rightTown(B,T), T != \"NA\"");
        assertThat(run.err()).contains("candidates 1,");
        assertThat(run.out()).matches("left,right,probability\n2,1,0\\.\\d+\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "left,right;1,1|the header must be left,right,label",
                "left,right,label;1,9,yes|has no record with the id '9'",
                "left,right,label;1,1,maybe|'maybe' is no label",
                "left,right,label;1,1,yes;1,1,no|gives this pair the other label",
                "left,right,label;1,1,yes;1,3,yes|which --one-to-one rules out"
            })
    void faultyLabelsAreRefused(String text, String message) throws IOException {
        Path labels = Files.writeString(folder.resolve("labels.csv"), text.replace(';', '\n'));
        Run run = Run.of("match", left, right, "--id", "no.", "--one-to-one", "--labels", labels);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aLaterColumnHeadedIdGetsANoteUnlessTheIdsAreNamed() throws IOException {
        Files.writeString(left, "Name,Town,ID\nFern Bakery,Leeds,1\nThe Fern Bakery,Leeds,2\nMaple Books,Ely,3\n");
        assertThat(Run.of("match", left).err())
                .contains("the ids are taken from the first column, 'Name'; if they are in 'ID', give --id ID");
        assertThat(Run.of("match", left, "--id", "Name").err())
                .contains("records 3")
                .doesNotContain("the ids are taken");
    }

    @Test
    void anInputIsNeverOverwritten() {
        assertThat(Run.of("match", left, right, "--clusters", right).err()).contains("is an input of this command");
    }
}
