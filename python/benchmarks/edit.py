"""usage: python edit.py MODEL WORLD.db...

Times what a user of a notebook does over and over: edit one rule, and compare again. The model is UW-CSE's two rules,
and the worlds are its areas, which are given as frames. Java compiles its busy code as it goes, so all the edits are
made twice. Each line has the round (0 for the first comparison), the seconds up to the table, and the best AUC-PR.
"""

import re
import sys
import time
from collections import defaultdict
from pathlib import Path

import pandas as pd

import hunch

RULE = "publication(W,P), publication(W,S)"
DECLARATIONS = "inPhase(person, phase)\nhasPosition(person, position)\nyearsInProgram(person, year)\n"
CONDITIONS = [
    *(f'inPhase(S,"{phase}")' for phase in ("Pre_Quals", "Post_Quals", "Post_Generals")),
    *(f'hasPosition(P,"Faculty{kind}")' for kind in ("", "_adjunct", "_affiliate", "_emeritus")),
    *(f'yearsInProgram(S,"Year_{year}")' for year in range(1, 8)),
]


def frames(file: Path) -> dict[str, pd.DataFrame]:
    rows = defaultdict(list)
    for predicate, arguments in re.findall(r"(?m)^(\w+)\((.*)\)", file.read_text()):
        rows[predicate].append(arguments.split(","))
    return {predicate: pd.DataFrame(own) for predicate, own in rows.items()}


def main(model: Path, *files: Path) -> None:
    worlds = {file.stem: frames(file) for file in files}
    text = DECLARATIONS + model.read_text()
    if text.count(RULE) != 1:
        sys.exit(f"{model} must have one rule with {RULE}")
    edits = [text.replace(RULE, f"{RULE}, {condition}") for condition in CONDITIONS]
    for turn, models in enumerate([[text], edits, edits]):
        for edited in models:
            start = time.perf_counter()
            table = hunch.compare(edited, worlds, quiet=True).pooled
            print(turn, time.perf_counter() - start, table["auc_pr"].max())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
