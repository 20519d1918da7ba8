import { unlessEmpty } from "../../../base/documents.ts";
import { reused } from "../../../base/reuse.ts";
import { type Block, block, code, type HclObject, toHcl, when } from "../../../base/text/hcl.ts";
import { capitalised, someOf } from "../../../base/words.ts";
import {
  egressBlocks,
  labelsOf,
  lookUp,
  networkAddress,
  networkBlocks,
  resource,
  subnetReference,
} from "../../../clouds/azure/network-terraform.ts";
import type { Exporter } from "../../../model/exporter.ts";
import { warning } from "../../../model/problems.ts";
import { CRITICAL_ONLY, SPOT_LABEL, SPOT_TAINT } from "../defaults.ts";
import { type AksCluster, describeAks, type NodePool } from "../description.ts";

const IDENTITY = "azurerm_user_assigned_identity.main";
const NO_STATIC_BLOCKS =
  "The provider cannot ask for static blocks, so these pools take pod addresses dynamically. The az script asks for them.";

/** The expression for each subnet's id, by its key. */
type SubnetIds = ReadonlyMap<string | undefined, string>;

export const exportAksTerraform: Exporter = (plan) => {
  const cluster = describeAks(plan);
  const { name, group, groupExists, network, pools } = cluster;
  const place = {
    location: network.region,
    resource_group_name: code(`${groupExists ? "data." : ""}azurerm_resource_group.main.name`),
  };
  const role = (label: string, scope: string): Block =>
    resource("role_assignment", label, {
      scope: code(`${scope}.id`),
      role_definition_name: "Network Contributor",
      principal_id: code(`${IDENTITY}.principal_id`),
      principal_type: "ServicePrincipal",
    });
  const egress = egressBlocks(network, place);
  const roles = [
    role("network", networkAddress(network)),
    ...when(network.routeTable, role("routes", "azurerm_route_table.main")),
  ];
  const before = [
    ...egress.filter(({ labels }) => /_(association|collection|route)$/.test(labels?.[0] ?? "")),
    ...roles,
  ];
  const subnetIds = new Map(network.subnets.map((each) => [each.key, subnetReference(network, each).source]));
  const isStatic = cluster.podNetworking === "pod-subnet-static";
  const value = toHcl([
    ...(isStatic ? [NO_STATIC_BLOCKS] : []),
    block("terraform", {}, [
      block("required_providers", { azurerm: { source: "hashicorp/azurerm", version: ">= 4.60" } }),
    ]),
    {
      ...block("provider", { subscription_id: cluster.subscription }, [block("features", {})]),
      labels: ["azurerm"],
    },
    groupExists
      ? lookUp("resource_group", "main", { name: group })
      : resource("resource_group", "main", { name: group, location: network.region }),
    ...networkBlocks(network, place),
    ...egress,
    resource("user_assigned_identity", "main", { name: `${name}-identity`, ...place }),
    ...roles,
    clusterBlock(cluster, subnetIds, place, before),
    ...laterPoolBlocks(cluster, subnetIds),
  ]);
  const [first] = pools;
  const lost = first?.taints.filter((taint) => taint !== CRITICAL_ONLY) ?? [];
  const noTaint = `The provider cannot give the first pool ${someOf(lost)}. The az script does.`;
  return {
    value,
    problems: [
      ...(isStatic ? [warning("aks-static-block", ["aks", "podNetworking"], NO_STATIC_BLOCKS)] : []),
      ...(first && lost.length > 0
        ? [warning("aks-system-pool", ["groups", first.key, "taints"], noTaint)]
        : []),
    ],
  };
};

