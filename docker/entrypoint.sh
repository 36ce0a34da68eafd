#!/bin/sh
# Runs a thinkingbox command. A server in a container must listen on every interface, and OpenEnv's Docker provider
# publishes it on all of them with no key. So callers may only play, unless a key or --no-auth says otherwise.
set -eu

# A Hugging Face Space lists its host names here.
if [ -n "${SPACE_HOST:-}" ]; then
  export THINKINGBOX_PUBLIC_URL="${THINKINGBOX_PUBLIC_URL:-https://${SPACE_HOST%%,*}}"
fi

if [ "${1:-}" = serve ]; then
  shift
  set -- serve --host 0.0.0.0 --port 8000 --play-only "$@"
fi
exec thinkingbox "$@"
