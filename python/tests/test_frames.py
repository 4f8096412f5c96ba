"""A frame gives the facts that its table gives as a file."""

import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

import hunch
from hunch._frames import to_world
from hunch._jobs import java_faults
from hunch._jvm import java_class

STATEMENT = "\nthing(key)\ngood(key)\nCR { If {thing(K)} then thing(K) Qinf good(K). }"
KEYS = ["A", "B", "C"]


def facts(declarations, world):
    """The lines of the .db file that says what a model reads in a world."""
    with java_faults():
        engine = java_class("dev.hunch.Hunch")(java_class("dev.hunch.common.Settings").defaults())
        model = java_class("dev.hunch.Model").parse("m.foci", declarations + STATEMENT)
        return sorted(map(str, engine.derive(model, java_class("java.util.List").of(world))[0]))


def from_frame(declarations, frame):
    return facts(declarations, to_world("w", {"t": frame}))


def from_csv(declarations, frame, folder, index=False):
    frame.to_csv(folder / "t.csv", index=index)
    return facts(declarations, java_class("dev.hunch.World").read(java_class("java.io.File")(str(folder)).toPath()))


def zoned(*times):
    return pd.to_datetime(list(times)).tz_localize("Europe/Paris")


COLUMNS = {
    "text with None": ("value", ["x", None, "007"], {"A": "x", "C": "007"}),
    "text with NA": ("value", pd.array(["x", pd.NA, "x"], dtype="string"), {"A": "x", "C": "x"}),
    "objects with each gap": ("value", np.array([np.nan, pd.NA, "y"], dtype=object), {"C": "y"}),
    "nothing": ("value", [None, None, None], {}),
    "spaces and accents": ("value", [" x ", "e\u0301", "a 😀"], {"A": "x", "B": "\u00e9", "C": '"a 😀"'}),
    "integers": ("value", [7, -1, 2**62], {"A": "7", "B": "-1", "C": str(2**62)}),
    "integers that became floats": ("value", [7.0, np.nan, 1e15], {"A": "7", "C": str(10**15)}),
    "integers with NA": ("value", pd.array([2**62 + 1, None, 1], dtype="Int64"), {"A": str(2**62 + 1), "C": "1"}),
    "small integers": ("value", np.array([1, -2, 3], dtype="int8"), {"A": "1", "B": "-2", "C": "3"}),
    "unsigned": ("value", np.array([2**64 - 1, 0, 0], dtype="uint64"), {"A": str(2**64 - 1), "B": "0", "C": "0"}),
    "categories": ("value", pd.Categorical(["y", None, "x"], ["unused", "x", "y"]), {"A": "y", "C": "x"}),
    "categories of floats": ("value", pd.Categorical([2.0, None, 1.0]), {"A": "2", "C": "1"}),
    "sparse": ("value", pd.arrays.SparseArray([np.nan, 2.0, np.nan]), {"B": "2"}),
    "floats": ("#number", [1.234, np.nan, 1e-3], {"A": "1.234", "C": "0.001"}),
    "single floats": ("#number", np.array([0.1, 2, 3], dtype="float32"), {"A": "0.1", "B": "2", "C": "3"}),
    "floats with NA": ("#number", pd.array([0.1, None, 2], dtype="Float32"), {"A": "0.1", "C": "2"}),
    "decimals": ("#number", [Decimal("7.50"), None, Decimal("1E+2")], {"A": "7.5", "C": "100"}),
    "mixed numbers": ("#number", np.array([1, 2.5, "3"], dtype=object), {"A": "1", "B": "2.5", "C": "3"}),
    "days": ("#date", pd.to_datetime(["2020-01-31", None, "1900-02-01"]), {"A": "2020-01-31", "C": "1900-02-01"}),
    "date objects": ("#date", [datetime.date(2020, 1, 31), None, pd.NaT], {"A": "2020-01-31"}),
    "times": ("#date", pd.to_datetime(["2020-01-31 14:30:00.5", None, None]), {"A": '"2020-01-31T14:30:00.5"'}),
    "a zone": (
        "#date",
        zoned("2020-01-31 01:00", "2020-07-01 01:00", None),
        {"A": "2020-01-31", "B": '"2020-06-30T23:00:00"'},
    ),
    "two zones": (
        "#date",
        [pd.Timestamp("2020-01-31T01:00+01:00"), pd.Timestamp("2020-01-30T19:00-05:00"), None],
        {"A": "2020-01-31", "B": "2020-01-31"},
    ),
    "months": ("#date", pd.PeriodIndex(["2020-01", None, "2020-03"], freq="M"), {"A": "2020-01-01", "C": "2020-03-01"}),
}


@pytest.mark.parametrize(("kind", "values", "expected"), COLUMNS.values(), ids=COLUMNS)
def test_a_column_means_what_it_does_in_csv(kind, values, expected, tmp_path):
    declaration = f"has(key, {kind}) from t(id, value)"
    frame = pd.DataFrame({"id": KEYS, "value": values})

    found = from_frame(declaration, frame)

    assert [fact.replace('"', "") for fact in found] == [f"has({k},{v})".replace('"', "") for k, v in expected.items()]
    assert found == from_csv(declaration, frame, tmp_path)


