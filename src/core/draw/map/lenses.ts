import { type Cidr, compareCidrs, contains, overlaps, parentOf, sizeOf, split } from "../../net/cidr.ts";
import { enclosing, PANE_GAP, share, sideBySide } from "./geometry.ts";
import type { Placed } from "./scene.ts";
import type { Pane } from "./tiles.ts";

/** A block of a pane, magnified in the row below it. */
export interface Lens {
  readonly source: Pane;
  readonly block: Cidr;
  readonly x: number;
  readonly width: number;
}

/** Ranges of one pane that would share a lens. */
interface Group {
  readonly source: Pane;
  readonly small: readonly Placed[];
  readonly block: Cidr;
  /** How many of its largest range would fill the block. */
  readonly slots: number;
}

/** The widths at which a tile can be told apart, holds short labels, and holds full ones. */
const VISIBLE = 40;
const LEGIBLE = 72;
const COMFORTABLE = 100;
/** Below this, a magnified row only repeats the row above. */
const LEAST_ZOOM = 1.5;

function widthIn(block: Cidr, width: number, cidr: Cidr): number {
  return width * share(sizeOf(cidr), block);
}

function groupOf(source: Pane, small: readonly Placed[]): Group {
  const block = enclosing(small);
  const largest = Math.min(...small.map(({ cidr }) => cidr.prefix));
  return { source, small, block, slots: 2 ** (largest - block.prefix) };
}

function halve({ source, small, block }: Group): Group[] {
  return split(block, 1)
    .map((half) => small.filter(({ cidr }) => contains(half, cidr)))
    .flatMap((part) => (part.length > 0 ? groupOf(source, part) : []));
}

/**
 * The lenses that make the small ranges of a row legible. When they are too many for one row, a single
 * lens shows the surroundings of the subnet in focus.
 */
export function lensesFor(panes: readonly Pane[], width: number, focus?: string): Lens[] {
  const all = panes.flatMap((pane) => {
    const small = pane.space.occupants
      .filter(({ cidr }) => contains(pane.block, cidr) && widthIn(pane.block, pane.width, cidr) < LEGIBLE)
      .filter(({ cidr }) => cidr.prefix > pane.block.prefix)
      .sort((a, b) => compareCidrs(a.cidr, b.cidr));
    return small.length > 0 ? groupOf(pane, small) : [];
  });
  const groups = fitting(all, width) ?? inFocus(all, focus);
  const lenses = sideBySide(groups, width, ({ slots }) => slots).map((group) => ({
    ...group,
    block: withSurroundings(group, groups),
  }));
  const enlarges = ({ source, block, width }: Lens): boolean =>
    width >= LEAST_ZOOM * widthIn(source.block, source.width, block);
  return lenses.some(enlarges) ? lenses : [];
}

/** Halves the loosest group until all fit side by side. */
function fitting(start: readonly Group[], width: number): readonly Group[] | undefined {
  let groups = start;
  while (groups.length * LEGIBLE <= width) {
    const needed = groups.reduce((sum, { slots }) => sum + slots * LEGIBLE + PANE_GAP, -PANE_GAP);
    if (needed <= width) return groups;
    const loosest = groups.reduce((a, b) => (b.slots > a.slots ? b : a));
    if (loosest.slots === 1) break;
    groups = groups.flatMap((group) => (group === loosest ? halve(group) : group));
  }
  return undefined;
}

function inFocus(groups: readonly Group[], focus?: string): Group[] {
  const candidates = groups.flatMap(({ source, small }) =>
    small
      .filter(({ cidr }) => widthIn(source.block, source.width, cidr) < VISIBLE)
      .map((occupant) => ({ source, occupant })),
  );
  const chosen =
    candidates.find(({ occupant }) => focus !== undefined && occupant.subnet?.key === focus) ??
    candidates.find(({ occupant }) => occupant.subnet);
  return chosen ? [groupOf(chosen.source, [chosen.occupant])] : [];
}

/** Widens a lens while its ranges stay easy to read and it repeats nothing that is legible elsewhere. */
function withSurroundings(group: Group & { width: number }, groups: readonly Group[]): Cidr {
  const { source, width } = group;
  const others = [
    ...groups.flatMap((other) => (other.small === group.small ? [] : other.block)),
    ...source.space.occupants.flatMap(({ cidr }) =>
      widthIn(source.block, source.width, cidr) < LEGIBLE || contains(cidr, group.block) ? [] : cidr,
    ),
  ];
  const comfortable = Math.min(COMFORTABLE, width / 4);
  let { block, slots } = group;
  while (block.prefix > source.block.prefix + 1 && width / slots / 2 >= Math.max(comfortable, LEGIBLE)) {
    const wider = parentOf(block);
    if (others.some((other) => overlaps(other, wider))) break;
    block = wider;
    slots *= 2;
  }
  return block;
}
