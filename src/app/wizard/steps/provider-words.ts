import type { POD_PICTURES } from "./pictures.tsx";

type Words = readonly [label: string, picture: keyof typeof POD_PICTURES, consequence: string];

/** What the wizard says of each networking provider. Which of them may be used is for the core to say. */
export const PROVIDER_WORDS: Readonly<Record<string, Words>> = {
  cilium: ["Cilium", "overlay", "Pods use a range of their own. eBPF replaces kube-proxy."],
  calico: ["Calico", "overlay", "Pods use a range of their own, with network policy."],
  amazonvpc: ["Amazon VPC", "subnets", "Each pod takes a subnet address, so subnets fill fast."],
  gce: ["Google Cloud", "subnets", "Pods take addresses from the subnet's alias ranges."],
  "cilium-eni": ["Cilium with ENIs", "subnets", "Cilium, but each pod takes a subnet address."],
  "cilium-etcd": ["Cilium with etcd", "overlay", "Cilium with an etcd of its own, for large clusters."],
  kindnet: ["kindnet", "routes", "Small, with no overlay: it relies on the cloud's routes."],
  kubenet: ["kubenet", "routes", "Each node takes one of the route table's few routes."],
  flannel: ["Flannel", "overlay", "A plain VXLAN overlay, with no network policy."],
  "flannel-udp": ["Flannel over UDP", "overlay", "Flannel's slow fallback, for kernels without VXLAN."],
  "kube-router": ["kube-router", "overlay", "Routes pods by BGP, and replaces kube-proxy."],
  kopeio: ["kopeio", "overlay", "A minimal VXLAN overlay, with no network policy."],
  canal: ["Canal", "overlay", "Flannel's overlay with Calico's network policy."],
  weave: ["Weave Net", "overlay", "A mesh overlay that is no longer maintained."],
  external: ["External", "own", "A daemon set of yours sets up the pods' routes."],
  cni: ["Your own", "own", "Nodes are not ready until you install a plug-in."],
};
