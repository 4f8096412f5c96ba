"""Readable rules and calibrated probabilities from relational data.

Each function runs the command of its name, on data frames or files, and takes that command's options as keywords:

    result = hunch.compare("advising.foci", data=[{"student": students, "advisedBy": advised}, ...], folds=3)
    result.table
"""

from importlib.metadata import version

from hunch._documents import Model, Report
from hunch._errors import DataWarning, HunchError, HunchWarning, InputError, JavaError, ModelWarning, UsageError
from hunch._notes import Note
from hunch._results import Comparison, Discovery, Explanation, Learned, Matching, Suggestions
from hunch._tasks import compare, discover, explain, infer, init, learn, match, options, suggest

__version__ = version("hunch")

__all__ = [
    "Comparison",
    "DataWarning",
    "Discovery",
    "Explanation",
    "HunchError",
    "HunchWarning",
    "InputError",
    "JavaError",
    "Learned",
    "Matching",
    "Model",
    "ModelWarning",
    "Note",
    "Report",
    "Suggestions",
    "UsageError",
    "compare",
    "discover",
    "explain",
    "infer",
    "init",
    "learn",
    "match",
    "options",
    "suggest",
]
