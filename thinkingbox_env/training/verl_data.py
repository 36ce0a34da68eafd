"""Writes what verl needs to train on our tasks: train.parquet, validation.parquet and agent_loop.yaml.

python -m thinkingbox_env.training.verl_data data --reward progress --extra-tools 3 --passages
"""

import argparse
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from typing_extensions import Unpack

from ..errors import ThinkingBoxError
from ..options import PlayOptions, check_names
from ._concurrency import in_background
from ._socket import Server
from .dataset import TaskRow, choose_uids, openings, row_of

AGENT_NAME = "thinkingbox"
_AGENT_LOOP = f"- name: {AGENT_NAME}\n  _target_: thinkingbox_env.training.verl_loop.ThinkingBoxAgentLoop\n"


def write_dataset(
    path: str | os.PathLike[str],
    split: str = "train",
    *,
    level: int | None = None,
    start: int = 0,
    limit: int = 1000,
    uids: Iterable[str] | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
    **options: Unpack[PlayOptions],
) -> int:
    """Writes tasks as a Parquet file, and says how many. They are chosen as by `task_rows`, and keep the options."""
    import pyarrow
    import pyarrow.parquet

    check_names(options, PlayOptions.__annotations__)
    server = Server.at(base_url, api_key)

    async def listing() -> list[TaskRow]:
        chosen = await choose_uids(server, split, level, start, limit, uids)
        return [row_of(opening) async for opening in openings(server, chosen, options)]

    rows = [
        {
            "data_source": f"thinkingbox/{row['domain']}",
            "agent_name": AGENT_NAME,
            # For verl's logs. The loop takes the prompt from the server.
            "prompt": [{"role": message["role"], "content": message["content"] or ""} for message in row["prompt"]],
            "reward_model": {"style": "rule", "ground_truth": ""},
            "extra_info": {"index": index, "test_uid": row["test_uid"], "options": json.dumps(options)},
        }
        for index, row in enumerate(in_background(listing()).result())
    ]
    if not rows:
        raise ValueError(f"No task was chosen for {path}.")
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    return len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tasks", type=int, default=1000, help="how many training tasks (default: 1000)")
    parser.add_argument("--validation-tasks", type=int, default=200, help="(default: 200)")
    parser.add_argument("--uids", type=Path, help="a file with the training tasks' uids, one a line")
    parser.add_argument("--level", type=int, help="only tasks of this level, from 1 to 3")
    parser.add_argument("--reward", choices=["binary", "progress"], default="binary", help="validation stays binary")
    parser.add_argument("--faults", type=float, help="the share of tool calls that fail in training")
    parser.add_argument("--extra-tools", type=int, help="offer only the tools that are needed, and this many more")
    parser.add_argument("--passages", action="store_true", help="a search gives passages in place of documents")
    args = parser.parse_args()
    both: dict[str, Any] = {"level": args.level, "extra_tools": args.extra_tools, "passages": args.passages}
    try:
        uids = args.uids and args.uids.read_text("utf-8").splitlines()
        training = {"limit": args.tasks, "uids": uids, "reward": args.reward, "faults": args.faults}
        args.folder.mkdir(parents=True, exist_ok=True)
        for split, own in {"train": training, "validation": {"limit": args.validation_tasks}}.items():
            path = args.folder / f"{split}.parquet"
            print(f"{path}: {write_dataset(path, split, **both, **own)} tasks")
        (args.folder / "agent_loop.yaml").write_text(_AGENT_LOOP)
    except (ThinkingBoxError, OSError, ValueError) as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
