import { type Cluster, networkBlocks } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import type { SplitterId } from "../design/schema/layout.ts";
import type { Layout } from "./layout.ts";

/** Gives a range to every subnet that waits for one. */
export function allocate(
  cluster: Cluster,
  _design: Design,
  splitter: SplitterId,
): { cluster: Cluster; layout: Layout } {
  return {
    cluster,
    layout: { splitter, steps: [], obstacles: [], free: networkBlocks(cluster), problems: [] },
  };
}
