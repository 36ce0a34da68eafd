#!/usr/bin/env bash
# Runs a command beside a one-node Kubernetes cluster of its own, then stops the cluster. Run it inside docker.sh, whose
# network namespace and images it uses. It takes minutes, so .ci/run leaves it out.
#   .ci/cluster.sh install
#   .ci/docker.sh .ci/cluster.sh npx vitest run test/integration/cluster
set -euo pipefail

tools="${XDG_CACHE_HOME:-$HOME/.cache}/thinkingbox-ci/kubernetes"
if [[ "$1" == install ]]; then
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends containernetworking-plugins dnsmasq-base >/dev/null
  exec micromamba create --quiet --yes --prefix "$tools" --channel conda-forge \
    kubernetes-{server,node,client}=1.34.3 kubernetes-helm=4.2.0 etcd=3.4.16
fi
: "${THINKINGBOX_TEST_DOCKER:?Run this through .ci/docker.sh}"

# Every process and mount of the cluster goes when this script, the first process of its namespace, ends.
[[ $$ == 1 ]] || exec unshare --mount --pid --uts --fork --kill-child --mount-proc "$0" "$@"
export PATH="$tools/bin:$PATH"
hostname node
for folder in /run /var/lib /var/log; do mount -t tmpfs tmpfs "$folder"; done
mount --make-rshared /
work=/var/lib/cluster
mkdir -p "$work/cni" "$work/volume"
chown 1000:1000 "$work/volume"
export KUBECONFIG="$work/kubeconfig" THINKINGBOX_TEST_CLUSTER="$work"
trap '(($? == 0)) || tail -n 15 /var/log/*.log >&2' EXIT

# The kubelet sets these for the whole machine, so it gets copies.
for setting in vm/{overcommit_memory,panic_on_oom} kernel/{panic,panic_on_oops,keys/root_max{keys,bytes}}; do
  cat "/proc/sys/$setting" >"$work/${setting##*/}"
  mount --bind "$work/${setting##*/}" "/proc/sys/$setting"
done

node=10.200.0.1
ip link add uplink type bridge
ip address add "$node/24" dev uplink
ip link set uplink up
ip route add default dev uplink

start() { "$@" >"/var/log/$1.log" 2>&1 & }
wait_for() { timeout 300 bash -c 'until "$@" >/dev/null 2>&1; do sleep 1; done' - "$@"; }

cat >"$work/cni/pods.conflist" <<'CNI'
{"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "bridge", "bridge": "pods", "isDefaultGateway": true,
  "ipam": {"type": "host-local", "subnet": "10.244.0.0/24"}}]}
CNI
cat >"$work/containerd.toml" <<CONTAINERD
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "thinkingbox-test/pause:1"
restrict_oom_score_adj = true
cni = { bin_dir = "/usr/lib/cni", conf_dir = "$work/cni" }
CONTAINERD
cat >"$work/kubelet.yaml" <<KUBELET
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
oomScoreAdj: 0
clusterDNS: [$node]
resolvConf: ""
evictionHard: { memory.available: 1Mi }
KUBELET

token="$(openssl rand -hex 16)"
echo "$token,admin,admin,system:masters" >"$work/tokens"
openssl genrsa -out "$work/accounts.key" 2048
{
  kubectl config set-cluster test --server "https://$node:6443" --insecure-skip-tls-verify
  kubectl config set-credentials admin --token "$token"
  kubectl config set-context test --cluster test --user admin
  kubectl config use-context test
} >/dev/null

start containerd --config "$work/containerd.toml"
start etcd --data-dir "$work/etcd"
start kube-apiserver --etcd-servers http://127.0.0.1:2379 --advertise-address "$node" --cert-dir "$work/certificates" \
  --token-auth-file "$work/tokens" --service-cluster-ip-range 10.96.0.0/24 --service-account-issuer test \
  --service-account-key-file "$work/accounts.key" --service-account-signing-key-file "$work/accounts.key" \
  --kubelet-preferred-address-types InternalIP

docker build --quiet --build-arg NODE_IMAGE=thinkingbox-test/node --tag thinkingbox-test/server:1 thinkingbox_env
echo -e 'FROM thinkingbox-test/nginx\nENTRYPOINT ["sleep", "1d"]' | docker build --quiet --tag thinkingbox-test/pause:1 -
# Kubernetes always pulls an image whose tag is latest.
docker tag thinkingbox-test/typesense{,:1}
docker save thinkingbox-test/{server,typesense,pause}:1 | ctr --namespace k8s.io images import - >/dev/null

wait_for kubectl get --raw /readyz
start kube-controller-manager --kubeconfig "$KUBECONFIG" --leader-elect=false
start kube-scheduler --kubeconfig "$KUBECONFIG" --leader-elect=false
start kubelet --kubeconfig "$KUBECONFIG" --config "$work/kubelet.yaml" --node-ip "$node"
start kube-proxy --kubeconfig "$KUBECONFIG" --masquerade-all --conntrack-max-per-core 0 \
  --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0 --oom-score-adj 0
wait_for kubectl wait --for condition=Ready node/node
wait_for kubectl get serviceaccount default

"$@"
