# Compose has no conditions, so the compose files choose between these by name.
services:
  published:
    ports: ["127.0.0.1:${THINKINGBOX_PORT:-8000}:8000"]
  published-with-key:
    ports: ["${THINKINGBOX_PORT:-8000}:8000"]
  # Only this machine can reach it, so its callers may do everything.
  server:
    extends: published
    command: [serve, --no-auth]
  server-with-key:
    extends: published-with-key
