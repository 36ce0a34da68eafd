# For OpenEnv's commands and Hugging Face Spaces, which see only this folder. `npm run build` puts the built server
# in server/. To build the same image from source, use docker/Dockerfile.
ARG NODE_IMAGE=node:22-bookworm-slim
FROM ${NODE_IMAGE}

# `thinkingbox import` clones the benchmark with git.
RUN command -v git || (apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git \
    && rm -rf /var/lib/apt/lists/*)
WORKDIR /app
COPY openenv.yaml server* ./
RUN test -d dist || { echo 'There is no built server. Run "npm install" in the repository first.' >&2; exit 1; }
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
    && rm -rf ~/.npm \
    && chmod -R a+rX dist package.json entrypoint.sh \
    && chmod +x dist/src/cli/main.js \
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
