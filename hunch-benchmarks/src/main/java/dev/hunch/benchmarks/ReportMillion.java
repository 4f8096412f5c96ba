package dev.hunch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;

/** The report on a million pairs of a synthetic university: its size, and how long Chromium takes to draw it. */
final class ReportMillion implements Row {
    private static final String BROWSER =
            "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                    + " --disable-component-update --disable-sync --user-data-dir=profile --window-size=1200,2000 --screenshot=page.png"
                    + (System.getProperty("user.name").equals("root") ? " --no-sandbox" : "");

    @Override
    public String name() {
        return "report-million";
    }

    @Override
    public String target() {
        return "under 3 MB, and drawn within 2 s of a blank page";
    }

    @Override
    public Verdict run(Bench bench, List<Line> lines) throws IOException {
        bench.write("rules.foci", Files.readString(Bench.ROOT.resolve("examples/university/advising.foci")));
        bench.write("first.db", University.department(2_500, 200, 1));
        bench.write("second.db", University.department(2_500, 200, 2));
        bench.write("blank.html", "<p>Nothing</p>");
        Cost writing = bench.hunch("compare rules.foci --data first.db second.db --report report.html");
        double megabytes = (double) Files.size(bench.folder().resolve("report.html")) / 1e6;
        lines.add(new Line("Comparing, with the report", writing, String.format(Locale.ROOT, "%.2f MB", megabytes)));
        Cost blank = open(bench, "blank.html");
        lines.add(new Line("Chromium, a blank page", blank, ""));
        Cost report = open(bench, "report.html");
        lines.add(new Line("Chromium, the report", report, ""));
        double seconds = report.seconds() - blank.seconds();
        return Verdict.of(megabytes < 3 && seconds <= 2, "%.2f MB, drawn in %.2f s", megabytes, seconds);
    }

    private static Cost open(Bench bench, String page) throws IOException {
        return bench.program(BROWSER + " " + bench.folder().resolve(page).toUri());
    }
}
