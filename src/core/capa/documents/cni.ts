import type { Cluster } from "../../cluster.ts";
import { type Data, own } from "../../data.ts";

type Port = readonly [purpose: string, protocol: string, from: number, to?: number];

const EVERYTHING: Port[] = [["pods", "-1", -1]];
const VXLAN: Port = ["VXLAN", "udp", 8472];
// For ICMP the two numbers are the type and the code: echo request.
const CILIUM: Port[] = [VXLAN, ["health checks", "tcp", 4240], ["ping", "icmp", 8, 0]];

/** What the nodes must let in from each other, for each CNI that runs under Cluster API. None: CAPA's defaults. */
export const CNI_PORTS: Readonly<Record<string, readonly Port[]>> = {
  calico: [],
  cilium: CILIUM,
  amazonvpc: EVERYTHING,
  "cilium-eni": EVERYTHING,
  flannel: [VXLAN],
  "flannel-udp": [["UDP backend", "udp", 8285]],
  canal: [VXLAN],
  "kube-router": [],
  weave: [
    ["control", "tcp", 6783],
    ["data", "udp", 6783, 6784],
  ],
  cni: [],
};

/** Calico carries IPv6 over VXLAN. A list of our own replaces the defaults, so it repeats them. */
const CALICO_DUAL_STACK: Port[] = [
  ["BGP", "tcp", 179],
  ["IP-in-IP", "4", -1, 65535],
  ["VXLAN", "udp", 4789],
];

/** On EKS the cluster's own security group already lets nodes reach each other. */
export function cniIngressRules({ target, networking: { provider }, network }: Cluster): Data[] | undefined {
  const ports = provider === "calico" && network.ipv6 ? CALICO_DUAL_STACK : own(CNI_PORTS, provider);
  if (target === "eks" || !ports?.length) return undefined;
  return ports.map(([purpose, protocol, fromPort, toPort = fromPort]) => ({
    description: `${purpose} (${provider})`,
    protocol,
    fromPort,
    toPort,
  }));
}
