import type { Cluster, Subnet } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import { PRIVATE_ELB_TAG, PUBLIC_ELB_TAG, type Tags } from "../resources/graph.ts";
import { ASSOCIATION_TAG, isEdgeZone, ownerTag, ROLE_TAG } from "./defaults.ts";
import { cloudClusterName } from "./naming.ts";

export function cloudProviderTag(design: Design): string {
  return `kubernetes.io/cluster/${cloudClusterName(design)}`;
}

/** The tags of something that CAPA creates. Its own win over the design's. */
export function ownedTags(cluster: Cluster, name: string, role = "common"): Tags {
  return { ...cluster.cloudLabels, Name: name, [ownerTag(cluster.name)]: "owned", [ROLE_TAG]: role };
}

/** What CAPA writes on a subnet. In an unmanaged VPC a feature gate can turn that off. */
export function subnetTags(cluster: Cluster, design: Design, subnet: Subnet, managed: boolean): Tags {
  if (!managed && !cluster.network.tagSubnets) return {};
  const isPublic = subnet.type === "Public";
  return {
    ...(managed ? ownedTags(cluster, subnet.name, isPublic ? "public" : "private") : cluster.cloudLabels),
    [cloudProviderTag(design)]: managed ? "owned" : "shared",
    ...(!isEdgeZone(subnet.zone) && { [isPublic ? PUBLIC_ELB_TAG : PRIVATE_ELB_TAG]: "1" }),
    ...(subnet.type === "Pod" && { [ASSOCIATION_TAG]: "secondary" }),
  };
}
