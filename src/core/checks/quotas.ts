import { AWS_ROUTES, HETZNER_SERVERS, KUBERNETES_NODES } from "../capacity/limits.ts";
import { groupBy } from "../collections.ts";
import type { Path } from "../design/edit.ts";
import type { Facts } from "../plan.ts";
import { error, type Problem, warning } from "../problem.ts";
import { isCreated } from "../resources/graph.ts";
import { formatCount } from "../words.ts";
import { firstNodes } from "./pods.ts";

const NODES = ["nodes", "count"];
const HETZNER_SUBNETS = 50;

/** Counts against quotas. One that can be raised draws a warning; its ceiling draws an error. */
export function checkQuotas(facts: Facts): Problem[] {
  const { cluster, capacity } = facts;
  const nodes = capacity.workers + capacity.otherNodes;
  const beyond = (
    code: string,
    path: Path,
    count: number,
    noun: string,
    most: number,
    whose: string,
  ): Problem[] =>
    count > most
      ? [warning(code, path, `The cluster has ${formatCount(count)} ${noun}; ${whose} ${formatCount(most)}.`)]
      : [];
  const hetzner = "a Hetzner network is said to take at most";
  const network = capacity.limits.find(({ kind }) => kind === "network")?.size ?? Infinity;
  const machines = nodes + capacity.bastions;
  return [
    ...(cluster.cloud === "aws" ? awsQuotas(facts, nodes) : []),
    ...(cluster.cloud === "hetzner"
      ? [
          ...beyond("quota-servers", NODES, machines, "servers", HETZNER_SERVERS, hetzner),
          ...beyond(
            "quota-subnets",
            ["subnets"],
            cluster.subnets.length,
            "subnets",
            HETZNER_SUBNETS,
            hetzner,
          ),
        ]
      : []),
    ...beyond(
      "network-exhausted",
      cluster.network.primary?.path ?? [],
      machines,
      "machines",
      network,
      "its network has addresses for",
    ).map(
      (problem): Problem => (firstNodes(cluster) > network ? { ...problem, severity: "error" } : problem),
    ),
    ...beyond(
      "too-many-nodes",
      NODES,
      nodes,
      "nodes",
      KUBERNETES_NODES,
      "Kubernetes is designed for at most",
    ),
  ];
}

function awsQuotas({ cluster, layout, resources }: Facts, nodes: number): Problem[] {
  const gateways = resources?.natGateways.filter((gateway) => !gateway.existing) ?? [];
  const elasticIps = gateways.filter(({ elasticIp }) => isCreated(elasticIp)).length;
  const inOneZone = Math.max(
    0,
    ...[...groupBy(gateways, ({ subnet }) => subnet?.zone).values()].map(({ length }) => length),
  );
  const subnets = cluster.subnets.length + layout.obstacles.filter(({ kind }) => kind === "existing").length;
  const routes = cluster.networking.routePerNode ? nodes : 0;
  const routeCeiling = firstNodes(cluster) > AWS_ROUTES.atMost ? AWS_ROUTES.atMost : Infinity;
  return [
    ...quota(
      "quota-routes",
      NODES,
      routes,
      "routes, one for each node",
      "route table",
      AWS_ROUTES.byDefault,
      routeCeiling,
    ),
    ...quota(
      "quota-network-blocks",
      ["network", "secondaryCidrs"],
      cluster.network.secondary.length + 1,
      "IPv4 blocks",
      "VPC",
      5,
      50,
    ),
    ...quota("quota-subnets", ["subnets"], subnets, "subnets", "VPC", 200),
    ...quota(
      "quota-elastic-ips",
      ["network", "nat"],
      elasticIps,
      "Elastic IPs, one for each NAT gateway",
      "region",
      5,
    ),
    ...quota("quota-nat-gateways", ["network", "nat"], inOneZone, "NAT gateways in one zone", "zone", 5),
  ];
}

function quota(
  code: string,
  path: Path,
  count: number,
  noun: string,
  scope: string,
  byDefault: number,
  atMost = Infinity,
): Problem[] {
  if (count <= byDefault) return [];
  const message = `The design needs ${formatCount(count)} ${noun}. AWS's default quota is ${byDefault} per ${scope}`;
  return [
    count > atMost
      ? error(code, path, `${message}, and cannot be raised beyond ${formatCount(atMost)}.`)
      : warning(code, path, `${message}; ask for more before you create the cluster.`),
  ];
}
