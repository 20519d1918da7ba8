import { evenShare, groupBy } from "../../../base/collections.ts";
import { own } from "../../../base/data.ts";
import { reused } from "../../../base/reuse.ts";
import { type InstanceGroup, type LoadBalancer, type Subnet, zonesOf } from "../../../model/cluster.ts";
import type { Design } from "../../../model/design.ts";
import { importOf } from "../../../model/import-of.ts";
import type { Placement } from "../../../model/schema/capa.ts";
import { MOST_CONTROL_PLANE_NODES } from "../../../topology/groups.ts";
import { BASTION_KEY, BASTION_TYPE, CONTROL_PLANE_KEY, isEdgeZone, USUAL_MACHINE_TYPE } from "../defaults.ts";
import { balancerZones, controlPlanePlacement } from "./api.ts";

/** The subnets that machines can use, with the look-ups that CAPA does. */
export interface SubnetIndex {
  readonly all: readonly Subnet[];
  readonly byKey: ReadonlyMap<string, Subnet>;
  /** In listed order. Without a zone, those of all ordinary zones. */
  on(side: Placement["side"], zone?: string): readonly Subnet[];
}

export function indexSubnets(subnets: readonly Subnet[]): SubnetIndex {
  const all = subnets.filter(({ type }) => type !== "Pod");
  const places = new Map<string, Subnet[]>();
  for (const subnet of all) {
    const { zone, type } = subnet;
    const side = type === "Public" ? "public" : "private";
    for (const where of [...(zone ? [zone] : []), ...(isEdgeZone(zone) ? [] : [""])]) {
      for (const place of [`all ${where}`, `${side} ${where}`]) {
        if (!places.get(place)?.push(subnet)) places.set(place, [subnet]);
      }
    }
  }
  return {
    all,
    byKey: new Map(all.map((subnet) => [subnet.key, subnet])),
    on: (side, zone = "") => places.get(`${side} ${zone}`) ?? [],
  };
}

/** How an imported group is placed, until the design gives it subnets. */
export function placementOf({ capa, groups }: Design, key: string): Placement | undefined {
  return own(groups, key)?.subnets ? undefined : own(capa.placements, key);
}

export const capaGroups = reused(
  (
    design: Design,
    planned: readonly InstanceGroup[],
    subnets: readonly Subnet[],
    balancer: LoadBalancer | undefined,
  ): InstanceGroup[] => {
    const usable = indexSubnets(subnets);
    return [
      ...(design.target === "eks" ? [] : [controlPlane(design, usable, balancer)]),
      ...resized(planned, design).map((group) => placeWorkers(withMachine(group, design), design, usable)),
      ...(design.bastion.enabled ? [bastion(design, usable)] : []),
    ];
  },
);

/** A template or a managed pool takes one machine type. A new volume size for all replaces those that were imported. */
function withMachine(group: InstanceGroup, design: Design): InstanceGroup {
  const imported = own(importOf(design)?.answers.groups ?? {}, group.key)?.volumeSize;
  const volumeSize = (group.volumeSize === imported && design.nodes.volumeSize) || group.volumeSize;
  return { ...group, volumeSize, machineType: group.machineType?.split(",")[0] };
}

/** Imported groups have sizes of their own. A new total is shared out among those that nobody has resized. */
function resized(workers: readonly InstanceGroup[], design: Design): readonly InstanceGroup[] {
  const answers = importOf(design)?.answers;
  const { count } = design.nodes;
  if (!answers?.nodes.count || !count || count === answers.nodes.count) return workers;
  return workers.map((group, index) => {
    if (own(design.groups, group.key)?.minSize !== own(answers.groups, group.key)?.minSize) return group;
    const size = evenShare(count, workers.length, index);
    return {
      ...group,
      minSize: size,
      maxSize: group.maxSize > group.minSize ? Math.max(group.maxSize, size) : size,
    };
  });
}

