#!/usr/bin/env bash
# Installs the real trainers (`install`), or tests the adapters against them and the built server (`test`).
# Install again after an edit to an adapter.
#
# No two of them can share an environment. They share conda-forge's CPU build of torch, since PyPI's brings gigabytes
# of CUDA.
set -euo pipefail
cd "$(dirname "$0")/.."
home="${THINKINGBOX_TEST_TRAINERS:-$PWD/.venv/trainers}"

example() { sed -n "/^\`\`\`sh $1\$/,/^\`\`\`\$/{//!p}" docs/training.md; }

# Makes the environment $1, and runs the manual's line $2 in it. Its `pip` is uv's, which is quicker and can leave torch out.
environment() {
  local folder="$home/$1" uv="$home/base/bin/uv"
  "$uv" venv --quiet --allow-existing --python "$home/base/bin/python" "${@:3}" "$folder"
  pip() {
    "$uv" pip "$@" pytest --quiet --python "$folder" --excludes <(echo torch) \
      --reinstall-package openenv-thinkingbox-env --reinstall-package thinkingbox-verifiers
  }
  eval "${2:?The manual has no such block}"
}

install() {
  [[ -x "$home/base/bin/uv" ]] ||
    micromamba create --quiet --yes --prefix "$home/base" --channel conda-forge python=3.11 'pytorch-cpu=2.13' uv
  environment trl "$(example 'install-trl')" --system-site-packages
  environment verl "$(example 'install-verl')" --system-site-packages
  environment verifiers "$(example 'install-verifiers')"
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
