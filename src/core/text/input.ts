import type { Problem, Result } from "../problem.ts";
import { formatCount } from "../words.ts";
import { LIMITS, refusal } from "./limits.ts";

export type Input = string | Uint8Array;

/**
 * The text of a file or a paste, without what editors, shells and chat windows put around it.
 * Every line keeps its number, so that a message can point into the original.
 */
export function readText(input: Input, limit: number = LIMITS.bytes): Result<string> {
  if (input.length > limit) return tooLarge(limit);
  const decoded = typeof input === "string" ? input : decode(input);
  const text = decoded.replace(/^\uFEFF/gm, "").replace(/\r\r\n|\r\n?/g, "\n");
  if (text.includes("\0")) {
    return refusal("input-not-text", "This is not text in UTF-8 or UTF-16.");
  }
  const broken = typeof input === "string" ? -1 : text.indexOf("\uFFFD");
  if (broken >= 0) {
    const message = "A character here is not UTF-8. Save the file as UTF-8 and try again.";
    return refusal("input-not-text", message, lineAt(text, broken));
  }
  const lines = text.split("\n", LIMITS.lines + 1);
  if (lines.length > LIMITS.lines)
    return refusal(
      "input-too-large",
      `The input has more than the limit of ${formatCount(LIMITS.lines)} lines.`,
    );
  const clean = dedent(unfence(lines)).join("\n");
  return clean.trim() === "" ? refusal("input-empty", "The input is empty.") : { value: clean, problems: [] };
}

export function tooLarge(limit: number): { problems: Problem[] } {
  return refusal("input-too-large", `The input is larger than the limit of ${limit / 1e6} MB.`);
}

/** The line of an offset, counted from 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Without a byte order mark, UTF-16 shows in the zero half of each of its first letters. */
function encodingOf([a, b, c, d]: Uint8Array): string {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  return (a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d) ? "utf-16be" : "utf-8";
}

const FENCE = /^\s*(```+|~~~+)[ \w-]*$/;

function indentOf(line: string): number {
  return line.search(/[^ \t\u00A0]/);
}

/** Blanks everything outside Markdown fences. An indented fence inside a manifest is part of a value. */
function unfence(lines: string[]): string[] {
  const margin = indentOf(lines.find((line) => FENCE.test(line) || /^\s*apiVersion:/.test(line)) ?? "");
  const isFence = (line: string): boolean => indentOf(line) <= margin && FENCE.test(line);
  const fences = lines.filter(isFence).length;
  if (fences === 0) return lines;
  if (fences % 2 === 1) return lines.map((line) => (isFence(line) ? "" : line));
  let inside = false;
  return lines.map((line) => {
    if (!isFence(line)) return inside ? line : "";
    inside = !inside;
    return "";
  });
}

export function dedent(lines: string[]): string[] {
  const indents = lines.map(indentOf).filter((indent) => indent >= 0);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
  return margin === 0 ? lines : lines.map((line) => line.slice(margin));
}
