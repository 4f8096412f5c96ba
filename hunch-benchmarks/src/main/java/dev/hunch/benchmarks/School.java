package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Makes up a year at a school. A student's ability, which the data does not show, lies behind their marks, absences and
 * grades. Good grades make honours likely.
 */
public final class School {
    private static final int YEARS = 3;
    private static final int STUDENTS = 30;
    private static final int COURSES = 6;
    private static final int COURSES_PER_STUDENT = 3;
    private static final int SHEETS = 2;
    private static final int WEEKS = 4;
    private static final List<String> LETTERS = List.of("c", "b", "a");

    private final Random random;
    private final List<String> facts = new ArrayList<>();

    private School(long seed) {
        random = new Random(seed);
    }

    /** Writes the example's years to a folder. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: School FOLDER");
            System.exit(2);
        }
        for (Map.Entry<String, String> file : example().entrySet()) {
            Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
        }
    }

    /** The files of {@code examples/school}, by name. */
    static Map<String, String> example() {
        Map<String, String> files = new LinkedHashMap<>();
        for (int seed = 1; seed <= YEARS; seed++) {
            files.put("year" + seed + ".db", year(seed));
        }
        return files;
    }

    private static String year(long seed) {
        var school = new School(seed);
        for (int course = 1; course <= COURSES; course++) {
            school.add("difficulty", "Course" + course, isHard(course) ? "hard" : "easy");
        }
        for (int student = 1; student <= STUDENTS; student++) {
            school.addStudent("Student" + student);
        }
        return "// Synthetic data, about no real people: " + STUDENTS + " students and " + COURSES
                + " courses, from dev.hunch.benchmarks.School with the seed " + seed + ".\n"
                + String.join("\n", school.facts) + "\n";
    }

    private static boolean isHard(int course) {
        return course % 2 == 0;
    }

    private void addStudent(String student) {
        double ability = random.nextGaussian();
        int first = random.nextInt(COURSES);
        int points = 0;
        for (int i = 0; i < COURSES_PER_STUDENT; i++) {
            points += addCourse(student, ability, 1 + (first + i) % COURSES);
        }
        if (points + random.nextGaussian() > 4) {
            add("honours", student);
        }
    }

    /** Returns the grade, with 0 for the lowest. */
    private int addCourse(String student, double ability, int number) {
        String course = "Course" + number;
        add("takes", student, course);
        for (int sheet = 1; sheet <= SHEETS; sheet++) {
            long mark = Math.round(60 + 14 * ability + 8 * random.nextGaussian());
            add("homework", student, course, "Sheet" + sheet, Long.toString(Math.max(0, Math.min(100, mark))));
        }
        int absences = 0;
        for (int week = 1; week <= WEEKS; week++) {
            if (random.nextDouble() < (ability < 0 ? 0.35 : 0.2)) {
                add("absent", student, course, "Week" + week);
                absences++;
            }
        }
        double exam = ability + (isHard(number) ? -0.5 : 0.5) - 0.5 * (absences - 1) + 0.4 * random.nextGaussian();
        int grade = exam < -0.6 ? 0 : exam < 0.6 ? 1 : 2;
        add("grade", student, course, LETTERS.get(grade));
        return grade;
    }

    private void add(String predicate, String... arguments) {
        facts.add(predicate + "(" + String.join(", ", arguments) + ")");
    }
}
