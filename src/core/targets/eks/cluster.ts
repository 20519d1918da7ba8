import { countAt, textAt, unlessEmpty } from "../../base/documents.ts";
import { reused } from "../../base/reuse.ts";
import { isLocalZone } from "../../clouds/aws/aws.ts";
import { ESSENTIAL_ENDPOINTS } from "../../clouds/aws/network/endpoints.ts";
import { advisedMaxPods, KUBELET_MAX_PODS, readVpcCni } from "../../clouds/aws/vpc-cni.ts";
import {
  type Cluster,
  type InstanceGroup,
  type Network,
  type Subnet,
  writtenRange,
  zonesOf,
} from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import { subnetsWithKeys } from "../../model/subnets-by-key.ts";
import { contains, knownCidr } from "../../net/cidr.ts";
import { answeredRange, buildTopology } from "../../topology/topology.ts";
import { addonNames, addonsAmong } from "./addons.ts";
import { EKSCTL_DEFAULTS, eksCloud, eksRegion, eksVersion, zonesInOrder } from "./defaults.ts";
import { usesPodIdentity } from "./description.ts";
import { ownSettings } from "./imported/parts.ts";
import { eksSubnets, withAddedSubnets } from "./subnets.ts";
import { answeredCniEnv } from "./vpc-cni.ts";

const TEN = knownCidr("10.0.0.0/8");

/** The Cluster that a design describes, before the splitter. */
export function buildCluster(design: Design): Cluster {
  const { eksctl } = design;
  const planned = buildTopology(
    { ...design, subnets: withAddedSubnets(design) },
    {
      cloud: eksCloud(design),
      topology: "private",
      tiers: eksctl.fullyPrivate ? [] : ["Utility"],
      machineType: EKSCTL_DEFAULTS.machineType,
      cidr: EKSCTL_DEFAULTS.cidr,
    },
  );
  const subnets = eksSubnets(design, planned.subnets);
  const cniEnv = answeredCniEnv(design, subnets);
  const groups = eksGroups(design, planned.groups, subnets, cniEnv);
  const isOpen = !eksctl.fullyPrivate && design.api.loadBalancerType !== "internal";
  return {
    ...planned,
    traits: {
      toolName: "eksctl",
      managedControlPlane: true,
      managedService: "EKS",
      zoneOrder: zonesInOrder(design),
      patchesAt: ["eksctl", "patches"],
      podBlock: ["eksctl", "secondaryCidr"],
      findsExportedNetwork: true,
      rootVolumes: { sizes: { Node: EKSCTL_DEFAULTS.volumeSize }, type: EKSCTL_DEFAULTS.volumeType },
      groupKinds: ["spot", "gpu", "arm"],
      mixesMachineTypes: true,
      fixesGroups: true,
      takesControlPlaneTier: true,
      endpoints: eksctl.fullyPrivate
        ? [...ESSENTIAL_ENDPOINTS, ...(usesPodIdentity(design) ? ["eks-auth"] : [])]
        : undefined,
      needsPrivateRanges: true,
    },
    region: eksRegion(design) ?? planned.region,
    zones: zonesOf(subnets).filter(Boolean),
    kubernetesVersion: eksVersion(design),
    network: eksNetwork(planned.network, subnets, design),
    networking: { provider: "amazonvpc", podAddresses: "subnets", nodeMask: 24, routePerNode: false, cniEnv },
    subnets,
    groups,
    addons: addonsAmong(addonNames(design)),
    apiAccess: isOpen
      ? planned.apiAccess.filter(({ isDefault, cidr }) => !isDefault || cidr?.family === 4)
      : [],
    sshAccess: [],
  };
}

const eksGroups = reused(
  (
    design: Design,
    planned: readonly InstanceGroup[],
    subnets: readonly Subnet[],
    cniEnv: Cluster["networking"]["cniEnv"],
  ): InstanceGroup[] => {
    const { eksctl } = design;
    const cni = readVpcCni(cniEnv);
    return (eksctl.autoMode ? [] : planned).flatMap((group) => {
      const advised = design.network.ipv6 ? KUBELET_MAX_PODS : advisedMaxPods(group.machineType, cni);
      const own = ownSettings(design, group.key);
      const maxPods = eksctl.maxPods || countAt(own, "maxPodsPerNode") || advised;
      // EKS takes no group that can never have a node, as a zone's share of too few workers would be.
      const maxSize = design.groups[group.key]?.maxSize ?? Math.max(group.maxSize, 1);
      const machine = {
        volumeSize: group.volumeSize ?? countAt(own, "volumeSize"),
        volumeType: group.volumeType ?? textAt(own, "volumeType"),
      };
      return placed({ ...group, ...machine, maxPods, maxSize }, subnets, design);
    });
  },
);

/** A managed node group cannot be in a Local Zone, so the answers put none there. */
function placed(group: InstanceGroup, subnets: readonly Subnet[], design: Design): InstanceGroup | [] {
  const isChosen = design.groups[group.key]?.subnets?.some((key) => group.subnets.includes(key));
  const named = subnetsWithKeys({ subnets }, group.subnets);
  const ordinary = (list: readonly Subnet[]): Subnet[] => list.filter(({ zone = "" }) => !isLocalZone(zone));
  if (!isChosen && named.length > 0 && ordinary(named).length === 0) return [];
  const type = design.network.topology === "public" ? "Public" : "Private";
  const usual = isChosen
    ? named
    : (unlessEmpty(ordinary(named).filter((subnet) => subnet.type === type)) ?? ordinary(named));
  const homes = unlessEmpty(usual) ?? ordinary(subnets.filter((subnet) => subnet.type === type));
  return { ...group, subnets: homes.map(({ key }) => key), zones: zonesOf(homes).filter(Boolean) };
}

function eksNetwork(planned: Network, subnets: readonly Subnet[], design: Design): Network {
  const { id, ipv6 } = planned;
  const isExisting = id !== undefined || subnets.some(({ source }) => source === "existing");
  const primary = isExisting && !id ? answeredRange(design, "cidr") : planned.primary;
  const { secondaryCidr } = design.eksctl;
  const pasted = design.existing.networks.find((network) => network.id === id)?.cidrs.slice(1) ?? [];
  const secondary = [
    ...planned.secondary,
    ...(secondaryCidr ? [writtenRange(secondaryCidr, ["eksctl", "secondaryCidr"])] : []),
    ...pasted.map((text) => writtenRange(text, ["existing"], true)),
  ].filter(({ text, isDefault, path }, index, all) => {
    const isRepeat = all.findIndex((other) => other.text === text) < index;
    return !isRepeat || (!isDefault && path[0] === "network");
  });
  // EKS takes whichever of its two ranges the VPC leaves free.
  const usual = primary?.cidr && (contains(TEN, primary.cidr) ? "172.20.0.0/16" : "10.100.0.0/16");
  return {
    ...planned,
    primary,
    secondary,
    services: ipv6 ? undefined : answeredRange(design, "serviceCidr", usual),
    tagSubnets: !isExisting,
  };
}
