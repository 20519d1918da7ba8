import { own } from "../base/data.ts";
import { reused } from "../base/reuse.ts";
import { CLOUDS } from "../clouds/clouds.ts";
import { type Subnet, writtenRange } from "../model/cluster.ts";
import type { Design } from "../model/design.ts";
import type { SubnetOverride, SubnetType } from "../model/schema/overrides.ts";
import { type DesignOnCloud, existingByZone, findExistingSubnet } from "./existing-network.ts";

/** A subnet as the answers make it, before overrides and before the splitter. */
export type PlannedSubnet = {
  readonly name: string;
  readonly type: SubnetType;
  readonly zone?: string;
  readonly region?: string;
  readonly cidr?: string;
  readonly id?: string;
  readonly egress?: string;
};

/** A place that gets one subnet of each tier. Several zones may share one. */
export interface Site extends Omit<PlannedSubnet, "type" | "egress"> {
  /** The zone whose machines go there. */
  readonly serves?: string;
}

/** The tiers that a private topology can have beside its private subnets, with the start of their names. */
export const TIER_PREFIXES = { DualStack: "dualstack-", Utility: "utility-" } as const;

export type Tier = keyof typeof TIER_PREFIXES;

export interface SubnetPlan {
  readonly subnets: readonly PlannedSubnet[];
  /** The subnets that a zone's machines can use, the main one first. */
  namesIn(zone: string): readonly string[];
}

/** One site a zone, which is the zone's existing subnet where the design names one. */
export function zonalSites(on: DesignOnCloud, zones: readonly string[]): Site[] {
  const existing = existingByZone(on, on.design.network.subnetIds);
  return zones.map((zone) => {
    const { id, cidr } = existing.get(zone) ?? {};
    return { name: zone, zone, id, cidr, serves: zone };
  });
}

/** One site for all the zones of a region. */
export function regionalSites({ cloud }: DesignOnCloud, zones: readonly string[], id?: string): Site[] {
  return zones.map((zone) => {
    const region = CLOUDS[cloud].regionOf(zone) ?? zone;
    return { name: region, region, id, serves: zone };
  });
}

/** Where the design asks for it, each secondary block is one site, and these are dealt out to the zones. */
export function secondarySites(on: DesignOnCloud, zones: readonly string[]): Site[] {
  const { secondarySubnets, secondaryCidrs, subnetIds } = on.design.network;
  const existing = existingByZone(on, subnetIds);
  return (secondarySubnets ? secondaryCidrs : []).flatMap((cidr, index) => {
    const zone = zones[index % zones.length];
    return zone ? { name: `${zone}-${index + 1}`, zone, cidr, id: existing.get(zone)?.id, serves: zone } : [];
  });
}

/** Sites × tiers. A public topology has one tier. */
export function planSubnets(
  on: DesignOnCloud & { readonly topology: "public" | "private" },
  sites: readonly Site[],
  tiers: readonly Tier[],
): SubnetPlan {
  const { network } = on.design;
  const egress = network.egress || undefined;
  const existing = existingByZone(on, network.utilitySubnetIds);
  const byName = new Map<string, Site>();
  const byZone = new Map<string, string[]>();
  for (const { serves, ...site } of sites) {
    if (!byName.has(site.name)) byName.set(site.name, site);
    if (serves) byZone.set(serves, [...(byZone.get(serves) ?? []), site.name]);
  }
  const distinct = [...byName.values()];
  const subnetsOf = (type: Tier): PlannedSubnet[] =>
    distinct.map(({ name, zone, region }) => {
      const { id, cidr } = existing.get(zone ?? "") ?? {};
      const ownEgress = type === "Utility" ? undefined : egress;
      return { name: TIER_PREFIXES[type] + name, type, zone, region, egress: ownEgress, id, cidr };
    });
  const subnets: PlannedSubnet[] =
    on.topology === "public"
      ? distinct.map((site) => ({ ...site, type: "Public" }))
      : [
          ...distinct.map((site): PlannedSubnet => ({ ...site, type: "Private", egress })),
          ...tiers.flatMap(subnetsOf),
        ];
  return { subnets, namesIn: (zone) => byZone.get(zone) ?? [...byName.keys()].slice(0, 1) };
}

/** The subnets of a group that names none. */
export function defaultGroupSubnets<Item extends { readonly type: SubnetType }>(
  subnets: readonly Item[],
): Item[] {
  const inner = subnets.filter(({ type }) => type !== "Utility" && type !== "Pod");
  const singleStack = inner.filter(({ type }) => type !== "DualStack");
  return singleStack.length > 0 ? singleStack : inner;
}

/** The planned subnets with what `design.subnets` adds, removes, changes and pins. */
export const overriddenSubnets = reused((design: Design, planned: readonly PlannedSubnet[]): Subnet[] => {
  const byKey = new Map(planned.map((subnet) => [subnet.name, subnet]));
  for (const [name, { type }] of Object.entries(design.subnets)) {
    if (type && !byKey.has(name)) byKey.set(name, { name, type, region: planned[0]?.region });
  }
  return [...byKey].flatMap(([key, subnet]): Subnet | [] => {
    const override: SubnetOverride = own(design.subnets, key) ?? {};
    if (override.removed) return [];
    // An empty text or a null takes the planned value away.
    const field = (name: "zone" | "cidr" | "id" | "egress"): string | undefined =>
      (override[name] === undefined ? subnet : override)[name] || undefined;
    const id = field("id");
    const text = field("cidr") ?? (id && findExistingSubnet(design, id)?.cidr);
    const written = text ? writtenRange(text, ["subnets", key, "cidr"]) : undefined;
    return {
      key,
      name: override.name || key,
      type: override.type ?? subnet.type,
      zone: subnet.region ? undefined : field("zone"),
      region: subnet.region,
      source: id ? "existing" : written ? "pinned" : "splitter",
      written,
      cidr: written?.cidr,
      ipv6Cidr: override.ipv6Cidr || undefined,
      id,
      egress: field("egress"),
      additionalRoutes: [],
    };
  });
});
