import { type Data, isData, type Path } from "../../../base/data.ts";
import { dataAt, listAt, textAt } from "../../../base/documents.ts";
import { memoised } from "../../../base/memoised.ts";
import { reused } from "../../../base/reuse.ts";
import { freeName } from "../../../base/words.ts";
import { aws } from "../../../clouds/aws/aws.ts";
import type { Design } from "../../../model/design.ts";
import { importOf } from "../../../model/import-of.ts";
import { TIER_PREFIXES } from "../../../topology/subnets.ts";

export const API_VERSION = "eksctl.io/v1alpha5";
export const KIND = "ClusterConfig";

/** Stands for the id of a VPC that is yet to be made. eksctl then finds each subnet in it by its range. */
export const VPC_ID = `\${VPC_ID}`;

export const TIERS = ["public", "private"] as const;
export const GROUP_LISTS = ["managedNodeGroups", "nodeGroups"] as const;

/** The key of the one group that the answers make by themselves. */
export const SINGLE_GROUP = "nodes";

export function isClusterConfig(document: Data): boolean {
  return document.kind === KIND && /^eksctl\.io\//.test(textAt(document.apiVersion) ?? "");
}

export function importedConfig(design: Design): Data | undefined {
  return importOf(design)?.documents.find(isClusterConfig);
}

/** An entry of `vpc.subnets`. */
export interface ListedSubnet {
  /** In `design.subnets`. */
  readonly key: string;
  readonly name: string;
  /** Its key in the file. */
  readonly entry: string;
  readonly tier: (typeof TIERS)[number];
  readonly zone?: string;
  readonly id?: string;
  readonly cidr?: string;
}

export function listedSubnets(config: Data | undefined): readonly ListedSubnet[] {
  return listTiers(dataAt(config, "vpc", "subnets") ?? {});
}

export function importedSubnets(design: Design): readonly ListedSubnet[] {
  return listedSubnets(importedConfig(design));
}

/** A zone's first subnet of each tier takes the key that the answers give it. */
const listTiers = reused((tiers: Data): ListedSubnet[] => {
  const entriesOf = (tier: string): [string, unknown][] => Object.entries(dataAt(tiers, tier) ?? {});
  const hasPrivate = entriesOf("private").length > 0;
  const [keys, names] = [new Set<string>(), new Set<string>()];
  const take = (wanted: string, taken: Set<string>): string => {
    const free = freeName(wanted, taken);
    taken.add(free);
    return free;
  };
  return TIERS.flatMap((tier) =>
    entriesOf(tier).map(([entry, spec]) => {
      const isZone = aws.regionOf(entry) !== undefined;
      const zone = textAt(spec, "az") ?? (isZone ? entry : undefined);
      const prefix = tier === "public" && hasPrivate ? TIER_PREFIXES.Utility : "";
      return {
        key: take(zone ? prefix + zone : `${tier}-${entry}`, keys),
        name: take(isZone ? `${tier}-${entry}` : entry, names),
        entry,
        tier,
        zone,
        id: textAt(spec, "id"),
        cidr: textAt(spec, "cidr"),
      };
    }),
  );
});

/** The file is one of ours, for a network that its template has yet to make. */
export function awaitsNetwork(config: Data | undefined): boolean {
  if (textAt(config, "vpc", "id") !== VPC_ID) return false;
  const subnets = listedSubnets(config);
  return subnets.length > 0 && subnets.every(({ id, cidr, zone }) => !id && cidr && zone);
}

export interface ListedGroup {
  /** In `design.groups`. */
  readonly key: string;
  readonly name: string;
  readonly isManaged: boolean;
  readonly path: Path;
  readonly spec: Data;
}

/** A file's only group is the one that the answers size. */
export function listedGroups(config: Data | undefined): ListedGroup[] {
  const groups = GROUP_LISTS.flatMap((list) =>
    listAt(config, list).flatMap((spec, index) =>
      isData(spec) ? { spec, path: [list, index], isManaged: list === "managedNodeGroups" } : [],
    ),
  );
  const keys = new Set<string>();
  return groups.map((group) => {
    const name = textAt(group.spec, "name") ?? "";
    const key = groups.length === 1 ? SINGLE_GROUP : freeName(name || "unnamed", keys);
    keys.add(key);
    return { ...group, key, name };
  });
}

/** Every group looks itself up here, so the file is listed once. */
export function importedGroups(design: Design): readonly ListedGroup[] {
  const config = importedConfig(design);
  return config ? groupsOnce(config) : [];
}

const groupsOnce = memoised((config: Data) => listedGroups(config));

/** What an imported group sets for itself, of the fields whose one answer could not hold for all groups. */
export function ownSettings(design: Design, key: string): Data {
  const answers = importOf(design)?.answers;
  const spec = importedGroups(design).find((group) => group.key === key)?.spec;
  if (!answers || !spec) return {};
  const { nodes, eksctl } = answers;
  const shared = {
    amiFamily: eksctl.amiFamily,
    maxPodsPerNode: eksctl.maxPods,
    volumeSize: nodes.volumeSize,
    volumeType: nodes.volumeType,
  };
  return Object.fromEntries(
    Object.entries(shared).map(([field, answer]) => [field, answer ? undefined : spec[field]]),
  );
}
