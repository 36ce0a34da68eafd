"""Each file here runs against one real trainer, in an environment of its own. `.ci/trainers.sh` runs them all."""

import os
import shlex

import pytest
from support import CLI, export, model_endpoint, serve


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session", autouse=True)
def server(tmp_path_factory):
    """Its user model fails when the agent says "break, please". It is the server that every helper finds by default."""

    def user(request):
        return None if "break, please" in str(request["messages"]) else {"content": "It is ann@example.com."}

    home = tmp_path_factory.mktemp("home")
    (home / "thinkingbox").write_text(f'#!/bin/sh\nexec {shlex.join(CLI)} "$@"\n')
    (home / "thinkingbox").chmod(0o755)
    with pytest.MonkeyPatch.context() as patch, model_endpoint(user) as url:
        for name in [name for name in os.environ if name.startswith(("THINKINGBOX_", "TYPESENSE_", "OPENAI_"))]:
            patch.delenv(name)
        patch.setenv("THINKINGBOX_HOME", str(home))
        patch.setenv("PATH", str(home), prepend=os.pathsep)
        with serve("--user-model", "user", "--user-base-url", url, "--model-retries", "0") as running:
            patch.setenv("THINKINGBOX_URL", running.url)
            yield running


@pytest.fixture(scope="session")
def task():
    return export("train", 1)[0]