function livingIn(subnets: readonly Subnet[]): Pick<InstanceGroup, "subnets" | "zones"> {
  return { subnets: subnets.map(({ key }) => key), zones: zonesOf(subnets).filter(Boolean) };
}

function firstInEachZone(subnets: readonly Subnet[]): Subnet[] {
  return [...groupBy(subnets, ({ zone, key }) => zone ?? key).values()].map(([first]) => first);
}

function singleGroup(
  design: Design,
  key: string,
  machineType: string | undefined,
  size: number,
): Omit<InstanceGroup, "name" | "role" | "subnets" | "zones"> {
  const chosen = own(design.groups, key)?.machineType || machineType;
  const { volumeSize, volumeType } = key === CONTROL_PLANE_KEY ? design.controlPlane : {};
  return {
    key,
    volumeSize: volumeSize || undefined,
    volumeType: volumeType || undefined,
    machineType: chosen,
    minSize: size,
    maxSize: size,
    labels: {},
    taints: [],
  };
}

/**
 * The failure domains are the zones with both a private subnet and the load balancer. Without any, every machine
 * takes the first subnet.
 */
function controlPlane(design: Design, usable: SubnetIndex, balancer?: LoadBalancer): InstanceGroup {
  const { count, machineTypes } = design.controlPlane;
  const size = Math.min(count || 1, MOST_CONTROL_PLANE_NODES);
  const { isPublic, subnetId } = controlPlanePlacement(design);
  const served = balancer && balancerZones(design, usable.all, balancer);
  const inner = firstInEachZone(usable.on("private"));
  const domains = inner.filter(({ zone }) => !zone || !served || served.includes(zone)).slice(0, size);
  const candidates = [
    usable.all.filter(({ id }) => id && id === subnetId),
    isPublic ? domains.flatMap(({ zone }) => usable.on("public", zone).slice(0, 1)) : domains,
    isPublic ? [] : inner.slice(0, 1),
    usable.on("public").slice(0, 1),
    inner.slice(0, 1),
  ];
  return {
    ...singleGroup(design, CONTROL_PLANE_KEY, machineTypes[0] || USUAL_MACHINE_TYPE, size),
    name: CONTROL_PLANE_KEY,
    role: "ControlPlane",
    ...livingIn(candidates.find(({ length }) => length > 0) ?? []),
  };
}

function bastion(design: Design, usable: SubnetIndex): InstanceGroup {
  return {
    ...singleGroup(design, BASTION_KEY, BASTION_TYPE, 1),
    name: "bastion",
    role: "Bastion",
    ...livingIn(usable.on("public").slice(0, 1)),
  };
}

function placeWorkers(group: InstanceGroup, design: Design, usable: SubnetIndex): InstanceGroup {
  const placement = placementOf(design, group.key);
  if (placement) {
    const { zones, side, spreads } = placement;
    const found = (zones.length > 0 ? zones : [undefined]).flatMap((zone) =>
      usable.on(side, zone).slice(0, spreads ? undefined : 1),
    );
    return { ...group, ...livingIn(found), ...(zones.length > 0 && { zones }) };
  }
  const chosen = group.subnets.flatMap((key) => usable.byKey.get(key) ?? []);
  // The zone's subnet may have given way to an existing one.
  const meant = chosen.length > 0 ? chosen : group.zones.flatMap((zone) => anyIn(usable, zone));
  const inner = meant.filter(({ type }) => type !== "Public");
  const used = inner.length > 0 ? inner : meant;
  if (used.length === 0) return { ...group, subnets: [] };
  // A pool can name existing subnets. New ones have no id yet, so it takes all that its zones have.
  const widens = design.target === "eks" && used.some(({ id }) => !id);
  const side = inner.length > 0 ? "private" : "public";
  return { ...group, ...livingIn(widens ? zonesOf(used).flatMap((zone) => usable.on(side, zone)) : used) };
}

function anyIn(usable: SubnetIndex, zone: string): readonly Subnet[] {
  return [...usable.on("private", zone), ...usable.on("public", zone)].slice(0, 1);
}
