"""A classifier for scikit-learn, whose examples are the candidates of one target."""

import unicodedata
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d

from hunch import _options
from hunch._errors import InputError, UsageError
from hunch._inputs import ModelLike, Tables
from hunch._tasks import infer, learn

__all__ = ["RuleClassifier"]


class RuleClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Learns a model's numbers from labelled candidates.

    `target` is a predicate, or a pattern such as "advisedBy(S,P)". A row of X has the arguments of one of its atoms, in
    the model's order, and y says whether that is true. `data` has the frames of all other facts. Any further keyword is
    an option of `learn`, and a parameter like the others.

    After `fit`, `model_` is the learned model. The labels that it was fitted on are evidence for other candidates.
    """

    def __init__(self, model: ModelLike, data: Tables, target: str, **options: object) -> None:
        self.model = model
        self.data = data
        self.target = target
        self._options = options

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {"model": self.model, "data": self.data, "target": self.target, **self._options}

    def set_params(self, **params: Any) -> "RuleClassifier":
        for name, value in params.items():
            if name in ("model", "data", "target"):
                setattr(self, name, value)
            else:
                self._options[name] = value
        return self

    def fit(self, X: pd.DataFrame | ArrayLike, y: ArrayLike) -> "RuleClassifier":
        check_consistent_length(X, y)
        labels = column_or_1d(y)
        if pd.isna(labels).any() or len(classes := np.unique(labels)) != 2:
            raise InputError("y must have two classes, and no missing value")
        examples = _arguments(X).assign(label=pd.array(labels == classes[1], "boolean"))
        self.model_ = learn(self.model, self._world(examples), **self._for_learning()).model
        self.classes_ = classes
        self.examples_ = examples
        self._headings = _headings(X)
        return self

    def predict_proba(self, X: pd.DataFrame | ArrayLike) -> NDArray[np.float64]:
        check_is_fitted(self)
        asked = _arguments(X)
        known = self.examples_.drop(columns="label")
        if asked.shape[1] != known.shape[1]:
            raise InputError(f"X has {asked.shape[1]} columns, but had {known.shape[1]} in fit")
        for heading, fitted in zip(_headings(X), self._headings, strict=False):
            if heading != fitted and heading in self._headings:
                raise InputError(f"X has the column '{heading}' where it had '{fitted}' in fit; keep their order")
        wanted = _keys(asked, like=asked)
        evidence = self.examples_[~_keys(known, like=asked).isin(wanted)]
        unknown = asked.drop_duplicates().assign(label=None).astype({"label": "boolean"})
        world = self._world(pd.concat([evidence, unknown], ignore_index=True))
        answers = infer(self.model_, world, columns=True, **self._for_inference())
        if "predicate" in answers:
            raise UsageError(f"the model has other targets than {self.target}, and a classifier predicts one")
        found = _keys(answers.iloc[:, 1 : 1 + asked.shape[1]], like=asked)
        rows = found.get_indexer(wanted)
        if (rows < 0).any():
            row = ", ".join(map(str, asked.iloc[int(rows.argmin())]))
            raise InputError(f"{self._predicate}({row}) is no candidate of the model, or the data has its label")
        chances = answers["probability"].to_numpy(np.float64)[rows]
        return np.column_stack([1 - chances, chances])

    def predict(self, X: pd.DataFrame | ArrayLike) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[likeliest])

    @property
    def _predicate(self) -> str:
        return self.target.partition("(")[0].strip()

    def _world(self, examples: pd.DataFrame) -> Tables:
        if not isinstance(self.data, Mapping):
            raise TypeError(f"data is a dict of frames by their tables' names, not {type(self.data).__name__}")
        if self._predicate.lower() in (str(name).lower() for name in self.data):
            raise UsageError(f"data has a table {self._predicate}, whose labels would leak; give them as X and y alone")
        return {**self.data, self._predicate: examples}

    def _for_learning(self) -> dict[str, Any]:
        return {**self._options, "target": self.target, "listed": True}

    def _for_inference(self) -> dict[str, Any]:
        """The options that it shares with learning, but for the dialect: a learned model is in Hunch's own."""
        shared = _options.keywords("infer").keys() - {"dialect"}
        return {word: value for word, value in self._for_learning().items() if word in shared}


def _arguments(X: pd.DataFrame | ArrayLike) -> pd.DataFrame:
    """Under headings that name no type, so that their order alone says which is which."""
    frame = pd.DataFrame(X)  # type: ignore[arg-type]
    if frame.columns.empty:
        raise InputError("X has no columns; if its index names the candidates, give X.reset_index()")
    if frame.isna().to_numpy().any():
        raise InputError("X has a missing value, and each row must name a candidate")
    columns = {f"argument {place}": column.tolist() for place, (_, column) in enumerate(frame.items(), 1)}
    return pd.DataFrame(columns)


def _headings(X: pd.DataFrame | ArrayLike) -> list[object]:
    return list(X.columns) if isinstance(X, pd.DataFrame) else []


def _keys(rows: pd.DataFrame, like: pd.DataFrame) -> pd.MultiIndex:
    """Rows as values that are equal where Hunch takes them for one constant, whether they are its texts or X's own."""
    return pd.MultiIndex.from_arrays(
        [_key(column, dtype.kind) for (_, column), dtype in zip(rows.items(), like.dtypes, strict=True)]
    )


def _key(column: "pd.Series[Any]", kind: str) -> "pd.Series[Any]":
    if kind in "iuf":
        return pd.to_numeric(column)
    if kind == "M":
        return pd.to_datetime(column, utc=True, format="ISO8601")
    return column.map(lambda value: unicodedata.normalize("NFC", str(value).strip()))
