"""Starts Java in this process when it is first needed."""

import functools
import os
import re
import shutil
import subprocess
import threading
from pathlib import Path
from typing import Any

import jpype

from hunch._errors import JavaError

LEAST_VERSION = 17
JARS = Path(__file__).parent / "jars"

_ADVICE = (
    "Install it, as with 'conda install -c conda-forge openjdk' or 'apt install default-jre-headless', "
    "and put it on the PATH or name its folder in JAVA_HOME."
)
# As in the launchers, the optimising compiler starts later and inlines less, so that it leaves the cores to the work.
_COMPILER = [
    "-XX:Tier4InvocationThreshold=60000",
    "-XX:Tier4MinInvocationThreshold=10000",
    "-XX:Tier4CompileThreshold=120000",
    "-XX:Tier4BackEdgeThreshold=200000",
    "-XX:MaxRecursiveInlineLevel=0",
    "-XX:FreqInlineSize=120",
    "-XX:InlineSmallCode=1000",
]
_starting = threading.Lock()


def java_class(name: str) -> Any:
    with _starting:
        owner = _start()
    if owner != os.getpid():
        raise JavaError("Java cannot run in a forked process; give multiprocessing the start method 'spawn'")
    return jpype.JClass(name)


@functools.cache
def _start() -> int:
    """Returns the id of the process that has Java's threads. Another library may have started them already."""
    if jpype.isJVMStarted():
        _require_version(str(jpype.JClass("java.lang.System").getProperty("java.specification.version")), "in use")
    for jar in sorted(JARS.glob("*.jar")):
        jpype.addClassPath(jar)
    if not jpype.isJVMStarted():
        _launch(_library())
    return os.getpid()


def _launch(library: Path) -> None:
    options = os.environ.get("JAVA_OPTS", "").split()
    try:
        # With -Xrs and interrupt=True, neither Java nor JPype handles signals, so Ctrl-C stays Python's.
        jpype.startJVM(str(library), "-Xrs", "--enable-native-access=ALL-UNNAMED", *_COMPILER, *options, interrupt=True)
    except (OSError, RuntimeError) as fault:
        raise JavaError(f"cannot start the Java at {library}, with JAVA_OPTS={' '.join(options)!r}: {fault}") from None
    if threading.current_thread() is not threading.main_thread():
        # Java would wait for this thread when Python exits. The next call attaches it again, as a daemon.
        jpype.JClass("java.lang.Thread").detach()


def _library() -> Path:
    """The library of the Java that the command line would run. A process can start only one, so it is checked first."""
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=str(Path(home, "bin")) if home else None)
    if java is None:
        place = f"in JAVA_HOME, which is {home}" if home else "on the PATH"
        raise JavaError(f"Hunch needs Java {LEAST_VERSION} or later, and there is none {place}. {_ADVICE}")
    asked = [java, "-XshowSettings:properties", "-version"]
    answer = os.fsdecode(subprocess.run(asked, capture_output=True, check=False).stderr)
    properties = dict(re.findall(r"(?m)^ +([\w.]+) = ([^\r\n]*)", answer))
    if "java.home" not in properties:
        raise JavaError(f"Hunch needs Java {LEAST_VERSION} or later, and {java} does not run. {_ADVICE}\n{answer}")
    _require_version(properties["java.specification.version"], f"at {java}")
    for name in ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll"):
        if (library := Path(properties["java.home"], name)).exists():
            return library
    raise JavaError(f"the Java in {properties['java.home']} has no library that Python can load. {_ADVICE}")


def _require_version(version: str, place: str) -> None:
    major = int(version.removeprefix("1."))
    if major < LEAST_VERSION:
        raise JavaError(f"Hunch needs Java {LEAST_VERSION} or later, and the one {place} is Java {major}. {_ADVICE}")
