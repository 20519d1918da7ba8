import { type Data, own } from "../../base/data.ts";
import { tidy, tidyDocument } from "../../base/documents.ts";
import { reused } from "../../base/reuse.ts";
import {
  type AzureNetwork,
  type AzureSubnet,
  addressSpace,
  azureSubnet,
} from "../../clouds/azure/network.ts";
import { partOf } from "../../clouds/azure/resource-ids.ts";
import { withOnly } from "../../model/answers.ts";
import { type Cluster, type InstanceGroup, rangeText } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import type { Facts } from "../../model/plan.ts";
import { aksAsks } from "./asks.ts";
import {
  aksName,
  hasPodSubnet,
  type Outbound,
  type PodNetworking,
  podNetworkingOf,
  usualDnsAddress,
  usualDnsPrefix,
  usualGroup,
} from "./defaults.ts";
import { isSystemPool } from "./pools.ts";

export interface NodePool {
  readonly key: string;
  readonly name: string;
  readonly system: boolean;
  readonly machineType?: string;
  readonly min: number;
  readonly max: number;
  /** By number. Empty where it is tied to none. */
  readonly zones: readonly string[];
  readonly maxPods?: number;
  /** A Spot pool has none. */
  readonly maxSurge?: string;
  /** These two are keys of the network's subnets. */
  readonly subnet: string;
  readonly podSubnet?: string;
  readonly spot?: boolean;
  readonly diskSize?: number;
  readonly labels: Readonly<Record<string, string>>;
  readonly taints: readonly string[];
}

/** The cluster in the service's own terms, from which both outputs are written. */
export interface AksCluster {
  readonly name: string;
  readonly subscription?: string;
  readonly group: string;
  /** The group is the existing network's, so it is not created. */
  readonly groupExists: boolean;
  readonly dnsPrefix: string;
  readonly version?: string;
  readonly tier: NonNullable<Design["aks"]["tier"]>;
  readonly network: AzureNetwork;
  readonly podNetworking: PodNetworking;
  readonly cilium: boolean;
  readonly podRange?: string;
  readonly serviceRange?: string;
  readonly dnsAddress?: string;
  readonly outbound: Outbound;
  readonly balancerAddresses?: number;
  readonly balancerPorts?: number;
  readonly privateCluster: boolean;
  readonly workloadIdentity: boolean;
  readonly apiSubnet?: AzureSubnet;
  readonly authorizedRanges: readonly string[];
  readonly tags: Readonly<Record<string, string>>;
  /** The first is the system pool that the cluster is created with. */
  readonly pools: readonly NodePool[];
}

export const DELEGATION = "Microsoft.ContainerService/managedClusters";
/** Azure refuses a NAT gateway or a default route on these. */
const OF_AZURE = /^(Gateway|RouteServer|AzureFirewallManagement)Subnet$/i;
export const MOST_NAT_ADDRESSES = 16;

export function describeAks({ cluster, design }: Pick<Facts, "cluster" | "design">): AksCluster {
  return describe(cluster, withOnly(design, aksAsks(design)));
}

/** For a design that has only the answers that apply. */
export function describe(cluster: Cluster, design: Design): AksCluster {
  const { aks, azure } = design;
  const group = azure.resourceGroup || usualGroup(design);
  const network = networkOf(cluster, design, group);
  const podNetworking = podNetworkingOf(design);
  const outbound = aks.outbound ?? "loadBalancer";
  return {
    name: aksName(cluster),
    subscription: azure.subscriptionId || partOf(design.network.id, "subscriptions"),
    group,
    groupExists: network.existing && network.group?.toLowerCase() === group.toLowerCase(),
    dnsPrefix: aks.dnsPrefix || usualDnsPrefix(design),
    version: design.kubernetesVersion ? cluster.kubernetesVersion : undefined,
    tier: aks.tier ?? "free",
    network,
    podNetworking,
    cilium: aks.cilium === true,
    podRange: rangeText(cluster.network.pods),
    serviceRange: rangeText(cluster.network.services),
    dnsAddress: aks.dnsAddress || usualDnsAddress(design),
    outbound,
    balancerAddresses: outbound === "loadBalancer" ? aks.outboundAddresses : undefined,
    balancerPorts: aks.outboundPorts,
    privateCluster: aks.privateCluster === true,
    workloadIdentity: design.addons.workloadIdentity === true,
    apiSubnet: subnetAt(network, "api"),
    authorizedRanges: cluster.apiAccess.flatMap((range) => (range.isDefault ? [] : rangeText(range))),
    tags: cluster.cloudLabels,
    pools: poolsOf(design, cluster.groups),
  };
}

