/** How a kind of answer is typed. */
export interface Notation<Value> {
  show(value: Value): string;
  /** Given trimmed text. What it cannot read becomes `UNREADABLE`. */
  read(text: string): unknown;
  /** What to say then. */
  readonly expects?: string;
}

/** A value that no part of the Design's schema accepts. */
export const UNREADABLE = Symbol("unreadable");

export const COUNT: Notation<number> = {
  show: String,
  read: (text) => (/^\d+$/.test(text) ? Number(text) : UNREADABLE),
  expects: "Type a whole number, up to a million.",
};

export const LIST: Notation<readonly string[]> = {
  show: (items) => items.join(", "),
  read: (text) => text.split(/[\s,]+/).filter(Boolean),
};

/** A design is stored and shared, so a private key must never enter it. */
export const PUBLIC_KEY: Notation<string> = {
  show: (text) => text,
  read: (text) => (/PRIVATE KEY|^PuTTY-User-Key/.test(text) ? UNREADABLE : text),
  expects: "This is a private key, so it is not saved. Paste the .pub file.",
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
    return pairs ? Object.fromEntries(pairs) : UNREADABLE;
  },
  expects: "Write each line as key=value.",
};
