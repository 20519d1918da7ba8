import type { CSSProperties, ReactNode } from "react";
import { networkBlocks } from "../../core/cluster.ts";
import { type Cidr, formatCidr, intersection, sizeOf } from "../../core/net/cidr.ts";
import type { Plan } from "../../core/plan.ts";
import { describeSizes } from "../../core/splitters/right-sized-fix.ts";
import { facesInternet } from "../../core/splitters/splitter.ts";
import { useDesigner } from "../store/designer.ts";
import { classes } from "../ui/classes.ts";

interface Piece {
  readonly name: string;
  readonly cidr: Cidr;
  readonly look: string;
  readonly label?: string;
  readonly colours?: Record<string, string>;
}

/** The network's blocks end to end, to scale, with what lies in them. */
export function Strip({ plan }: { plan: Plan }): ReactNode {
  const selection = useDesigner((state) => state.selection);
  const blocks = networkBlocks(plan.cluster).filter(({ family }) => family === 4);
  const ranges = plan.cluster.subnets.flatMap(({ cidr }) => cidr ?? []);
  const pieces = piecesOf(plan, selection);
  return (
    <div className="compare-strip" role="img" aria-label={`Subnets: ${describeSizes(ranges) || "none"}`}>
      {blocks.map((block, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a block can be listed twice, and pieces hold no state
        <div key={index} className="compare-block" style={{ flexGrow: Number(sizeOf(block)) }}>
          {pieces.map((piece, order) => drawPiece(piece, block, order))}
        </div>
      ))}
    </div>
  );
}

function piecesOf({ cluster, layout }: Plan, selection: string | undefined): Piece[] {
  const subnets = cluster.subnets.flatMap((subnet): Piece[] => {
    const { key, name, cidr, zone = "" } = subnet;
    if (!cidr) return [];
    const colour = `--zone-${Math.max(cluster.zones.indexOf(zone), 0) % 8}`;
    const look = classes(facesInternet(subnet) && "is-public", key === selection && "is-selected");
    const colours = { "--edge": `var(${colour})`, "--fill": `var(${colour}-fill)` };
    return [{ name, cidr, look, colours, label: `/${cidr.prefix}` }];
  });
  return [...subnets, ...layout.obstacles.map(({ name, cidr }) => ({ name, cidr, look: "is-taken" }))];
}

function drawPiece({ name, cidr, look, label, colours }: Piece, block: Cidr, key: number): ReactNode {
  const shown = intersection(cidr, block);
  if (!shown) return null;
  const percent = (addresses: bigint): string => `${(100 * Number(addresses)) / Number(sizeOf(block))}%`;
  const style: CSSProperties = {
    left: percent(shown.first - block.first),
    width: percent(sizeOf(shown)),
    ...colours,
  };
  return (
    <span
      key={key}
      className={classes("compare-piece", look)}
      style={style}
      title={`${name}: ${formatCidr(cidr)}`}
    >
      {label && <span className="mono">{label}</span>}
    </span>
  );
}
