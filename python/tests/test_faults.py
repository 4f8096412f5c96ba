import html
import warnings

import pandas as pd
import pytest
from conftest import ADVISING, EXAMPLES, without

import hunch

BOUND = """
smokes(person) from people(id) where smokes
coughs(person) from people(id) label coughs
CR { If {person(X)} then smokes(X) Qinf coughs(X). }
"""
PEOPLE = pd.DataFrame({"id": [1, 2, 3, 4], "smokes": [True, False] * 2, "coughs": [True, False, False, True]})


def test_a_wrong_column_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(hunch.InputError, match=r"(?s)no column 'smokes' in world, table people.*Did you mean 'smoke'"):
        hunch.compare(BOUND, {"people": PEOPLE.rename(columns={"smokes": "smoke"})})
    assert list(tmp_path.iterdir()) == []


def test_a_wrong_cell_is_shown_in_its_row():
    people = PEOPLE.assign(coughs=["yes", "no", "-", "yes"])
    with pytest.raises(hunch.InputError, match=r"(?s)world, table people:4.*3, true, -.*--missing is missing="):
        hunch.learn(BOUND, {"people": people})


def test_a_fault_in_a_text_is_shown_in_its_line():
    with pytest.raises(hunch.InputError, match=r"(?s)^model:4:.*smoks"):
        hunch.learn(BOUND.replace("then smokes", "then smoks"), {"people": PEOPLE})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fold": 2}, "compare has no option 'fold'. Did you mean 'folds'?"),
        ({"folds": "many"}, "'many' is not an int"),
        ({"listed": "no"}, "listed takes True or False"),
        ({"report": "page.html"}, "it writes no file"),
        ({"loss": "hinge"}, "hinge is not known"),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(hunch.UsageError, match=message):
        hunch.compare(BOUND, {"people": PEOPLE}, **options)


@pytest.mark.parametrize(
    ("model", "data", "fault", "message"),
    [
        (BOUND, PEOPLE, TypeError, "a dict of frames"),
        (BOUND, {"people": [[1, True]]}, TypeError, "world, table people: a table is a pandas DataFrame"),
        (BOUND, [], hunch.UsageError, "data has no world"),
        (BOUND, {}, hunch.UsageError, "has no table"),
        (BOUND, [{"people": PEOPLE}, {"people": PEOPLE}], hunch.UsageError, "the same frames as another"),
        (BOUND, "absent.db", hunch.InputError, "absent.db: there is no such file"),
        ("rules (1).foci", {"people": PEOPLE}, hunch.InputError, r"rules \(1\).foci: there is no such file"),
        (7, {"people": PEOPLE}, TypeError, "a model is a path, a text or a hunch.Model"),
    ],
)
def test_a_wrong_input_is_refused(model, data, fault, message):
    with pytest.raises(fault, match=message):
        hunch.learn(model, data)


@pytest.mark.parametrize(("name", "start"), [("people.parquet", b"PAR1"), ("all.sqlite", b"SQLite format 3\0")])
def test_a_file_that_needs_a_driver_points_to_pandas(name, start, tmp_path):
    (tmp_path / name).write_bytes(start)
    with pytest.raises(hunch.InputError, match=rf"{name}: .* Read the tables with pandas.read_parquet or"):
        hunch.learn(BOUND, tmp_path)


def test_a_doubt_is_a_warning_at_the_callers_line(university):
    world = without(university["biology"], "ta") | {"tas": university["biology"]["ta"]}

    with pytest.warns(hunch.DataWarning) as heard:
        learned = hunch.learn(ADVISING, world)

    assert any("tas" in str(warning.message) for warning in heard)
    assert {warning.filename for warning in heard} == {__file__}
    with warnings.catch_warnings(record=True) as none:
        assert hunch.learn(ADVISING, world, quiet=True).notes == learned.notes != []
    assert none == []


def test_what_did_not_converge_or_found_nothing_is_a_warning():
    loop = "p(t)\nt = {A, B, C, D}\n-1 p(x)\n0.8 p(x) => p(y)"
    with pytest.warns(hunch.HunchWarning, match="did not converge in 1 round"):
        hunch.infer(loop, {"p": pd.DataFrame({"t": ["A"]})}, target="p", method="bp", samples=1)
    with pytest.warns(hunch.HunchWarning, match="true ones may be few or none"):
        hunch.match(EXAMPLES / "shops/licences.csv")


def test_a_file_appears_whole_or_not_at_all(tmp_path):
    file = tmp_path / "model.foci"
    hunch.Model("é\n").save(file)
    with pytest.raises(UnicodeError):
        hunch.Model("a lone surrogate: \ud800").save(file)
    with pytest.raises(FileNotFoundError, match="its folder does not exist"):
        hunch.Report("").save(tmp_path / "absent/page.html")

    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes() == "é\n".encode()


def test_a_report_stays_inside_its_frame():
    page = '<p class="a">&amp;</p></iframe>'
    shown = hunch.Report(page)._repr_html_()
    assert html.unescape(shown.split('srcdoc="')[1].split('"')[0]) == page
