import { unlessEmpty } from "../../../base/documents.ts";
import { reused } from "../../../base/reuse.ts";
import { type Block, block, code, toHcl, when } from "../../../base/text/hcl.ts";
import { freeName } from "../../../base/words.ts";
import { networkBlocks, networkReference, subnetReference } from "../../../clouds/gcp/network-terraform.ts";
import type { Exporter } from "../../../model/exporter.ts";
import { describeGke, type GkeCluster, type NodePool } from "../description.ts";
import { EFFECTS, splitTaint } from "../taints.ts";

export const exportGkeTerraform: Exporter = (plan) => {
  const cluster = describeGke(plan);
  const google = { source: "hashicorp/google", version: ">= 6.0" };
  const value = toHcl([
    block("terraform", {}, [block("required_providers", { google })]),
    {
      type: "provider",
      labels: ["google"],
      attributes: { project: cluster.project, region: cluster.network.region },
    },
    ...networkBlocks(cluster.network),
    ...when(cluster.workloadIdentity && !cluster.project, {
      type: "data",
      labels: ["google_project", "main"],
      attributes: {},
    }),
    clusterBlock(cluster),
    ...poolBlocks(cluster),
  ]);
  return { value, problems: [] };
};

function clusterBlock(cluster: GkeCluster): Block {
  const { network, pods, services, autopilot, authorizedNetworks, releaseChannel } = cluster;
  // The provider refuses a zonal cluster's own zone in this list.
  const zones = cluster.zones.filter((zone) => zone !== cluster.location);
  const ranges = block(
    "ip_allocation_policy",
    {
      cluster_secondary_range_name: pods.create ? undefined : pods.name,
      cluster_ipv4_cidr_block: pods.create,
      services_secondary_range_name: services?.create ? undefined : services?.name,
      services_ipv4_cidr_block: services?.create,
      stack_type: cluster.dualStack ? "IPV4_IPV6" : undefined,
    },
    when(
      cluster.additionalPods.length,
      block("additional_pod_ranges_config", { pod_range_names: cluster.additionalPods }),
    ),
  );
  return {
    type: "resource",
    labels: ["google_container_cluster", "main"],
    comment: "To destroy it, apply deletion_protection = false first.",
    attributes: {
      name: cluster.name,
      location: cluster.location,
      node_locations: unlessEmpty(zones),
      network: networkReference(network),
      subnetwork: subnetReference(network, cluster.subnet),
      min_master_version: cluster.version,
      deletion_protection: true,
      ...(autopilot
        ? { enable_autopilot: true }
        : {
            datapath_provider: cluster.dataplaneV2 ? "ADVANCED_DATAPATH" : undefined,
            default_max_pods_per_node: cluster.maxPods,
            remove_default_node_pool: true,
            initial_node_count: 1,
          }),
      resource_labels: unlessEmpty(cluster.labels),
      depends_on: network.nat && [code("google_compute_router_nat.main")],
    },
    blocks: [
      block("release_channel", {
        channel: releaseChannel === "none" ? "UNSPECIFIED" : releaseChannel.toUpperCase(),
      }),
      ranges,
      ...when(
        cluster.workloadIdentity,
        block("workload_identity_config", {
          workload_pool: cluster.project
            ? `${cluster.project}.svc.id.goog`
            : code(`"\${data.google_project.main.project_id}.svc.id.goog"`),
        }),
      ),
      ...when(
        cluster.privateNodes || cluster.privateEndpoint || cluster.controlPlaneRange,
        block("private_cluster_config", {
          enable_private_nodes: cluster.privateNodes,
          enable_private_endpoint: cluster.privateEndpoint,
          master_ipv4_cidr_block: cluster.controlPlaneRange,
        }),
      ),
      ...when(
        authorizedNetworks,
        block(
          "master_authorized_networks_config",
          {},
          authorizedNetworks?.map((range) => block("cidr_blocks", { cidr_block: range })),
        ),
      ),
    ],
  };
}

const poolBlocks = reused((cluster: GkeCluster): Block[] => {
  const labels = new Set<string>();
  return cluster.pools.map((pool, index) => {
    const label = freeName(pool.name.replace(/\W/g, "_").replace(/^(?![a-z])/i, "_"), labels);
    labels.add(label);
    // The first pool on a range that GKE creates makes it, and the others wait for that pool.
    const maker = pool.podRange?.create
      ? cluster.pools.findIndex(({ podRange }) => podRange?.name === pool.podRange?.name)
      : index;
    return poolBlock(cluster, pool, label, maker < index ? [...labels][maker] : undefined);
  });
});

function poolBlock({ privateNodes }: GkeCluster, pool: NodePool, label: string, after?: string): Block {
  const { podRange, autoscales } = pool;
  const create = after ? undefined : podRange?.create;
  const driver = block("gpu_driver_installation_config", { gpu_driver_version: "DEFAULT" });
  const gpus = when(pool.accelerator, block("guest_accelerator", { ...pool.accelerator }, [driver]));
  const taints = pool.taints.map(splitTaint).map(({ key, value, effect }) =>
    block("taint", {
      key,
      value,
      effect: Object.keys(EFFECTS).find((name) => EFFECTS[name] === effect) ?? effect,
    }),
  );
  return {
    type: "resource",
    labels: ["google_container_node_pool", label],
    comment: autoscales ? undefined : "node_count is for each zone.",
    attributes: {
      name: pool.name,
      cluster: code("google_container_cluster.main.id"),
      node_locations: pool.zones,
      [autoscales ? "initial_node_count" : "node_count"]: pool.perZone,
      max_pods_per_node: pool.maxPods,
      depends_on: after && [code(`google_container_node_pool.${after}`)],
    },
    blocks: [
      ...when(
        autoscales,
        block("autoscaling", { total_min_node_count: pool.min, total_max_node_count: pool.max }),
      ),
      ...when(
        podRange,
        block("network_config", {
          create_pod_range: create ? true : undefined,
          pod_range: podRange?.name,
          pod_ipv4_cidr_block: create,
          enable_private_nodes: privateNodes,
        }),
      ),
      block(
        "node_config",
        {
          machine_type: pool.machineType,
          disk_size_gb: pool.diskSize,
          spot: pool.spot,
          labels: unlessEmpty(pool.labels),
        },
        [...gpus, ...taints],
      ),
      // Left to itself, Terraform would replace the pool for a new minimum.
      ...when(autoscales, block("lifecycle", { ignore_changes: [code("initial_node_count")] })),
    ],
  };
}
