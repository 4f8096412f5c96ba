"""What takes a process of its own: finding Java, signals and a terminal."""

import os
import signal
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")

FIRST_CALL = """
import hunch
try:
    hunch.options("learn")
except hunch.JavaError as fault:
    print(fault)
"""

# The sampler would run for hours.
LONG_CALL = """
import hunch, jpype, pandas as pd

def infer(samples):
    model = "person(x)\\nsmokes(x)\\n0.1 smokes(a) ^ smokes(b)"
    data = {"person": pd.DataFrame({"x": range(50)})}
    return hunch.infer(model, data, target="smokes", method="gibbs", samples=samples, threads=THREADS)

try:
    infer(2_000_000_000)
except KeyboardInterrupt:
    stacks = jpype.JClass("java.lang.Thread").getAllStackTraces().values()
    print("working:", any(str(frame).startswith("dev.hunch") for stack in stacks for frame in stack))
print("rows:", len(infer(100)))
"""


def output(script, **environment):
    given = {name: str(value) for name, value in (os.environ | environment).items()}
    run = subprocess.run([sys.executable, "-c", script], env=given, capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_no_java(tmp_path):
    assert "needs Java 17 or later, and there is none on the PATH" in output(FIRST_CALL, JAVA_HOME="", PATH=tmp_path)
    assert f"there is none in JAVA_HOME, which is {tmp_path}. Install" in output(FIRST_CALL, JAVA_HOME=tmp_path)


@pytest.mark.parametrize(("version", "major"), [("1.8", 8), ("11", 11)])
def test_an_old_java(version, major, tmp_path):
    java = tmp_path / "java"
    java.write_text(f"#!/bin/sh\necho '    java.home = /old\n    java.specification.version = {version}' >&2\n")
    java.chmod(0o755)
    assert f"17 or later, and the one at {java} is Java {major}." in output(FIRST_CALL, JAVA_HOME="", PATH=tmp_path)


def test_java_that_another_library_started():
    assert output("import jpype; jpype.startJVM()" + FIRST_CALL + "else: print('fine')") == "fine\n"


def test_python_exits_after_another_thread_started_java():
    script = "import hunch, threading; threading.Thread(target=lambda: print(hunch.options('learn').name)).start()"
    assert output(script) == "learn\n"


def test_a_forked_process_is_refused_and_does_not_hang():
    script = FIRST_CALL + "import os\nif os.fork():\n    os.wait()\nelse:\n    exec(%r); os._exit(0)"
    assert "start method 'spawn'" in output(script % FIRST_CALL.replace("learn", "infer"), PYTHONUNBUFFERED=1)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_long_call_shows_a_bar_and_ctrl_c_stops_its_work(threads):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", LONG_CALL.replace("THREADS", str(threads))]
    environment = os.environ | {"TQDM_NCOLS": "80", "TQDM_NROWS": "24"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, text=True, env=environment) as process:
        os.close(theirs)
        try:
            shown = b""
            while b"Inferring" not in shown:
                shown += os.read(ours, 1024)
            process.send_signal(signal.SIGINT)
            printed, _ = process.communicate(timeout=60)
        finally:
            process.kill()
            os.close(ours)
    assert b"%|" in shown
    assert (printed, process.returncode) == ("working: False\nrows: 50\n", 0)
