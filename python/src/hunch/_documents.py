"""The texts that Hunch writes: models and reports."""

import html
import os
import uuid
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, repr=False)
class Model:
    """A model's text. Its name stands in for a file's: it shows in messages, and its extension gives the language."""

    text: str
    name: str = "model"

    def save(self, path: str | os.PathLike[str]) -> None:
        _write(Path(path), self.text)

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Report:
    """A page that works offline. A notebook shows it in place."""

    html: str

    def save(self, path: str | os.PathLike[str]) -> None:
        _write(Path(path), self.html)

    def _repr_html_(self) -> str:
        # The frame keeps the page's styles and scripts apart from the notebook's.
        return (
            f'<iframe title="Report" sandbox="allow-scripts" srcdoc="{html.escape(self.html)}"'
            ' style="width: 100%; height: 48em; border: 0"></iframe>'
        )

    def __repr__(self) -> str:
        return "<Report: show it in a notebook, or call save(path)>"


def _write(path: Path, text: str) -> None:
    """The file appears whole or not at all."""
    file = path.expanduser().resolve()
    if not file.parent.is_dir():
        raise FileNotFoundError(f"{path}: cannot write it: its folder does not exist")
    draft = file.with_name(f".hunch-{uuid.uuid4()}.tmp")
    try:
        draft.write_bytes(text.encode())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
