package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Makes up a university department. Most students have an adviser, and write papers with and assist their adviser more
 * often than other professors. Neither family of model is the true one.
 */
public final class University {
    private static final List<String> DEPARTMENTS = List.of("biology", "chemistry", "history", "physics");
    private static final List<String> TERMS = List.of("Autumn", "Winter", "Spring");
    private static final int COURSES_PER_PROFESSOR = 2;

    private static final double HAS_ADVISER = 0.85;
    private static final double WRITES_WITH_ADVISER = 0.7;
    private static final double ASSISTS_ADVISER = 0.45;

    private final int professors;

    /** The JDK specifies this generator's algorithm, so a seed gives the same department everywhere. */
    private final Random random;

    private final Set<String> facts = new LinkedHashSet<>();
    private int papers;

    private University(int professors, long seed) {
        this.professors = professors;
        random = new Random(seed);
    }

    /** Writes the example's departments to a folder, or one department of a given size to a file. */
    public static void main(String[] args) throws IOException {
        if (args.length == 1) {
            for (Map.Entry<String, String> file : example().entrySet()) {
                Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
            }
        } else if (args.length == 4) {
            Files.writeString(
                    Path.of(args[0]),
                    department(Integer.parseInt(args[1]), Integer.parseInt(args[2]), Long.parseLong(args[3])));
        } else {
            System.err.println("usage: University FOLDER | University FILE STUDENTS PROFESSORS SEED");
            System.exit(2);
        }
    }

    /** The files of {@code examples/university}, by name. */
    static Map<String, String> example() {
        Map<String, String> files = new LinkedHashMap<>();
        for (int d = 0; d < DEPARTMENTS.size(); d++) {
            files.put(DEPARTMENTS.get(d) + ".db", department(30 + 4 * d, 7 + d, d + 1L));
        }
        return files;
    }

    /** The text of a {@code .db} file. */
    public static String department(int students, int professors, long seed) {
        var university = new University(professors, seed);
        for (int professor = 0; professor < professors; professor++) {
            university.addProfessor(professor);
        }
        for (int student = 1; student <= students; student++) {
            university.addStudent("Student" + student);
        }
        return "// Synthetic data, about no real people: " + students + " students and " + professors
                + " professors, from dev.hunch.benchmarks.University with the seed " + seed + ".\n"
                + String.join("\n", university.facts) + "\n";
    }

    private void addProfessor(int professor) {
        add("professor", professor(professor));
        for (int course = 0; course < COURSES_PER_PROFESSOR; course++) {
            add("taughtBy", course(professor, course), professor(professor), term(professor, course));
        }
        for (int paper = random.nextInt(3); paper > 0; paper--) {
            addPaper(professor(professor), professor(random.nextInt(professors)));
        }
    }

    private void addStudent(String student) {
        add("student", student);
        boolean advised = random.nextDouble() < HAS_ADVISER;
        int adviser = random.nextInt(professors);
        if (advised) {
            add("advisedBy", student, professor(adviser));
        }
        for (int paper = random.nextInt(advised ? 5 : 2); paper > 0; paper--) {
            addPaper(student, professor(partner(adviser, advised ? WRITES_WITH_ADVISER : 0)));
        }
        for (int job = random.nextInt(4); job > 0; job--) {
            int teacher = partner(adviser, advised ? ASSISTS_ADVISER : 0);
            int course = random.nextInt(COURSES_PER_PROFESSOR);
            add("ta", course(teacher, course), student, term(teacher, course));
        }
    }

    private int partner(int adviser, double loyalty) {
        return random.nextDouble() < loyalty ? adviser : random.nextInt(professors);
    }

    private void addPaper(String author, String coauthor) {
        papers++;
        add("publication", "Paper" + papers, author);
        add("publication", "Paper" + papers, coauthor);
    }

    private void add(String predicate, String... arguments) {
        facts.add(predicate + "(" + String.join(", ", arguments) + ")");
    }

    private static String professor(int professor) {
        return "Professor" + (professor + 1);
    }

    private static String course(int professor, int course) {
        return "Course" + (professor * COURSES_PER_PROFESSOR + course + 1);
    }

    private static String term(int professor, int course) {
        return TERMS.get((professor + course) % TERMS.size());
    }
}
