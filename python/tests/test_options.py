import datetime
import re

import numpy as np
import pandas as pd
import pytest
from conftest import EXAMPLES

import hunch
from hunch._options import all_options, arguments, keywords

COMMANDS = ["init", "learn", "infer", "compare", "explain", "discover", "suggest", "match"]
# The options that are parts of results in Python, and the one that is a model.
FILES = {"--out", "--predictions", "--report", "--clusters", "--model-out", "--model"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_documented_option_is_a_keyword_or_a_part_of_the_result(command):
    page = (EXAMPLES.parent / "docs/options.md").read_text()
    rows = re.findall(r"(?m)^\| `(--[a-z-]+).*\| (.*) \|$", page)
    documented = {option for option, takers in rows if command in takers.split(", ")}

    assert documented == {option.name for option in all_options(command)}
    assert documented - {option.name for option in keywords(command).values()} <= FILES | {"--format"}
    assert hunch.options(command)["seed"].startswith("The random seed")


def test_values_become_arguments():
    given = {
        "as_": ("noisy-or", "mln-table"),
        "given_labels": True,
        "listed": False,
        "folds": np.int64(3),
        "where": None,
        "split_time": pd.Timestamp(datetime.date(2010, 1, 31)),
    }
    assert list(arguments("compare", given)) == [
        "--as=noisy-or",
        "--as=mln-table",
        "--given-labels",
        "--folds=3",
        "--split-time=2010-01-31",
    ]


@pytest.mark.parametrize("values", [pd.Series([-99.0, 0.5]), pd.Index([-99, 0.5]), pd.array(["-99", "0.5"])])
def test_values_may_come_from_a_frame(values):
    assert list(arguments("learn", {"missing": values})) == ["--missing=-99", "--missing=0.5"]


@pytest.mark.parametrize("text", ["", "-", "-99", "@gap", "a=b", "no value"])
def test_any_text_may_stand_for_a_missing_value(text):
    data = {"thing": pd.DataFrame({"key": ["A", text]})}
    model = "thing(key)\ngood(key)\n1.5 thing(x) => good(x)"
    assert list(hunch.infer(model, data, target="good", missing=text, quiet=True)["atom"]) == ["good(A)"]
