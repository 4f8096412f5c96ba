package dev.hunch.task;

import java.util.List;

/**
 * What a study found.
 *
 * @param skipped a sentence for each step that could not run, with the reason
 * @param verdict the answer to the study's question, in sentences
 */
public record Studied(Compare.Result whole, List<StudyStep> steps, List<String> skipped, List<String> verdict) {}
