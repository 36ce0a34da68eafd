"""The built server, a stand-in for a model endpoint, and small helpers."""

import contextlib
import json
import re
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
CLI = ["node", str(ROOT / "dist/src/cli/main.js")]
ASK_EMAIL = "What is your email address?"


def examples(name):
    """The manual's code blocks of that name, as (page, text). Give a literal: test/unit/manual.test.ts looks for it."""
    block = re.compile(rf"^```\w+ {name}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    return [(page.name, text) for page in pages for text in block.findall(page.read_text("utf-8"))]


def example(name):
    [(_, text)] = examples(name)
    return text.replace("\\\n", "")


class Server:
    def __init__(self, process):
        self.process = process
        output = ""
        for line in process.stdout:
            output += line
            if found := re.search(r"Listening on (\S+)", line):
                self.url = found[1]
                break
        else:
            raise RuntimeError(f"The server did not start. Run `npm run build` first.\n{output}")
        threading.Thread(target=process.stdout.read, daemon=True).start()

    def gauge(self, name):
        metrics = httpx.get(f"{self.url}/metrics", trust_env=False).text
        return int(re.search(rf"^thinkingbox_{name} (\d+)", metrics, re.MULTILINE)[1])

    def holds_nothing(self):
        """Waits a little, since the server frees an episode just after its socket closes."""
        deadline = time.monotonic() + 5
        while self.gauge("episodes_live") or self.gauge("sockets_open"):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
        return True

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def serve(*arguments, env=None):
    command = [*CLI, "serve", "--port", "0", *arguments]
    process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    try:
        yield Server(process)
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def model_endpoint(answer):
    """`answer` takes a chat request, and gives an assistant message or else None, for an error."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = answer(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **(message or {})}}
            completion = {"id": "one", "object": "chat.completion", "created": 0, "model": "any", "choices": [choice]}
            body = json.dumps(completion if message else {"error": {"message": "Down"}}).encode()
            self.send_response(200 if message else 500)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as endpoint:
        threading.Thread(target=endpoint.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{endpoint.server_port}/v1"
        finally:
            endpoint.shutdown()


def export(split, limit):
    command = [*CLI, "tasks", "export", "--split", split, "--limit", str(limit), "--solutions"]
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def batch(calls):
    return [{"name": call["tool"], "arguments": call["arguments"]} for call in calls]


def calling(calls, **more):
    """An assistant message, as an OpenAI endpoint sends it."""
    functions = [{"name": call["tool"], "arguments": json.dumps(call["arguments"])} for call in calls]
    tool_calls = [{"id": f"call_{n}", "type": "function", "function": item} for n, item in enumerate(functions)]
    return {"role": "assistant", "content": None, "tool_calls": tool_calls, **more}


def solving(task, messages):
    """Asks one question, makes the solution's calls, and closes."""
    if messages[-1]["role"] == "tool":
        return {"role": "assistant", "content": task["reply"]}
    asked = any(message["role"] == "assistant" for message in messages)
    return calling(task["solution"]) if asked else {"role": "assistant", "content": ASK_EMAIL}
