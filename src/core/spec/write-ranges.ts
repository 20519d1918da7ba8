import type { Cluster, Subnet, WrittenRange } from "../cluster.ts";
import { type Data, valueAt, withValueAt } from "../data.ts";
import { formatCidr } from "../net/cidr.ts";
import { dataAt, listAt, textAt } from "./documents.ts";
import type { Manifest } from "./manifest.ts";
import { ACCESS_FIELDS } from "./read-cluster.ts";
import { RANGE_FIELDS } from "./read-network.ts";

const RANGE_KEYS = [
  ...Object.values(RANGE_FIELDS),
  ...Object.values(ACCESS_FIELDS),
  "additionalNetworkCIDRs",
];

/** The Cluster document with the allocated ranges in it, and every typed range as the block that it means. */
export function withRanges(manifest: Manifest, allocated: Cluster, imported: boolean): Data {
  const { primary, pods, services, nonMasquerade, secondary } = allocated.network;
  const ranges = [
    primary,
    pods,
    services,
    nonMasquerade,
    ...secondary,
    ...allocated.apiAccess,
    ...allocated.sshAccess,
  ];
  const meant = new Map<unknown, string>(
    ranges.flatMap((range) => (range ? [[range.text, blockText(range)]] : [])),
  );
  const mend = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(mend) : (meant.get(value) ?? value);
  let spec: unknown = dataAt(manifest.cluster, "spec");
  if (!spec) return manifest.cluster;
  for (const key of RANGE_KEYS) spec = withValueAt(spec, [key], mend(valueAt(spec, [key])));
  if (listAt(spec, "subnets").length > 0) {
    const byKey = new Map(allocated.subnets.map((subnet) => [subnet.key, subnet]));
    const subnets = manifest.subnets.map(({ key, value }) => withRange(value, byKey.get(key), imported));
    spec = withValueAt(spec, ["subnets"], subnets);
  }
  return { ...manifest.cluster, spec };
}

function blockText({ cidr, hostBitsSet, text }: WrittenRange): string {
  return cidr && hostBitsSet ? formatCidr(cidr) : text.trim();
}

function withRange(item: unknown, subnet: Subnet | undefined, imported: boolean): unknown {
  if (!subnet?.cidr || !dataAt(item)) return item;
  // An imported manifest that leaves an existing subnet's range to kOps keeps doing so.
  if (imported && subnet.source === "existing" && !textAt(item, "cidr")) return item;
  return withValueAt(item, ["cidr"], formatCidr(subnet.cidr));
}
