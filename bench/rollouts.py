"""Measures what a trainer pays for a rollout: the client's and the server's CPU time. Linux only.

npm run build && python bench/rollouts.py
"""

import asyncio
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

from thinkingbox_env.training import rollout_group

CLI = ["node", str(Path(__file__).parents[1] / "dist/src/cli/main.js")]
TASKS, GROUP, ROUNDS = 128, 8, 3


def cpu_seconds(pid: int) -> float:
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


async def play_all(url: str, chats: list[dict[str, Any]]) -> int:
    """Replays each chat in a group. No rollout moves until all have begun."""
    waiting, all_here = 0, asyncio.Event()

    async def group_of(chat: dict[str, Any]) -> int:
        async def policy(messages: list[Any], _: list[Any]) -> Any:
            nonlocal waiting
            if (waiting := waiting + 1) == len(chats) * GROUP:
                all_here.set()
            await all_here.wait()
            return chat["messages"][len(messages)]

        return len((await rollout_group(policy, chat["uid"], size=GROUP, base_url=url)).rollouts)

    return sum(await asyncio.gather(*map(group_of, chats)))


def main() -> None:
    export = [*CLI, "tasks", "export", "--format", "chat", "--split", "train", "--limit", str(TASKS * ROUNDS)]
    chats = [{**json.loads(line), "tools": None} for line in subprocess.check_output(export).splitlines()]
    with subprocess.Popen([*CLI, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = (
                next(line for line in server.stdout or [] if "Listening on" in line)
                .split("Listening on ")[1]
                .split()[0]
            )
            for start in range(0, len(chats), TASKS):
                before = time.process_time(), cpu_seconds(server.pid)
                verdicts = asyncio.run(play_all(url, chats[start : start + TASKS]))
                client, served = time.process_time() - before[0], cpu_seconds(server.pid) - before[1]
                scale = 1000 / verdicts
                print(f"{verdicts} verdicts. A rollout: client {client * scale:.1f} ms, server {served * scale:.1f} ms")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
