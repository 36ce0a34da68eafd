# The server and its Typesense, at http://localhost:8000. See docs/deployment.md.
name: thinkingbox

services:
  server:
    # On loopback only, unless THINKINGBOX_API_KEY is set.
    extends:
      file: docker/ports.yaml
      service: server${THINKINGBOX_API_KEY:+-with-key}
    build:
      context: .
      dockerfile: docker/Dockerfile
      args:
        NODE_IMAGE: ${NODE_IMAGE:-node:22-bookworm-slim}
    # For model keys and any other setting of the server.
    env_file:
      - path: .env
        required: false
    environment:
      THINKINGBOX_API_KEY: ${THINKINGBOX_API_KEY:-}
      THINKINGBOX_HOME: /data
      THINKINGBOX_TYPESENSE_URL: http://typesense:8108
      TYPESENSE_API_KEY: &typesense-key ${TYPESENSE_API_KEY:-only-reachable-inside-compose}
    volumes:
      - home:/data
    # The Typesense image has nothing to run a health check with, so the server waits for it.
    depends_on:
      - typesense
    stop_grace_period: 30s
    restart: unless-stopped

  typesense:
    image: ${TYPESENSE_IMAGE:-typesense/typesense:30.1}
    # Snapshots keep short the log that a restart must replay.
    command: ["--data-dir=/data", "--peering-address=127.0.0.1", "--snapshot-interval-seconds=300"]
    environment:
      TYPESENSE_API_KEY: *typesense-key
    volumes:
      - typesense:/data
    restart: unless-stopped

volumes:
  home:
  typesense:
