import type { Cluster } from "../cluster.ts";
import type { Design } from "../design/design.ts";
import type { Cidr } from "../net/cidr.ts";
import { type Fix, hasErrors, setField } from "../problem.ts";
import { listOf } from "../words.ts";
import { createJob } from "./job.ts";
import { rightSized } from "./right-sized.ts";
import { assignedRanges, released, withRanges } from "./splitter.ts";

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/**
 * Switches to `right-sized`, which leaves pinned and existing subnets where they are. Undefined if
 * that gives no valid layout, or one that `solves` rejects.
 */
export function rightSizedFix(
  cluster: Cluster,
  design: Design,
  solves: (laidOut: Cluster) => boolean = () => true,
): Fix | undefined {
  if (design.layout.splitter === "right-sized") return undefined;
  const job = createJob(
    released(cluster, ({ source }) => source === "splitter"),
    design,
  );
  if (!job) return undefined;
  const { steps, problems } = rightSized.split(job);
  const ranges = [...assignedRanges(steps).values()];
  if (ranges.length === 0 || hasErrors(problems) || !solves(withRanges(job.cluster, steps))) return undefined;
  return setField(`Use ${describeSizes(ranges)}`, ["layout", "splitter"], "right-sized");
}

/** "six /27", or "three /20 and three /24". */
export function describeSizes(ranges: readonly Cidr[]): string {
  const counts = new Map<number, number>();
  for (const { prefix } of ranges.toSorted((a, b) => a.prefix - b.prefix)) {
    counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
  }
  return listOf([...counts].map(([prefix, count]) => `${NUMBERS[count - 1] ?? count} /${prefix}`));
}
