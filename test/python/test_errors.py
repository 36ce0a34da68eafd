import asyncio
import pickle
import time
import traceback

import pytest
from support import model_endpoint, serve

from thinkingbox_env import RequestError, ThinkingBoxEnv, ThinkingBoxSystemError


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda env: env.reset("retail.adress_change:train-0"), "There is no task"),
        (lambda env: env.reset("nothing", on_system_error="null"), "There is no task"),
        (lambda env: env.reset(split="trian"), "There is no split"),
        (lambda env: env.reset(split="test"), "thinkingbox import"),
        (lambda env: env.reset(reward="dense"), "reward"),
        (lambda env: env.resume("nothing"), "There is no episode"),
        (lambda env: env.finish(), "Send a reset"),
        (lambda env: env.episode(), "Reset first"),
        (lambda env: env.call_tools([]), "non-empty"),
        (lambda env: env.tasks("trian"), "There is no split"),
        (lambda env: env.fork(0, "nothing"), "count"),
    ],
)
def test_a_mistake_is_the_callers_and_leaves_the_client_usable(env, mistake, named):
    with pytest.raises(RequestError, match=named):
        mistake(env)
    assert env.reset().observation.kind == "reset"


def test_a_misspelt_option_is_not_dropped(env):
    with pytest.raises(TypeError, match="'fault'"):
        env.reset(fault=0.1)


def test_a_wrong_address_is_the_callers_mistake(server):
    with pytest.raises(RequestError, match="Check the address"), ThinkingBoxEnv(f"{server.url}/v1"):
        pass


def test_a_refused_step_leaves_the_episode_as_it_was(fragile_server):
    with ThinkingBoxEnv(fragile_server.url) as env:
        env.reset()
        with pytest.raises(RequestError, match="A batch may hold 10"):
            env.call_tools([{"name": "get_order"}] * 11)
        assert (env.state().step_count, env.finish().reward) == (0, 0)


def test_a_failed_user_model_is_a_system_error(fragile_server):
    with ThinkingBoxEnv(fragile_server.url) as env:
        env.reset()
        with pytest.raises(ThinkingBoxSystemError) as caught:
            env.submit_message("break, please")
        # Trainers pass errors between processes.
        error = pickle.loads(pickle.dumps(caught.value))
        assert (error.stage, error.result.reward, error.result.done) == ("user_simulator", None, True)
        assert (env.episode().passed, env.episode().failure.stage) == (None, "user_simulator")

        env.reset(on_system_error="null")
        result = env.submit_message("break, please")
        assert (result.reward, result.observation.system_error) == (None, True)


def test_a_full_server_is_a_system_error(fragile_server):
    with ThinkingBoxEnv(fragile_server.url) as env:
        for _ in range(4):
            env.new_session().reset()
        with pytest.raises(ThinkingBoxSystemError) as caught:
            env.reset()
    assert caught.value.stage == "capacity"
    assert fragile_server.holds_nothing()


@pytest.mark.anyio
@pytest.mark.parametrize("noticed", [False, True])
async def test_a_dropped_socket_is_a_system_error_although_openenv_reconnects(server, noticed):
    async with ThinkingBoxEnv(server.url) as env:
        await env.reset()
        env._ws.transport.abort()
        if noticed:
            await asyncio.sleep(0.05)
        for request in (env.finish, env.finish, env.state):
            with pytest.raises(ThinkingBoxSystemError) as caught:
                await request()
            assert caught.value.stage == "connection"
        await env.reset()
        assert (await env.finish()).reward == 0


def test_a_dead_server_is_a_system_error_that_does_not_show_the_key():
    key = "a-secret"
    with serve() as doomed, ThinkingBoxEnv(f"{doomed.url}/key/{key}") as env:
        env.reset()
        doomed.kill()
        for request in (env.finish, env.finish, env.episode, env.reset):
            with pytest.raises(ThinkingBoxSystemError) as caught:
                request()
            assert caught.value.stage == "connection"
            assert key not in "".join(traceback.format_exception(caught.value))


def test_a_reply_that_is_too_late_is_a_system_error():
    def slow_user(_):
        time.sleep(3)
        return {"content": "Sorry, I was away."}

    with model_endpoint(slow_user) as url, serve("--user-model", "user", "--user-base-url", url) as slow:
        with ThinkingBoxEnv(slow.url) as env:
            env.reset()
            env._async._message_timeout = 0.2
            with pytest.raises(ThinkingBoxSystemError, match=r"within 0\.2 s"):
                env.submit_message("Hello?")
        assert slow.holds_nothing()


def test_a_system_error_has_no_reward_even_with_step_reward(fragile_server):
    with ThinkingBoxEnv(fragile_server.url) as env:
        env.reset(step_reward=0, on_system_error="null")
        assert [env.submit_message(text).reward for text in ("Hello?", "break, please")] == [0, None]
