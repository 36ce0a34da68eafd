"""The code in the manual runs. The blocks of a page are one script, and their own asserts count."""

import re
import runpy
import shlex
import subprocess
import sys

import pytest
from support import CLI, ROOT, example, examples, export, model_endpoint, solving

LOCAL_SERVER = re.compile(r"http://(127\.0\.0\.1|localhost):8000")


@pytest.fixture
def run(server, task, tmp_path, monkeypatch, capsys):
    """Runs code with the test's own server and model in place of the reader's, and gives the lines it prints."""
    by_query = {known["query"]: known for known in [task, *export("validation", 1)]}

    def model(request):
        return solving(by_query[request["messages"][1]["content"]], request["messages"])

    def run(code):
        script = tmp_path / "script.py"
        script.write_text(LOCAL_SERVER.sub(server.url, code), "utf-8")
        assert ":8000" not in script.read_text("utf-8")
        runpy.run_path(str(script), run_name="__main__")
        assert server.holds_nothing()
        return capsys.readouterr().out.splitlines()

    with model_endpoint(model) as url:
        monkeypatch.setenv("THINKINGBOX_URL", server.url)
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        monkeypatch.chdir(tmp_path)
        yield run


BLOCKS = examples("python-client")
PRINTS = {
    "README.md": "156 Bellwether Way",
    "episodes.md": "^missing_change$",
    "python.md": r'@.*\n\{(?!"error").*\nmissing_change.*There is no task.*\n1\.0$',
    "training.md": r"\n0\.0\n0\.0$",
}


@pytest.mark.parametrize("page", sorted({page for page, _ in BLOCKS}))
def test_a_page_runs(run, page):
    subprocess.run(example("export-task").replace("thinkingbox", shlex.join(CLI)), shell=True, check=True)
    printed = run("\n".join(text for where, text in BLOCKS if where == page))
    assert re.search(PRINTS[page], "\n".join(printed), re.DOTALL)


def test_the_rollout_example_runs(run, task, monkeypatch):
    code = (ROOT / "examples/rollout_group.py").read_text("utf-8")
    monkeypatch.setattr(sys, "argv", ["rollout_group.py", "--model", "any", "--size", "2"])
    assert run(code) == [f"{task['uid']}  reward 1.00  advantage +0.00"] * 2 + ["System errors: 0"]
