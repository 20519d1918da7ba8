import { sum } from "../../base/collections.ts";
import { bitsOf } from "../../net/address.ts";
import { blockAt, type Cidr, intersection, sizeOf } from "../../net/cidr.ts";

/** In pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A box across which a block is drawn to scale. */
export interface Scale extends Box {
  readonly block: Cidr;
}

export const PANE_GAP = 12;

export function share(part: bigint, whole: Cidr): number {
  return Number(part) / Number(sizeOf(whole));
}

/** Where a range lies on a scale, cut off at its ends. Undefined if it lies elsewhere. */
export function boxOf({ block, x, y, width, height }: Scale, cidr: Cidr): Box | undefined {
  const part = intersection(block, cidr);
  return (
    part && {
      x: x + width * share(part.first - block.first, block),
      y,
      width: width * share(sizeOf(part), block),
      height,
    }
  );
}

/** The smallest block that holds them all. They are at least one, and of one family. */
export function enclosing(things: readonly { readonly cidr: Cidr }[]): Cidr {
  let { family, first, last } = (things[0] as { cidr: Cidr }).cidr;
  for (const { cidr } of things) {
    if (cidr.first < first) first = cidr.first;
    if (cidr.last > last) last = cidr.last;
  }
  return blockAt(family, first, bitsOf(family) - (first === last ? 0 : (first ^ last).toString(2).length));
}

/** Shares a width out by weight, with a gap between neighbours. */
export function sideBySide<Item>(
  items: readonly Item[],
  width: number,
  weightOf: (item: Item) => number,
  gap = PANE_GAP,
): (Item & { x: number; width: number })[] {
  const unit = (width - gap * (items.length - 1)) / sum(items, weightOf);
  let x = 0;
  return items.map((item) => {
    const placed = { ...item, x, width: unit * weightOf(item) };
    x += placed.width + gap;
    return placed;
  });
}

/** SVG path data for a band that flows from the bottom of one box into another. Its end is open. */
export function ribbon(from: Box, to: Box): string {
  const top = from.y + from.height;
  const middle = (top + to.y) / 2;
  const round = (value: number): number => Math.round(value * 100) / 100;
  const [fromX, toX] = [round(from.x), round(to.x)];
  const [fromEnd, toEnd] = [from, to].map(({ x, width }) => round(x + Math.max(width, 1)));
  const bottom = to.y + to.height - 1;
  return `M${toX} ${bottom}V${to.y}C${toX} ${middle} ${fromX} ${middle} ${fromX} ${top}H${fromEnd}C${fromEnd} ${middle} ${toEnd} ${middle} ${toEnd} ${to.y}V${bottom}`;
}
