import { type Data, own } from "../../base/data.ts";
import { at, countAt, dataAt, labelsAt, listAt, nameOf, textAt, textsAt } from "../../base/documents.ts";
import { reused } from "../../base/reuse.ts";
import { type EtcdCluster, type InstanceGroup, type Subnet, writtenRange } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import { GROUP_ROLES, type GroupRole, SUBNET_TYPES, type SubnetType } from "../../model/schema/overrides.ts";
import { defaultGroupSubnets } from "../../topology/subnets.ts";
import type { CloudProfile } from "./clouds/profile.ts";
import { GROUP_LABEL } from "./documents.ts";
import type { Keyed, Manifest } from "./manifest.ts";
import type { Settings } from "./settings.ts";

/** A type that kOps does not know is reported, and drawn as Public. */
export function readSubnetType({ key, value }: Keyed<unknown>, design: Design): SubnetType {
  if (own(design.subnets, key)?.type === "Pod") return "Pod";
  const type = textAt(value, "type");
  return SUBNET_TYPES.find((known) => known === type) ?? "Public";
}

export const readSubnets = reused(
  ({ design, imported }: Settings, subnets: Manifest["subnets"], profile?: CloudProfile): Subnet[] => {
    const existing = new Map(design.existing.subnets.map(({ id, cidr }) => [id, cidr]));
    return subnets.map((subnet) => {
      const { key, value } = subnet;
      const id = textAt(value, "id");
      const ipv6Cidr = textAt(value, "ipv6CIDR");
      const text = textAt(value, "cidr") ?? (id && existing.get(id));
      const chosenByKops =
        profile?.assignRanges !== undefined && !imported && !own(design.subnets, key)?.cidr;
      const written = text ? writtenRange(text, ["subnets", key, "cidr"], chosenByKops) : undefined;
      const type = readSubnetType(subnet, design);
      const open = ipv6Cidr && type === "Private" ? "none" : profile?.splitsNetwork ? "splitter" : "cloud";
      return {
        key,
        name: textAt(value, "name") ?? "",
        type,
        zone: textAt(value, "zone"),
        region: textAt(value, "region"),
        source: id ? "existing" : written ? "pinned" : open,
        written,
        cidr: written?.cidr,
        ipv6Cidr,
        id,
        egress: textAt(value, "egress"),
        publicIp: textAt(value, "publicIP"),
        additionalRoutes: listAt(value, "additionalRoutes").map((route) => ({
          cidr: textAt(route, "cidr") ?? "",
          target: textAt(route, "target") ?? "",
        })),
      };
    });
  },
);

/** Undefined for a role that kOps does not know. */
export function roleOf(group: Data): GroupRole | undefined {
  const role = textAt(group, "spec", "role");
  return role === "Master" ? "ControlPlane" : GROUP_ROLES.find((known) => known === role);
}

/** Machines above the base are on demand unless their share is set to nothing. */
function isSpot(spec: Data | undefined): boolean {
  return (
    countAt(spec, "mixedInstancesPolicy", "onDemandAboveBase") === 0 ||
    spec?.maxPrice !== undefined ||
    spec?.gcpProvisioningModel === "SPOT"
  );
}

export const readGroups = reused(({ groups }: Manifest, subnets: readonly Subnet[]): InstanceGroup[] => {
  const byName = new Map(subnets.map((subnet) => [subnet.name, subnet]));
  const usual = defaultGroupSubnets(subnets);
  return groups.map(({ key, value }) => {
    const spec = dataAt(value, "spec");
    const role = roleOf(value) ?? "Node";
    const names = textsAt(spec, "subnets");
    const placed =
      names.length > 0 || role === "ControlPlane" ? names.flatMap((name) => byName.get(name) ?? []) : usual;
    const zones = [...textsAt(spec, "zones"), ...placed.flatMap(({ zone }) => zone ?? [])];
    const { [GROUP_LABEL]: _, ...labels } = labelsAt(spec, "nodeLabels");
    const karpenter = spec?.manager === "Karpenter";
    const usualSize = role === "Node" || role === "APIServer" ? 2 : 1;
    const minSize = countAt(spec, "minSize") ?? (karpenter ? 0 : usualSize);
    return {
      key,
      name: nameOf(value),
      role,
      machineType: textAt(spec, "machineType") ?? textAt(spec, "mixedInstancesPolicy", "instances", "0"),
      minSize,
      maxSize: countAt(spec, "maxSize") ?? Math.max(minSize, usualSize),
      subnets: placed.map((subnet) => subnet.key),
      zones: [...new Set(zones)],
      labels,
      taints: textsAt(spec, "taints"),
      maxPods: countAt(spec, "kubelet", "maxPods"),
      spot: isSpot(spec) || undefined,
      gpu: at(spec, "containerd.nvidiaGPU.enabled") === true || undefined,
      volumeSize: countAt(spec, "rootVolumeSize"),
      volumeType: textAt(spec, "rootVolumeType"),
      manager: karpenter ? "karpenter" : undefined,
      instanceProfile: textAt(spec, "iam", "profile"),
      securityGroupOverride: textAt(spec, "securityGroupOverride"),
    };
  });
});

export function readEtcd(spec: Data, groups: readonly InstanceGroup[]): EtcdCluster[] {
  const byName = new Map(groups.map((group) => [group.name, group]));
  return listAt(spec, "etcdClusters").map((etcd) => ({
    name: textAt(etcd, "name") ?? "",
    members: listAt(etcd, "etcdMembers").map((member) => {
      const name = textAt(member, "instanceGroup") ?? "";
      const group = byName.get(name);
      return {
        name: textAt(member, "name") ?? "",
        group: group?.key ?? name,
        zone: group?.zones[0],
        volumeSize: countAt(member, "volumeSize"),
        volumeType: textAt(member, "volumeType"),
      };
    }),
  }));
}
