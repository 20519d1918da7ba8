import { reused } from "../../base/reuse.ts";
import { isLocalZone } from "../../clouds/aws/aws.ts";
import { podSubnetsByZone, readVpcCni } from "../../clouds/aws/vpc-cni.ts";
import { type Cluster, type InstanceGroup, rangeText, type Subnet } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import type { Facts } from "../../model/plan.ts";
import { subnetsWithKeys } from "../../model/subnets-by-key.ts";
import { isolatedSubnets, withoutTiers } from "../../topology/isolated-tiers.ts";
import { addonNames, CORE_ADDONS, POD_IDENTITY_AGENT, VPC_CNI } from "./addons.ts";
import { EKSCTL_DEFAULTS, eksName, natMode } from "./defaults.ts";
import { ownSettings } from "./imported/parts.ts";

/** The cluster in the terms of the EKS service, for any writer. Subnets go by their keys, as in `Plan.resources`. */
export interface EksCluster {
  readonly name: string;
  readonly region: string;
  /** A minor version, without a patch. */
  readonly version: string;
  readonly tags: Readonly<Record<string, string>>;
  readonly ipFamily: "IPv4" | "IPv6";
  /** Absent where EKS chooses. */
  readonly serviceCidr?: string;
  /** Those that EKS is given: all but the pod subnets and those in Local Zones. */
  readonly subnets: readonly string[];
  readonly endpoint: EksEndpoint;
  /** Present in Auto Mode, which has no node groups and no core add-ons. */
  readonly autoMode?: { readonly nodePools: readonly string[] };
  readonly addons: readonly EksAddon[];
  readonly nodeGroups: readonly EksNodeGroup[];
  readonly isFullyPrivate: boolean;
  /** Empty where the control plane may use all of `subnets`. */
  readonly controlPlaneSubnets: readonly Subnet[];
  /** With custom networking, one a zone. They must be there before the first node. */
  readonly eniConfigs: readonly { readonly zone: string; readonly subnet: string }[];
}

export interface EksEndpoint {
  readonly publicAccess: boolean;
  readonly privateAccess: boolean;
  /** Empty where the public endpoint is open to all, or off. */
  readonly publicCidrs: readonly string[];
}

export interface EksAddon {
  readonly name: string;
  /** No node becomes ready without it. */
  readonly beforeNodes: boolean;
  /** Its configuration values. */
  readonly settings?: { readonly env: Readonly<Record<string, string>> };
  /** Its pods call AWS, so they need a role. */
  readonly needsRole: boolean;
}

export interface EksNodeGroup {
  readonly key: string;
  readonly name: string;
  readonly instanceTypes: readonly string[];
  readonly amiFamily: NonNullable<Design["eksctl"]["amiFamily"]>;
  readonly spot: boolean;
  readonly minSize: number;
  readonly maxSize: number;
  readonly volumeSize: number;
  readonly volumeType: string;
  readonly subnets: readonly string[];
  readonly privateNetworking: boolean;
  readonly labels: Readonly<Record<string, string>>;
  readonly taints: readonly Taint[];
  /** Absent where the image's own limit is right. */
  readonly maxPods?: number;
  readonly sshKeyName?: string;
  readonly securityGroups: readonly string[];
}

export interface Taint {
  readonly key: string;
  readonly value?: string;
  /** As Kubernetes spells it: "NoSchedule". */
  readonly effect: string;
}

const ADDONS_WITH_ROLES = ["aws-ebs-csi-driver", "aws-efs-csi-driver"];

export function describeEks({ design, cluster }: Pick<Facts, "design" | "cluster">): EksCluster {
  const { eksctl } = design;
  const { network, networking, subnets } = cluster;
  const podHomes = readVpcCni(networking.cniEnv).customNetworking ? podSubnetsByZone(subnets) : [];
  return {
    name: eksName(cluster),
    region: cluster.region ?? "",
    version: cluster.kubernetesVersion,
    tags: cluster.cloudLabels,
    ipFamily: network.ipv6 ? "IPv6" : "IPv4",
    serviceCidr: network.services?.isDefault ? undefined : rangeText(network.services),
    subnets: subnets.flatMap(({ key, type, zone = "" }) =>
      type === "Pod" || type === "Isolated" || isLocalZone(zone) ? [] : key,
    ),
    endpoint: endpointOf(cluster, design),
    autoMode: eksctl.autoMode ? { nodePools: ["general-purpose", "system"] } : undefined,
    addons: addonsOf(cluster, design),
    nodeGroups: nodeGroupsOf({ design, cluster }),
    isFullyPrivate: eksctl.fullyPrivate === true,
    controlPlaneSubnets: isolatedSubnets(design, withoutTiers(cluster)).filter(
      ({ tier }) => tier?.purpose === "control-plane",
    ),
    eniConfigs: [...podHomes].map(([zone, { key }]) => ({ zone, subnet: key })),
  };
}

