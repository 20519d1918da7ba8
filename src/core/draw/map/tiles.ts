import { capitalised } from "../../base/words.ts";
import { type Cidr, compareCidrs, contains, formatCidr, overlaps, split } from "../../net/cidr.ts";
import { type Box, boxOf, type Scale } from "./geometry.ts";
import { fitLabels, type Label, shortNames, type Wording } from "./labels.ts";
import type { Occupant, Placed, Scene, Space } from "./scene.ts";

/** A part of a space, drawn to scale. */
export interface Pane extends Scale {
  readonly space: Space;
}

export interface Tile extends Box {
  /** A `cut` is a block that the splitter cut further. A `lens` is the heading of a magnified block. */
  readonly kind: "network" | "lens" | "cut" | "free" | "subnet" | "obstacle";
  readonly cidr?: Cidr;
  readonly occupant?: Occupant;
  readonly labels: readonly Label[];
}

/** What is placed before its height is known. Overlapping ranges share their height as lanes. */
interface Part {
  readonly cidr: Cidr;
  readonly depth: number;
  readonly isCut?: boolean;
  readonly occupant?: Placed;
  readonly lane?: number;
  readonly lanes?: number;
}

const LEAF_HEIGHT = 42;
const CUT_HEIGHT = { least: 5, most: 19 };
const NARROWEST_CUT = 20;
const NARROWEST_LABELLED = 16;

export function tile(kind: Tile["kind"], box: Box, wording: Wording, cidr?: Cidr, occupant?: Occupant): Tile {
  const { x, y, width, height } = box;
  return { kind, x, y, width, height, cidr, occupant, labels: fitLabels(box, wording) };
}

export function occupantTile(box: Box, occupant: Occupant, scene: Scene): Tile {
  const { name, detail, cidr, subnet } = occupant;
  const wording =
    box.width < NARROWEST_LABELLED
      ? {}
      : {
          name: shortNames(name, subnet?.zone),
          range: cidr ? scene.spell(cidr) : [],
          detail: [detail, subnet?.purpose ?? subnet?.type],
        };
  return tile(subnet ? "subnet" : "obstacle", box, wording, cidr, occupant);
}

/** Everything in a pane once the steps up to `step` are made. Each level of cutting lies below the one before. */
export function tilesIn(pane: Pane, scene: Scene, step = Infinity): Tile[] {
  const room = Math.max(0, pane.height - LEAF_HEIGHT);
  const parts = partsIn(pane, scene, step, Math.floor(room / CUT_HEIGHT.least));
  const cutHeight = Math.min(CUT_HEIGHT.most, room / Math.max(1, ...parts.map(({ depth }) => depth)));
  return parts.map(({ cidr, depth, isCut, occupant, lane = 0, lanes = 1 }) => {
    const height = isCut ? cutHeight : (pane.height - depth * cutHeight) / lanes;
    const box = { ...(boxOf(pane, cidr) ?? pane), y: pane.y + depth * cutHeight + lane * height, height };
    if (occupant) return occupantTile(box, occupant, scene);
    const purpose = scene.purposes?.get(formatCidr(cidr));
    const reason = purpose && purpose.step <= step ? purpose.text : undefined;
    const range = scene.spell(cidr);
    return isCut
      ? tile("cut", box, { range, detail: [reason && `for ${reason}`] }, cidr)
      : tile("free", box, { detail: reason ? keptFor(reason) : ["Free"], range }, cidr);
  });
}

/** Kept for a spare zone, then Spare zone, then Spare. */
function keptFor(purpose: string): string[] {
  const noun = capitalised(purpose.replace(/^a /, ""));
  return [`Kept for ${purpose}`, noun, noun.replace(/ .*/, "")];
}

function partsIn(pane: Pane, { cuts }: Scene, step: number, mostCuts: number): Part[] {
  const parts: Part[] = [];
  function walk(block: Cidr, around: readonly Placed[], depth: number, cutTo: number): void {
    const width = boxOf(pane, block)?.width;
    if (!width) return;
    const inside = around.filter(({ cidr }) => overlaps(cidr, block));
    if (inside.some(({ cidr }) => contains(cidr, block))) {
      parts.push(...inLanes(inside, depth));
      return;
    }
    const cut = cuts?.size ? cuts.get(formatCidr(block)) : undefined;
    const isCut = cut !== undefined && cut.step <= step;
    const prefix = isCut ? cut.prefix : cutTo;
    const below = block.prefix - pane.block.prefix;
    if (inside.length === 0 && below >= 0 && (block.prefix >= prefix || width < 4)) {
      if (pane.space.isNetwork && width >= 1) parts.push({ cidr: block, depth });
      return;
    }
    const isShown = isCut && below > 0 && depth < mostCuts && width >= NARROWEST_CUT;
    if (isShown) parts.push({ cidr: block, depth, isCut });
    for (const half of split(block, 1)) walk(half, inside, depth + Number(isShown), prefix);
  }
  const shown = pane.space.occupants.filter(
    (occupant) => (occupant.step ?? -1) <= step && overlaps(occupant.cidr, pane.block),
  );
  walk(pane.space.block, shown, 0, 0);
  return parts;
}

/** Aligned blocks that overlap are nested, so each goes one lane below the innermost that holds it. */
function inLanes(occupants: readonly Placed[], depth: number): Part[] {
  let open: Cidr[] = [];
  const parts = occupants
    .toSorted((a, b) => compareCidrs(a.cidr, b.cidr))
    .map((occupant) => {
      open = [...open.filter((outer) => contains(outer, occupant.cidr)), occupant.cidr];
      return { cidr: occupant.cidr, depth, occupant, lane: open.length - 1 };
    });
  const lanes = Math.max(...parts.map(({ lane }) => lane)) + 1;
  return parts.map((part) => ({ ...part, lanes }));
}
