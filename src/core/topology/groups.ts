import { evenShare } from "../base/collections.ts";
import { own } from "../base/data.ts";
import { unlessEmpty } from "../base/documents.ts";
import { reused } from "../base/reuse.ts";
import type { InstanceGroup, Subnet } from "../model/cluster.ts";
import type { Design } from "../model/design.ts";
import type { GroupOverride, GroupRole } from "../model/schema/overrides.ts";
import { defaultGroupSubnets, type SubnetPlan } from "./subnets.ts";

/** Far above any real control plane. It keeps a mistyped count from making a million groups. */
export const MOST_CONTROL_PLANE_NODES = 99;

/** Where the answers put a group and how large they make it, before overrides. */
export interface PlannedGroup {
  readonly name: string;
  readonly role: GroupRole;
  readonly minSize?: number;
  readonly maxSize?: number;
  readonly subnets: readonly string[];
  readonly zones?: readonly string[];
}

/** One group a zone, with the machines shared out evenly. */
export function groupPerZone(
  zones: readonly string[],
  { prefix, role, total }: { readonly prefix: string; readonly role: GroupRole; readonly total: number },
  subnetsIn: SubnetPlan["namesIn"],
): PlannedGroup[] {
  return zones.map((zone, index) => {
    const size = evenShare(total, zones.length, index);
    const subnets = subnetsIn(zone);
    return { name: prefix + zone, role, minSize: size, maxSize: size, subnets, zones: [zone] };
  });
}

/** Workers leave a zone's main subnet to the control plane when the zone has others. */
export function planWorkers(
  { nodes, network }: Design,
  zones: readonly string[],
  plan: SubnetPlan,
): PlannedGroup[] {
  const secondaryIn = (zone: string): readonly string[] => plan.namesIn(zone).slice(1);
  if (nodes.singleGroup && network.subnetIds.length === 0) {
    const usual = defaultGroupSubnets(plan.subnets).map(({ name }) => name);
    const subnets = unlessEmpty(zones.flatMap(secondaryIn)) ?? usual;
    const size = nodes.count || 1;
    return [{ name: "nodes", role: "Node", subnets, minSize: size, maxSize: size }];
  }
  return groupPerZone(
    zones,
    { prefix: "nodes-", role: "Node", total: nodes.count || zones.length },
    (zone) => unlessEmpty(secondaryIn(zone)) ?? plan.namesIn(zone),
  );
}

/** The planned workers with those that `design.groups` adds, removes and changes. */
export const overriddenWorkers = reused(
  (
    design: Design,
    planned: readonly PlannedGroup[],
    subnets: readonly Subnet[],
    { machineType, zones }: { readonly machineType?: string; readonly zones: readonly string[] },
  ): InstanceGroup[] => {
    const subnetsByKey = new Map(subnets.map((subnet) => [subnet.key, subnet]));
    const usual = defaultGroupSubnets(subnets);
    const byKey = new Map(planned.map((group) => [group.name, group]));
    for (const [name, { role, minSize }] of Object.entries(design.groups)) {
      if (role === "Node" && !byKey.has(name)) byKey.set(name, { name, role, minSize, subnets: [] });
    }
    return [...byKey].flatMap(([key, group]): InstanceGroup | [] => {
      const override: GroupOverride = own(design.groups, key) ?? {};
      if (override.removed) return [];
      const named = (override.subnets ?? group.subnets).flatMap((each) => subnetsByKey.get(each) ?? []);
      const placed = unlessEmpty(named) ?? usual;
      const minSize = override.minSize ?? group.minSize ?? 1;
      return {
        key,
        name: override.name || key,
        role: "Node",
        machineType: override.machineType || design.nodes.machineTypes.find(Boolean) || machineType,
        minSize,
        maxSize: override.maxSize ?? group.maxSize ?? minSize,
        subnets: placed.map((subnet) => subnet.key),
        zones: [
          ...new Set(placed.flatMap(({ zone, region }) => (region ? (group.zones ?? zones) : (zone ?? [])))),
        ],
        labels: override.labels ?? {},
        taints: override.taints ?? [],
        spot: override.spot,
        gpu: override.gpu,
        volumeSize: override.volumeSize || design.nodes.volumeSize || undefined,
        volumeType: design.nodes.volumeType || undefined,
      };
    });
  },
);
