# Build from the repository's root: docker build -f docker/Dockerfile -t thinkingbox-env .
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${NODE_IMAGE}
# `thinkingbox import` clones the benchmark with git.
RUN command -v git || (apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git \
    && rm -rf /var/lib/apt/lists/*)
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE docker/entrypoint.sh ./
RUN chmod +x dist/src/cli/main.js \
    && ln -s /app/dist/src/cli/main.js /usr/local/bin/thinkingbox \
    && mkdir /data \
    && chown node:node /data

ENV NODE_ENV=production THINKINGBOX_HOME=/data
# The user `node`. A Space runs as this id, and Kubernetes needs a number to see that it is not root.
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=10s --start-period=60s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:8000/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["sh", "/app/entrypoint.sh"]
CMD ["serve"]
