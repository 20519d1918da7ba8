import { own } from "../../base/data.ts";
import { unlessEmpty } from "../../base/documents.ts";
import { reused } from "../../base/reuse.ts";
import { nodeBlockFor } from "../../clouds/gcp/ranges.ts";
import type { InstanceGroup, Subnet } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import { overriddenWorkers } from "../../topology/groups.ts";
import { distinctZones } from "../../topology/zones.ts";
import { clusterMaxPods, FIRST_POOL, GKE_DEFAULTS, MAX_PODS, PODS } from "./defaults.ts";
import { rangesOf } from "./ranges.ts";

/** The node pools. One that starts empty stands for Autopilot's nodes. */
export const gkePools = reused((design: Design, subnets: readonly Subnet[]): InstanceGroup[] => {
  const { gke, nodes } = design;
  const zones = distinctZones(design.zones);
  const homes = rangesOf({ subnets }, "nodes");
  const size = nodes.count ?? Math.max(1, zones.length);
  const first = { name: FIRST_POOL, role: "Node", subnets: [], minSize: size } as const;
  const pools = overriddenWorkers(design, [first], homes, { machineType: GKE_DEFAULTS.machineType, zones });
  const podRanges = rangesOf({ subnets }, "pods").map(({ key }) => key);
  const ownRange = (key: string): string | undefined =>
    podRanges.find((range) => range !== PODS && range === own(design.groups, key)?.podRange);
  const shared = podRanges.filter((range) => !pools.some(({ key }) => ownRange(key) === range));
  return pools.map((pool): InstanceGroup => {
    const override = own(design.groups, pool.key) ?? {};
    const maxPods = override.maxPods ?? clusterMaxPods(design);
    const range = ownRange(pool.key);
    const block = nodeBlockFor(Math.min(Math.max(maxPods, MAX_PODS.least), MAX_PODS.most));
    return {
      ...pool,
      name: override.name || (pool.key === FIRST_POOL ? GKE_DEFAULTS.pool : pool.key),
      zones: unlessEmpty(distinctZones(override.zones ?? [])) ?? zones,
      maxPods,
      // The fourth generation takes no persistent disk.
      volumeType: /^[a-z]4/.test(pool.machineType ?? "") ? "hyperdisk-balanced" : undefined,
      podSpace: { addresses: 2 ** (32 - block), subnets: range ? [range] : shared },
      ...(gke.autopilot && { name: "nodes", manager: "autopilot", machineType: undefined, minSize: 0 }),
    };
  });
});
