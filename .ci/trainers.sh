#!/usr/bin/env bash
# Installs the real trainers (`install`), or tests the adapters against them and the built server (`test`).
#
# No two of them can share an environment. They share conda-forge's CPU build of torch, since PyPI's brings gigabytes
# of CUDA.
set -euo pipefail
cd "$(dirname "$0")/.."
home="${THINKINGBOX_TEST_TRAINERS:-$PWD/.venv/trainers}"

install() {
  [[ -x "$home/base/bin/uv" ]] ||
    micromamba create --quiet --yes --prefix "$home/base" --channel conda-forge python=3.11 'pytorch-cpu=2.13' uv
  local uv="$home/base/bin/uv"
  for name in trl verl; do
    "$uv" venv --quiet --allow-existing --system-site-packages --python "$home/base/bin/python" "$home/$name"
    "$uv" pip install --quiet --python "$home/$name" --excludes <(echo torch) --editable ".[$name]" pytest
  done
  "$uv" venv --quiet --allow-existing --python "$home/base/bin/python" "$home/verifiers"
  "$uv" pip install --quiet --python "$home/verifiers" --reinstall-package thinkingbox-verifiers ./thinkingbox_verifiers pytest
}

test() {
  QWEN_TEMPLATE="$(echo "$home"/trl/lib/python3.11/site-packages/trl/chat_templates/qwen3.jinja)"
  HF_HOME="$(mktemp -d)"
  trap 'rm -rf "$HF_HOME"' EXIT
  export HF_HOME HF_HUB_OFFLINE=1 QWEN_TEMPLATE PYTHONPATH="$PWD/test/python" OMP_NUM_THREADS=1
  # Each process would compile torch and transformers anew.
  unset PYTHONDONTWRITEBYTECODE
  local jobs=() failed=0
  for name in ${1:-trl verl verifiers}; do
    "$home/$name/bin/pytest" --quiet --tb=short -p no:cacheprovider "test/trainers/test_$name.py" "${@:2}" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || failed=1; done
  return "$failed"
}

"$@"
