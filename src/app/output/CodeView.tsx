import { type MouseEvent, memo, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { selectSubnet, useDesigner } from "../store/designer.ts";
import { classes } from "../ui/classes.ts";
import { subnetLines, tokenise } from "./code-lines.ts";
import { sliceOf } from "./lines.ts";
import { useLines } from "./use-lines.ts";

/** As in output.css. */
const LINE_HEIGHT = 19;
/** The browser skips the layout and paint of a block of lines that is out of sight. */
const BLOCK_LINES = 16;
/** Up to this many blocks are all in the page, for the browser's search. Of a longer text, only a window is. */
const WHOLE_TEXT_BLOCKS = 40;
const WINDOW_BLOCKS = 7;

interface CodeViewProps {
  label: string;
  text: string;
  /** The subnet that a name, id or range in the text stands for. */
  subnetKeys?: ReadonlyMap<string, string>;
}

export function CodeView({ label, text, subnetKeys }: CodeViewProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const [topBlock, setTopBlock] = useState(0);
  const selection = useDesigner((state) => state.selection);
  const { lines, changed, isRecent } = useLines(text);
  const ownersOf = (from?: number, to?: number): Map<number, string> =>
    subnetLines(lines, (value) => subnetKeys?.get(value), from, to);
  const pickedHere = useRef<string>(undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it opens on the subnets that the map shows
  useLayoutEffect(() => reveal(scroller.current, [...ownersOf().keys()].slice(0, 1)), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection scrolls, not each edit
  useEffect(() => {
    if (selection === pickedHere.current) return;
    pickedHere.current = undefined;
    reveal(
      scroller.current,
      [...ownersOf()]
        .filter(([, key]) => key === selection)
        .slice(0, 1)
        .map(([index]) => index),
    );
  }, [selection]);
  useEffect(() => reveal(scroller.current, [...changed]), [changed]);

  function pick({ target }: MouseEvent): void {
    const key = (target as HTMLElement).closest<HTMLElement>("[data-subnet]")?.dataset.subnet;
    if (!key || !getSelection()?.isCollapsed) return;
    pickedHere.current = key;
    selectSubnet(key);
  }

  function lineAt(line: string, index: number): ReactNode {
    const subnet = owners.get(index);
    const selected = subnet !== undefined && subnet === selection;
    return (
      <Line
        key={index}
        text={line}
        subnet={subnet}
        selected={selected}
        changed={isRecent && changed.has(index)}
      />
    );
  }

  const blocks = Math.ceil(lines.length / BLOCK_LINES);
  const whole = blocks <= WHOLE_TEXT_BLOCKS;
  const firstBlock = whole ? 0 : Math.max(0, Math.min(topBlock - 1, blocks - WINDOW_BLOCKS));
  const first = firstBlock * BLOCK_LINES;
  const blockStarts = Array.from(
    { length: whole ? blocks : WINDOW_BLOCKS },
    (_, block) => first + block * BLOCK_LINES,
  );
  const owners = ownersOf(first, first + blockStarts.length * BLOCK_LINES);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard selects subnets in the map and the table
    <section
      ref={scroller}
      className="code"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
      tabIndex={0}
      onClick={pick}
      onScroll={({ currentTarget }) =>
        whole || setTopBlock(Math.floor(currentTarget.scrollTop / LINE_HEIGHT / BLOCK_LINES))
      }
    >
      <pre
        style={{
          height: lines.length * LINE_HEIGHT,
          paddingTop: first * LINE_HEIGHT,
          width: `calc(${lines.columns}ch + 68px)`,
        }}
      >
        {blockStarts.map((start) => {
          const block = sliceOf(lines, start, start + BLOCK_LINES);
          return (
            <span
              key={start}
              className="block"
              style={{ height: block.length * LINE_HEIGHT }}
              data-numbers={block.map((_, offset) => start + offset + 1).join("\n")}
            >
              {block.map((line, offset) => lineAt(line, start + offset))}
            </span>
          );
        })}
      </pre>
    </section>
  );
}

/** The number of the first line in sight, of the text inside this element. */
export function firstLineIn(element: HTMLElement | null): number {
  return 1 + Math.round((element?.querySelector(".code")?.scrollTop ?? 0) / LINE_HEIGHT);
}

/** Scrolls to the first of the lines, unless one of them is in sight already. */
function reveal(scroller: HTMLElement | null, indexes: readonly number[]): void {
  const [first] = indexes;
  if (!scroller || first === undefined) return;
  const { scrollTop, clientHeight } = scroller;
  const inSight = (index: number): boolean =>
    index * LINE_HEIGHT >= scrollTop && (index + 2) * LINE_HEIGHT <= scrollTop + clientHeight;
  if (!indexes.some(inSight)) scroller.scrollTop = (first - 2) * LINE_HEIGHT;
}

interface LineProps {
  text: string;
  subnet?: string;
  selected: boolean;
  changed: boolean;
}

const Line = memo(function Line({ text, subnet, selected, changed }: LineProps): ReactNode {
  const { key, rest, kind } = tokenise(text);
  return (
    <span
      className={classes("line", changed && "changed")}
      data-subnet={subnet}
      aria-current={selected || undefined}
    >
      <span className="key">{key}</span>
      <span className={kind}>{`${rest}\n`}</span>
    </span>
  );
});
