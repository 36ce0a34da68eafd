#!/usr/bin/env bash
# Prints the path of Helm, which checks the chart.
set -euo pipefail

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/thinkingbox-ci/helm"
[[ -x "$prefix/bin/helm" ]] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge kubernetes-helm=4.2.0 >&2
echo "$prefix/bin/helm"