/** Without a private endpoint, nodes come from the internet, which a list of ranges or a lack of NAT prevents. */
function endpointOf({ apiAccess }: Cluster, design: Design): EksEndpoint {
  const { eksctl, api } = design;
  const publicAccess = !eksctl.fullyPrivate && api.loadBalancerType !== "internal";
  const isOpen = apiAccess.some(({ cidr }) => cidr?.family === 4 && cidr.prefix === 0);
  const isNeeded = !isOpen || natMode(design) === "none";
  return {
    publicAccess,
    privateAccess: !publicAccess || (eksctl.privateAccess ?? isNeeded),
    publicCidrs: isOpen ? [] : apiAccess.map((range) => rangeText(range)),
  };
}

function addonsOf({ network, networking: { cniEnv = {} } }: Cluster, design: Design): EksAddon[] {
  const names = new Set([...(design.eksctl.autoMode ? [] : CORE_ADDONS), ...addonNames(design)]);
  return Array.from(names, (name) => ({
    name,
    beforeNodes: [VPC_CNI, "kube-proxy", POD_IDENTITY_AGENT].includes(name),
    settings: name === VPC_CNI && Object.keys(cniEnv).length > 0 ? { env: cniEnv } : undefined,
    // The nodes' role covers the VPC CNI, but only for IPv4.
    needsRole: ADDONS_WITH_ROLES.includes(name) || (name === VPC_CNI && network.ipv6),
  }));
}

const nodeGroupsOf = reused(({ design, cluster }: Pick<Facts, "design" | "cluster">): EksNodeGroup[] =>
  cluster.groups.map((group) => nodeGroupOf(group, cluster, design)),
);

function nodeGroupOf(group: InstanceGroup, cluster: Cluster, design: Design): EksNodeGroup {
  const { key, name, minSize, maxSize, subnets, labels } = group;
  const { nodes, eksctl, access } = design;
  const { prefixDelegation, customNetworking } = readVpcCni(cluster.networking.cniEnv);
  const own = ownSettings(design, key);
  return {
    key,
    name,
    instanceTypes: instanceTypesOf(group, design),
    amiFamily:
      eksctl.amiFamily ?? (own.amiFamily === "Bottlerocket" ? own.amiFamily : EKSCTL_DEFAULTS.amiFamily),
    spot: group.spot === true,
    minSize,
    maxSize,
    volumeSize: group.volumeSize || EKSCTL_DEFAULTS.volumeSize,
    volumeType: group.volumeType || EKSCTL_DEFAULTS.volumeType,
    subnets,
    privateNetworking: subnetsWithKeys(cluster, subnets).some(({ type }) => type !== "Public"),
    labels,
    taints: group.taints.map(readTaint),
    maxPods:
      eksctl.maxPods || own.maxPodsPerNode || prefixDelegation || customNetworking
        ? group.maxPods
        : undefined,
    sshKeyName: access.sshKeyName || undefined,
    securityGroups: nodes.securityGroups,
  };
}

export function instanceTypesOf({ key, machineType = "" }: InstanceGroup, design: Design): string[] {
  const shared = design.groups[key]?.machineType ? [] : design.nodes.machineTypes;
  const types = [...machineType.split(","), ...shared].map((type) => type.trim());
  return [...new Set(types.filter(Boolean))];
}

/** One that is malformed stays whole, as its key. */
function readTaint(text: string): Taint {
  const [, key = text, value, effect = ""] = /^([^=:]*)(?:=([^:]*))?:(\w+)$/.exec(text) ?? [];
  return { key, value: value || undefined, effect };
}

/** The agent calls a service of its own. Terraform gives add-ons their roles through it too. */
export function usesPodIdentity(design: Design): boolean {
  return addonNames(design).some((name) => name === POD_IDENTITY_AGENT || ADDONS_WITH_ROLES.includes(name));
}
