type TokenKind = "range" | "literal" | "comment" | "plain";

/** A line in two parts that always join to it: up to and with its key or dash, and the rest. */
interface Tokens {
  readonly key: string;
  readonly rest: string;
  /** What the rest is. */
  readonly kind: TokenKind;
}

const KEY = /^\s*(?:- )*(?:(?:"[^"]*"|[^\s"#][^#]*?)\s*[:=](?=\s|$))?/;

function kindOf(text: string): TokenKind {
  const value = text.trim().replace(/,$/, "");
  if (/^(#|---)/.test(value)) return "comment";
  if (/^"?[\da-f]*[.:][\da-f.:]*\/\d+"?$/.test(value)) return "range";
  return /^(true|false|null|-?[\d.]+)$/.test(value) ? "literal" : "plain";
}

/** Colours one line of YAML, JSON or HCL. */
export function tokenise(line: string): Tokens {
  const key = KEY.exec(line)?.[0] ?? "";
  const rest = line.slice(key.length);
  return { key, rest, kind: kindOf(rest) };
}

type Listed = Pick<readonly string[], "at" | "length">;

const LAST_RANGE = /\b((?:\d{1,3}\.){3}\d{1,3}\/\d+)["'\], \\]*$/;

const indentOf = (line: string): number => line.search(/\S|$/);

function scalar(text: string): string {
  return text
    .replace(/\s+#.*$/, "")
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2");
}

/**
 * Finds the items of every `subnets:` list, and other lines that end in a subnet's range. `keyOf` gives the subnet that
 * a value (a name, an id or a range) stands for. The result maps the lines between `from` and `to` to subnets' keys.
 */
export function subnetLines(
  lines: Listed,
  keyOf: (value: string) => string | undefined,
  from = 0,
  to = lines.length,
): Map<number, string> {
  const owners = new Map<number, string>();
  for (let at = 0; at < Math.min(to, lines.length); at++) {
    const line = lines.at(at) ?? "";
    const holder = at >= from && !owners.has(at) && keyOf(LAST_RANGE.exec(line)?.[1] ?? "");
    if (holder) owners.set(at, holder);
    if (!line.includes("subnet") || !/^\s*subnet(s|IDs):\s*(#.*)?$/.test(line)) continue;
    for (const item of listItems(lines, at)) {
      if ((item.at(-1) ?? 0) < from || (item[0] ?? 0) >= to) continue;
      const values = item.map((index) =>
        scalar((lines.at(index) ?? "").replace(/^\s*(- )?((name|id|cidr|cidrBlock): )?/, "")),
      );
      const key = values.map(keyOf).find(Boolean);
      if (key) for (const index of item) owners.set(index, key);
    }
  }
  return owners;
}

/** The line indexes of each item of the list under the key at `keyAt`. */
function listItems(lines: Listed, keyAt: number): number[][] {
  const items: number[][] = [];
  let itemIndent: number | undefined;
  for (let at = keyAt + 1; at < lines.length; at++) {
    const line = lines.at(at) ?? "";
    if (/^\s*(#|$)/.test(line)) continue;
    const indent = indentOf(line);
    itemIndent ??= indent;
    if (indent === itemIndent && line.startsWith("- ", indent)) items.push([at]);
    else if (indent > itemIndent) items.at(-1)?.push(at);
    else break;
  }
  return items;
}
