"""Evaluates a Python function as the agent. The `thinkingbox` command runs the trials and keeps the results."""

import asyncio
import contextlib
import json
import os
import shutil
import socketserver
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from .errors import RequestError, ThinkingBoxSystemError

# Its text is the agent's identity in the results, so whatever differs from run to run is in variables.
_RELAY = '"$THINKINGBOX_RELAY_PYTHON" -I -S "$THINKINGBOX_RELAY_SCRIPT" "$THINKINGBOX_RELAY_SOCKET"'
_TEMPORARY_FAILURE = 75


@dataclass(frozen=True)
class AgentEpisode:
    """One episode, as its agent sees it. The methods block; an MCP client can use `mcp_url` instead."""

    instructions: str
    history: list[dict[str, str]]
    request: str
    mcp_url: str
    usage_file: str

    def list_tools(self) -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and `inputSchema`."""
        return list(self._ask("tools/list", {})["tools"])

    def call_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> str:
        """The tool's result, or its error, as the text that a model would read."""
        return str(self._ask("tools/call", {"name": name, "arguments": dict(arguments or {})})["content"][0]["text"])

    def say(self, message: str) -> str:
        """The customer's reply."""
        return self.call_tool("talk_to_customer", {"message": message})

    def add_usage(
        self, input_tokens: int, output_tokens: int, cached_tokens: int = 0, cache_write_tokens: int = 0
    ) -> None:
        """Records a model call, for the cost. What was read from a cache or written to one is part of the input."""
        details = {"cached_tokens": cached_tokens, "cache_write_tokens": cache_write_tokens}
        usage = {"input_tokens": input_tokens, "output_tokens": output_tokens, "input_tokens_details": details}
        with open(self.usage_file, "a") as file:
            print(json.dumps(usage), file=file)

    def _ask(self, method: str, params: Mapping[str, Any]) -> Any:
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        headers = {"accept": "application/json, text/event-stream"}
        # The address is plain HTTP on loopback, and loading certificates would take longer than the call.
        reply = httpx.post(self.mcp_url, json=message, headers=headers, timeout=None, trust_env=False, verify=False)
        if "error" in (body := reply.json()):
            raise RequestError(body["error"]["message"])
        return body["result"]


AgentFunction = Callable[[AgentEpisode], str | Coroutine[Any, Any, str | None] | None]


@contextlib.contextmanager
def _event_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """One loop for all trials, so that they can share a client. It has a thread, as the caller may be in a loop."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def stop() -> None:
        for task in asyncio.all_tasks(loop):
            task.cancel()
        loop.call_soon(loop.stop)

    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(stop)
        thread.join(timeout=1)
        if not thread.is_alive():
            loop.close()


def _play(agent: AgentFunction, episode: AgentEpisode, loop: asyncio.AbstractEventLoop) -> tuple[int, str]:
    """The relay's exit status, and what it prints."""
    try:
        # The function is loaded, so whatever it raises from here on is its own failure.
        episode._ask("ping", {})
        closing = agent(episode)
        if isinstance(closing, Coroutine):
            closing = asyncio.run_coroutine_threadsafe(closing, loop).result()
        return 0, str(closing or "")
    except BaseException as error:
        return _TEMPORARY_FAILURE if isinstance(error, ThinkingBoxSystemError) else 1, traceback.format_exc()


@contextlib.contextmanager
def _serving(agent: AgentFunction, path: str) -> Iterator[None]:
    class Handler(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            outcome = _play(agent, AgentEpisode(**json.loads(self.rfile.readline())), loop)
            # The relay is gone if the trial ran out of time.
            with contextlib.suppress(OSError):
                self.wfile.write(json.dumps(outcome).encode())

    class Server(socketserver.ThreadingUnixStreamServer):
        daemon_threads = True
        request_queue_size = 1024

    with _event_loop() as loop, Server(path, Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


def _run(command: Sequence[str] | None, args: Sequence[str], flags: Mapping[str, Any], **env: str) -> dict[str, Any]:
    found = shutil.which("thinkingbox", path=os.pathsep.join(["node_modules/.bin", *os.get_exec_path()]))
    argv = [*(command or [found or ""]), *args, "--json"]
    if not argv[0]:
        raise RequestError("There is no `thinkingbox` command. Install the npm package, or pass command=[...].")
    for name, given in flags.items():
        flag = "--" + name.replace("_", "-")
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is not None and value is not False:
                argv.append(flag if value is True else f"{flag}={value}")
    last = ""
    with tempfile.TemporaryFile() as printed:
        with subprocess.Popen(
            argv, env={**os.environ, **env}, stdout=printed, stderr=subprocess.PIPE, encoding="utf-8"
        ) as process:
            for line in process.stderr or []:
                sys.stderr.write(line)
                last = line.strip() or last
        printed.seek(0)
        if not (text := printed.read()):
            raise RequestError(last.removeprefix("error: "))
    return dict(json.loads(text))


def evaluate(
    agent: AgentFunction,
    *,
    output: str | os.PathLike[str] | None = None,
    uids: Sequence[str] | None = None,
    command: Sequence[str] | None = None,
    **flags: Any,
) -> dict[str, Any]:
    """Has a function play tasks, and gives what `thinkingbox eval --json` prints.

    The function, plain or async, returns its closing message. If it raises, the episode is graded as it stands, unless
    it raises `ThinkingBoxSystemError`. `flags` are the command's, such as `split="validation", repeat=5, fresh=True`.
    Unless given, `output` is a new temporary file.
    """
    output = output or Path(tempfile.mkdtemp(prefix="thinkingbox-"), "results.jsonl")
    with tempfile.TemporaryDirectory() as folder, _serving(agent, socket := f"{folder}/agent"):
        if uids is not None:
            flags["test_list"] = Path(folder, "uids.json")
            flags["test_list"].write_text(json.dumps(list(uids)))
        return _run(
            command,
            ["eval"],
            {**flags, "output": output, "agent_command": _RELAY},
            THINKINGBOX_RELAY_PYTHON=sys.executable,
            THINKINGBOX_RELAY_SCRIPT=str(Path(__file__).with_name("_relay.py")),
            THINKINGBOX_RELAY_SOCKET=socket,
        )


def summarize(*files: str | os.PathLike[str], command: Sequence[str] | None = None, **flags: Any) -> dict[str, Any]:
    """What `thinkingbox report --json` prints for a run's files. `flags` are the command's."""
    return _run(command, ["report", *map(os.path.abspath, files)], flags)
