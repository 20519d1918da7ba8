/** A text's lines, cut out on request: splitting ten thousand of them at each keystroke takes too long. */
export interface Lines {
  readonly length: number;
  /** The length of the longest. */
  readonly columns: number;
  at(index: number): string;
  /** The text of the lines from `from` up to `to`. */
  between(from: number, to: number): string;
}

export function linesOf(source: string): Lines {
  const text = source.trimEnd().replaceAll("\r\n", "\n");
  const starts = [0];
  let columns = 0;
  for (let start = 0; start <= text.length; ) {
    const next = text.indexOf("\n", start) + 1 || text.length + 1;
    columns = Math.max(columns, next - start - 1);
    starts.push(next);
    start = next;
  }
  const between = (from: number, to: number): string => text.slice(starts[from], (starts[to] as number) - 1);
  return { length: starts.length - 1, columns, between, at: (index) => between(index, index + 1) };
}

export function sliceOf(lines: Lines, from: number, to: number): string[] {
  const end = Math.min(to, lines.length);
  return from < end ? lines.between(from, end).split("\n") : [];
}

/** The length of the run of equal lines, by bisection. `areEqual` compares a part of that run. */
function equalRun(most: number, areEqual: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (areEqual(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The lines of `after` that are new: those between the common start and end that `before` cannot account for. */
export function changedLines(before: Lines, after: Lines): Set<number> {
  const shorter = Math.min(before.length, after.length);
  const start = equalRun(shorter, (from, to) => before.between(from, to) === after.between(from, to));
  const fromEnd = (lines: Lines, from: number, to: number): string =>
    lines.between(lines.length - to, lines.length - from);
  const end = equalRun(shorter - start, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));

  const old = sliceOf(before, start, before.length - end);
  const isNew =
    before.length === after.length
      ? (line: string, offset: number) => line !== old[offset]
      : unaccountedBy(old);
  const changed = new Set<number>();
  sliceOf(after, start, after.length - end).forEach((line, offset) => {
    if (isNew(line, offset)) changed.add(start + offset);
  });
  return changed;
}

/** Each old line accounts for one equal line. */
function unaccountedBy(old: readonly string[]): (line: string) => boolean {
  const spare = new Map<string, number>();
  for (const line of old) spare.set(line, (spare.get(line) ?? 0) + 1);
  return (line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  };
}
