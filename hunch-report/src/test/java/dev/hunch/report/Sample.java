package dev.hunch.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A page of each kind. */
enum Sample {
    ADVISING,
    GRADES,
    CURVE,
    RULES,
    PRICES,
    DISCOVERY,
    SUGGESTIONS,
    SHOPS;

    private static final Map<Sample, String> WRITTEN = new ConcurrentHashMap<>();

    String html() {
        return WRITTEN.computeIfAbsent(this, Sample::write);
    }

    private String write() {
        Commands plain = commands -> Optional.of("hunch " + String.join(" ", commands.get(0)));
        return switch (this) {
            case ADVISING -> Report.of(Runs.advising(), List.of(Runs.ADVISING), plain);
            case GRADES -> Report.of(Runs.grades(), List.of(Runs.GRADES));
            case CURVE -> Report.of(Runs.curve(), List.of(Runs.ADVISING, Runs.PAPERS));
            case RULES -> Report.of(Runs.rules(), List.of(Runs.GRADES));
            case PRICES -> Report.of(Runs.prices(), List.of(Runs.PRICE));
            case DISCOVERY -> Report.of(Runs.discovery());
            case SUGGESTIONS -> Report.of(Runs.suggestions(), Runs.PAPERS, plain);
            case SHOPS -> Report.of(Runs.shops(), Runs.TRUE_SHOPS);
        };
    }
}
