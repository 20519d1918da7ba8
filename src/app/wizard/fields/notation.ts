/** How a kind of answer is typed. */
export interface Notation<Value> {
  show(value: Value): string;
  /** Given trimmed text. What it cannot read it hands back as text, for the Design's schema to refuse. */
  read(text: string): unknown;
  /** What to say then. */
  readonly expects?: string;
}

export const COUNT: Notation<number> = {
  show: String,
  read: (text) => (/^\d+$/.test(text) ? Number(text) : text),
  expects: "Type a whole number, up to a million.",
};

export const LIST: Notation<readonly string[]> = {
  show: (items) => items.join(", "),
  read: (text) => text.split(/[\s,]+/).filter(Boolean),
};

/** The `key=value` lines of a text, or undefined if a line has no key or no equals sign. */
export function readPairs(text: string): [string, string][] | undefined {
  const pairs: [string, string][] = [];
  for (const line of text.split("\n").filter((candidate) => candidate.trim())) {
    const [, key, value = ""] = /^\s*([^=\s][^=]*)=(.*)$/s.exec(line) ?? [];
    if (!key) return undefined;
    pairs.push([key.trim(), value.trim()]);
  }
  return pairs;
}

export const PAIRS: Notation<Readonly<Record<string, string>>> = {
  show: (pairs) =>
    Object.entries(pairs)
      .map(([key, value]) => `${key}=${value}`)
      .join("\n"),
  read(text) {
    const pairs = readPairs(text);
    return pairs ? Object.fromEntries(pairs) : text;
  },
  expects: "Write each line as key=value.",
};
