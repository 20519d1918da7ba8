import { sum } from "../../base/collections.ts";
import { own } from "../../base/data.ts";
import { reused } from "../../base/reuse.ts";
import type { InstanceGroup, Subnet } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import { overriddenWorkers } from "../../topology/groups.ts";
import { distinctZones } from "../../topology/zones.ts";
import {
  AKS_DEFAULTS,
  clusterMaxPods,
  hasPodRange,
  MAX_PODS,
  NO_ZONE,
  NODES,
  PODS,
  type PodNetworking,
  podNetworkingOf,
} from "./defaults.ts";
import { ofType } from "./subnets.ts";

const BATCH = 16;
const LOCAL_GIB_PER_CORE = 37.5;
const LEAST_SYSTEM_NODES = 2;

/** What a node takes for its pods from a subnet. */
export function podAddressesOf(mode: PodNetworking, maxPods: number, expected: number = maxPods): number {
  const inBatches = (addresses: number): number => BATCH * Math.ceil(addresses / BATCH);
  // One address of a node's static blocks is no pod's.
  if (mode === "pod-subnet-static") return inBatches(maxPods + 1);
  // A node asks for another batch when less than half of one is free.
  return mode === "pod-subnet" ? inBatches(Math.min(maxPods, expected) + BATCH / 2) : maxPods;
}

export function isSystemPool({ groups }: Design, key: string): boolean {
  return own(groups, key)?.system ?? key === NODES;
}

/** The extra nodes that a setting such as `2` or `33%` gives a pool. Undefined if it is neither. */
export function surgeOf(setting: string, nodes: number): number | undefined {
  const [, amount, percent] = /^([1-9]\d{0,3})(%?)$/.exec(setting) ?? [];
  if (!amount || (percent && Number(amount) > 100)) return undefined;
  return percent ? Math.ceil((nodes * Number(amount)) / 100) : Number(amount);
}

/** The nearest name that a pool can have. */
export function poolName(text: string): string {
  const name =
    text
      .toLowerCase()
      .replace(/[^a-z\d]/g, "")
      .replace(/^\d+/, "") || "pool";
  // Names that are alike tend to differ at the end.
  return name.length > 12 ? name.slice(0, 9) + name.slice(-3) : name;
}

/** AKS puts the system on the machine's own disk where it fits. We know that disk for the fifth generation. */
function diskTypeOf({ machineType = "", volumeSize = AKS_DEFAULTS.volumeSize }: InstanceGroup): string {
  const [, cores = 0] = /^Standard_[DE](\d+)[ap]?ds_v5$/.exec(machineType) ?? [];
  return Number(cores) * LOCAL_GIB_PER_CORE >= volumeSize ? "Ephemeral" : "Premium_LRS";
}

/** None for a pool that is tied to no zone. */
function zonesOfPool({ aks, zones }: Design, chosen: readonly string[] = []): string[] {
  if (chosen.length > 0) return chosen.includes(NO_ZONE) ? [] : distinctZones(chosen);
  return aks.withoutZones ? [] : distinctZones(zones);
}

export const aksPools = reused((design: Design, subnets: readonly Subnet[]): InstanceGroup[] => {
  const { nodes, workload } = design;
  const mode = podNetworkingOf(design);
  const zones = distinctZones(design.zones);
  const minSize = nodes.count ?? Math.max(LEAST_SYSTEM_NODES, zones.length);
  const first = { name: NODES, role: "Node", subnets: [], minSize } as const;
  const pools = overriddenWorkers(design, [first], ofType({ subnets }, "Private"), {
    machineType: AKS_DEFAULTS.machineType,
    zones,
  });
  const stated = sum(pools, ({ maxSize }) => maxSize);
  return pools.map((pool): InstanceGroup => {
    const override = own(design.groups, pool.key) ?? {};
    const maxPods = override.maxPods ?? clusterMaxPods(design);
    const [home = NODES] = pool.subnets;
    const podSubnet = ofType({ subnets }, "Pod").find(({ key }) => key === override.podRange)?.key ?? PODS;
    const addresses = podAddressesOf(mode, Math.min(maxPods, MAX_PODS.most), workload.podsPerNode);
    const peak = (pool.maxSize * (workload.expectedNodes ?? stated)) / (stated || 1);
    return {
      ...pool,
      name: override.name || (pool.key === NODES ? "system" : poolName(pool.key)),
      subnets: [home],
      zones: zonesOfPool(design, override.zones),
      maxPods,
      podSpace: hasPodRange(mode)
        ? undefined
        : {
            addresses,
            subnets: [mode === "node-subnet" ? home : podSubnet],
            atStart: mode === "pod-subnet" ? BATCH : undefined,
          },
      surge: override.spot ? 0 : surgeOf(override.maxSurge ?? "", peak),
      volumeType: diskTypeOf(pool),
    };
  });
});