function clusterBlock(
  cluster: AksCluster,
  subnetIds: SubnetIds,
  place: HclObject,
  before: readonly Block[],
): Block {
  const { podNetworking, cilium, apiSubnet, authorizedRanges, balancerAddresses, balancerPorts, pools } =
    cluster;
  return resource(
    "kubernetes_cluster",
    "main",
    {
      name: cluster.name,
      ...place,
      dns_prefix: cluster.dnsPrefix,
      kubernetes_version: cluster.version,
      sku_tier: capitalised(cluster.tier),
      support_plan: cluster.tier === "premium" ? "AKSLongTermSupport" : undefined,
      private_cluster_enabled: cluster.privateCluster || undefined,
      ...(cluster.workloadIdentity && { oidc_issuer_enabled: true, workload_identity_enabled: true }),
      tags: unlessEmpty(cluster.tags),
      depends_on: before.map(({ labels = [] }) => code(labels.join("."))),
    },
    [
      ...pools.slice(0, 1).map((pool) =>
        block(
          "default_node_pool",
          {
            ...poolArguments(cluster, subnetIds, pool),
            only_critical_addons_enabled: pool.taints.includes(CRITICAL_ONLY) || undefined,
          },
          upgradeSettings(pool),
        ),
      ),
      block("node_provisioning_profile", { mode: "Manual" }),
      block("identity", { type: "UserAssigned", identity_ids: [code(`${IDENTITY}.id`)] }),
      block(
        "network_profile",
        {
          network_plugin: podNetworking === "kubenet" ? "kubenet" : "azure",
          network_plugin_mode: podNetworking === "overlay" ? "overlay" : undefined,
          ...(cilium && { network_data_plane: "cilium", network_policy: "cilium" }),
          pod_cidr: cluster.podRange,
          service_cidr: cluster.serviceRange,
          dns_service_ip: cluster.dnsAddress,
          outbound_type: cluster.outbound,
        },
        when(
          balancerAddresses || balancerPorts,
          block("load_balancer_profile", {
            managed_outbound_ip_count: balancerAddresses,
            outbound_ports_allocated: balancerPorts,
          }),
        ),
      ),
      ...when(
        apiSubnet || authorizedRanges.length > 0,
        block("api_server_access_profile", {
          authorized_ip_ranges: unlessEmpty(authorizedRanges),
          ...(apiSubnet && {
            virtual_network_integration_enabled: true,
            subnet_id: subnetReference(cluster.network, apiSubnet),
          }),
        }),
      ),
    ],
  );
}

function poolArguments({ version }: AksCluster, subnetIds: SubnetIds, pool: NodePool): HclObject {
  const { name, min, max, spot, labels } = pool;
  const [subnet, podSubnet] = [pool.subnet, pool.podSubnet].map((key) => subnetIds.get(key));
  return {
    name,
    vm_size: pool.machineType,
    os_disk_size_gb: pool.diskSize,
    orchestrator_version: version,
    zones: unlessEmpty(pool.zones),
    vnet_subnet_id: subnet && code(subnet),
    pod_subnet_id: podSubnet && code(podSubnet),
    max_pods: pool.maxPods,
    ...(min === max ? { node_count: min } : { auto_scaling_enabled: true, min_count: min, max_count: max }),
    // With this, a change that needs new nodes rebuilds the pool, and not the cluster.
    temporary_name_for_rotation: `${name.slice(0, 9)}tmp`,
    node_labels: unlessEmpty(spot ? { ...labels, [SPOT_LABEL]: "spot" } : labels),
  };
}

function upgradeSettings({ maxSurge }: NodePool): Block[] {
  return when(maxSurge, block("upgrade_settings", { max_surge: maxSurge }));
}

const laterPoolBlocks = reused((cluster: AksCluster, subnetIds: SubnetIds): Block[] => {
  const labels = labelsOf(cluster.pools.map(({ name }) => name));
  return cluster.pools
    .slice(1)
    .map((pool, index) => poolBlock(cluster, subnetIds, pool, labels[index + 1] ?? ""));
});

function poolBlock(cluster: AksCluster, subnetIds: SubnetIds, pool: NodePool, label: string): Block {
  const { name, system, spot, taints } = pool;
  return resource(
    "kubernetes_cluster_node_pool",
    label,
    {
      name,
      kubernetes_cluster_id: code("azurerm_kubernetes_cluster.main.id"),
      mode: system ? "System" : "User",
      ...(spot && { priority: "Spot", eviction_policy: "Delete" }),
      ...poolArguments(cluster, subnetIds, pool),
      // AKS adds a Spot pool's label and taint by itself, and Terraform would try to take them away.
      node_taints: unlessEmpty([...new Set([...taints, ...(spot ? [SPOT_TAINT] : [])])]),
    },
    upgradeSettings(pool),
  );
}
