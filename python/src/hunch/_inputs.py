"""Models and worlds as a command's arguments. A file goes by its path, and whatever is in memory by a name."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from hunch._documents import Model
from hunch._errors import UsageError
from hunch._frames import to_world

Location: TypeAlias = str | os.PathLike[str]
ModelLike: TypeAlias = Model | Location
Tables: TypeAlias = Mapping[str, "pd.DataFrame | pd.Series[Any]"]
World: TypeAlias = Tables | Location
Worlds: TypeAlias = World | Sequence[World] | Mapping[str, Tables]


class Inputs:
    def __init__(self, embedded: Any) -> None:
        self._embedded = embedded
        self._names: set[str] = set()
        self._worlds: list[Tables] = []

    def model(self, model: ModelLike) -> str:
        if isinstance(model, str) and _is_text(model):
            model = Model(model)
        if isinstance(model, str | os.PathLike):
            return _location(model)
        if not isinstance(model, Model):
            raise TypeError(f"a model is a path, a text or a hunch.Model, not {type(model).__name__}")
        name = self._unused(model.name)
        self._embedded.addModel(name, model.text)
        return name

    def worlds(self, data: Worlds) -> list[str]:
        """The worlds of a list are numbered, and those of a dict of dicts have its keys for names."""
        named: dict[str, Any] = {"world": data}
        if isinstance(data, Mapping) and any(isinstance(world, Mapping) for world in data.values()):
            named = {str(name): world for name, world in data.items()}
        elif isinstance(data, Sequence) and not isinstance(data, str):
            named = {f"world{number}": world for number, world in enumerate(data, 1)}
        if not named:
            raise UsageError("data has no world")
        return [self.world(world, name) for name, world in named.items()]

    def world(self, world: World, name: str) -> str:
        if isinstance(world, str | os.PathLike):
            return _location(world)
        if not isinstance(world, Mapping):
            raise TypeError(
                f"a world is a path, or a dict of frames by their tables' names, as in {{'people': people}}, "
                f"not {type(world).__name__}"
            )
        if not world:
            raise UsageError(f"the world {name} has no table")
        # The same facts in two worlds would count twice, and would be trained on while held out.
        if any(world.keys() == other.keys() and all(world[t] is other[t] for t in world) for other in self._worlds):
            raise UsageError(f"the world {name} has the same frames as another")
        self._worlds.append(world)
        name = self._unused(name)
        self._embedded.addWorld(to_world(name, world))
        return name

    def table(self, table: pd.DataFrame | Location, name: str) -> str:
        return self.world(table if isinstance(table, str | os.PathLike) else {name: table}, name)

    def _unused(self, name: str) -> str:
        stem, dot, extension = name.partition(".")
        copy = 1
        while name in self._names:
            copy += 1
            name = f"{stem}_{copy}{dot}{extension}"
        self._names.add(name)
        return name


def _is_text(model: str) -> bool:
    """Any rule has a parenthesis. So may a file's name, but that ends in an extension."""
    return "\n" in model or ("(" in model and not re.search(r"\.[A-Za-z]+$", model))


def _location(location: Location) -> str:
    """Java keeps the folder that it started in, so a path is made absolute."""
    text = os.fspath(location)
    return text if re.match(r"(?i)jdbc:|\w{2,}://", text) else str(Path(text).expanduser().absolute())
