import re
import shutil

import nbformat
from conftest import EXAMPLES
from nbclient import NotebookClient


def test_the_notebook_goes_from_frames_to_rules_and_a_report():
    notebook = nbformat.read(EXAMPLES / "frames.ipynb", as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in cells), "it is committed without its outputs"

    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": EXAMPLES}}).execute()

    outputs = [output for cell in cells for output in cell.outputs]
    pages = "".join(output.data.get("text/html", "") for output in outputs if output.output_type == "execute_result")
    assert "smokes(Person)" in pages
    assert "Predicting coughs" in pages
    assert not any("Warning" in output.get("text", "") for output in outputs)


def run_code_of(page, folder, monkeypatch):
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", (EXAMPLES.parent / page).read_text())
    shutil.copytree(EXAMPLES / "smokers", folder / "examples/smokers")
    monkeypatch.chdir(folder)
    exec("".join(blocks), {})


def test_the_code_of_the_readme_runs(tmp_path, monkeypatch, capsys):
    run_code_of("README.md", tmp_path, monkeypatch)

    assert re.search(r"mln-table +0\.\d+", capsys.readouterr().out)


def test_the_code_of_the_manual_runs(tmp_path, monkeypatch, capsys):
    run_code_of("docs/python.md", tmp_path, monkeypatch)

    assert re.search(r"(?s)mln-table.*coughs\(005\).*\{'combine': ", capsys.readouterr().out)
    assert (tmp_path / "report.html").is_file()
