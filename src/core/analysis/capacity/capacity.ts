import { groupBy, sum } from "../../base/collections.ts";
import { memoised } from "../../base/memoised.ts";
import { reused } from "../../base/reuse.ts";
import type { Capacity } from "../../model/capacity.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import type { Facts } from "../../model/plan.ts";
import type { GroupRole } from "../../model/schema/overrides.ts";
import { deriveDemands } from "../../topology/demand/demand.ts";
import { deriveLimits } from "./limits.ts";
import { subnetUsages, totalUsage } from "./usage.ts";

/** A Capacity holds the cluster's own subnets and groups, so only a cluster with the very same ones may share it. */
const stepFor = memoised((_subnets: Cluster["subnets"]) =>
  memoised((_groups: Cluster["groups"]) => reused(capacityOf)),
);

export function deriveCapacity(cluster: Cluster, design: Design): Capacity {
  return stepFor(cluster.subnets)(cluster.groups)({ cluster, design });
}

function capacityOf({ cluster, design }: Pick<Facts, "cluster" | "design">): Capacity {
  const demands = deriveDemands(cluster, design);
  const { mode, placements } = demands;
  const machinesOf = (...roles: GroupRole[]): number =>
    sum(placements, ({ group, machines }) => (roles.includes(group.role) ? machines : 0));
  const headcount = {
    workers: machinesOf("Node"),
    otherNodes: machinesOf("ControlPlane", "APIServer"),
    bastions: machinesOf("Bastion"),
    surge: sum(placements, ({ surge }) => surge),
    podsPerWorker: sum(placements, ({ share, footprint }) => share * footprint.pods),
  };
  const subnets = subnetUsages(cluster, design, demands);
  const byZone = groupBy(subnets, ({ subnet }) => subnet.zone ?? subnet.region ?? cluster.region ?? "");
  const limits = deriveLimits(cluster, demands, subnets, headcount);

  const workers = limits[0]?.workers ?? 0;
  return {
    ...headcount,
    mode,
    placements,
    subnets,
    zones: [...byZone].map(([zone, usages]) => ({ zone, subnets: usages, ...totalUsage(usages) })),
    total: totalUsage(subnets),
    limits,
    fit: { workers, pods: Math.round(workers * headcount.podsPerWorker) },
  };
}
