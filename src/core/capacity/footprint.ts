import type { Cluster, InstanceGroup } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import { type InstanceLimits, instanceLimits } from "./instance-types.ts";

/** How pods come by their addresses. */
export type PodMode =
  "node-blocks" | "warm-eni" | "prefix-delegation" | "custom-networking" | "cilium-eni" | "ipv6";

/** What one machine takes from the subnets, beyond its own address. */
export interface Footprint {
  /** Pods with an address of their own: the expected number, or as many as the machine can run. */
  readonly pods: number;
  /** The kubelet's limit, which also counts pods on the host network. */
  readonly maxPods: number;
  readonly enis: number;
  /** Single addresses held for pods, in use or warm. */
  readonly addresses: number;
  /** Whole /28 blocks. */
  readonly prefixes: number;
}

export const ASSUMED_PODS_PER_NODE = 30;
export const PREFIX_SIZE = 16;
const KUBELET_MAX_PODS = 110;
const LARGE_NODE_MAX_PODS = 250;
/** The CNI's own pod and kube-proxy, which AWS's formula adds to the addresses. */
const HOST_NETWORK_PODS = 2;
const CILIUM_SPARE_ADDRESSES = 8;
/** Stands in for a type that the table lacks: the limits of most "large" types. */
const TYPICAL: InstanceLimits = { enis: 3, addressesPerEni: 10, takesPrefixes: true, large: false };

export function podModeOf({ network, networking, subnets }: Cluster, { workload }: Design): PodMode {
  if (network.ipv6) return "ipv6";
  if (networking.podAddresses === "node-blocks") return "node-blocks";
  if (networking.provider.startsWith("cilium")) return "cilium-eni";
  return (
    workload.vpcCniMode ?? (subnets.some(({ type }) => type === "Pod") ? "custom-networking" : "warm-eni")
  );
}

/** A mixed group lists several types; the first is the one that it prefers. */
export function limitsOf({ machineType = "" }: InstanceGroup): InstanceLimits | undefined {
  return instanceLimits(machineType.split(",")[0] ?? "");
}

export function footprintOf(
  group: InstanceGroup,
  cluster: Cluster,
  mode: PodMode,
  wanted: number,
): Footprint {
  if (group.role === "Bastion") return { pods: 0, maxPods: 0, enis: 1, addresses: 0, prefixes: 0 };
  if (mode === "node-blocks" || mode === "ipv6") {
    const inBlock = mode === "ipv6" ? Infinity : 2 ** (32 - cluster.networking.nodeMask) - 2;
    const maxPods = Math.max(0, Math.min(KUBELET_MAX_PODS, inBlock));
    return { pods: Math.min(wanted, maxPods), maxPods, enis: 1, addresses: 0, prefixes: 0 };
  }
  const limits = limitsOf(group) ?? TYPICAL;
  if (mode === "prefix-delegation" && limits.takesPrefixes) return withPrefixes(limits, wanted);
  return withAddresses(limits, mode, wanted, cluster.target === "kops" ? KUBELET_MAX_PODS : Infinity);
}

function withPrefixes({ enis, addressesPerEni, large }: InstanceLimits, wanted: number): Footprint {
  const slots = enis * (addressesPerEni - 1);
  const cap = large ? LARGE_NODE_MAX_PODS : KUBELET_MAX_PODS;
  const maxPods = Math.min(cap, slots * PREFIX_SIZE + HOST_NETWORK_PODS);
  const pods = Math.min(wanted, maxPods - HOST_NETWORK_PODS);
  const prefixes = Math.min(slots, Math.ceil(pods / PREFIX_SIZE) + 1);
  const held = Math.ceil(prefixes / (addressesPerEni - 1));
  return { pods, maxPods, enis: held, addresses: held - 1, prefixes };
}

function withAddresses(limits: InstanceLimits, mode: PodMode, wanted: number, cap: number): Footprint {
  const perEni = limits.addressesPerEni - 1;
  // With custom networking the first interface stays in the node's subnet and serves no pod.
  const idle = mode === "custom-networking" ? 1 : 0;
  const available = limits.enis - idle;
  const maxPods = Math.min(cap, available * perEni + HOST_NETWORK_PODS);
  const pods = Math.min(wanted, maxPods - HOST_NETWORK_PODS);
  const slots =
    mode === "cilium-eni" ? pods + CILIUM_SPARE_ADDRESSES : (Math.ceil(pods / perEni) + 1) * perEni;
  const held = Math.min(slots, available * perEni);
  const enis = Math.ceil(held / perEni) + idle;
  return { pods, maxPods, enis, addresses: held + enis - 1, prefixes: 0 };
}
