"""Waits for work that runs on a Java thread, and turns its faults into Python's."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import jpype
from tqdm import tqdm

from hunch._errors import InputError, JavaError, UsageError

_POLL_MILLISECONDS = 50
_NO_DRIVER = re.compile(r"(.*?): (reading it needs DuckDB's driver|no driver takes this)")


def finish(job: Any, watch: Callable[[], None] = lambda: None) -> Any:
    """Runs a job for its result. Any exception meanwhile, such as Ctrl-C's, is raised once the job has stopped."""
    try:
        job.start()
        while not job.endsWithin(_POLL_MILLISECONDS):
            watch()
    finally:
        job.cancel()
        while not job.endsWithin(_POLL_MILLISECONDS):
            pass  # Short waits let a second Ctrl-C through.
    watch()
    with java_faults():
        return job.result()


@contextmanager
def java_faults() -> Iterator[None]:
    try:
        yield
    except jpype.JException as fault:
        wrapped = isinstance(fault, jpype.JClass("java.util.concurrent.ExecutionException"))
        raise _translated(fault.getCause() if wrapped else fault) from None


def _translated(fault: Any) -> Exception:
    message = str(fault.getMessage())
    match str(fault.getClass().getName()):
        case "dev.hunch.common.InputException" if place := _NO_DRIVER.match(message):
            return InputError(
                f"{place[1]}: the Python package has no reader for Parquet or databases. Read the tables with "
                "pandas.read_parquet or pandas.read_sql, and give the frames, as in data={'people': people}."
            )
        case "dev.hunch.common.InputException":
            return InputError(message)
        case "dev.hunch.common.UsageException":
            return UsageError(message)
        case "java.lang.OutOfMemoryError":
            return MemoryError("Java has too little memory. Start Python with more for it, as in JAVA_OPTS=-Xmx8g.")
    return JavaError(f"Hunch failed, through no fault of the input:\n{fault.stacktrace()}")


def progress_bar(quiet: bool) -> "tqdm[Any]":
    """A bar from 0 to 1 that appears after a second, in a terminal or a notebook, and leaves nothing behind."""
    watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    return tqdm(
        total=1.0, disable=quiet or not watched, delay=1, miniters=0, leave=False, bar_format="{l_bar}{bar}| {elapsed}"
    )
