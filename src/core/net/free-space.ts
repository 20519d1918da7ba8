import { blockAt, type Cidr, compareCidrs, contains, overlaps, sizeOf, split } from "./cidr.ts";

/** Unused addresses as the fewest aligned blocks: disjoint, and in address order. */
export type FreeSpace = readonly Cidr[];

/** What is left of the blocks once the taken ranges are removed. */
export function freeSpace(blocks: readonly Cidr[], taken: readonly Cidr[]): FreeSpace {
  const sorted = blocks.toSorted(compareCidrs);
  const outermost: Cidr[] = [];
  for (const block of sorted) {
    const previous = outermost.at(-1);
    if (!previous || !contains(previous, block)) outermost.push(block);
  }
  return outermost.flatMap((block) => freeWithin(block, taken));
}

function freeWithin(block: Cidr, taken: readonly Cidr[], free: Cidr[] = []): Cidr[] {
  const touching = taken.filter((range) => overlaps(range, block));
  if (touching.length === 0) free.push(block);
  else if (!touching.some((range) => contains(range, block)))
    for (const half of split(block, 1)) freeWithin(half, touching, free);
  return free;
}

interface Taking {
  readonly block: Cidr;
  /** The gap that the block was cut from. */
  readonly gap: Cidr;
  readonly rest: FreeSpace;
}

/** Takes a block from the start of the tightest gap that holds it, so that large gaps stay whole. */
export function takeBlock(free: FreeSpace, prefix: number): Taking | undefined {
  let gap: Cidr | undefined;
  for (const candidate of free) {
    if (candidate.prefix <= prefix && (!gap || candidate.prefix > gap.prefix)) gap = candidate;
  }
  if (!gap) return undefined;
  const block = blockAt(gap.family, gap.first, prefix);
  return { block, gap, rest: free.toSpliced(free.indexOf(gap), 1, ...freeWithin(gap, [block])) };
}

export function isFree(free: FreeSpace, block: Cidr): boolean {
  return free.some((gap) => contains(gap, block));
}

export function totalSize(blocks: readonly Cidr[]): bigint {
  return blocks.reduce((sum, block) => sum + sizeOf(block), 0n);
}
