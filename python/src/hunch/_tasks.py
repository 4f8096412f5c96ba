"""A function for each command. Any further keyword is one of the command's options."""

from collections.abc import Sequence

import pandas as pd

from hunch import _options
from hunch._command import Command
from hunch._documents import Model
from hunch._errors import UsageError
from hunch._inputs import Location, ModelLike, World, Worlds
from hunch._notes import Note
from hunch._results import Comparison, Discovery, Explanation, Learned, Matching, Suggestions

_COMMANDS = ("init", "learn", "infer", "compare", "explain", "discover", "suggest", "match")


def init(data: World, **options: object) -> Model:
    """Writes a model to start from, which declares and binds the tables' columns. `target` is as in "loan.status"."""
    command = Command("init", options)
    command.add_data(data)
    command.run(form="TEXT")
    return Model(command.text(), "init.foci")


def learn(model: ModelLike, data: Worlds, **options: object) -> Learned:
    """Fills in a model's numbers from the examples in the data."""
    command = Command("learn", options)
    command.add_data(data)
    command.run(command.inputs.model(model), form="JSON")
    learned = Learned(command)
    if not learned.converged:
        command.note(Note("warning", "", f"learning did not converge in {learned.iterations} iterations"))
    return learned


def infer(model: ModelLike, data: World, **options: object) -> pd.DataFrame:
    """The probability of each candidate that the world leaves unknown. `columns=True` adds one for each argument."""
    command = Command("infer", options)
    command.add_data(data)
    command.run(command.inputs.model(model))
    return command.table()


def compare(
    model: ModelLike | Sequence[ModelLike], data: Worlds, *, test: World | None = None, **options: object
) -> Comparison:
    """Scores one model or several, in each family, on held-out examples: those of `test`, or else of each fold."""
    command = Command("compare", options)
    command.add_data(data)
    if test is not None:
        command.add("test", command.inputs.world(test, "test"))
    command.keep("predictions")
    models = model if isinstance(model, Sequence) and not isinstance(model, str) else [model]
    command.run(*map(command.inputs.model, models))
    return Comparison(command)


def explain(model: ModelLike, data: World, atom: str, **options: object) -> Explanation:
    """Shows why an atom, written as in the predictions, has its probability."""
    command = Command("explain", options)
    command.add_data(data)
    command.add("atom", atom)
    command.run(command.inputs.model(model))
    return Explanation(command)


def discover(model: ModelLike | None = None, *, data: Worlds, **options: object) -> Discovery:
    """Finds rules for `target`, starting from a model's rules or declarations, or from the data alone."""
    command = Command("discover", options)
    command.add_data(data)
    command.keep("out")
    command.run(*([] if model is None else [command.inputs.model(model)]))
    return Discovery(command)


def suggest(model: ModelLike, data: Worlds, **options: object) -> Suggestions:
    """Ranks edits of a model by their gain on held-out examples. With `apply=N`, it also makes the Nth."""
    command = Command("suggest", options)
    command.add_data(data)
    if command.was_given("apply"):
        command.keep("out")
    command.run(command.inputs.model(model))
    return Suggestions(command)


def match(
    left: pd.DataFrame | Location,
    right: pd.DataFrame | Location | None = None,
    *,
    labels: pd.DataFrame | Location | None = None,
    truth: pd.DataFrame | Location | None = None,
    model: ModelLike | None = None,
    **options: object,
) -> Matching:
    """Links the records of two tables, or finds the duplicates in one.

    `labels` has known pairs, as left, right and label. `truth` has every true link, and serves only to score.
    """
    command = Command("match", options)
    for name, pairs in (("labels", labels), ("truth", truth)):
        if pairs is not None:
            command.add(name, command.inputs.table(pairs, name))
    if model is not None:
        command.add("model", command.inputs.model(model))
    command.keep("out", "clusters", "model-out")
    tables = {"left": left} if right is None else {"left": left, "right": right}
    command.run(*(command.inputs.table(table, name) for name, table in tables.items()))
    return Matching(command)


def options(command: str) -> "pd.Series[str]":
    """The meaning of each keyword that the function of this name takes."""
    if command not in _COMMANDS:
        raise UsageError(f"there is no command '{command}'; choose from {', '.join(_COMMANDS)}")
    return pd.Series({word: option.meaning for word, option in _options.keywords(command).items()}, name=command)
