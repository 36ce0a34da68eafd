"""The code in the manual runs. The blocks of a page are one script, and their own asserts count."""

import re
import runpy
import shlex
import subprocess
import sys

import pytest
from support import CLI, ROOT, export, model_endpoint, solving

LOCAL_SERVER = re.compile(r"http://(127\.0\.0\.1|localhost):8000")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)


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


def test_the_readme_plays_an_episode(run, server):
    def retained():
        return server.gauge("episodes_retained")

    before = retained()
    assert run(blocks("README.md", "python")[0])
    assert retained() == before + 1


def test_the_client_page_runs(run):
    printed = run("\n".join(blocks("docs/python.md", "python")))
    assert "@" in printed[1]
    assert "error" not in printed[2]
    assert printed[3].startswith("missing_change")
    assert "There is no task" in printed[-2]
    assert printed[-1] == "1.0"


def test_the_training_page_runs(run, tmp_path):
    command, file = re.search(
        r"^thinkingbox (tasks export .* --solutions) > (.*)", "".join(blocks("docs/training.md", "sh")), re.M
    ).groups()
    (tmp_path / file).write_bytes(subprocess.check_output([*CLI, *shlex.split(command)]))
    # test/trainers runs the others.
    runnable = [code for code in blocks("docs/training.md", "python") if "Trainer" not in code]
    assert run("\n".join(runnable))[-2:] == ["0.0", "0.0"]


def test_the_rollout_example_runs(run, task, monkeypatch):
    code = (ROOT / "examples/rollout_group.py").read_text("utf-8")
    monkeypatch.setattr(sys, "argv", ["rollout_group.py", "--model", "any", "--size", "2"])
    assert run(code) == [f"{task['uid']}  reward 1.00  advantage +0.00"] * 2 + ["System errors: 0"]
