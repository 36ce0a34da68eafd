import asyncio
import functools
import json
import runpy
import shlex
import subprocess
import sys
import time

import httpx
import pytest
import trl
from datasets import Dataset
from scripted import calls_text, qwen_tokenizer
from support import ASK_EMAIL, ROOT, example
from transformers import Qwen3Config, Qwen3ForCausalLM
from trl import chat_template_utils as templates
from trl.trainer import async_grpo_trainer
from trl.trainer.async_grpo_trainer import RolloutSample, TurnRecord

from thinkingbox_env.training import TRLAdapter
from thinkingbox_env.training.trl_async import AsyncGRPOTrainer, RolloutLoop

ON_CPU = {"use_cpu": True, "bf16": False, "report_to": "none"}


@pytest.fixture(scope="module")
def tokenizer():
    return qwen_tokenizer(templates.qwen3_chat_template)


def tiny_model(tokenizer):
    sizes = {"hidden_size": 8, "intermediate_size": 8, "head_dim": 8, "num_hidden_layers": 1}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1}
    return Qwen3ForCausalLM(Qwen3Config(vocab_size=len(tokenizer), **sizes, **heads))


def talking(message):
    return {"tool": "talk_to_customer", "arguments": {"message": message}}


def scripts(task):
    """The turns of four rollouts: a pass, one that says goodbye before it writes, a lazy one, and an outage."""
    reply = task["reply"].removesuffix("<DONE>")
    return [
        [calls_text([talking(ASK_EMAIL), *task["solution"]]), reply],
        [calls_text([talking("Goodbye. <DONE>"), *task["solution"]]), reply],
        ["It is all done."],
        [calls_text([talking("break, please")]), reply],
    ]


def closing_words(server, episode_id):
    return httpx.get(f"{server.url}/episodes/{episode_id}", trust_env=False).json()["transcript"][-1]["content"]


def test_grpo_trains_on_verdicts_with_calls_in_the_models_order(server, task, tokenizer, tmp_path):
    turns, prompts, seen = scripts(task), [], {}

    class Scripted(trl.GRPOTrainer):
        def _generate_single_turn(self, prompt_ids, *_, **__):
            prompts.extend(prompt_ids)
            ids = [tokenizer.encode(f"{script.pop(0)}<|im_end|>") for script in turns if script]
            return ids, None, None

    with TRLAdapter(extra_tools=0, passages=True) as adapter:

        def reward(**batch):
            first = batch["environments"][0]._play.episode._last.metadata["episode_id"]
            seen.update(batch, rewards=adapter.reward(**batch), closing=closing_words(server, first))
            return seen["rewards"]

        sizes = {"num_generations": 4, "per_device_train_batch_size": 4, "max_completion_length": 4000}
        Scripted(
            model=tiny_model(tokenizer),
            processing_class=tokenizer,
            args=trl.GRPOConfig(output_dir=tmp_path, max_steps=1, **sizes, **ON_CPU),
            train_dataset=Dataset.from_list(adapter.rows(limit=1)),
            environment_factory=adapter.environment_factory,
            reward_funcs=reward,
        ).train()
        assert (seen["rewards"], adapter.system_errors) == ([1, 0, 0, None], 1)
        assert server.holds_nothing()
    results = [message for message in seen["completions"][0] if message["role"] == "tool"]
    assert [result["name"] for result in results] == ["talk_to_customer", *(call["tool"] for call in task["solution"])]
    assert seen["closing"].split() == task["reply"].split()
    offered = [name for name in ("search_policy", "file_warranty_claim") if name in tokenizer.decode(prompts[0])]
    assert offered == ["search_policy"]


class ScriptedLoop(RolloutLoop):
    """It runs in TRL's rollout process. The first group follows its scripts, and the next hangs until the end."""

    async def generate_one_turn(self, prompt_ids):
        rollout = asyncio.current_task()
        if not hasattr(rollout, "script"):
            if not self.config.scripts:
                await self._stop_event.wait()
                raise ConnectionError("The engine is gone.")
            rollout.script = self.config.scripts.pop(0)
        ids = self.tokenizer.encode(f"{rollout.script.pop(0)}<|im_end|>")
        return TurnRecord(prompt_ids, ids, [0.0] * len(ids))

    async def _init_kv_cap(self):
        pass

    async def _control_loop(self, stop_event):
        pass


