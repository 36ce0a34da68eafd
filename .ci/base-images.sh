#!/usr/bin/env bash
# Makes stand-ins for the official Node, Typesense and nginx images out of this machine's own programs, because CI
# cannot pull. Called by docker.sh, which says which engine to use and where the cache is.
set -euo pipefail

cache="${1:?the cache folder}"
repository="$(cd "$(dirname "$0")/.." && pwd)"
root="$(mktemp -d -p "$cache")"
trap 'rm -rf "$root"' EXIT

# Copies programs to the same paths in the image, with the libraries that they load.
add() {
  { printf '%s\n' "$@"; ldd "$@" 2>/dev/null | grep -oP '\s\K/\S+' || true; } | sort -u | xargs cp -L --parents -t "$root"
}

begin() {
  rm -rf "${root:?}"/*
  chmod 755 "$root"
  mkdir -p "$root"/{bin,etc,home/node,opt,root,usr/bin,usr/local/bin,usr/local/lib}
  mkdir -m 1777 "$root/tmp"
  cp /bin/busybox "$root/bin/"
  for applet in $(/bin/busybox --list | grep -vx busybox); do ln -s busybox "$root/bin/$applet"; done
  ln -s /bin/env "$root/usr/bin/env"
  printf '%s\n' root:x:0:0::/root:/bin/sh node:x:1000:1000::/home/node:/bin/sh nobody:x:65534:65534::/:/bin/false >"$root/etc/passwd"
  printf '%s\n' root:x:0: node:x:1000: nogroup:x:65534: >"$root/etc/group"
}

finish() {
  local name="$1" changes=()
  shift
  for change in 'ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin' "$@"; do changes+=(--change "$change"); done
  tar -C "$root" -c . | docker import "${changes[@]}" - "thinkingbox-test/$name" >/dev/null
}

# A build has no network, so the image carries an npm cache of the locked packages.
npm_cache="$cache/npm-$(sha256sum <"$repository/package-lock.json" | cut -c1-16)"
if [[ ! -d "$npm_cache" ]]; then
  rm -rf "$cache"/npm-*
  cp "$repository"/package{,-lock}.json "$root/"
  (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --silent --cache "$root/cache")
  mv "$root/cache" "$npm_cache"
fi

begin
node="$(node -p process.execPath)"
add "$node" /usr/bin/git
ln -s git "$root/usr/bin/git-upload-pack"
[[ "$node" == /usr/local/bin/node ]] || mv "$root$node" "$root/usr/local/bin/node"
cp -r "$(dirname "$(dirname "$(realpath "$(command -v npm)")")")" "$root/usr/local/lib/npm"
ln -s ../lib/npm/bin/npm-cli.js "$root/usr/local/bin/npm"
cp -al "$npm_cache" "$root/npm-cache"
finish node 'ENV npm_config_cache=/npm-cache npm_config_offline=true' "ENV npm_config_registry=$(npm config get registry)"
# `openenv validate` takes no build arguments, so the stand-in also gets the Dockerfile's default name.
docker tag thinkingbox-test/node "$(sed -n 's/^ARG NODE_IMAGE=//p' "$repository/thinkingbox_env/Dockerfile")"

begin
typesense="${THINKINGBOX_TEST_TYPESENSE:-$("$repository/.ci/typesense.sh")}"
add "$typesense"
mv "$root$typesense" "$root/opt/typesense-server"
finish typesense 'EXPOSE 8108' 'ENTRYPOINT ["/opt/typesense-server"]'

begin
add /usr/sbin/nginx
mkdir -p "$root"/{etc/nginx,run,var/lib/nginx,var/log/nginx}
finish nginx 'CMD ["nginx", "-g", "daemon off;"]'
