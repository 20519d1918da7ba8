import { own } from "../../base/data.ts";
import { reused } from "../../base/reuse.ts";
import { isLocalZone } from "../../clouds/aws/aws.ts";
import { facesInternet, type Subnet } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import { importOf } from "../../model/import-of.ts";
import type { SubnetOverride } from "../../model/schema/overrides.ts";
import { bitsFor, formatCidr, parseCidr, split } from "../../net/cidr.ts";
import { formatIpv6Index } from "../../net/ipv6-index.ts";
import { findExistingSubnet } from "../../topology/existing-network.ts";
import { TIER_PREFIXES } from "../../topology/subnets.ts";
import { zonesInOrder } from "./defaults.ts";
import { awaitsNetwork, importedConfig, importedSubnets } from "./imported/parts.ts";

const SIDES = ["public", "private", "pods"] as const;

export type Side = (typeof SIDES)[number];

export function sideOf(subnet: Pick<Subnet, "type">): Side {
  return subnet.type === "Pod" ? "pods" : facesInternet(subnet) ? "public" : "private";
}

/** The design's changes to subnets, on top of the subnets that only this target plans. */
export const withAddedSubnets = reused((design: Design): Design["subnets"] => {
  const added = [...unusedPrivateSubnets(design), ...podSubnets(design)].map(([key, subnet]) => {
    const override = own(design.subnets, key);
    return [key, { ...subnet, ...override, cidr: override?.cidr || subnet.cidr }];
  });
  // The subnets that an imported file lists go with their zone, as planned ones do.
  const { zones = [], subnets: listed = {} } = importOf(design)?.answers ?? {};
  const gone = Object.entries(design.subnets).flatMap(([key, { zone = "" }]) =>
    own(listed, key)?.type && zones.includes(zone) && !design.zones.includes(zone)
      ? [[key, { removed: true }]]
      : [],
  );
  return { ...design.subnets, ...Object.fromEntries([...added, ...gone]) };
});

/** eksctl's own layout has private subnets even when every node is public. */
function unusedPrivateSubnets(design: Design): [string, SubnetOverride][] {
  const { network, layout } = design;
  const isListed = network.id || network.subnetIds.length > 0 || importedSubnets(design).length > 0;
  const isOwn = !isListed && (layout.splitter ?? "eksctl") === "eksctl";
  const zones = isOwn && network.topology === "public" ? zonesInOrder(design) : [];
  return zones.map((zone) => [`private-${zone}`, { type: "Private", zone }]);
}

function podSubnets(design: Design): [string, SubnetOverride][] {
  const block = parseCidr(design.eksctl.secondaryCidr ?? "");
  if (block?.family !== 4) return [];
  const zones = zonesInOrder(design).filter((zone) => !isLocalZone(zone));
  const pieces = split(block, bitsFor(zones.length));
  return zones.flatMap((zone, index) => {
    const piece = pieces[index];
    return piece ? [[`pods-${zone}`, { type: "Pod", zone, cidr: formatCidr(piece) }]] : [];
  });
}

/** The planned subnets with their names and IPv6 blocks, in eksctl's order: by side, and then by zone as given. */
export const eksSubnets = reused((design: Design, planned: readonly Subnet[]): Subnet[] => {
  const zones = zonesInOrder(design);
  const rankOf = ({ zone = "" }: Subnet): number =>
    zones.includes(zone) ? zones.indexOf(zone) : zones.length;
  const exist = !awaitsNetwork(importedConfig(design));
  const subnets = withUnplacedIds(planned, design)
    .map((subnet) => withFacts(subnet, design, exist))
    .sort((a, b) => SIDES.indexOf(sideOf(a)) - SIDES.indexOf(sideOf(b)) || rankOf(a) - rankOf(b));
  const names = new Set(subnets.map(({ name }) => name));
  const named = subnets.map((subnet): Subnet => {
    const { key, zone = "" } = subnet;
    const name = `${sideOf(subnet)}-${zone}`;
    const isStandard = key === zone || key === TIER_PREFIXES.Utility + zone;
    if (!isStandard || own(design.subnets, key)?.name || names.has(name)) return subnet;
    names.add(name);
    return { ...subnet, name };
  });
  return design.network.ipv6 ? withIpv6Blocks(named, design) : named;
});

/** eksctl needs no more than an id, so ids whose zones we were not told are listed as they are. */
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
  const replaced = new Set(added.map(sideOf));
  // With existing subnets for the nodes, a public tier is there only if it is named too.
  if (network.subnetIds.length > 0 && network.utilitySubnetIds.length === 0) replaced.add("public");
  const isReplaced = (subnet: Subnet): boolean =>
    subnet.source === "splitter" &&
    replaced.has(sideOf(subnet)) &&
    !own(overrides, subnet.key)?.type &&
    (subnet.type === "Utility" || added.length > 0);
  return [...subnets.filter((subnet) => !isReplaced(subnet)), ...added];
}

function withFacts(subnet: Subnet, design: Design, listedExist: boolean): Subnet {
  const { key, id, type, written } = subnet;
  const found = findExistingSubnet(design, id);
  // An imported file lists only subnets that exist, even where it gives no id.
  const isListed = listedExist && own(importOf(design)?.answers.subnets ?? {}, key)?.type !== undefined;
  const isCut = type === "Pod" && !id && !own(design.subnets, key)?.cidr;
  return {
    ...subnet,
    type: facesInternet(subnet) ? "Public" : type === "Pod" ? type : "Private",
    zone: found?.zone ?? subnet.zone,
    source: isListed ? "existing" : subnet.source,
    written: written && isCut ? { ...written, isDefault: true } : written,
    ipv6Cidr: design.network.ipv6 ? (subnet.ipv6Cidr ?? found?.ipv6Cidr) : undefined,
    egress: undefined,
  };
}

/** eksctl numbers the /64s as it does the IPv4 blocks, so a fully private cluster skips the public ones. */
function withIpv6Blocks(subnets: readonly Subnet[], design: Design): Subnet[] {
  const taken = new Set(subnets.map(({ ipv6Cidr }) => ipv6Cidr));
  let next = design.eksctl.fullyPrivate ? zonesInOrder(design).length : 0;
  const nextFree = (): string => {
    const index = formatIpv6Index(next++);
    return taken.has(index) ? nextFree() : index;
  };
  return subnets.map((subnet) =>
    subnet.source === "existing" || subnet.ipv6Cidr ? subnet : { ...subnet, ipv6Cidr: nextFree() },
  );
}
