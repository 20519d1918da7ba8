import {
  type MouseEvent,
  memo,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { selectSubnet, useDesigner } from "../store/designer.ts";
import { classes } from "../ui/classes.ts";
import { changedLines, subnetLines, tokenise } from "./code-lines.ts";

/** As in preview.css. */
const LINE_HEIGHT = 19;
/** Up to this many lines are all in the page, for the browser's search. Longer texts render near the viewport only. */
const WHOLE_TEXT_LINES = 600;
const WINDOW_STEP = 20;
const WINDOW_LINES = 110;

interface CodeViewProps {
  label: string;
  text: string;
  /** The subnet that a name, id or range in the text stands for. */
  subnetKeys?: ReadonlyMap<string, string>;
}

export function CodeView({ label, text, subnetKeys }: CodeViewProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const [topStep, setTopStep] = useState(0);
  const selection = useDesigner((state) => state.selection);
  const { lines, changed, revision } = useLines(text);
  const owners = useMemo(() => subnetLines(lines, (value) => subnetKeys?.get(value)), [lines, subnetKeys]);
  const pickedHere = useRef<string>(undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it opens on the subnets that the map shows
  useLayoutEffect(() => reveal(scroller.current, [...owners.keys()].slice(0, 1)), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection scrolls, not each edit
  useEffect(() => {
    if (selection === pickedHere.current) return;
    pickedHere.current = undefined;
    reveal(
      scroller.current,
      [...owners]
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

  const whole = lines.length <= WHOLE_TEXT_LINES;
  const first = whole ? 0 : Math.max(0, Math.min((topStep - 1) * WINDOW_STEP, lines.length - WINDOW_LINES));
  const shown = whole ? lines : lines.slice(first, first + WINDOW_LINES);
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
        whole || setTopStep(Math.floor(currentTarget.scrollTop / LINE_HEIGHT / WINDOW_STEP))
      }
    >
      <pre
        data-numbers={shown.map((_, offset) => first + offset + 1).join("\n")}
        style={{ height: lines.length * LINE_HEIGHT, paddingTop: first * LINE_HEIGHT }}
      >
        {shown.map((line, offset) => {
          const index = first + offset;
          const subnet = owners.get(index);
          const isChanged = changed.has(index);
          // A new key restarts the animation of a line that changes twice.
          const key = isChanged ? `${index}/${revision}` : index;
          return (
            <Line
              key={key}
              text={line}
              subnet={subnet}
              selected={!!subnet && subnet === selection}
              changed={isChanged}
            />
          );
        })}
      </pre>
    </section>
  );
}

interface Lines {
  readonly text: string;
  readonly lines: readonly string[];
  readonly changed: ReadonlySet<number>;
  readonly revision: number;
}

function useLines(text: string): Lines {
  const toLines = (): string[] => text.trimEnd().split(/\r?\n/);
  const [known, setKnown] = useState<Lines>(() => ({
    text,
    lines: toLines(),
    changed: new Set(),
    revision: 0,
  }));
  if (known.text === text) return known;
  const lines = toLines();
  const next = { text, lines, changed: changedLines(known.lines, lines), revision: known.revision + 1 };
  setKnown(next);
  return next;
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
