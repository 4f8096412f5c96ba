"""Moves tables between pandas and Java. A column crosses as its different values and a code for each row."""

import datetime
import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

import jpype
import numpy as np
import pandas as pd

from hunch._errors import InputError
from hunch._jobs import java_faults
from hunch._jvm import java_class


def to_world(name: str, tables: Mapping[str, Any]) -> Any:
    """A Java world in which each frame means what it would as a Parquet file."""
    builder = java_class("dev.hunch.World").builder(name)
    with java_faults():
        for table, frame in tables.items():
            for heading, column in _columns(f"{name}, table {table}", frame):
                codes, values = _encoded(column)
                builder.addColumn(str(table), heading, values, jpype.JArray.of(codes.astype(np.int32)))
        return builder.build()


def to_frame(columns: Any) -> pd.DataFrame:
    """The frame of a command's records. An empty cell is missing, as pandas would read it from the CSV file."""
    series = {}
    for column in columns:
        values = np.array(column.doubles()) if column.holdsDoubles() else json.loads(str(column.json()))
        series[str(column.name())] = pd.Series(values).array.take(np.array(column.takeCodes(), dtype=np.intp))
    return pd.DataFrame(series)


def _columns(place: str, table: object) -> Iterator[tuple[str, "pd.Series[Any]"]]:
    """The index comes first, unless it only numbers the rows or repeats a column."""
    frame = table.to_frame() if isinstance(table, pd.Series) else table
    if not isinstance(frame, pd.DataFrame):
        raise TypeError(f"{place}: a table is a pandas DataFrame or Series, not {type(table).__name__}")
    if frame.columns.nlevels > 1:
        raise InputError(f"{place}: its headings have {frame.columns.nlevels} levels; give each column one name")
    index = (frame.index.get_level_values(level) for level in range(frame.index.nlevels))
    levels = [
        (level.name, pd.Series(level))
        for level in index
        if (level.dtype.kind not in "iu" if level.name is None else level.name not in frame.columns)
    ]
    if not levels and frame.columns.empty:
        raise InputError(f"{place}: it has no columns")
    for name, column in [*levels, *frame.items()]:
        # This is what read_csv calls a column that had no heading.
        unnamed = name is None or re.fullmatch(r"Unnamed: \d+(\.\d+)?", str(name))
        yield "" if unnamed else str(name), column


def _encoded(column: "pd.Series[Any]") -> tuple["np.ndarray[Any, Any]", Any]:
    """The codes, with -1 for what pandas holds to be missing, and a Java list of the values."""
    if _is_mixed(column):
        # Lists have no hash, and True has that of 1, so each row keeps its own value.
        return np.arange(len(column)), _listed([_value(each) for each in column])
    codes, distinct = column.array.factorize()
    if isinstance(distinct, pd.Categorical):
        distinct = distinct.categories.array.take(distinct.codes)
    if distinct.dtype.kind in "if":
        numbers = np.asarray(distinct, dtype=getattr(distinct.dtype, "numpy_dtype", None))
        wide = np.int64 if numbers.dtype.kind == "i" else np.float32 if numbers.itemsize <= 4 else np.float64
        return codes, java_class("dev.hunch.cli.Embedded").boxed(jpype.JArray.of(numbers.astype(wide)))
    if distinct.dtype.kind == "M":
        moments = pd.DatetimeIndex(pd.to_datetime(distinct, utc=True)).tz_localize(None).to_numpy()
        return codes, _listed([_moment(text) for text in np.datetime_as_string(moments).tolist()])
    return codes, _listed([each if isinstance(each, str) else _value(each) for each in distinct.tolist()])


def _moment(text: str) -> str:
    """NumPy pads a time to its unit, but a moment must be one constant in every column."""
    return re.sub(r"\.0+$|(\.\d*?)0+$", r"\1", text).replace("T", " ").removesuffix(" 00:00:00")


def _is_mixed(column: "pd.Series[Any]") -> bool:
    if column.dtype.kind != "O" or isinstance(column.dtype, pd.CategoricalDtype | pd.StringDtype):
        return False
    return pd.api.types.infer_dtype(column, skipna=True).startswith(("mixed", "unknown"))


def _value(value: Any) -> Any:
    """One value as Java takes it. Java spells the fractions, so that they agree with those of a database."""
    if isinstance(value, Mapping):
        return java_class("java.util.Map").of()
    if pd.api.types.is_list_like(value):
        return _listed([_value(item) for item in value])
    if pd.isna(value):
        return None
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, datetime.datetime | np.datetime64):
        return _moment(str(pd.Timestamp(value).to_datetime64()))  # which is in UTC
    if isinstance(value, float | np.floating | Decimal) and Decimal(str(value)).is_finite():
        return java_class("java.math.BigDecimal")(str(value))
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def _listed(values: list[Any]) -> Any:
    return java_class("java.util.Arrays").asList(java_class("java.lang.Object")[:](values))
