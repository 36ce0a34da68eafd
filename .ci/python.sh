#!/usr/bin/env bash
# Makes .venv with the Python package, the current OpenEnv and the tools that check them. Safe to run again.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ -x .venv/bin/pip ]] || python3 -m venv .venv
.venv/bin/pip install --quiet --disable-pip-version-check --upgrade --editable '.[dev]' openenv

# openenv needs mcp 1.x, so the newest MCP client gets an environment of its own.
[[ -x .venv/mcp2/bin/pip ]] || python3 -m venv .venv/mcp2
.venv/mcp2/bin/pip install --quiet --disable-pip-version-check --upgrade 'mcp>=2,<3'
