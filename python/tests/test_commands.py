"""From frames, each task gives what the command line gives from files."""

import math

import pandas as pd
import pytest
from conftest import ADVISING, AREAS, EXAMPLES, PAIRS, UNIVERSITY, assert_same_as_csv, command_line, without

import hunch
from hunch._jvm import java_class

FILES = [UNIVERSITY / f"{area}.db" for area in AREAS]
SMOKERS = EXAMPLES / "smokers"
SHOPS = EXAMPLES / "shops"


def read(file):
    return pd.read_csv(file, dtype=str)


@pytest.fixture
def smokers():
    return {file.stem: read(file) for file in (SMOKERS / "data").iterdir()}


def test_the_package_has_the_version_of_its_jars():
    assert hunch.__version__ == java_class("dev.hunch.Hunch").version()


def test_compare(university, tmp_path):
    predictions = tmp_path / "predictions.csv"
    options = ["--format=csv", "--predictions", predictions, "--columns", "--prior=gaussian:1", "--prior=dirichlet:2"]
    table = command_line("compare", ADVISING, "--data", *FILES, *options)

    result = hunch.compare(ADVISING, university, columns=True, prior=["gaussian:1", "dirichlet:2"])

    assert_same_as_csv(result.table, table)
    assert_same_as_csv(result.predictions, predictions.read_text())
    assert result.pooled["auc_pr"].idxmax() == "mln-table"
    assert "advisedBy: 1,244 held-out examples" in repr(result)
    assert "Predicting advisedBy" in result.report.html


def test_compare_takes_paths_texts_and_a_test_set(university):
    text = (UNIVERSITY / "advising.mln").read_text().partition("// A student seldom")[0]
    worlds = [FILES[0], str(FILES[1]), university["history"]]

    result = hunch.compare(
        [text, text.replace("^ taughtBy", "^ !taughtBy")], worlds, test=university["physics"], **PAIRS
    )

    assert list(result.pooled.index) == ["model", "model_2"]
    assert set(result.predictions["fold"]) == {"test"}


def test_learn_infer_and_explain(university, tmp_path):
    model, world = tmp_path / "learned.foci", tmp_path / "new.db"
    command_line("learn", ADVISING, "--data", *FILES[1:], "--combine=noisy-or", "--out", model)
    world.write_text("".join(line for line in FILES[0].read_text().splitlines(True) if "advisedBy" not in line))
    new = without(university.pop("biology"), "advisedBy")

    learned = hunch.learn(ADVISING.read_text(), university, combine="noisy-or")
    predictions = hunch.infer(learned.model, new, columns=True)
    atom = predictions["atom"][predictions["probability"].idxmax()]
    explanation = hunch.explain(model, new, atom)

    assert learned.converged
    assert list(learned.parameters["parameter"][:3]) == ["weight", "true", "false"]
    assert_same_as_csv(predictions, command_line("infer", model, "--data", world, "--columns"))
    assert_same_as_csv(
        explanation.table, command_line("explain", model, "--data", world, "--atom", atom, "--format=csv")
    )
    assert repr(explanation).startswith(atom)


def test_init_and_discover(smokers):
    table = command_line("discover", "--data", SMOKERS / "data", "--target=people.coughs", "--rules=2", "--format=csv")

    found = hunch.discover(data=smokers, target="people.coughs", rules=2)
    start = hunch.init(smokers, target="people.coughs")

    assert_same_as_csv(found.table, table)
    assert "<html" in found.report.html
    assert "from people(id" in start.text
    smokers["people"].loc[:4, "coughs"] = None
    assert len(hunch.infer(found.model, smokers, target="coughs")) == 5


def test_suggest(university):
    table = command_line("suggest", ADVISING, "--data", *FILES, "--top=2", "--format=csv")

    edits = hunch.suggest(ADVISING, university, top=2, apply=1)

    assert_same_as_csv(edits.table, table)
    assert "<html" in edits.report.html
    assert edits.model.text != ADVISING.read_text()
    assert hunch.learn(edits.model, university).converged


def test_match(tmp_path):
    files = [SHOPS / "licences.csv", SHOPS / "listings.csv"]
    links, clusters, truth = tmp_path / "links.csv", tmp_path / "clusters.csv", SHOPS / "truth.csv"
    options = ["--one-to-one", "--out", links, "--clusters", clusters, "--truth", truth, "--format=csv"]
    summary = command_line("match", *files, *options)

    with pytest.warns(hunch.DataWarning, match="not compared"):
        result = hunch.match(*map(read, files), one_to_one=True, truth=read(truth))

    assert_same_as_csv(result.links, links.read_text())
    assert_same_as_csv(result.clusters, clusters.read_text())
    assert_same_as_csv(result.table, summary)
    assert "<html" in result.report.html


def test_the_questions_of_match_go_back_as_labels():
    tables = [read(SHOPS / "licences.csv"), read(SHOPS / "listings.csv")]
    first = hunch.match(*tables, ask=3, quiet=True)

    second = hunch.match(*tables, labels=first.table.assign(label=True), model=first.model, quiet=True)

    assert len(second.links.merge(first.table, on=["left", "right"])) == 3


def test_a_text_takes_a_dialect():
    model = "a(thing)\nb(thing)\nc(thing)\n2 a(x) => b(x) ^ c(x)"
    data = {"a": pd.DataFrame({"thing": ["T"], "label": [None]})}

    def odds(dialect):
        chance = hunch.infer(model, data, target="a, b, c", dialect=dialect, quiet=True)["probability"][0]
        return chance / (1 - chance)

    # Alchemy shares the weight between two clauses, and ProbCog gives it to the whole formula.
    assert odds("alchemy") == pytest.approx((1 + math.e) ** 2 / (4 * math.e**2))
    assert odds("probcog") == pytest.approx((math.e**2 + 3) / (4 * math.e**2))


def test_the_name_of_a_text_gives_its_language():
    program = hunch.Model("t(_)::coughs(X) :- smokes(X).\n", "rules.problog")
    smokes = pd.DataFrame({"who": ["a", "b", "c", "d"]})

    learned = hunch.learn(program, {"smokes": smokes, "coughs": smokes.assign(label=[1, 1, 1, 0])}, prior="none")

    assert hunch.infer(learned.model, {"smokes": smokes[:1]})["probability"].tolist() == pytest.approx([0.75])


def test_results_keep_text_as_it_is():
    names = ["=1+1", "NA", "007", 'say "a,b"', "😀"]
    model = "thing(key)\ngood(key)\n1.5 thing(x) => good(x)"

    predictions = hunch.infer(model, {"thing": pd.DataFrame({"key": names})}, target="good", columns=True, quiet=True)

    assert sorted(predictions["key"]) == sorted(names)


def test_a_relative_path_follows_the_working_folder(monkeypatch, university):
    hunch.options("learn")  # Java starts in another folder.
    monkeypatch.chdir(UNIVERSITY)
    assert hunch.learn("advising.foci", "biology.db").parameters.equals(
        hunch.learn(ADVISING, university["biology"]).parameters
    )
