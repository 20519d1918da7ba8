import type { Cluster } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import type { ResourceGraph } from "./graph.ts";

export function kopsResources(_cluster: Cluster, _design: Design): ResourceGraph | undefined {
  return undefined;
}
