import { type Data, isData } from "./data.ts";

/** Results kept for each step. Previews and imports derive other designs between two edits. */
const KEPT = 4;
/** The parts of a step's first argument that are followed field by field. Any other counts as a whole. */
const FOLLOWED = ["design", "cluster", "network", "manifest"];

let isOn = false;

/**
 * Lets one Plan share its unchanged parts with the next. Only the page asks for it, since a program
 * that uses the library may change a Design or a document in place.
 */
export function setReuse(on: boolean): void {
  isOn = on;
}

export const isReusing = (): boolean => isOn;

/** What a step has read of a record. */
interface Reads {
  readonly keys: string;
  readonly values: Map<string, unknown>;
  readonly parts: Map<string, Reads>;
}

/**
 * Skips a step while the fields that it read of its first argument, and its other arguments, are equal to what they
 * were. Its result must be plain data that nobody compares by identity with those arguments.
 */
export function reused<Source extends object, Rest extends unknown[], Result>(
  step: (source: Source, ...rest: Rest) => Result,
): (source: Source, ...rest: Rest) => Result {
  let runs: { reads: Reads; rest: Rest; result: Result }[] = [];
  return (source, ...rest) => {
    if (!isOn) return step(source, ...rest);
    let run = runs.find((each) => holds(each.reads, source) && alike(each.rest, rest));
    if (!run) {
      const [reads, watched] = watch(source as Data);
      run = { reads, rest, result: step(watched as Source, ...rest) };
    }
    runs = [run, ...runs.filter((other) => other !== run)].slice(0, KEPT);
    return run.result;
  };
}

function watch(record: Data): [Reads, Data] {
  const reads: Reads = { keys: Object.keys(record).join(), values: new Map(), parts: new Map() };
  const parts: Data = {};
  const get = (_: Data, key: string): unknown => {
    const value = record[key];
    if (!FOLLOWED.includes(key) || !isData(value)) {
      reads.values.set(key, value);
      return value;
    }
    if (!parts[key]) {
      const [partReads, part] = watch(value);
      reads.parts.set(key, partReads);
      parts[key] = part;
    }
    return parts[key];
  };
  // A proxy of a frozen record could not hand out proxies of its parts.
  return [reads, new Proxy(Object.fromEntries(Object.keys(record).map((key) => [key, undefined])), { get })];
}

function holds({ keys, values, parts }: Reads, record: unknown): boolean {
  return (
    isData(record) &&
    keys === Object.keys(record).join() &&
    [...parts].every(([key, reads]) => holds(reads, record[key])) &&
    [...values].every(([key, value]) => alike(value, record[key]))
  );
}

/** Stricter than `sameData`: the order of keys counts, since it shows in the output. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => alike(item, b[index]));
  if (a instanceof Map) return b instanceof Map && alike([...a], [...b]);
  if (!isPlain(a) || !isPlain(b)) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === others.length &&
    keys.every((key, index) => key === others[index] && alike(a[key], b[key]))
  );
}

const isPlain = (value: unknown): value is Data =>
  isData(value) && Object.getPrototypeOf(value) === Object.prototype;
