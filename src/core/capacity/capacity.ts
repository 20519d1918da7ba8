import type { Cluster } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import type { ResourceGraph } from "../resources/graph.ts";

export interface Capacity {
  readonly nodes: number;
}

export function deriveCapacity(cluster: Cluster, _design: Design, _resources?: ResourceGraph): Capacity {
  return { nodes: cluster.groups.reduce((sum, group) => sum + group.maxSize, 0) };
}
