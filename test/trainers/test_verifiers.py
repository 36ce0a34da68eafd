import json
import shlex
import subprocess
import sys
import threading
from importlib.util import find_spec
from pathlib import Path

import pytest
from support import example, export, model_endpoint, solving


@pytest.fixture
def evaluate(server, tmp_path, monkeypatch):
    """Runs the manual's `vf-eval` against a scripted model, and gives each task's trace."""

    def evaluate(model, count, *flags):
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        monkeypatch.setenv("HOME", str(tmp_path))
        with model_endpoint(model) as url:
            line = example("vf-eval").replace("http://localhost:8001/v1", url)
            command, *arguments = shlex.split(line.replace("-n 100 -r 4", f"-n {count}"))
            assert "--no-push" in arguments
            command = Path(sys.executable).with_name(command)
            subprocess.run([command, *arguments, "--no-rich", *flags], cwd=tmp_path, check=True)
        assert server.holds_nothing()
        [saved] = tmp_path.rglob("traces.jsonl")
        episodes = [json.loads(line) for line in saved.read_text("utf-8").splitlines()]
        return {episode["task"]["data"]["id"]: episode["traces"][0] for episode in episodes}

    return evaluate


def outcome(trace):
    return trace["ok"], {name: reward["score"] for name, reward in trace.get("rewards", {}).items()}


def test_it_is_installed_without_openenv():
    assert find_spec("openenv") is None


def test_vf_eval_scores_verdicts_and_never_a_system_error(evaluate):
    tasks = export("validation", 5)

    def model(request):
        messages = request["messages"]
        at = [task["query"] for task in tasks].index(messages[1]["content"])
        assert request["tools"]
        moves = {1: {"content": "Done. <DONE>"}, 2: {"content": "break, please"}, 3: None, 4: {"content": "Hello?"}}
        return moves[at] if at in moves else solving(tasks[at], messages)

    traces = evaluate(model, 5, "--env.agent.max-turns", "3")
    passed, failed, error = (True, {"thinkingbox": 1}), (True, {"thinkingbox": 0}), (False, {})
    # A pass, an idle agent, a user that is down, a model that is down, and an agent that runs out of turns.
    assert [outcome(traces[task["uid"]]) for task in tasks] == [passed, failed, error, error, failed]


def test_an_agent_that_runs_out_of_time_is_graded_as_it_stands(evaluate):
    over = threading.Event()

    def model(_):
        over.wait()

    try:
        [trace] = evaluate(model, 1, "--env.agent.timeout.rollout", "10").values()
    finally:
        over.set()
    assert (outcome(trace), trace["stop_condition"]) == ((True, {"thinkingbox": 0}), "agent_timeout")
