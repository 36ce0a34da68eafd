import itertools
import os
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import verl
from hydra import compose, initialize_config_dir
from scripted import calls_text, qwen_tokenizer
from support import ASK_EMAIL, example
from transformers import Qwen3Config
from verl.experimental.agent_loop import AgentLoopWorker
from verl.protocol import DataProto
from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn
from verl.workers.rollout.replica import TokenOutput

from thinkingbox_env import ThinkingBoxSystemError

pytestmark = pytest.mark.anyio
WRITE, TRAIN = example("verl").splitlines()


class Engine:
    """Each new request id gets the next script. It writes a letter a token, which no tokenizer would give back."""

    def __init__(self, tokenizer, *scripts):
        self.tokenizer, self.scripts, self.turns, self.sampled = tokenizer, iter(scripts), {}, {}
        self.versions = itertools.count(5)

    async def generate(self, request_id, prompt_ids, sampling_params):
        if request_id not in self.turns:
            self.turns[request_id] = iter(next(self.scripts))
        letters = [token for letter in next(self.turns[request_id]) for token in self.tokenizer.encode(letter)]
        ids = [*letters, self.tokenizer.eos_token_id][: sampling_params["max_tokens"]]
        self.sampled.setdefault(request_id, []).append((list(prompt_ids), ids))
        versions = dict.fromkeys(["min_global_steps", "max_global_steps"], next(self.versions))
        return TokenOutput(token_ids=ids, log_probs=[-1.0] * len(ids), stop_reason="completed", extra_fields=versions)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, server):
    """Has the manual's data set, and a model that is only a tokenizer and a configuration."""
    folder = tmp_path_factory.mktemp("verl")
    _, *write = shlex.split(WRITE)
    subprocess.run([sys.executable, *write, "--tasks", "2", "--validation-tasks", "1"], cwd=folder, check=True)
    qwen_tokenizer(Path(os.environ["QWEN_TEMPLATE"]).read_text("utf-8")).save_pretrained(folder / "model")
    Qwen3Config(architectures=["Qwen3ForCausalLM"]).save_pretrained(folder / "model")
    return folder


@pytest.fixture
def make(folder, monkeypatch):
    """verl's own worker and the first row of its data set, under the manual's settings."""
    monkeypatch.chdir(folder)

    def make(*scripts, settings=(), worker_class=AgentLoopWorker):
        overrides = shlex.split(TRAIN)[3:]
        with initialize_config_dir(str(Path(verl.__file__).parent / "trainer/config"), version_base=None):
            config = compose("ppo_trainer", [*overrides, f"actor_rollout_ref.model.path={folder}/model", *settings])
        worker = worker_class(config, None)
        worker.llm_client = Engine(worker.tokenizer, *scripts)
        return worker, RLHFDataset(config.data.train_files, worker.tokenizer, config.data)[0]

    return make


def solving(task):
    return [ASK_EMAIL, calls_text(task["solution"]), task["reply"]]


async def generate(worker, row, count=1):
    return await worker.generate_sequences(DataProto.from_single_dict(collate_fn([row] * count)))


def test_verls_own_command_takes_the_manuals_settings(folder, monkeypatch, capsys):
    _, _, module, *settings = shlex.split(TRAIN)
    monkeypatch.chdir(folder)
    # It needs a GPU to go further than this.
    monkeypatch.setattr(sys, "argv", [module, *settings, "--cfg", "job"])
    runpy.run_module(module, run_name="__main__", alter_sys=True)
    assert "agent_loop_config_path: data/agent_loop.yaml" in capsys.readouterr().out


async def test_the_mask_has_the_sampled_tokens_and_no_others(make, task, server):
    worker, row = make(solving(task))
    output = await generate(worker, row)
    [turns] = worker.llm_client.sampled.values()
    batch = output.batch[0]
    mask = batch["response_mask"].bool()
    assert batch["responses"][mask].tolist() == [token for _, ids in turns for token in ids]
    assert batch["input_ids"][batch["attention_mask"].bool()].tolist() == turns[-1][0] + turns[-1][1]
    assert batch["rollout_log_probs"].tolist() == (-batch["response_mask"]).tolist()
    context = worker.tokenizer.decode(batch["responses"][~mask], skip_special_tokens=True)
    assert context.startswith("\n<|im_start|>user\nIt is ann@example.com.")
    assert context.count("<tool_response>") == len(task["solution"])
    assert batch["rm_scores"].sum() == 1
    extras = [output.non_tensor_batch[key][0] for key in ("acc", "min_global_steps", "max_global_steps")]
    assert extras == [1, 5, 7]
    assert server.holds_nothing()


@pytest.mark.parametrize("room", [10, 40, 120])
async def test_a_rollout_that_runs_out_of_tokens_is_graded_as_it_stands(make, task, server, room):
    worker, row = make(solving(task), settings=[f"data.max_response_length={room}"])
    batch = (await generate(worker, row)).batch[0]
    [turns] = worker.llm_client.sampled.values()
    assert (batch["rm_scores"].sum(), batch["response_mask"].sum()) == (0, sum(len(ids) for _, ids in turns))
    assert server.holds_nothing()


async def test_a_prompt_that_is_too_long_is_refused_and_not_cut(make, server):
    worker, row = make(settings=["data.max_prompt_length=100"])
    with pytest.raises(ValueError, match="max_prompt_length is 100"):
        await generate(worker, row)
    assert server.holds_nothing()


async def test_a_system_error_is_left_out_of_its_group_and_counted(make, task, server, monkeypatch):
    from verl.trainer.ppo.v1 import agent_loop_tq

    from thinkingbox_env.training.verl_loop import ThinkingBoxAgentLoop

    statuses, scores = [], []

    # The queue needs a Ray cluster, so what the worker puts in it is kept here.
    async def put(tag, **_):
        statuses.append(tag["status"])

    async def put_batch(fields, **_):
        scores.append(float(fields["rm_scores"][0].sum()))

    monkeypatch.setattr(agent_loop_tq.tq, "init", lambda: None)
    monkeypatch.setattr(agent_loop_tq.tq, "async_kv_put", put)
    monkeypatch.setattr(agent_loop_tq.tq, "async_kv_batch_put", put_batch)
    worker, row = make(
        solving(task),
        ["break, please"],
        ["It is all done. <DONE>"],
        settings=["actor_rollout_ref.rollout.n=3"],
        worker_class=agent_loop_tq.AgentLoopWorkerTQ.__ray_actor_class__,
    )
    trajectory = {"step": 0, "sample_index": 0, "rollout_n": 0, "validate": False}
    before = ThinkingBoxAgentLoop.system_errors
    await worker._run_prompt({**row, "uid": "group", "global_steps": 0}, {}, trajectory)
    assert (statuses, sorted(scores)) == (["running", "finished"], [0, 1])
    assert ThinkingBoxAgentLoop.system_errors == before + 1
    assert server.holds_nothing()


async def test_a_system_error_stops_the_deprecated_trainer_which_cannot_leave_it_out(make):
    with pytest.raises(ThinkingBoxSystemError):
        await generate(*make(["break, please"]))
