"""`Trainer` makes the calls that GRPOTrainer makes, for cases that are many or hard to bring about. test/trainers has
the real trainers."""

import gc
import inspect
import pickle
import subprocess
import sys

import pytest
from support import ASK_EMAIL, serve

from thinkingbox_env import RequestError, ThinkingBoxEnv, to_openai_tools
from thinkingbox_env.training import TRLAdapter


class Trainer:
    def __init__(self, adapter):
        self.adapter, self.pool, self.metrics = adapter, {}, {}

    def reset(self, rows):
        """The tools of each rollout, by name. Environments are pooled, and never closed."""
        spare = {name: list(pooled) for name, pooled in self.pool.items()}
        self.environments = []
        for row in rows:
            name = row["environment"]
            if not spare.get(name):
                spare[name] = [self.adapter.environment_factory[name]()]
                self.pool.setdefault(name, []).extend(spare[name])
            self.environments.append(spare[name].pop())
            assert self.environments[-1].reset(**{key: row[key] for key in row if key != "environment"}) is None
        return [self.tools_of(environment) for environment in self.environments]

    def tools_of(self, environment):
        names = [name for name, _ in inspect.getmembers(type(environment), inspect.isfunction)]
        tools = [getattr(environment, name) for name in names if name != "reset" and not name.startswith("_")]
        return {tool.__name__: tool for tool in tools}

    def score(self, *last_messages):
        completions = [[{"role": "assistant", **message}] for message in last_messages]
        return self.adapter.reward(
            prompts=[], completions=completions, environments=self.environments, log_metric=self.metrics.__setitem__
        )


def talk(tools, message):
    return tools["talk_to_customer"](message=message)


def solve(tools, task):
    for call in task["solution"]:
        tools[call["tool"]](**call["arguments"])
    return {"content": task["reply"].removesuffix("<DONE>")}


def test_a_batch_of_every_family_is_solved_and_leaves_no_episode(server, tasks):
    with TRLAdapter(server.url) as adapter:
        trainer = Trainer(adapter)
        rows = adapter.rows(limit=len(tasks))
        assert len({row["environment"] for row in rows}) == 5
        closings = [solve(tools, task) for tools, task in zip(trainer.reset(rows), tasks, strict=True)]
        assert trainer.score(*closings) == [1] * len(tasks)
        assert server.holds_nothing()

        trainer.reset(rows[:2])
        assert trainer.score({"content": "Done."}, {"content": "", "tool_calls": [{}]}) == [0, 0]
        assert server.holds_nothing()


def test_the_model_sees_the_servers_own_schemas(server, env, tasks):
    with TRLAdapter(server.url) as adapter:
        for uid in {task["domain"]: task["uid"] for task in tasks}.values():
            [row] = adapter.rows(uids=[uid])
            [tools] = Trainer(adapter).reset([row])
            assert tools.pop("talk_to_customer")["function"]["parameters"]["required"] == ["message"]
            assert "talk_to_customer" in row["prompt"][0]["content"]
            offered = to_openai_tools(env.reset(uid).observation.tools)
            assert tools == {tool["function"]["name"]: tool for tool in offered}


def test_the_conversation_and_the_last_message_reach_the_transcript(server, task):
    with TRLAdapter(server.url, reward="progress") as adapter, ThinkingBoxEnv(server.url) as harness:
        trainer = Trainer(adapter)
        [tools] = trainer.reset(adapter.rows(limit=1))
        episode_id = trainer.environments[0]._play.episode._last.metadata["episode_id"]
        answer = talk(tools, ASK_EMAIL)
        solve(tools, {**task, "solution": task["solution"][:-1]})
        assert 0 < trainer.score({"content": "Goodbye."})[0] < 1
        transcript = harness.episode(episode_id).transcript
    assert "@" in answer
    assert [item["content"] for item in transcript[3:] if item["T"] == "Text"] == [ASK_EMAIL, answer, "Goodbye. <DONE>"]


def test_nothing_runs_after_the_episode_has_ended(server, task):
    with TRLAdapter(server.url) as adapter:
        trainer = Trainer(adapter)
        [tools] = trainer.reset(adapter.rows(limit=1))
        assert "over" in talk(tools, "Goodbye. <DONE>")
        assert trainer.score(solve(tools, task)) == [0]


def test_a_system_error_is_none_and_does_not_outlast_its_rollout(fragile_server, task, caplog):
    with TRLAdapter(fragile_server.url) as adapter:
        trainer = Trainer(adapter)
        rows = adapter.rows(limit=1)
        assert fragile_server.holds_nothing()
        # The fifth reset finds the server full.
        rollouts = trainer.reset(rows * 5)
        talk(rollouts[0], "break, please")
        assert trainer.score(*(solve(tools, task) for tools in rollouts)) == [None, 1, 1, 1, None]
        assert (adapter.system_errors, trainer.metrics) == (2, {"thinkingbox/system_error_rate": 0.4})
        assert "2 of 5 rollouts" in caplog.text
        assert trainer.score(*(solve(tools, task) for tools in trainer.reset(rows * 4))) == [1] * 4


def test_a_server_that_dies_in_mid_batch_gives_none(task):
    with serve() as doomed, TRLAdapter(doomed.url) as adapter:
        trainer = Trainer(adapter)
        calling, _ = trainer.reset(adapter.rows(limit=1) * 2)
        doomed.kill()
        assert trainer.score(solve(calling, task), {"content": "Done."}) == [None, None]


def test_a_batch_that_is_never_scored_is_freed(server):
    with TRLAdapter(server.url) as adapter:
        trainer, rows = Trainer(adapter), adapter.rows(limit=3)
        trainer.reset(rows)
        trainer.reset(rows)
        assert server.gauge("episodes_live") == 3
    assert server.holds_nothing()


def test_an_environment_that_is_dropped_frees_its_episode(server, task):
    environment = pickle.loads(pickle.dumps(TRLAdapter(server.url).environment_factory))[task["domain"]]()
    environment.reset(test_uid=task["uid"])
    assert server.gauge("episodes_live") == 1
    del environment
    gc.collect()
    assert server.holds_nothing()


def test_each_row_of_a_token_budget_gets_its_own_tools(server, env, tasks):
    with TRLAdapter(server.url, extra_tools=2, passages=True) as adapter:
        trainer, rows = Trainer(adapter), adapter.rows(limit=6)
        rollouts = trainer.reset(rows)
        for row, tools in zip(rows, rollouts, strict=True):
            offered = env.reset(row["test_uid"], extra_tools=2, passages=True).observation.tools
            assert set(tools) == {"talk_to_customer", *(tool.name for tool in offered)}
        assert trainer.score(*map(solve, rollouts, tasks)) == [1] * 6


def test_a_mistyped_task_stops_training(server):
    with TRLAdapter(server.url) as adapter, pytest.raises(RequestError, match="There is no task"):
        Trainer(adapter).reset([{"environment": "retail", "test_uid": "nothing"}])


def test_importing_the_package_asks_for_no_training_library():
    watch = """
import sys
class Watch:
    def find_spec(name, path=None, target=None):
        assert name not in ("torch", "trl", "transformers", "datasets"), name
sys.meta_path.insert(0, Watch)
import thinkingbox_env.training
"""
    subprocess.run([sys.executable, "-c", watch], check=True)
