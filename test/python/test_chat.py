import pytest
from openai.types.chat import ChatCompletionMessage
from openai.types.chat.chat_completion import Choice
from support import ASK_EMAIL, calling

from thinkingbox_env import (
    ThinkingBoxSystemError,
    action_from_openai,
    to_openai_messages,
    to_openai_replies,
    to_openai_tools,
)


def call_with(arguments, call_id="one"):
    return {"id": call_id, "type": "function", "function": {"name": "get_order", "arguments": arguments}}


def test_a_chat_comes_back_from_the_transcript_as_it_was_sent(env, task):
    opening = env.reset(task["uid"]).observation
    chat = to_openai_messages(opening.messages)
    system = f"{opening.system_instructions}\n\n{opening.bot_instructions}"
    assert chat == [{"role": "system", "content": system}, {"role": "user", "content": task["query"]}]
    turns = [
        {"role": "assistant", "content": ASK_EMAIL},
        calling(task["walkthrough"][:2]),
        calling(task["solution"], content="One moment."),
        {"role": "assistant", "content": task["reply"]},
    ]
    for turn in turns:
        result = env.step(action_from_openai(ChatCompletionMessage.model_validate(turn)))
        chat += [turn, *to_openai_replies(result.observation)]
    assert result.reward == 1
    assert to_openai_messages(result.observation.messages) == chat


def test_a_single_call_has_a_reply_too(env):
    env.reset()
    seen = env.call_tool("get_order", order_id="none", call_id="one").observation
    assert to_openai_replies(seen) == [{"role": "tool", "tool_call_id": "one", "content": seen.tool_result}]


def test_tools_keep_their_schemas(env):
    tool = env.reset().observation.tools[0]
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    assert to_openai_tools([tool]) == [{"type": "function", "function": function}]


@pytest.mark.parametrize(
    "arguments",
    ['{"order_id": ', "[1]", "null", '{"order_id": NaN}', "[" * 100_000, 7],
    ids=lambda text: str(text)[:20],
)
def test_unreadable_arguments_become_the_result_of_the_call(env, arguments):
    env.reset()
    [result] = env.step(action_from_openai({"tool_calls": [call_with(arguments)]})).observation.tool_results
    assert result.tool_error == "invalid_args"
    assert result.content.startswith("Error: the arguments")


@pytest.mark.parametrize(("given", "read"), [("", {}), (None, {}), ({"a": 1}, {"a": 1}), ('{"a": "é"}', {"a": "é"})])
def test_arguments_may_be_text_parsed_or_missing(env, given, read):
    env.reset()
    seen = env.step(action_from_openai({"tool_calls": [call_with(given)]})).observation
    [call] = seen.messages[-2]["tool_calls"]
    assert (call["arguments"], call["metadata"]) == (read, {})


def test_a_choice_tells_the_server_how_the_reply_ended(env):
    env.reset()
    choice = Choice(index=0, finish_reason="length", message={"role": "assistant", "tool_calls": [call_with("{}")]})
    [result] = env.step(action_from_openai(choice)).observation.tool_results
    assert "cut off" in result.content
    with pytest.raises(ThinkingBoxSystemError, match="content_filter"):
        env.step(action_from_openai({"message": {"content": ""}, "finish_reason": "content_filter"}))


def test_repeated_and_missing_call_ids_are_replaced(env):
    env.reset()
    action = action_from_openai({"tool_calls": [call_with("{}"), call_with("{}"), call_with("{}", None)]})
    assert len({result.call_id for result in env.step(action).observation.tool_results}) == 3


def test_text_may_come_in_parts(env):
    env.reset()
    parts = [{"type": "text", "text": "Hello"}, {"type": "thinking", "thinking": "Hm"}, {"type": "text", "text": "!"}]
    assert env.step(action_from_openai({"content": parts})).observation.response == "Hello!"


def test_the_wrong_object_gets_a_clear_error():
    with pytest.raises(TypeError, match="whole completion"):
        action_from_openai({"choices": []})
    with pytest.raises(ValueError, match="no transcript"):
        to_openai_messages(None)
