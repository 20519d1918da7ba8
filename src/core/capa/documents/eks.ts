import { rangeText } from "../../cluster.ts";
import type { Data } from "../../data.ts";
import { unlessEmpty } from "../../spec/documents.ts";
import { CONTROL_PLANE_KEY, VPC_CNI_VERSION } from "../defaults.ts";
import type { Model } from "../model/model.ts";
import { secondaryCidrOf } from "../model/pod-subnets.ts";
import { documentName, eksClusterName } from "../naming.ts";
import { versionOf } from "./machines.ts";
import { cloudFields, narrowed } from "./network.ts";
import { documentOf, type Parts } from "./parts.ts";

export function eksParts(model: Model): Omit<Parts, "workers"> {
  const { cluster, design } = model;
  const usesVpcCni = cluster.networking.provider === "amazonvpc";
  const podRange = cluster.network.secondary.find(({ text }) => text === secondaryCidrOf(design));
  const addonVersion = design.capa.vpcCniVersion || (cluster.network.ipv6 ? VPC_CNI_VERSION : undefined);
  const env = vpcCniSettings(model);
  return {
    infrastructure: documentOf(model, "AWSManagedCluster", cluster.name, {}),
    controlPlane: documentOf(model, "AWSManagedControlPlane", documentName(cluster.name, CONTROL_PLANE_KEY), {
      ...cloudFields(model),
      eksClusterName: eksClusterName(design),
      version: versionOf(cluster),
      secondaryCidrBlock: model.leavesPodSubnets ? podRange && rangeText(podRange) : undefined,
      endpointAccess: endpointAccess(model),
      vpcCni: usesVpcCni ? env && { env } : { disable: true },
      addons:
        usesVpcCni && addonVersion
          ? [{ name: "vpc-cni", version: addonVersion, conflictResolution: "overwrite" }]
          : undefined,
    }),
  };
}

/** Once the public endpoint is narrowed, the nodes need the private one. */
function endpointAccess({ cluster, design }: Model): Data | undefined {
  if (design.api.loadBalancerType === "internal") return { public: false, private: true };
  const admitted = narrowed(cluster.apiAccess);
  return admitted && { public: true, private: true, publicCIDRs: admitted.map(rangeText) };
}

function vpcCniSettings({ cluster, design }: Model): Data[] | undefined {
  const { ipv6 } = cluster.network;
  const settings = {
    ...(ipv6 && { ENABLE_IPv6: "true", ENABLE_IPv4: "false" }),
    ...((ipv6 || design.workload.vpcCniMode === "prefix-delegation") && { ENABLE_PREFIX_DELEGATION: "true" }),
    // CAPA names each ENIConfig after its zone, but does not tell the CNI to use them.
    ...(cluster.subnets.some(({ type }) => type === "Pod") && {
      AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: "true",
      ENI_CONFIG_LABEL_DEF: "topology.kubernetes.io/zone",
    }),
  };
  return unlessEmpty(Object.entries(settings).map(([name, value]) => ({ name, value })));
}
