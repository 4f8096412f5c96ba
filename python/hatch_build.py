"""Puts Hunch's jars, and the notices of the libraries among them, into the package."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The database drivers are nine tenths of the size, and pandas reads all that they do.
DRIVERS = ("duckdb", "sqlite-jdbc", "postgresql", "checker-qual")


class JarsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parent
        jars = Path(self.root, "src/hunch/jars")
        if Path(self.root, "PKG-INFO").exists():
            return  # A source distribution has its jars already.
        with tempfile.TemporaryDirectory() as scratch:
            built = Path(os.environ.get("HUNCH_JARS") or build(checkout, Path(scratch)))
            shutil.rmtree(jars, ignore_errors=True)
            shutil.copytree(built / "lib", jars, ignore=shutil.ignore_patterns(*(f"*{name}*" for name in DRIVERS)))
            shutil.copy(built / "hunch.jar", jars)
        shutil.copy(checkout / "NOTICES.md", jars)


def build(checkout: Path, scratch: Path) -> Path:
    """Builds a copy of the checkout, so that no earlier build is used or disturbed. Returns the folder of the jars."""
    maven = shutil.which("mvn")
    if maven is None:
        raise RuntimeError("building Hunch needs a JDK (17 or later) and Maven (3.8 or later); mvn is not on the PATH")
    shutil.copy(checkout / "pom.xml", scratch)
    for folder in [checkout / ".mvn", *checkout.glob("hunch-*/")]:
        shutil.copytree(folder, scratch / folder.name, ignore=shutil.ignore_patterns("target", "test"))
    command = [maven, "--batch-mode", "--quiet", "-Dlauncher", "--projects", "hunch-cli", "--also-make", "package"]
    if subprocess.run(command, cwd=scratch, stdin=subprocess.DEVNULL, check=False).returncode != 0:
        raise RuntimeError("Maven could not build Hunch, which needs a JDK, version 17 or later")
    return scratch / "hunch-cli/target/launcher"
