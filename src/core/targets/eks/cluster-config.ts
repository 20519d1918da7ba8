import { subnetPlaceholder } from "../../analysis/network-first.ts";
import { type Data, isData } from "../../base/data.ts";
import { unlessEmpty } from "../../base/documents.ts";
import { reused } from "../../base/reuse.ts";
import { isLocalZone } from "../../clouds/aws/aws.ts";
import { ESSENTIAL_ENDPOINTS } from "../../clouds/aws/network/endpoints.ts";
import { type Cluster, rangeText, type Subnet, zonesOf } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import { subnetsWithKeys } from "../../model/subnets-by-key.ts";
import { formatCidr } from "../../net/cidr.ts";
import { POD_IDENTITY_AGENT } from "./addons.ts";
import { EKSCTL_DEFAULTS, type NatMode, natMode, zonesInOrder } from "./defaults.ts";
import { describeEks, type EksCluster, type EksNodeGroup } from "./description.ts";
import { API_VERSION, importedSubnets, KIND, VPC_ID } from "./imported/parts.ts";
import { networkMaker } from "./own-layout.ts";
import { sideOf } from "./subnets.ts";

export const NAT_GATEWAYS: Readonly<Record<NatMode, string>> = {
  "per-zone": "HighlyAvailable",
  shared: "Single",
  none: "Disable",
};

interface Source {
  readonly eks: EksCluster;
  readonly cluster: Cluster;
  readonly design: Design;
  /** The subnets that the file gives to the cluster. */
  readonly given: readonly Subnet[];
  /** They go under `vpc.subnets`, unless eksctl makes the network. */
  readonly areListed: boolean;
}

/** The ClusterConfig that the answers give, for a cluster whose ranges are allocated. */
export function clusterConfig(cluster: Cluster, design: Design): Data {
  const eks = describeEks({ design, cluster });
  const areListed = networkMaker(cluster, design) !== "tool";
  const source = { eks, cluster, design, given: subnetsWithKeys(cluster, eks.subnets), areListed };
  const zones = areListed ? [] : zonesInOrder(design);
  const needsRoles = eks.addons.some(({ needsRole }) => needsRole);
  const hasPodIdentity = eks.autoMode || eks.addons.some(({ name }) => name === POD_IDENTITY_AGENT);
  const settings = pruned({
    apiVersion: API_VERSION,
    kind: KIND,
    metadata: { name: eks.name, region: eks.region, version: eks.version, tags: eks.tags },
    availabilityZones: zones.filter((zone) => !isLocalZone(zone)),
    localZones: zones.filter(isLocalZone),
    vpc: vpcOf(source),
    privateCluster: privateClusterOf(source),
    kubernetesNetworkConfig: {
      ipFamily: eks.ipFamily === "IPv6" ? eks.ipFamily : undefined,
      serviceIPv4CIDR: eks.serviceCidr,
    },
    autoModeConfig: eks.autoMode && { enabled: true, ...eks.autoMode },
    iam: { withOIDC: (needsRoles && !hasPodIdentity) || undefined },
    addonsConfig: { autoApplyPodIdentityAssociations: (needsRoles && hasPodIdentity && true) || undefined },
    addons: eks.addons.map(({ name, settings }) => ({
      name,
      configurationValues: settings && JSON.stringify(settings),
    })),
  });
  return { ...settings, ...nodeGroupsOf(source, eks.nodeGroups) };
}

/** Gives a subnet's key in `vpc.subnets`. */
function entryNamer(design: Design): (subnet: Subnet) => string {
  const imported = importedSubnets(design);
  return (subnet) =>
    imported.find(
      ({ key, name, zone = subnet.zone }) =>
        key === subnet.key && name === subnet.name && zone === subnet.zone,
    )?.entry ?? subnet.name;
}

