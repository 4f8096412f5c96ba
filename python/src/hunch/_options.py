"""Keywords as a command's options. The command says which it has, so there is no list of them here."""

import datetime
import difflib
import functools
import json
import keyword
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from hunch._errors import UsageError
from hunch._jvm import java_class


class Option(NamedTuple):
    name: str
    is_flag: bool
    is_file: bool
    meaning: str


@functools.cache
def all_options(command: str) -> tuple[Option, ...]:
    return tuple(Option(**each) for each in json.loads(str(java_class("dev.hunch.cli.Embedded")(command).options())))


def keywords(command: str) -> dict[str, Option]:
    """The options that a caller may give. Results come back as values, so none chooses a file or a format."""
    own = (option for option in all_options(command) if not option.is_file and option.name != "--format")
    return {_keyword(option.name): option for option in own}


def arguments(command: str, given: Mapping[str, object]) -> Iterator[str]:
    known = keywords(command)
    for word, value in given.items():
        if word not in known:
            raise _unknown(command, word)
        option = known[word]
        if value is None:
            continue
        if not option.is_flag:
            values = value if isinstance(value, Iterable) and pd.api.types.is_list_like(value) else [value]
            yield from (f"{option.name}={_text(each)}" for each in values)
        elif not isinstance(value, bool | np.bool_):
            raise UsageError(f"{word} takes True or False, not {value!r}")
        elif value:
            yield option.name


def with_keywords(command: str, message: str) -> str:
    """The message, and how Python spells the options that it names."""
    named = set(re.findall(r"--[a-z-]+", message))
    pairs = [f"{option.name} is {word}=..." for word, option in keywords(command).items() if option.name in named]
    return f"{message}\nIn Python, {', '.join(pairs)}" if pairs else message


def _keyword(option: str) -> str:
    word = option.removeprefix("--").replace("-", "_")
    return word + "_" if keyword.iskeyword(word) else word


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime | np.datetime64):
        return pd.Timestamp(value).isoformat().removesuffix("T00:00:00")
    # A frame's -99.0 is the cell -99, and missing=-99.0 must name it.
    return str(value).removesuffix(".0") if isinstance(value, float | np.floating) else str(value)


def _unknown(command: str, word: str) -> UsageError:
    if any(_keyword(option.name) == word for option in all_options(command)):
        return UsageError(f"{command} takes no '{word}' in Python: it writes no file, and returns its results")
    near = difflib.get_close_matches(word, keywords(command), n=1)
    advice = f"Did you mean '{near[0]}'?" if near else f"See hunch.options('{command}')."
    return UsageError(f"{command} has no option '{word}'. {advice}")
