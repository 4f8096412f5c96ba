import pickle

import numpy as np
import pandas as pd
import pytest
from conftest import ADVISING, PAIRS, UNIVERSITY, without
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, StratifiedKFold

import hunch
from hunch.estimator import RuleClassifier


@pytest.fixture
def problem(university):
    world = university["physics"]
    pairs = world["student"].merge(world["professor"], how="cross").sample(frac=1, random_state=1)
    advised = set(world["advisedBy"].itertuples(index=False, name=None))
    labels = np.array([pair in advised for pair in pairs.itertuples(index=False, name=None)])
    return without(world, "advisedBy"), pairs, labels


def test_its_probabilities_are_those_of_learn_and_infer(problem, university):
    data, pairs, labels = problem
    model = hunch.learn(ADVISING, university["physics"], combine="noisy-or").model
    expected = hunch.infer(model, data).set_index("atom")["probability"]
    asked = pairs.iloc[[*range(50), 0]]

    fitted = RuleClassifier(ADVISING, data, "advisedBy", combine="noisy-or").fit(pairs, np.where(labels, "yes", "no"))

    chances = expected[[f"advisedBy({student},{professor})" for student, professor in asked.to_numpy()]].to_numpy()
    np.testing.assert_allclose(fitted.predict_proba(asked), np.column_stack([1 - chances, chances]), atol=1e-9)
    assert list(pickle.loads(pickle.dumps(fitted)).predict(asked.to_numpy())) == [
        "yes" if chance > 0.5 else "no" for chance in chances
    ]


def test_a_clone_has_the_options_and_no_numbers(problem):
    data, pairs, labels = problem
    original = RuleClassifier(ADVISING, data, "advisedBy", combine="noisy-or").fit(pairs, labels)

    copy = clone(original).set_params(seed=2)

    assert copy.get_params()["combine"] == "noisy-or"
    assert "seed" not in original.get_params()
    assert "noisy-or" in repr(copy)
    assert "noisy-or" in copy._repr_html_()
    with pytest.raises(NotFittedError):
        copy.predict(pairs)


def test_a_grid_search_chooses_among_options(problem):
    data, pairs, labels = problem
    estimator = RuleClassifier(UNIVERSITY / "advising.mln", data, **PAIRS, quiet=True)
    grid = {"prior": ["gaussian:0.001", "gaussian:2"]}

    search = GridSearchCV(estimator, grid, scoring="neg_log_loss", cv=StratifiedKFold(2), error_score="raise")

    assert search.fit(pairs, labels).best_params_ == {"prior": "gaussian:2"}


@pytest.mark.parametrize(
    "keys",
    [
        [1, 2, 3, 4],
        [1.0, 2.0, 3.0, 4.0],
        pd.Categorical([" a", "b c", "e\u0301", "007"]),
        pd.date_range("2020-01-01", periods=4, freq="12h", tz="Europe/Paris"),
    ],
    ids=["integers", "floats", "text", "times"],
)
def test_each_row_gets_its_own_probability(keys):
    things = pd.DataFrame({"key": keys, "big": [True, False, False, True]})
    model = "big(key)\ngood(key)\nbig(x) => good(x)"
    fitted = RuleClassifier(model, {"things": things}, "good").fit(things[["key"]], things["big"])
    assert list(fitted.predict(things[["key"]][2:][::-1])) == [True, False]


def test_what_would_give_a_wrong_number_is_refused(problem, university):
    data, pairs, labels = problem
    with pytest.raises(hunch.UsageError, match="whose labels would leak"):
        RuleClassifier(ADVISING, university["physics"], "advisedBy").fit(pairs, labels)
    with pytest.raises(hunch.InputError, match="two classes"):
        RuleClassifier(ADVISING, data, "advisedBy").fit(pairs, np.arange(len(pairs)) % 3)
    with pytest.raises(hunch.InputError, match=r"advisedBy\(Professor\d+, Student\d+\) is no candidate"):
        RuleClassifier(ADVISING, data, "advisedBy", quiet=True).fit(pairs, labels).predict(pairs.to_numpy()[:, ::-1])


def test_columns_in_another_order_or_in_the_index_are_refused(problem):
    data, pairs, labels = problem
    pairs = pairs.set_axis(["student", "professor"], axis=1)
    estimator = RuleClassifier(ADVISING, data, "advisedBy", quiet=True)
    with pytest.raises(hunch.InputError, match="the column 'professor' where it had 'student'"):
        estimator.fit(pairs, labels).predict(pairs[["professor", "student"]])
    with pytest.raises(hunch.InputError, match="reset_index"):
        estimator.fit(pairs.set_index(["student", "professor"]), labels)
    with pytest.raises(TypeError, match="data is a dict of frames"):
        estimator.set_params(data=UNIVERSITY).fit(pairs, labels)


def test_labels_that_a_binding_reads_give_no_score():
    model = "big(key)\ngood(key) from labels(key) label good\nCR { If {key(K)} then big(K) Qinf good(K). }"
    things = pd.DataFrame({"key": [1, 2, 3, 4], "big": [True, False, False, True]})
    data = {"things": things, "labels": things.rename(columns={"big": "good"})}
    with pytest.raises(hunch.InputError):
        RuleClassifier(model, data, "good", quiet=True).fit(things[["key"]][:2], [1, 0]).predict(things[["key"]][2:])
