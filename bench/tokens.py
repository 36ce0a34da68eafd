"""Counts the tokens of exported chats, with and without the token budget. Needs `pip install ".[trl]"`.

npm run build && python bench/tokens.py
"""

import json
import subprocess
from pathlib import Path
from statistics import fmean

from transformers import AutoTokenizer
from trl.chat_template_utils import qwen3_chat_template

CLI = ["node", str(Path(__file__).parents[1] / "dist/src/cli/main.js")]
EXPORT = [*CLI, "tasks", "export", "--format", "chat", "--split", "train", "--limit", "200"]


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", chat_template=qwen3_chat_template)
    for budget in ([], ["--extra-tools", "3", "--passages"]):
        counts: dict[str, list[list[int]]] = {}
        for chat in map(json.loads, subprocess.check_output([*EXPORT, *budget]).splitlines()):
            parts = (chat["messages"][:2], chat["messages"])
            sizes = [len(tokenizer.apply_chat_template(part, tools=chat["tools"], return_dict=False)) for part in parts]
            for name in (chat["uid"].split(".")[0], "all"):
                counts.setdefault(name, []).append(sizes)
        print(" ".join(budget) or "No budget")
        for name, rows in sorted(counts.items()):
            prompts, episodes = zip(*rows, strict=True)
            print(f"  {name}: prompt {fmean(prompts):.0f} (most {max(prompts)}),", end=" ")
            print(f"episode {fmean(episodes):.0f} (most {max(episodes)})")


if __name__ == "__main__":
    main()
