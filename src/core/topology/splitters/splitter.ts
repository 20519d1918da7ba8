import type { Problem } from "../../base/problem.ts";
import { type Cluster, type Subnet, zonesOf } from "../../model/cluster.ts";
import type { Design } from "../../model/design.ts";
import type { DesignPath } from "../../model/design-path.ts";
import type { Obstacle, Step } from "../../model/layout.ts";
import { error } from "../../model/problems.ts";
import { type Cidr, formatCidr, split } from "../../net/cidr.ts";

export interface Job {
  /** Subnets that wait for the splitter have no range yet. */
  readonly cluster: Cluster;
  readonly design: Design;
  /** The network's primary block, and its further IPv4 blocks. */
  readonly primary: Cidr;
  readonly secondary: readonly Cidr[];
  readonly obstacles: readonly Obstacle[];
}

/** The `assign` steps are the result. After an error they are as many as could be made. */
export interface Outcome {
  readonly steps: readonly Step[];
  readonly problems: readonly Problem[];
}

export interface Splitter {
  readonly label: string;
  readonly description: string;
  /** The set ranges that it can work around. With any other, the free-space allocator takes over. */
  readonly worksAround: "nothing" | "manifest-ranges" | "everything";
  /** Subnets that it leaves without a range, and without an error, go to the free-space allocator. */
  split(job: Job): Outcome;
}

export function isWaiting({ source, cidr }: Subnet): boolean {
  return source === "splitter" && !cidr;
}

/** Byte order, as the tools sort, and not the locale's. */
export function byZone({ zone: a = "" }: Subnet, { zone: b = "" }: Subnet): number {
  return Number(a > b) - Number(a < b);
}

export function sortStep(subnets: readonly Subnet[]): Step {
  return { kind: "sort", zones: zonesOf(subnets).filter(Boolean) };
}

/** Cuts a block into 2^bits pieces and records it. There are none if the block is too small. */
export function cut(steps: Step[], block: Cidr, bits: number, needed: number): Cidr[] {
  const pieces = split(block, bits);
  if (pieces.length > 1) steps.push({ kind: "split", block, pieces, needed });
  return pieces;
}

export function exhausted(steps: readonly Step[], message: string, path: DesignPath = ["zones"]): Outcome {
  return { steps, problems: [error("splitter-exhausted", path, message)] };
}

export function tooSmallToCut(steps: readonly Step[], tool: string, block: Cidr, bits: number): Outcome {
  const message = `${tool} has to cut ${formatCidr(block)} into ${2 ** bits} blocks, and it has too few addresses.`;
  return exhausted(steps, message, ["network", "cidr"]);
}

export function assignedRanges(steps: readonly Step[]): Map<string, Cidr> {
  return new Map(steps.flatMap((step) => (step.kind === "assign" ? [[step.subnet, step.block]] : [])));
}

export function withRanges(cluster: Cluster, steps: readonly Step[]): Cluster {
  const ranges = assignedRanges(steps);
  if (ranges.size === 0) return cluster;
  const subnets = cluster.subnets.map((subnet) =>
    ranges.has(subnet.key) ? { ...subnet, cidr: ranges.get(subnet.key) } : subnet,
  );
  return { ...cluster, subnets };
}

/** The cluster as it would be if these subnets had no range of their own. */
export function released(cluster: Cluster, isReleased: (subnet: Subnet) => boolean): Cluster {
  const subnets = cluster.subnets.map(
    (subnet): Subnet =>
      isReleased(subnet) ? { ...subnet, source: "splitter", cidr: undefined, written: undefined } : subnet,
  );
  return { ...cluster, subnets };
}
