import { own } from "../../../base/data.ts";
import { reused } from "../../../base/reuse.ts";
import { type Cluster, facesInternet, type Subnet } from "../../../model/cluster.ts";
import type { Design } from "../../../model/design.ts";
import { formatIpv6Index } from "../../../net/ipv6-index.ts";
import { capaIpv6Numbers } from "../../../topology/splitters/capa-defaults.ts";
import { defaultSubnetName } from "../naming.ts";
import { defaultZones } from "./default-subnets.ts";
import { type Vpc, withExistingFacts } from "./existing-vpc.ts";
import { podSubnetKey } from "./pod-subnets.ts";

const SIDES = ["public", "private", "secondary"] as const;

function sideOf({ type }: Subnet): (typeof SIDES)[number] {
  return type === "Pod" ? "secondary" : type === "Public" ? "public" : "private";
}

/** The planned subnets with CAPA's types and names, in the order in which CAPA meets them. */
export const capaSubnets = reused((design: Design, planned: readonly Subnet[], vpc: Vpc): Subnet[] => {
  const listed = new Map(design.capa.listedSubnets.map((key, index) => [key, index]));
  const typed = planned.map((subnet): Subnet => {
    const { key, type, source, written } = subnet;
    const override = own(design.subnets, key);
    const ipv6Only = listed.has(key) && override?.cidr === undefined && override?.ipv6Cidr;
    const waits = source === "splitter";
    return {
      ...subnet,
      type: facesInternet(subnet) ? "Public" : type === "Pod" ? type : "Private",
      source: !waits ? source : ipv6Only ? "none" : rangeIsUnknown(design) ? "cloud" : "splitter",
      // A range that no override sets was cut from the pod range.
      written: written && type === "Pod" && !override?.cidr ? { ...written, isDefault: true } : written,
    };
  });
  const subnets = withExistingFacts(withUnplacedIds(typed, design), vpc);
  const rank = ({ key }: Subnet): number => listed.get(key) ?? listed.size;
  return named(subnets, design).sort((a, b) => rank(a) - rank(b) || byZoneAndSide(a, b));
});

export function rangeIsUnknown({ capa, network }: Design): boolean {
  return capa.rangeFromPool === true && !network.cidr;
}

function byZoneAndSide(a: Subnet, b: Subnet): number {
  const order = (subnet: Subnet): string =>
    `${Number(subnet.type === "Pod")}${subnet.zone} ${SIDES.indexOf(sideOf(subnet))}`;
  return Number(order(a) > order(b)) - Number(order(a) < order(b));
}

/** CAPA needs no more than an id, so ids that the builder could not put in a zone are listed as they are. */
function withUnplacedIds(subnets: readonly Subnet[], { network, subnets: overrides }: Design): Subnet[] {
  const placed = new Set(subnets.map(({ id }) => id));
  const unplaced = (ids: readonly string[], type: Subnet["type"]): Subnet[] =>
    [...new Set(ids)]
      .filter((id) => id && !placed.has(id) && !own(overrides, id)?.removed)
      .map((id) => ({ key: id, name: id, type, source: "existing", id }));
  const added = [
    ...unplaced(network.subnetIds, network.topology === "public" ? "Public" : "Private"),
    ...unplaced(network.utilitySubnetIds, "Public"),
  ];
  const replaced = new Set(added.map(({ type }) => type));
  return [...subnets.filter(({ type, source }) => source !== "splitter" || !replaced.has(type)), ...added];
}

function named(subnets: readonly Subnet[], design: Design): Subnet[] {
  const taken = new Set<string>();
  return subnets.map((subnet) => {
    const { key, id, zone = "" } = subnet;
    if (own(design.subnets, key)?.name) return subnet;
    const isStandard = [zone, `utility-${zone}`, podSubnetKey(zone)].includes(key);
    const name = id ?? (isStandard ? defaultSubnetName(design.name, sideOf(subnet), zone) : subnet.name);
    if (!id && taken.has(name)) return subnet;
    taken.add(name);
    return { ...subnet, name };
  });
}

/** CAPA numbers its default subnets by size, and listed ones in their order, from 1. */
export function withIpv6Numbers(
  subnets: readonly Subnet[],
  design: Design,
  areDefault: boolean,
  running?: Cluster,
): Subnet[] {
  const zones = areDefault ? defaultZones(design) : [];
  const held = new Map(running?.subnets.map(({ key, ipv6Cidr }) => [key, ipv6Cidr]));
  const taken = new Set(subnets.map(({ key, ipv6Cidr }) => ipv6Cidr ?? held.get(key)));
  let next = 0;
  const nextFree = (): string => {
    const index = formatIpv6Index(++next);
    return taken.has(index) ? nextFree() : index;
  };
  return subnets.map((subnet) => {
    const { key, id, type, zone = "", ipv6Cidr } = subnet;
    if (id || ipv6Cidr || type === "Pod" || own(design.subnets, key)?.ipv6Cidr === "") return subnet;
    if (!areDefault) return { ...subnet, ipv6Cidr: held.get(key) ?? nextFree() };
    const numbers = capaIpv6Numbers(zones.indexOf(zone), zones.length, design.layout);
    return { ...subnet, ipv6Cidr: formatIpv6Index(type === "Public" ? numbers.public : numbers.private) };
  });
}
