package dev.hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WildcardsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeFolds() throws IOException {
        for (String file : List.of("fold [2]/facts.db", "fold [1]/FACTS.DB", "fold [1]/notes.txt", "other/facts.db")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.createFile(folder.resolve(file));
        }
    }

    @Test
    void aWildcardInAFoldersNameGivesTheFilesInOrderWhateverTheirCase() {
        assertThat(Wildcards.expand("--data", folder + "/fold [?]/*.db"))
                .containsExactly("--data", folder + "/fold [1]/FACTS.DB", folder + "/fold [2]/facts.db");
        assertThat(Wildcards.expand(folder + "/o*\\facts.db")).containsExactly(folder + "/other/facts.db");
    }

    @Test
    void otherWordsStayAsTheyAre() {
        String[] words = {"*", "?", "a(X) * 2 / 3 > 1", folder + "/none*/facts.db", "jdbc:postgresql://h/d?sslcert=a/b"
        };
        assertThat(Wildcards.expand(words)).containsExactly(words);
    }
}
