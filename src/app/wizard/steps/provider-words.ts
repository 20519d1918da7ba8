import type { POD_PICTURES } from "./pictures.tsx";

type Words = readonly [label: string, picture: keyof typeof POD_PICTURES, consequence: string];

/** What the wizard says of each networking provider. Which of them may be used is for the core to say. */
export const PROVIDER_WORDS: Readonly<Record<string, Words>> = {
  cilium: ["Cilium", "overlay", "Own pod range. eBPF replaces kube-proxy."],
  calico: ["Calico", "overlay", "Own pod range, with network policy."],
  amazonvpc: ["Amazon VPC", "subnets", "Each pod takes an address from a subnet."],
  gce: ["Google Cloud", "subnets", "Pods use the subnet's alias ranges."],
  "cilium-eni": ["Cilium with ENIs", "subnets", "Cilium, with pod addresses from subnets."],
  "cilium-etcd": ["Cilium with etcd", "overlay", "Adds an etcd for Cilium, for large clusters."],
  kindnet: ["kindnet", "routes", "Small, with no overlay to carry pod traffic."],
  kubenet: ["kubenet", "routes", "One cloud route a node, and routes are few."],
  flannel: ["Flannel", "overlay", "A VXLAN overlay. No network policy."],
  "flannel-udp": ["Flannel over UDP", "overlay", "Slow. For kernels without VXLAN."],
  "kube-router": ["kube-router", "overlay", "Routes by BGP, and replaces kube-proxy."],
  kopeio: ["kopeio", "overlay", "A minimal overlay. No network policy."],
  canal: ["Canal", "overlay", "Flannel's overlay, Calico's network policy."],
  weave: ["Weave Net", "overlay", "A mesh overlay, no longer maintained."],
  external: ["External", "own", "A daemon set of yours sets up the routes."],
  cni: ["Your own", "own", "Nodes wait until you install a plug-in."],
};
