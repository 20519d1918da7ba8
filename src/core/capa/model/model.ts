import { CLOUDS } from "../../clouds/clouds.ts";
import type { Cluster } from "../../cluster.ts";
import { zonesOf } from "../../cluster.ts";
import type { Design } from "../../design/design.ts";
import { buildSpec } from "../../spec/build.ts";
import { CAPA_KUBERNETES_VERSION, capaRegion } from "../defaults.ts";
import { areDefaultSubnets } from "./default-subnets.ts";
import { type Vpc, vpcOf } from "./existing-vpc.ts";
import { capaGroups } from "./groups.ts";
import { capaLoadBalancer, capaNetwork, capaNetworking } from "./network.ts";
import { leavesPodSubnets, type PodPlan, planPodSubnets, withPodSubnets } from "./pod-subnets.ts";
import { capaSubnets, withIpv6Numbers } from "./subnets.ts";

/** A Cluster as CAPA sees it, with what the manifest leaves to CAPA. */
export interface Model {
  readonly design: Design;
  readonly cluster: Cluster;
  readonly vpc: Vpc;
  readonly podPlan?: PodPlan;
  /** The manifest lists no subnets. */
  readonly leavesSubnets: boolean;
  /** It has `secondaryCidrBlock` and lists no pod subnets. */
  readonly leavesPodSubnets: boolean;
}

/**
 * Zones, overrides, pins and groups follow the same rules as for kOps, so its builder does that part.
 * Subnets of the `running` cluster keep their IPv6 numbers.
 */
export function buildModel(design: Design, running?: Cluster): Model {
  const podPlan = planPodSubnets(design);
  const planned = buildSpec(asKopsDesign(design, podPlan)).cluster;
  const vpc = vpcOf(design, planned.network.id);
  const networking = capaNetworking(design);
  const network = capaNetwork(planned.network, design, networking);
  const unnumbered = capaSubnets(planned.subnets, design, vpc);

  const leavesPods = leavesPodSubnets(unnumbered, podPlan);
  const leavesSubnets =
    design.capa.defaultSubnets === true &&
    vpc.managed &&
    (leavesPods || !unnumbered.some(({ type }) => type === "Pod")) &&
    areDefaultSubnets(unnumbered, design, network.primary?.cidr);
  const subnets =
    network.ipv6 && vpc.managed ? withIpv6Numbers(unnumbered, design, leavesSubnets, running) : unnumbered;
  const groups = capaGroups(planned.groups, subnets, design);
  const zones = [...new Set([...zonesOf(subnets), ...groups.flatMap((group) => group.zones)])];
  const cluster: Cluster = {
    ...planned,
    target: design.target,
    release: "1.36",
    region: capaRegion(design) ?? CLOUDS.aws.regionOf(zones.find(Boolean) ?? ""),
    zones: zones.filter(Boolean).sort(),
    kubernetesVersion: design.kubernetesVersion || CAPA_KUBERNETES_VERSION,
    topology: subnets.some(({ type }) => type === "Private") ? "private" : "public",
    network: { ...network, tagSubnets: vpc.managed || network.tagSubnets },
    networking,
    subnets,
    groups,
    etcd: [],
    dns: { type: "none" },
    apiLoadBalancer: capaLoadBalancer(design),
    sshAccess: design.bastion.enabled ? planned.sshAccess : [],
    sshKeyName: design.access.sshKeyName ?? "",
    sshPublicKey: undefined,
    externalCloudController: true,
  };
  return { design, cluster, vpc, podPlan, leavesSubnets, leavesPodSubnets: leavesPods };
}

/** The design without the answers that would make the kOps builder add what CAPA has no use for. */
function asKopsDesign(design: Design, podPlan: PodPlan | undefined): Design {
  const { network, kops, controlPlane, nodes } = design;
  return {
    ...design,
    target: "kops",
    cloud: "aws",
    imported: undefined,
    kubernetesVersion: undefined,
    kops: { ...kops, fields: [] },
    network: { ...network, topology: network.topology ?? "private", ipv6: undefined },
    bastion: {},
    controlPlane: { ...controlPlane, count: 1, apiServerCount: undefined },
    nodes: { ...nodes, manager: undefined },
    subnets: withPodSubnets(design, podPlan),
  };
}
