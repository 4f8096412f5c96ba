"""Runs one of the command line's commands in this process, with its inputs and outputs in memory."""

from collections.abc import Mapping
from typing import Any

import jpype
import pandas as pd

from hunch import _options
from hunch._errors import InputError, UsageError
from hunch._frames import to_frame
from hunch._inputs import Inputs, Worlds
from hunch._jobs import finish, progress_bar
from hunch._jvm import java_class
from hunch._notes import Note, announce

PRINTED = ""
"""The name of standard output. Any other output has the name of its option."""


class Command:
    def __init__(self, name: str, options: Mapping[str, object]) -> None:
        self._name = name
        self._arguments = list(_options.arguments(name, options))
        self._quiet = bool(options.get("quiet"))
        self._embedded = java_class("dev.hunch.cli.Embedded")(name)
        self.inputs = Inputs(self._embedded)
        self.notes: list[Note] = []
        if any(option.name == "--report" for option in _options.all_options(name)):
            self.keep("report")

    def add(self, option: str, value: str) -> None:
        self._arguments.append(f"--{option}={value}")

    def add_data(self, data: Worlds) -> None:
        for world in self.inputs.worlds(data):
            self.add("data", world)

    def keep(self, *outputs: str) -> None:
        """Asks for what these options would write to files. Each is worked out only when it is read."""
        for output in outputs:
            self.add(output, output)

    def was_given(self, option: str) -> bool:
        return any(argument.startswith(f"--{option}=") for argument in self._arguments)

    def run(self, *operands: str, form: str = "CSV") -> None:
        job = self._embedded.job(jpype.JString[:]([*self._arguments, f"--format={form}", "--", *operands]))
        with progress_bar(self._quiet) as bar:
            try:
                finish(job, lambda: self._watch(bar))
            except (InputError, UsageError) as fault:
                raise type(fault)(_options.with_keywords(self._name, str(fault))) from None

    def text(self, output: str = PRINTED, form: str = "TEXT") -> str:
        return str(finish(self._embedded.text(output, form)))

    def table(self, output: str = PRINTED) -> pd.DataFrame:
        return to_frame(finish(self._embedded.table(output)))

    def note(self, note: Note) -> None:
        self.notes.append(note)
        if not self._quiet:
            announce(note._replace(text=_options.with_keywords(self._name, note.text)))

    def _watch(self, bar: Any) -> None:
        console = self._embedded.console()
        while (note := console.nextNote()) is not None:
            self.note(Note(str(note.kind().name()).lower(), str(note.place()), str(note.text())))
        if (progress := console.latestProgress()) is not None:
            bar.set_description_str(str(progress.task()), refresh=False)
            bar.update(progress.fraction() - bar.n)