def test_the_asynchronous_worker_grades_in_its_own_process_and_frees_what_it_abandons(
    server, task, tokenizer, tmp_path, monkeypatch
):
    assert AsyncGRPOTrainer.loop_cls is RolloutLoop
    # Sending weights to vLLM needs GPUs, so the manual's trainer is made, and then only its worker runs.
    monkeypatch.setattr(async_grpo_trainer, "WeightTransferClient", dict)
    monkeypatch.setattr(async_grpo_trainer, "get_peak_flops_per_device", lambda *_: None)
    monkeypatch.setattr(AsyncGRPOTrainer, "train", lambda _: None)
    monkeypatch.setattr(AsyncGRPOTrainer, "loop_cls", ScriptedLoop)
    tiny_model(tokenizer).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    sizes = {"num_generations": 4, "max_concurrent_rollouts": 4}
    config = trl.AsyncGRPOConfig(output_dir=str(tmp_path), score_centering=False, **sizes, **ON_CPU)
    config.scripts = scripts(task)
    names = {"__name__": "__main__", "model": str(tmp_path), "config": config}
    exec(example("trl-async").replace("limit=100", "limit=1"), names)
    worker = names["trainer"].rollout_worker

    worker.start()
    try:
        outcomes = {}
        while len(outcomes) < 4:
            sample = worker.rollout_buffer.get(timeout=120)
            assert isinstance(sample, RolloutSample)
            outcomes[str(sample.completion)] = (str(sample.metrics["reward_trained"]), round(sample.advantage, 2))
        assert sorted(outcomes.values()) == [("0.0", -0.71), ("0.0", -0.71), ("1.0", 1.41), ("nan", 0)]
        deadline = time.monotonic() + 60
        while server.gauge("episodes_live") < 4:
            assert time.monotonic() < deadline
            time.sleep(0.1)
    finally:
        worker.stop()
    assert server.holds_nothing()


@pytest.mark.parametrize(("template", "trains"), [("qwen2_5", False), ("qwen3", True), ("llama3_1", False)])
def test_exported_chats_load_into_sft_with_loss_on_the_assistant_alone(template, trains, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    subprocess.run(example("export-chats").replace("2000", "5"), shell=True, check=True)
    chats = [json.loads(line) for line in (tmp_path / "chats.jsonl").read_text("utf-8").splitlines()]
    tokenizer = qwen_tokenizer(getattr(templates, f"{template}_chat_template"))
    if template.startswith("llama"):
        tokenizer.add_special_tokens({"bos_token": "<|begin_of_text|>", "eos_token": "<|eot_id|>"})
    tiny_model(tokenizer).save_pretrained(tmp_path / "model")
    tokenizer.save_pretrained(tmp_path / "model")
    monkeypatch.setattr(
        trl, "SFTConfig", functools.partial(trl.SFTConfig, max_steps=1, per_device_train_batch_size=1, **ON_CPU)
    )
    names = {"model": str(tmp_path / "model")}
    exec(example("sft").replace("trainer.train()", "trainer.train()" * trains), names)
    trainer = names["trainer"]

    for chat, row in zip(chats, trainer.train_dataset, strict=True):
        as_written = {"tools": chat["tools"], "chat_template": trainer.chat_template, "tokenize": False}
        assert tokenizer.decode(row["input_ids"]) == tokenizer.apply_chat_template(chat["messages"], **as_written)
        learned = tokenizer.decode([label for label in trainer.data_collator([row])["labels"][0] if label != -100])
        for message in chat["messages"]:
            assert len(message["content"]) < 40 or (message["content"] in learned) == (message["role"] == "assistant")
            assert all(call["function"]["name"] in learned for call in message.get("tool_calls", []))
        assert "snippets" not in learned
        arguments = [each for tool in chat["tools"] for each in tool["function"]["parameters"]["properties"].values()]
        assert all("type" in argument for argument in arguments)


def test_the_manuals_trl_example_trains(server, tokenizer, tmp_path):
    tiny_model(tokenizer).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    sizes = {"num_generations": 2, "per_device_train_batch_size": 2, "max_completion_length": 4}
    names = {"model": str(tmp_path), "config": trl.GRPOConfig(output_dir=tmp_path, max_steps=1, **sizes, **ON_CPU)}
    exec(example("trl").replace("limit=100", "limit=2"), names)
    assert (names["trainer"].state.global_step, names["adapter"].system_errors) == (1, 0)
    assert server.holds_nothing()


def test_the_tiny_recipe_runs_from_end_to_end(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in example("recipe").splitlines():
        _, script, *arguments = shlex.split(line)
        monkeypatch.setattr(sys, "argv", [script, *arguments, "--tiny"])
        runpy.run_path(str(ROOT / script), run_name="__main__")
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines() if line.startswith('{"model"')]
    assert [(each["model"], each["tasks"], each["system_errors"]) for each in results] == [
        ("base", 2, 0),
        ("trained", 2, 0),
    ]
    assert server.holds_nothing()
