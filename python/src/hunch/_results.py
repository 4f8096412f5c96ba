"""What the tasks return. Each frame has the fields of the command line's CSV, and is made when it is first read."""

import json
from functools import cached_property

import pandas as pd

from hunch._command import Command
from hunch._documents import Model, Report
from hunch._errors import UsageError
from hunch._notes import Note


class _Result:
    def __init__(self, command: Command) -> None:
        self._command = command

    @property
    def notes(self) -> list[Note]:
        """All that Hunch had to say, with or without `quiet`."""
        return list(self._command.notes)


class _Printed(_Result):
    @cached_property
    def table(self) -> pd.DataFrame:
        """What the command prints with `--format csv`."""
        return self._command.table()

    def __repr__(self) -> str:
        return self._command.text().rstrip()


class _Reported(_Result):
    @cached_property
    def report(self) -> Report:
        return Report(self._command.text("report"))


class Learned(_Result):
    """A model with its numbers filled in."""

    def __init__(self, command: Command) -> None:
        super().__init__(command)
        fields = json.loads(command.text(form="JSON"))
        self.model = Model(fields["model"], "learned")
        self.converged: bool = fields["converged"]
        self.iterations: int = fields["iterations"]
        self.objective: float | None = fields["objective"]
        self.parameters = pd.DataFrame(
            [(rule, *number) for rule, numbers in fields["parameters"].items() for number in numbers.items()],
            columns=["rule", "parameter", "value"],
        )

    def __repr__(self) -> str:
        return self.model.text


class Comparison(_Printed, _Reported):
    """Scores on held-out examples. The table has a record for each row of the comparison, and for each of its folds."""

    @property
    def pooled(self) -> pd.DataFrame:
        """The records over all folds together, by row."""
        table = self.table
        return (table[table["fold"].isna()].drop(columns="fold") if "fold" in table else table).set_index("model")

    @cached_property
    def predictions(self) -> pd.DataFrame:
        """Each held-out example's probability, under each row."""
        return self._command.table("predictions")


class Explanation(_Printed):
    """The rules and facts behind one atom's probability."""


class Discovery(_Printed, _Reported):
    """The rules that were found."""

    @cached_property
    def model(self) -> Model:
        """It has its numbers, so `infer` takes it."""
        return Model(self._command.text("out"), "discovered")


class Suggestions(_Printed, _Reported):
    """Edits of a model, best first."""

    @cached_property
    def model(self) -> Model:
        """The model with the edit that `apply` picked."""
        if not self._command.was_given("apply"):
            raise UsageError("no edit was applied; give suggest its number, as in apply=1")
        return Model(self._command.text("out"), "edited")


class Matching(_Reported):
    """The records that stand for one thing."""

    @cached_property
    def links(self) -> pd.DataFrame:
        return self._command.table("out")

    @cached_property
    def clusters(self) -> pd.DataFrame:
        return self._command.table("clusters")

    @cached_property
    def model(self) -> Model:
        return Model(self._command.text("model-out"), "matching.foci")

    @cached_property
    def table(self) -> pd.DataFrame:
        """One record of counts, with the scores against any `truth`. With `ask`, the pairs to label."""
        return self._command.table()

    def __repr__(self) -> str:
        return self.table.to_string(index=False)