function vpcOf({ eks, cluster: { network }, design, given, areListed }: Source): Data {
  const { publicAccess, privateAccess, publicCidrs } = eks.endpoint;
  const { isFullyPrivate, controlPlaneSubnets } = eks;
  const access = isFullyPrivate
    ? {}
    : { clusterEndpoints: { publicAccess, privateAccess }, publicAccessCIDRs: publicCidrs };
  if (!areListed) {
    const nat = network.ipv6 || isFullyPrivate ? undefined : { gateway: NAT_GATEWAYS[natMode(design)] };
    return { cidr: rangeText(network.primary), nat, ...access };
  }
  const entryOf = entryNamer(design);
  const tier = (side: string): Data =>
    Object.fromEntries(
      given
        .filter((subnet) => sideOf(subnet) === side)
        .map((subnet) => [entryOf(subnet), subnetEntry(subnet)]),
    );
  const isNew = given.every(({ source }) => source !== "existing");
  return {
    id: network.id ?? (isNew ? VPC_ID : undefined),
    cidr: isNew && !network.id ? rangeText(network.primary) : undefined,
    subnets: { public: tier("public"), private: tier("private") },
    controlPlaneSubnetIDs: controlPlaneSubnets.map(({ id, name }) => id ?? subnetPlaceholder(name)),
    ...access,
  };
}

function subnetEntry({ id, zone, cidr }: Subnet): Data {
  return { id, az: zone, cidr: !id && cidr ? formatCidr(cidr) : undefined };
}

/** Whoever makes the network makes its endpoints. */
function privateClusterOf({ eks, cluster, design }: Source): Data {
  if (!eks.isFullyPrivate) return {};
  if (networkMaker(cluster, design) === "template" || design.network.ownIds.length > 0)
    return { enabled: true, skipEndpointCreation: true };
  const extra = design.network.endpoints.filter((service) => !ESSENTIAL_ENDPOINTS.includes(service));
  return { enabled: true, additionalEndpointServices: extra };
}

const nodeGroupsOf = reused((source: Source, groups: readonly EksNodeGroup[]): Data => {
  const placementOf = placer(source);
  return pruned({ managedNodeGroups: groups.map((group) => nodeGroupOf(group, placementOf(group))) });
});

function nodeGroupOf(group: EksNodeGroup, placement: Data): Data {
  const { name, instanceTypes, minSize, maxSize, sshKeyName } = group;
  const unlessUsual = (field: "volumeSize" | "volumeType"): unknown =>
    group[field] === EKSCTL_DEFAULTS[field] ? undefined : group[field];
  return {
    name,
    amiFamily: group.amiFamily,
    ...(instanceTypes.length > 1 ? { instanceTypes } : { instanceType: instanceTypes[0] }),
    spot: group.spot || undefined,
    minSize,
    desiredCapacity: minSize,
    maxSize,
    volumeSize: unlessUsual("volumeSize"),
    volumeType: unlessUsual("volumeType"),
    maxPodsPerNode: group.maxPods,
    privateNetworking: group.privateNetworking || undefined,
    ...placement,
    labels: group.labels,
    taints: group.taints,
    ssh: sshKeyName && { allow: true, publicKeyName: sshKeyName },
    securityGroups: { attachIDs: group.securityGroups },
  };
}

/** A group that names no place gets every subnet of its tier. */
function placer({ cluster, design, given, areListed }: Source): (group: EksNodeGroup) => Data {
  const entryOf = entryNamer(design);
  const tierOf = (isPublic: boolean): Set<string> =>
    new Set(given.filter(({ type }) => (type === "Public") === isPublic).map(({ key }) => key));
  const [outer, inner] = [tierOf(true), tierOf(false)];
  return ({ subnets, privateNetworking }) => {
    const homes = subnetsWithKeys(cluster, subnets);
    const tier = privateNetworking ? inner : outer;
    if (homes.length === tier.size && homes.every(({ key }) => tier.has(key))) return {};
    return areListed ? { subnets: homes.map(entryOf) } : { availabilityZones: zonesOf(homes) };
  };
}

/** Without the fields that are absent or empty, and with the rest in the order written. */
export function pruned(data: Data): Data {
  const prune = (value: unknown): unknown => {
    if (Array.isArray(value)) return unlessEmpty(value.map(prune));
    return isData(value) ? unlessEmpty(pruned(value)) : value;
  };
  const entries = Object.entries(data).map(([key, value]) => [key, prune(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
