import { pairs, spaced, toScript, variable, type Words } from "../../../base/text/script.ts";
import type { AzureSubnet } from "../../../clouds/azure/network.ts";
import {
  az,
  type Flags,
  networkCommands,
  remember,
  subnetFlags,
} from "../../../clouds/azure/network-commands.ts";
import { labelsOf } from "../../../clouds/azure/network-terraform.ts";
import type { Exporter } from "../../../model/exporter.ts";
import { type AksCluster, describeAks, type NodePool, subnetAt } from "../description.ts";

export const exportAksScript: Exporter = (plan) => {
  const cluster = describeAks(plan);
  const { name, subscription, group, network, apiSubnet, pools } = cluster;
  const [first, ...others] = pools;
  const used = network.subnets.filter(
    (each) =>
      each === apiSubnet ||
      pools.some(({ subnet, podSubnet }) => each.key === subnet || each.key === podSubnet),
  );
  const names = labelsOf(used.map((subnet) => subnet.name)).map((label) => `${label.toUpperCase()}_SUBNET`);
  const idOf = (subnet?: AzureSubnet): Words | undefined =>
    subnet && variable(names[used.indexOf(subnet)] ?? "");
  const place = { "resource-group": group, location: network.region };
  const identity = { "resource-group": group, name: `${name}-identity` };
  const grant = (scope: string): string =>
    az("role assignment create", {
      "assignee-object-id": variable("PRINCIPAL"),
      "assignee-principal-type": "ServicePrincipal",
      role: "Network Contributor",
      scope: variable(scope),
    });
  const poolFlags = (pool: NodePool): Flags => ({
    "node-vm-size": pool.machineType,
    "node-osdisk-size": pool.diskSize,
    "node-count": pool.min,
    ...(pool.min !== pool.max && {
      "enable-cluster-autoscaler": true,
      "min-count": pool.min,
      "max-count": pool.max,
    }),
    zones: spaced(pool.zones),
    "vnet-subnet-id": idOf(subnetAt(network, pool.subnet)),
    "pod-subnet-id": idOf(subnetAt(network, pool.podSubnet)),
    "pod-ip-allocation-mode": cluster.podNetworking === "pod-subnet-static" && "StaticBlock",
    "max-pods": pool.maxPods,
  });
  const onPool = (verb: string, pool: NodePool, flags: Flags): string =>
    az(`aks nodepool ${verb}`, {
      "resource-group": group,
      "cluster-name": name,
      name: pool.name,
      ...flags,
      "max-surge": pool.maxSurge,
    });
  const value = toScript([
    ...(subscription ? [az("account set", { subscription })] : []),
    ...(cluster.groupExists ? [] : [az("group create", { name: group, location: network.region })]),
    ...networkCommands(network, group),
    remember("NETWORK", "network vnet", { "resource-group": network.group, name: network.name }),
    ...used.map((subnet, index) =>
      remember(names[index] ?? "", "network vnet subnet", subnetFlags(network, subnet)),
    ),
    az("identity create", { ...place, ...identity }),
    remember("IDENTITY", "identity", identity),
    remember("PRINCIPAL", "identity", identity, "principalId"),
    grant("NETWORK"),
    ...(network.routeTable ? [grant("ROUTE_TABLE")] : []),
    az("aks create", {
      ...place,
      ...clusterFlags(cluster),
      "apiserver-subnet-id": idOf(apiSubnet),
      ...(first && {
        "nodepool-name": first.name,
        ...poolFlags(first),
        "nodepool-labels": spaced(pairs(first.labels)),
        "nodepool-taints": first.taints,
      }),
    }),
    // `az aks create` has no flag for the surge.
    ...(first?.maxSurge ? [onPool("update", first, {})] : []),
    ...others.map((pool) =>
      onPool("add", pool, {
        mode: pool.system ? "System" : "User",
        ...(pool.spot && { priority: "Spot", "eviction-policy": "Delete" }),
        ...poolFlags(pool),
        labels: spaced(pairs(pool.labels)),
        "node-taints": pool.taints,
      }),
    ),
  ]);
  return { value, problems: [] };
};

function clusterFlags(cluster: AksCluster): Flags {
  const { podNetworking } = cluster;
  return {
    name: cluster.name,
    "dns-name-prefix": cluster.dnsPrefix,
    "kubernetes-version": cluster.version,
    tier: cluster.tier,
    "k8s-support-plan": cluster.tier === "premium" && "AKSLongTermSupport",
    tags: spaced(pairs(cluster.tags)),
    "assign-identity": variable("IDENTITY"),
    "no-ssh-key": true,
    "network-plugin": podNetworking === "kubenet" ? "kubenet" : "azure",
    "network-plugin-mode": podNetworking === "overlay" && "overlay",
    "network-dataplane": cluster.cilium && "cilium",
    "pod-cidr": cluster.podRange,
    "service-cidr": cluster.serviceRange,
    "dns-service-ip": cluster.dnsAddress,
    "outbound-type": cluster.outbound,
    "load-balancer-managed-outbound-ip-count": cluster.balancerAddresses,
    "load-balancer-outbound-ports": cluster.balancerPorts,
    "enable-private-cluster": cluster.privateCluster,
    "enable-oidc-issuer": cluster.workloadIdentity,
    "enable-workload-identity": cluster.workloadIdentity,
    "api-server-authorized-ip-ranges": cluster.authorizedRanges,
    "enable-apiserver-vnet-integration": cluster.apiSubnet !== undefined,
  };
}
