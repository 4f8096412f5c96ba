"""Passes on what Hunch has to say while it works: doubts as warnings, and the rest to the log."""

import inspect
import logging
import warnings
from pathlib import Path
from typing import NamedTuple

from hunch._errors import DataWarning, HunchWarning, ModelWarning

_CATEGORIES = {"data": DataWarning, "model": ModelWarning, "warning": HunchWarning}


class Note(NamedTuple):
    """Something to know that does not stop the work. Its place is a file and line, a world's name, or empty."""

    kind: str
    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


def announce(note: Note) -> None:
    if note.kind in _CATEGORIES:
        warnings.warn(str(note), _CATEGORIES[note.kind], stacklevel=_depth())
    else:
        logging.getLogger("hunch").info("%s", note)


def _depth() -> int:
    """The frames from this one up to the user's code, at which a warning should point."""
    frame, depth = inspect.currentframe(), 0
    while frame is not None and Path(frame.f_code.co_filename).parent == Path(__file__).parent:
        frame, depth = frame.f_back, depth + 1
    return depth
