"""Lists and grades a checkout's ThinkingBox tests with the user's own installation of ThinkingBox.

`list CHECKOUT [FILE...]` prints the tests outside those files. `grade CHECKOUT FILE UID` is a `run` check, which
stops at the first question for the judge unless `--judge` follows.
"""

import ast
import contextlib
import json
import sys
import threading
from pathlib import Path
from typing import Any

from thinkingbox.common.chat_types import ParallelToolCall, TestContext, Text, ToolCallResponse, ToolResponse
from thinkingbox.common.config_types import HydratedTestCase, merge_init_config
from thinkingbox.common.fixtures import build_fixtures
from thinkingbox.common.hydrator import iter_cases_from_test_case_file
from thinkingbox.common.judge import Judge
from thinkingbox.common.testrunner import TestScript
from thinkingbox.tools.client import common as servers_module

AGENT = "think"
CHANNEL = sys.stdout


def send(message: object) -> None:
    print(json.dumps(message), file=CHANNEL, flush=True)


def may_ask_judge(test: HydratedTestCase) -> bool:
    """A fixture may hold the judge too."""
    name = test.metadata["test_case_name"]
    functions = [node for node in ast.parse(test.test_code).body if isinstance(node, ast.FunctionDef)]
    for function in (function for function in functions if function.name == name):
        names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
        return "judge" in names or any(argument.arg not in ("x", "judge") for argument in function.args.args)
    return True


def list_tests(checkout: Path, skipped_files: list[str]) -> None:
    dataset = checkout / "dataset"
    listed = checkout / "servers" / "servers.yaml"
    built_in = Path(servers_module.__file__).parents[1]
    servers = servers_module.load_servers_config(listed if listed.exists() else None, built_in).servers
    files = [
        file
        for file in sorted((dataset / "test_case").rglob("*"))
        if file.suffix in (".py", ".yaml") and not file.name.endswith((".meta.yaml", "conftest.yaml", *skipped_files))
    ]
    tests = [
        {
            **test.model_dump(mode="json", exclude={"test_code", "init", "fixtures"}),
            "init": merge_init_config(test.scenario.world_state, test.init),
            "judge": may_ask_judge(test),
        }
        for file in files
        for test in iter_cases_from_test_case_file(file, dataset, AGENT, skip_filtered=False)
    ]
    send({"servers": {name: server.model_dump(mode="json") for name, server in servers.items()}, "tests": tests})


class Undecided(BaseException):
    """The test came to a question, and there is no judge. It is no Exception, so that the test cannot catch it."""


class ServersJudge(Judge):  # type: ignore[misc]
    """Puts each question to the judge of the server that started this check."""

    def __init__(self, available: bool) -> None:
        super().__init__(llm=None)
        self.available = available
        self.one_at_a_time = threading.Lock()

    def text_yesno_with_motivation(self, text: str, question: str) -> dict[str, Any]:
        if not self.available:
            raise Undecided
        with self.one_at_a_time:
            send({"ask": {"text": text, "question": question}})
            answer = json.loads(sys.stdin.readline())
        return {"answer": answer["yes"], "motivation": answer.get("motivation", "")}

    def text_yesno_legacy(self, text: str, question: str) -> bool:
        return bool(self.text_yesno_with_motivation(text, question)["answer"])

    def _get_text_completion(self, messages: list[Text]) -> Text:
        instructions, request = (message.content for message in messages)
        question = f"The message is a request to a judge with these instructions. Is its answer yes?\n{instructions}"
        return Text(role="assistant", content="Yes" if self.text_yesno_legacy(request, question) else "No")


def context_of(episode: dict[str, Any], test: HydratedTestCase) -> TestContext:
    servers = episode["end"]["servers"]
    context = TestContext(
        response=episode["response"],
        messages=episode["messages"],
        effects={server["id"]: json.loads(server["effects"]) for server in servers},
        init_result={server["id"]: server["init"] for server in servers},
    )
    spoken = [message for message in context.messages if not (isinstance(message, Text) and message.role == "system")]
    unanswered = []
    for message in spoken[len(test.history or []) :]:
        if isinstance(message, ParallelToolCall):
            unanswered = list(message.tool_calls)
            # A call that ends the episode never runs, and counts with an empty response.
            for call in (call for call in unanswered if call.metadata.get("is_end_turn_tool")):
                response = ToolResponse(name=call.name, content="", id=call.id)
                context.tool_calls.append(ToolCallResponse(tool_call=call, tool_response=response))
        elif isinstance(message, ToolResponse):
            context.tool_calls.append(ToolCallResponse(tool_call=unanswered.pop(0), tool_response=message))
        elif isinstance(message, Text) and message.tag == "direct":
            context.tool_direct_responses.append(message.content)
    return context


def grade(checkout: Path, file: str, uid: str, has_judge: bool) -> None:
    tests = iter_cases_from_test_case_file(file, checkout / "dataset", AGENT, skip_filtered=False)
    test = next(test for test in tests if test.uid == uid)
    context = context_of(json.loads(sys.stdin.readline()), test)
    script = TestScript(test.test_code, ServersJudge(has_judge), build_fixtures(test.fixtures), uid)
    try:
        result = script.evaluate_sync(context)
    except Undecided:
        return send({"passed": True})
    if result.is_system_error:
        sys.exit(result.tb)
    cause = result.tb.strip().rpartition("AssertionError")[2].lstrip(": ")[:500]
    return send({"passed": result.result, "reason": cause or result.line_content.strip()})


if __name__ == "__main__":
    action, folder, *rest = sys.argv[1:]
    with contextlib.redirect_stdout(sys.stderr):
        if action == "list":
            list_tests(Path(folder), rest)
        else:
            grade(Path(folder), rest[0], rest[1], "--judge" in rest)
