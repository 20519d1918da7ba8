import type { Problem, Result } from "../problem.ts";
import { lineAt } from "../text/input.ts";
import { LIMITS, tooDeep } from "../text/limits.ts";
import { cutOff, duplicateKey, lastLine, syntaxFault } from "../text/syntax-faults.ts";

/** The depth of a design, which holds its imported documents three levels down. */
const DEPTH = LIMITS.depth + 3;
const LITERAL = /true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;

/** An open object with the offsets of its keys, or an open list. */
type Open = Map<string, number> | "list";
type Expected = "value" | "key" | "colon" | "comma";

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*(["“}]|$)|\[(?![A-Za-z]))/.test(text);
}

/**
 * Reads one JSON value, or several in a row as a shell loop prints them. `JSON.parse` makes the
 * values, but it takes a duplicate key in silence and names no line, so the text is checked first.
 */
export function readJson(text: string): Result<unknown[]> {
  const values: unknown[] = [];
  for (let start = skipSpace(text, 0); start < text.length; ) {
    const end = endOfValue(text, start);
    if (typeof end !== "number") return end;
    try {
      values.push(JSON.parse(text.slice(start, end)));
    } catch {
      return syntaxFault(
        text,
        lineAt(text, start),
        "The JSON that starts here has a wrong escape in a string.",
      );
    }
    start = skipSpace(text, end);
  }
  return { value: values, problems: [] };
}

function endOfValue(text: string, start: number): number | { problems: Problem[] } {
  const open: Open[] = [];
  let expected: Expected = "value";
  let previous = "";
  for (let at = start; at < text.length; ) {
    const char = text.charAt(at);
    const inside = open.at(-1);
    let end = at + 1;
    if (inside && char === closerOf(inside) && (expected === "comma" || "[{".includes(previous))) {
      open.pop();
      expected = "comma";
    } else if (expected === "comma" && char === ",") expected = inside === "list" ? "value" : "key";
    else if (expected === "colon" && char === ":") expected = "value";
    else if (expected === "value" && (char === "{" || char === "[")) {
      if (open.push(char === "{" ? new Map() : "list") > DEPTH) return tooDeep(lineAt(text, at));
      expected = char === "{" ? "key" : "value";
    } else {
      const fits: boolean = expected === "value" ? inside !== undefined : expected === "key" && char === '"';
      end = fits ? endOfScalar(text, at) : -1;
      if (end < 0) return unexpected(text, at, expected, previous);
      if (expected === "key" && inside instanceof Map) {
        const key = text.slice(at + 1, end - 1);
        const first = inside.get(key);
        if (first !== undefined) return duplicateKey(key, lineAt(text, first), lineAt(text, at));
        inside.set(key, at);
      }
      expected = expected === "key" ? "colon" : "comma";
    }
    if (open.length === 0) return end;
    previous = char;
    at = skipSpace(text, end);
  }
  return cutOff("before its brackets are closed", lastLine(text));
}

function closerOf(open: Open): string {
  return open === "list" ? "]" : "}";
}

/** -1 if no string, number or word of JSON starts here. */
function endOfScalar(text: string, start: number): number {
  if (text[start] !== '"') {
    LITERAL.lastIndex = start;
    return LITERAL.test(text) ? LITERAL.lastIndex : -1;
  }
  for (let at = start + 1; at < text.length && text[at] !== "\n"; at += text[at] === "\\" ? 2 : 1) {
    if (text[at] === '"') return at + 1;
  }
  return -1;
}

function skipSpace(text: string, start: number): number {
  let at = start;
  while (at < text.length && " \n\t".includes(text.charAt(at))) at++;
  return at;
}

const WANTED: Record<Expected, string> = {
  value: "a value",
  key: "a key in double quotes",
  colon: "a colon",
  comma: "a comma or a closing bracket",
};

function unexpected(text: string, at: number, expected: Expected, previous: string): { problems: Problem[] } {
  const rest = text.slice(at).trimEnd();
  const line = lineAt(text, at);
  if (previous !== "" && /^("[^"\n]*|[\w.-]+)$/.test(rest)) return cutOff("in the middle of a value", line);
  if (previous === "," && /^[\]}]/.test(rest)) {
    const comma = lineAt(text, text.lastIndexOf(",", at));
    return syntaxFault(text, comma, "JSON allows no comma before a closing bracket. Remove it.");
  }
  const found = rest.slice(0, 30).split("\n")[0];
  const wanted = previous === "" ? "another object or nothing" : WANTED[expected];
  return syntaxFault(text, line, `JSON needs ${wanted} here, but has ${found}`);
}