@pytest.mark.parametrize(
    "truths",
    [[True, False, None], pd.array([True, False, pd.NA]), [1, 0, np.nan], pd.Categorical([True, False, None])],
    ids=["objects", "nullable", "floats", "categories"],
)
def test_a_missing_truth_is_unknown(truths, tmp_path):
    frame = pd.DataFrame({"id": KEYS, "smokes": truths})
    assert from_frame("smokes(key)", frame) == ["!smokes(B)", "?smokes(C)", "smokes(A)"]
    assert from_frame("smokes(key)", frame) == from_csv("smokes(key)", frame, tmp_path)


def test_values_that_python_holds_equal_stay_apart():
    frame = pd.DataFrame({"id": KEYS, "has": [True, 1, "1.0"]})
    assert from_frame("has(key, value)", frame) == ["has(A,true)", "has(B,1)", "has(C,1.0)"]


def test_a_moment_is_one_constant_whatever_stands_beside_it():
    times = pd.to_datetime(["2020-01-30", "2020-01-30 10:00:00", "2020-01-30 10:00:00.5"], format="ISO8601")
    together = from_frame("has(key, value)", pd.DataFrame({"id": KEYS, "has": times}))
    assert together == ["has(A,2020-01-30)", 'has(B,"2020-01-30 10:00:00")', 'has(C,"2020-01-30 10:00:00.5")']
    objects = [times[0].to_pydatetime(), times[1].tz_localize("UTC").tz_convert("Asia/Tokyo"), times[2].to_datetime64()]
    assert from_frame("has(key, value)", pd.DataFrame({"id": KEYS, "has": np.array(objects, object)})) == together


def test_an_early_year_keeps_its_century():
    days = np.array(["0001-01-01", "0012-03-04", "9999-12-31"], dtype="datetime64[s]")
    found = from_frame("has(key, #date)", pd.DataFrame({"id": KEYS, "has": days}))
    assert found == ["has(A,0001-01-01)", "has(B,0012-03-04)", "has(C,9999-12-31)"]


def test_a_list_gives_a_fact_for_each_item():
    frame = pd.DataFrame({"id": KEYS, "has": [["x", None], np.array([1.0, 2.5]), None]})
    assert from_frame("has(key, value)", frame) == ["has(A,x)", "has(B,1)", "has(B,2.5)"]


def test_a_nested_value_is_a_fault_only_if_the_model_needs_it():
    frame = pd.DataFrame({"id": ["A"], "has": ["x"], "address": [{"town": "North"}]})
    assert from_frame("has(key, value)", frame) == ["has(A,x)"]
    with pytest.raises(hunch.InputError, match="the column 'address' holds a nested value"):
        from_frame("address(key, value)", frame)


PEOPLE = pd.DataFrame({"id": [1, 2, 3], "has": ["x", "y", "z"]})
LAYOUTS = {
    "a named index": PEOPLE.set_index("id"),
    "two levels": PEOPLE.set_index(["id", "has"]),
    "a series": PEOPLE.set_index("id")["has"],
    "row numbers out of order": PEOPLE.iloc[[2, 0, 1]],
    "row numbers that repeat": PEOPLE.set_axis([0, 0, 1]),
    "row numbers that read_csv kept": PEOPLE.reset_index(names="Unnamed: 0"),
}


@pytest.mark.parametrize("frame", LAYOUTS.values(), ids=LAYOUTS)
def test_the_index_comes_first(frame, tmp_path):
    assert from_frame("t(key, value)", frame) == ["t(1,x)", "t(2,y)", "t(3,z)"]
    assert from_frame("t(key, value)", frame) == from_csv("t(key, value)", frame, tmp_path, index=True)


def test_an_index_that_repeats_a_column_counts_once():
    assert from_frame("t(key, value)", PEOPLE.set_index("id", drop=False)) == ["t(1,x)", "t(2,y)", "t(3,z)"]


def test_an_unnamed_index_of_text_is_a_column():
    assert from_frame("has(key, value)", pd.DataFrame({"has": ["x"]}, index=["A"])) == ["has(A,x)"]


def test_headings_need_not_be_text():
    frame = pd.DataFrame([["A", "x", "y"]], columns=[0, 2020, "other"])
    assert from_frame('has(key, value) from t("0", "2020")', frame) == ["has(A,x)"]


def test_two_columns_of_one_name_are_two(tmp_path):
    frame = pd.DataFrame([["A", "B"]], columns=["key", "key"])
    assert from_frame("t(key, key)", frame) == from_csv("t(key, key)", frame, tmp_path) == ["t(A,B)"]
    with pytest.raises(hunch.InputError, match="'key'"):
        from_frame("has(key) from t(key)", frame)


@pytest.mark.parametrize("dtype", ["object", "str", "int64", "float64", "bool", "category", "datetime64[ns]"])
def test_a_frame_with_no_rows_gives_no_facts(dtype):
    assert from_frame("has(key, value) from t(id, has)", PEOPLE.iloc[:0].astype(dtype)) == []


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (pd.DataFrame(), "w, table t: it has no columns"),
        (PEOPLE.groupby("has").agg(["min", "max"]), "w, table t: its headings have 2 levels"),
        (pd.DataFrame({"id": ["A"], "has": [np.inf]}), "'Infinity' in the column 'has' is no number"),
    ],
)
def test_a_frame_that_cannot_be_read_is_refused(frame, message):
    with pytest.raises(hunch.InputError, match=message):
        from_frame("has(key, #number)", frame)
