"""Warms a model up on exported chats, trains it with TRL's GRPO, and evaluates it on validation. For one GPU.

pip install ".[trl]"
thinkingbox serve &
python examples/recipe.py evaluate base
python examples/recipe.py warm-up
python examples/recipe.py train
python examples/recipe.py evaluate trained
"""

import argparse
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datasets import Dataset
from tokenizers import ByteLevelBPETokenizer
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer
from trl.chat_template_utils import qwen3_chat_template

from thinkingbox_env.training import TRLAdapter

EXTRA_TOOLS = 3


@dataclass(frozen=True)
class Size:
    chats: int
    steps: int
    tasks_a_step: int
    group: int
    validation_tasks: int
    rollout_tokens: int


FULL = Size(chats=2000, steps=200, tasks_a_step=4, group=8, validation_tasks=200, rollout_tokens=8192)
TINY = Size(chats=2, steps=1, tasks_a_step=1, group=2, validation_tasks=2, rollout_tokens=16)


def chats(count: int) -> list[dict[str, Any]]:
    budget = ["--extra-tools", str(EXTRA_TOOLS), "--passages"]
    export = ["thinkingbox", "tasks", "export", "--format", "chat", "--split", "train", "--limit", str(count), *budget]
    return [TRLAdapter.chat(json.loads(line)) for line in subprocess.check_output(export).splitlines()]


def make_tiny_model(folder: Path) -> None:
    """Random weights in Qwen3's shape: it learns nothing, but it takes every step and needs no download."""
    vocabulary = ByteLevelBPETokenizer()
    vocabulary.train_from_iterator([json.dumps(chat) for chat in chats(5)], vocab_size=4000, show_progress=False)
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=vocabulary, eos_token="<|im_end|>", pad_token="<|endoftext|>")
    tokenizer.add_tokens(["<|im_start|>", "<think>", "</think>", "<tool_call>", "</tool_call>"])
    tokenizer.chat_template = qwen3_chat_template
    tokenizer.save_pretrained(folder)
    shape = {"hidden_size": 16, "intermediate_size": 32, "head_dim": 16, "num_hidden_layers": 1}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1}
    config = Qwen3Config(vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, **shape, **heads)
    Qwen3ForCausalLM(config).save_pretrained(folder)


class Recipe:
    def __init__(self, model: str, output: Path, tiny: bool, vllm: bool) -> None:
        self.size, self.vllm = TINY if tiny else FULL, vllm
        self.models = {name: str(output / name) for name in ("base", "warm", "trained")}
        self.settings = {"use_cpu": tiny, "bf16": not tiny, "per_device_train_batch_size": 1, "logging_steps": 1}
        if not tiny:
            self.models["base"] = model
        elif not (output / "base").exists():
            make_tiny_model(output / "base")

    def warm_up(self) -> None:
        config = SFTConfig(
            output_dir=self.models["warm"],
            assistant_only_loss=True,
            max_length=None,  # The default would cut every chat off inside its list of tools.
            num_train_epochs=1,
            gradient_accumulation_steps=8,
            **self.settings,
        )
        data = Dataset.from_list(chats(self.size.chats), on_mixed_types="use_json")
        trainer = SFTTrainer(model=self.models["base"], args=config, train_dataset=data)
        trainer.train()
        trainer.save_model()

    def train(self) -> None:
        with TRLAdapter(reward="progress", extra_tools=EXTRA_TOOLS, passages=True) as adapter:
            # The tasks after those of the warm-up, whose solutions the model has seen.
            rows = adapter.rows("train", start=self.size.chats, limit=self.size.steps * self.size.tasks_a_step)
            trainer = self.grpo("warm", adapter, rows)
            trainer.train()
            trainer.save_model()

    def evaluate(self, name: str) -> None:
        with TRLAdapter(extra_tools=EXTRA_TOOLS, passages=True) as adapter:
            rows = adapter.rows("validation", limit=self.size.validation_tasks)
            metrics = self.grpo(name, adapter, rows).evaluate(Dataset.from_list(rows))
            result = {"model": name, "tasks": len(rows), "pass_rate": metrics["eval_reward"]}
            print(json.dumps({**result, "system_errors": adapter.system_errors}))

    def grpo(self, name: str, adapter: TRLAdapter, rows: list[dict[str, Any]]) -> GRPOTrainer:
        config = GRPOConfig(
            output_dir=self.models["trained"],
            max_steps=self.size.steps,
            num_generations=self.size.group,
            num_generations_eval=1,
            per_device_eval_batch_size=1,
            gradient_accumulation_steps=self.size.group * self.size.tasks_a_step,
            max_completion_length=self.size.rollout_tokens,
            chat_template_kwargs={"enable_thinking": False},  # The exported chats have no reasoning.
            use_vllm=self.vllm,
            **self.settings,
        )
        return GRPOTrainer(
            model=self.models[name],
            args=config,
            train_dataset=Dataset.from_list(rows),
            environment_factory=adapter.environment_factory,
            reward_funcs=adapter.reward,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=["warm-up", "train", "evaluate"])
    parser.add_argument("which", nargs="?", choices=["base", "warm", "trained"], default="trained", help="to evaluate")
    parser.add_argument("--model", default="Qwen/Qwen3-1.7B", help="the base model (default: %(default)s)")
    parser.add_argument("--output", type=Path, default=Path("recipe-output"), help="(default: %(default)s)")
    parser.add_argument("--vllm", action="store_true", help='generate with vLLM, after pip install "trl[vllm]"')
    parser.add_argument("--tiny", action="store_true", help="check the setup on a CPU, with a tiny random model")
    args = parser.parse_args()
    needed = {"warm-up": "base", "train": "warm", "evaluate": args.which}[args.step]
    if needed != "base" and not (args.output / needed / "config.json").exists():
        parser.error(f"There is no model in {args.output / needed}. Run warm-up first, and then train.")
    recipe = Recipe(args.model, args.output, args.tiny, args.vllm)
    if args.step == "warm-up":
        recipe.warm_up()
    elif args.step == "train":
        recipe.train()
    else:
        recipe.evaluate(args.which)


if __name__ == "__main__":
    main()
