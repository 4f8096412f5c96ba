import io
import os
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pandas as pd
import pytest

from hunch._jvm import JARS

EXAMPLES = Path(__file__).parents[2] / "examples"
UNIVERSITY = EXAMPLES / "university"
ADVISING = UNIVERSITY / "advising.foci"
AREAS = ["biology", "chemistry", "history", "physics"]
PAIRS = {"target": "advisedBy(S,P)", "where": "student(S), professor(P)"}


def frames_of(file):
    """A frame for each predicate of a .db file that has only true facts."""
    rows = defaultdict(list)
    for predicate, arguments in re.findall(r"(?m)^(\w+)\((.*)\)", file.read_text()):
        rows[predicate].append(re.split(r",\s*", arguments))
    return {predicate: pd.DataFrame(own).add_prefix("column ") for predicate, own in rows.items()}


def without(tables, name):
    return {table: frame for table, frame in tables.items() if table != name}


def command_line(*arguments):
    """What the command line prints, from a process of its own."""
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=home and str(Path(home, "bin")))
    words = [java, "-XX:TieredStopAtLevel=1", "-cp", JARS / "*", "dev.hunch.cli.Main", *arguments]
    run = subprocess.run(words, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout


def assert_same_as_csv(frame, csv):
    """Every field and every digit, apart from times."""
    texts = {name: "str" for name in frame if frame[name].dtype.kind == "O"}
    expected = pd.read_csv(io.StringIO(csv), dtype=texts, float_precision="round_trip")
    assert len(expected) > 0
    assert list(frame) == list(expected)
    kept = [name for name in frame if name != "learning_seconds" and expected[name].notna().any()]
    pd.testing.assert_frame_equal(frame[kept], expected[kept], check_exact=True)
    assert frame.drop(columns=[*kept, "learning_seconds"], errors="ignore").isna().to_numpy().all()


@pytest.fixture
def university():
    return {area: frames_of(UNIVERSITY / f"{area}.db") for area in AREAS}
