import { limitsOf } from "../capacity/footprint.ts";
import { nodeBlocks } from "../capacity/limits.ts";
import type { Cluster } from "../cluster.ts";
import { sum } from "../collections.ts";
import { bitsFor } from "../net/cidr.ts";
import type { Facts } from "../plan.ts";
import { error, type Problem, setField, warning } from "../problem.ts";
import { formatCount, plural } from "../words.ts";
import { theRange } from "./cluster-ranges.ts";
import { moveRange } from "./range-fixes.ts";

/** These hand out pod addresses themselves, in smaller blocks, so a node works without one from Kubernetes. */
const OWN_IPAM = ["calico", "weave"];
const MODE = ["workload", "vpcCniMode"];

/** The nodes that start with the cluster. A bastion is no node. */
export function firstNodes({ groups }: Cluster): number {
  return sum(groups, ({ role, minSize }) => (role === "Bastion" ? 0 : minSize));
}

/** The pod range holds a block for every node. */
export function checkPodRange(facts: Facts): Problem[] {
  const { cluster, capacity } = facts;
  const { pods } = cluster.network;
  const { nodeMask, provider } = cluster.networking;
  const blocks = nodeBlocks(cluster);
  const first = firstNodes(cluster);
  const peak = Math.max(first, capacity.workers + capacity.otherNodes + capacity.surge);
  if (!pods || blocks === undefined || peak <= blocks) return [];
  const need =
    first > blocks ? `starts with ${formatCount(first)}` : `reaches ${formatCount(peak)} at its peak`;
  const message = `${theRange("pod", pods)} holds ${plural(blocks, "block")} of /${nodeMask}, one for each node, but the cluster ${need}, control plane included.`;
  const certain = first > blocks && (blocks === 0 || !OWN_IPAM.includes(provider));
  return [
    (certain ? error : warning)(
      "pod-range-exhausted",
      pods.path,
      message,
      moveRange(facts, pods, nodeMask - bitsFor(peak)),
    ),
  ];
}

/** The workers can run the pods that are expected of them, in the way that is expected. */
export function checkPodsPerNode({ cluster, design, capacity }: Facts): Problem[] {
  const { mode } = capacity;
  const wanted = design.workload.podsPerNode ?? 0;
  const workers = capacity.placements.filter(({ share }) => share > 0);
  const problems: Problem[] = [];

  const [tightest] = workers.toSorted((a, b) => a.footprint.pods - b.footprint.pods);
  if (tightest && tightest.footprint.pods < wanted) {
    const { group, footprint } = tightest;
    const path = ["workload", "podsPerNode"];
    const message = `A node of ${group.name} (${group.machineType ?? "default size"}) has addresses for ${plural(footprint.pods, "pod")}, not the ${formatCount(wanted)} that you expect.`;
    problems.push(
      warning(
        "pods-exceed-node-limit",
        path,
        message,
        setField(`Expect ${footprint.pods} pods`, path, footprint.pods),
      ),
    );
  }
  const plainMode = setField("Use warm interfaces", MODE, "warm-eni");
  const xen =
    mode === "prefix-delegation" && workers.find(({ group }) => limitsOf(group)?.takesPrefixes === false);
  if (xen) {
    const message = `Prefix delegation needs Nitro machines, and ${xen.group.machineType} is not one. Its nodes take single addresses.`;
    problems.push(warning("prefix-delegation-needs-nitro", MODE, message, plainMode));
  }
  const homeless =
    mode === "custom-networking" && workers.find(({ subnet, podSubnet }) => subnet === podSubnet);
  if (homeless) {
    const zone = cluster.subnets.find(({ key }) => key === homeless.subnet)?.zone;
    const message = `Custom networking puts pods in a pod subnet of their node's zone, and ${zone} has none.`;
    problems.push(warning("pod-subnet-missing", MODE, message, plainMode));
  }
  return problems;
}
