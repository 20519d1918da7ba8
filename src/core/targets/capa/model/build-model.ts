import { CLOUDS } from "../../../clouds/clouds.ts";
import { type Cluster, zonesOf } from "../../../model/cluster.ts";
import type { Design } from "../../../model/design.ts";
import { importOf } from "../../../model/import-of.ts";
import type { CloudId } from "../../../model/schema/answers.ts";
import { buildTopology, type Topology } from "../../../topology/topology.ts";
import { CAPA_NETWORK, capaKubernetesVersion, capaRegion, USUAL_MACHINE_TYPE } from "../defaults.ts";
import { capaTraits } from "../traits.ts";
import { admitsNoRange, capaLoadBalancer } from "./api.ts";
import { areDefaultSubnets } from "./default-subnets.ts";
import { vpcOf } from "./existing-vpc.ts";
import { capaGroups } from "./groups.ts";
import { withPodLimits } from "./max-pods.ts";
import type { Model } from "./model.ts";
import { capaNetwork, capaNetworking } from "./network.ts";
import { leavesPodSubnets, type PodPlan, planPodSubnets, withPodSubnets } from "./pod-subnets.ts";
import { capaSubnets, rangeIsUnknown, withIpv6Numbers } from "./subnets.ts";
import { cniSettings } from "./vpc-cni.ts";

/** Subnets of the `running` cluster keep their IPv6 numbers. */
export function buildModel(design: Design, running?: Cluster): Model {
  const podPlan = planPodSubnets(design);
  const planned = capaTopology(design, "aws", podPlan);
  const vpc = vpcOf(design, planned.network.id);
  const networking = capaNetworking(design);
  const network = capaNetwork(planned.network, design, networking);
  const unnumbered = capaSubnets(design, planned.subnets, vpc);

  const leavesPods = leavesPodSubnets(unnumbered, podPlan);
  const leavesSubnets =
    design.capa.defaultSubnets === true &&
    vpc.managed &&
    (leavesPods || !unnumbered.some(({ type }) => type === "Pod")) &&
    areDefaultSubnets(unnumbered, design, network.primary?.cidr);
  const subnets =
    network.ipv6 && vpc.managed ? withIpv6Numbers(unnumbered, design, leavesSubnets, running) : unnumbered;
  const cni = cniSettings(design, subnets);
  const apiLoadBalancer = capaLoadBalancer(design, subnets);
  const placed = capaGroups(design, planned.groups, subnets, apiLoadBalancer);
  const { groups, maxPods } = withPodLimits(design, placed, cni);
  const zones = [...new Set([...zonesOf(subnets), ...groups.flatMap((group) => group.zones)])];
  const cluster: Cluster = {
    ...planned,
    traits: capaTraits(design),
    region: capaRegion(design) ?? CLOUDS.aws.regionOf(zones.find(Boolean) ?? ""),
    zones: zones.filter(Boolean).sort(),
    kubernetesVersion: capaKubernetesVersion(design),
    topology: subnets.some(({ type }) => type === "Private") ? "private" : "public",
    network: { ...network, tagSubnets: vpc.managed || network.tagSubnets },
    networking: { ...networking, cniEnv: cni.inEffect },
    subnets,
    groups,
    apiLoadBalancer,
    apiAccess: admitsNoRange(design) ? [] : planned.apiAccess,
    sshAccess: design.bastion.enabled ? planned.sshAccess : [],
    sshKeyName: design.access.sshKeyName ?? "",
    externalCloudController: true,
  };
  return {
    design,
    cluster,
    vpc,
    podPlan,
    cniEnv: cni.written,
    maxPods,
    leavesSubnets,
    leavesPodSubnets: leavesPods,
  };
}

/** An import whose groups are not one a zone, so that no single group can take their place. */
function hasOwnGroups(design: Design): boolean {
  return Object.values(importOf(design)?.answers.groups ?? {}).some(({ role }) => role === "Node");
}

export function capaTopology(design: Design, cloud: CloudId, podPlan?: PodPlan): Topology {
  const nodes = hasOwnGroups(design) ? { ...design.nodes, singleGroup: undefined } : design.nodes;
  return buildTopology(
    { ...design, nodes, subnets: withPodSubnets(design, podPlan) },
    {
      cloud,
      topology: "private",
      tiers: ["Utility"],
      machineType: USUAL_MACHINE_TYPE,
      cidr: rangeIsUnknown(design) ? undefined : CAPA_NETWORK,
    },
  );
}