export function subnetAt({ subnets }: AzureNetwork, key?: string): AzureSubnet | undefined {
  return subnets.find((subnet) => subnet.key === key);
}

const poolsOf = reused((design: Design, groups: readonly InstanceGroup[]): NodePool[] => {
  const usesPodSubnet = hasPodSubnet(podNetworkingOf(design));
  const poolOf = (pool: InstanceGroup): NodePool => {
    const { key, name, machineType, minSize, maxSize, maxPods, spot, volumeSize, labels, taints } = pool;
    const override = own(design.groups, key) ?? {};
    return {
      key,
      name,
      system: isSystemPool(design, key),
      machineType,
      min: minSize,
      max: maxSize,
      zones: pool.zones.map((zone) => zone.replace(/^[a-z\d]+-(?=\d$)/, "")).sort(),
      maxPods,
      maxSurge: spot ? undefined : override.maxSurge || String(design.workload.surgeNodes || 1),
      subnet: pool.subnets[0] as string,
      podSubnet: usesPodSubnet ? pool.podSpace?.subnets[0] : undefined,
      spot: spot || undefined,
      diskSize: volumeSize,
      labels: tidy(labels),
      taints,
    };
  };
  const pools = groups.map(poolOf);
  const first = pools.find(({ system }) => system);
  return first ? [first, ...pools.filter((pool) => pool !== first)] : pools;
});

function networkOf(cluster: Cluster, design: Design, owner: string): AzureNetwork {
  const { outbound, outboundAddresses, nextHop, networkName, networkGroup } = design.aks;
  const name = aksName(cluster);
  const { id } = cluster.network;
  const subnets = cluster.subnets.map(
    (subnet): AzureSubnet => ({
      ...azureSubnet(subnet),
      // AKS would delegate a pod subnet by itself, and Terraform would then undo that.
      delegation: subnet.key === "api" || subnet.type === "Pod" ? DELEGATION : undefined,
      isRouted: !subnet.id && subnet.type !== "Isolated" && !OF_AZURE.test(subnet.name),
    }),
  );
  const isRouted = subnets.some((subnet) => subnet.isRouted);
  const length = Math.min(outboundAddresses || 1, MOST_NAT_ADDRESSES);
  const addresses = Array.from({ length }, (_, index) => `${name}-nat-${index + 1}`);
  const hasRoutes = isRouted && outbound === "userDefinedRouting";
  const subnet = hasRoutes && !nextHop && subnets.find(({ key }) => key === "firewall");
  return {
    name: id ?? (networkName || name),
    existing: id !== undefined,
    group: networkGroup || (partOf(design.network.id, "resourceGroups") ?? owner),
    region: cluster.region ?? "",
    ranges: addressSpace(cluster),
    subnets,
    nat: isRouted && outbound === "userAssignedNATGateway" ? { name: `${name}-nat`, addresses } : undefined,
    routeTable: hasRoutes ? { name: `${name}-routes`, nextHop: nextHop || undefined } : undefined,
    firewall: subnet ? { name: `${name.slice(0, 47)}-firewall`, subnet } : undefined,
  };
}

/** One document for each thing that can change apart from the others. */
export function documentsOf({ name, pools, network, apiSubnet, groupExists, ...rest }: AksCluster): Data[] {
  return [
    tidyDocument("Cluster", name, {
      ...rest,
      network: network.existing ? undefined : network.name,
      networkGroup: network.existing ? network.group : undefined,
      natAddresses: network.nat?.addresses.length,
      nextHop: network.routeTable?.nextHop,
      subnets: [...network.ranges, ...network.subnets.map(({ name, range }) => `${name} ${range}`)],
    }),
    ...poolDocuments({ pools }, new Map(network.subnets.map(({ key, name }) => [key, name]))),
  ];
}

const poolDocuments = reused(
  ({ pools }: Pick<AksCluster, "pools">, names: ReadonlyMap<string | undefined, string>): Data[] =>
    pools.map(({ key, name, subnet, podSubnet, ...pool }) =>
      tidyDocument("NodePool", name, { ...pool, subnet: names.get(subnet), podSubnet: names.get(podSubnet) }),
    ),
);
