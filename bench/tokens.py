"""Counts the tokens of exported chats, and of one search, with and without the token budget.

pip install ".[trl]" && npm run build && python bench/tokens.py
"""

import json
import re
import subprocess
from pathlib import Path
from statistics import fmean

import httpx
from transformers import AutoTokenizer
from trl.chat_template_utils import qwen3_chat_template

ROOT = Path(__file__).parents[1]
CLI = ["node", str(ROOT / "dist/src/cli/main.js")]
EXPORT = [*CLI, "tasks", "export", "--format", "chat", "--split", "train", "--limit", "50"]


def measure(server: httpx.Client) -> None:
    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", chat_template=qwen3_chat_template)
    for flags in ([], ["--extra-tools", "3", "--passages"]):
        rows = []
        for chat in map(json.loads, subprocess.check_output([*EXPORT, *flags]).splitlines()):
            messages, tools = chat["messages"], [tool["function"] for tool in chat["tools"]]
            search = next(tool["name"] for tool in tools if "written policies" in tool["description"])
            server.post("/reset", json={"test_uid": chat["uid"], "episode_id": "one", "passages": bool(flags)})
            action = {"type": "call_tool", "tool_name": search, "arguments": {"query": messages[1]["content"]}}
            found = server.post("/step", json={"episode_id": "one", "action": action}).json()["observation"]
            parts = [tokenizer.apply_chat_template(part, tools=chat["tools"]) for part in (messages[:2], messages)]
            rows.append([len(part["input_ids"]) for part in (*parts, tokenizer(found["tool_result"]))])
        print(" ".join(flags) or "No budget")
        for name, counts in zip(("prompt", "episode", "search"), zip(*rows, strict=True), strict=True):
            print(f"  {name}: mean {fmean(counts):.0f}, most {max(counts)}")


if __name__ == "__main__":
    with subprocess.Popen([*CLI, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = next(found[1] for line in process.stdout or [] if (found := re.search(r"Listening on (\S+)", line)))
            with httpx.Client(base_url=url, timeout=None, trust_env=False) as client:
                measure(client)
        finally:
            process.terminate()
