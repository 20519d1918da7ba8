import { Document, type ScalarTag, type Tags, type ToStringOptions } from "yaml";
import { type Data, isData } from "../data.ts";
import { isReusing } from "../reuse.ts";

/** A YAML 1.1 reader refuses these characters or takes them for line breaks, but the library leaves them bare. */
const NEEDS_ESCAPE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function escaped(text: string): string {
  return JSON.stringify(text).replace(
    NEEDS_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same tags, but text always stays text: a bare `<<` would merge, and a bare `=` has a type of its own. */
function keepingText(tags: Tags): Tags {
  return (tags as ScalarTag[]).flatMap((tag) => {
    const { stringify } = tag;
    if (tag.tag.endsWith(":merge")) return [];
    if (!tag.tag.endsWith(":str") || !stringify) return tag;
    const careful: typeof stringify = (item, ...rest) => {
      const text = String(item.value);
      const isRisky = text === "=" || text === "<<" || text.search(NEEDS_ESCAPE) >= 0;
      return isRisky ? escaped(text) : stringify(item, ...rest);
    };
    return { ...tag, stringify: careful };
  });
}

/** One document as Kubernetes tools write it: YAML 1.1, so `on` and `007` are quoted, and no folded lines. */
export function documentToYaml(data: Data, style?: ToStringOptions): string {
  return new Document(data, {
    schema: "yaml-1.1",
    compat: "core",
    customTags: keepingText,
    aliasDuplicateObjects: false,
  }).toString({ indentSeq: false, lineWidth: 0, ...style });
}

export const DOCUMENT_SEPARATOR = "\n---\n\n";

/** A part whose JSON is longer than this is written entry by entry. */
const LONGEST_PART = 500;

const PLAIN_KEY = /^(?!(y|n|yes|no|on|off|true|false|null)$)[a-z]{1,64}$/i;

type Trail = readonly (string | number)[];

/** A document, or the entry at the end of a trail, as it was written. */
interface Part {
  readonly trail: Trail;
  readonly value: unknown;
  readonly yaml: string;
  /** A short one is known by its JSON, and a long one has parts. */
  readonly json?: string;
  readonly parts?: readonly Part[];
}

/** The page calls on every keystroke, and most parts stay the same. */
let lastDocuments: readonly Part[] = [];

export function toYaml(documents: readonly Data[]): string {
  lastDocuments = writeParts(
    documents.map((document) => [[], document]),
    lastDocuments,
  );
  return lastDocuments.map(({ yaml }) => yaml).join(DOCUMENT_SEPARATOR);
}

/** Each is written in its place, so its indentation is the library's own. */
function writeParts(entries: readonly (readonly [Trail, unknown])[], before: readonly Part[] = []): Part[] {
  return entries.map(([trail, value], index) => {
    const last = before[index]?.trail.at(-1) === trail.at(-1) ? before[index] : undefined;
    if (last && isReusing() && last.value === value) return last;
    const json = last?.parts ? undefined : JSON.stringify(value);
    const inner = !json || json.length > LONGEST_PART ? entriesOf(trail, value) : [];
    if (!inner?.length) {
      if (!json || (json.includes("null") && hasNonFinite(value)))
        return { trail, value, yaml: writtenAt(trail, value) };
      return { trail, value, json, yaml: json === last?.json ? last.yaml : fromTemplate(trail, value, json) };
    }
    const heading = trail.length > 0 ? `${"  ".repeat(trail.length - 1)}${trail.at(-1)}:\n` : "";
    const parts = writeParts(
      inner.map(([key, entry]) => [[...trail, key], entry]),
      last?.parts,
    );
    return { trail, value, parts, yaml: heading + parts.map(({ yaml }) => yaml).join("") };
  });
}

/** JSON has `null` for NaN and the infinities too, so it cannot stand for a part that holds one. */
function hasNonFinite(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  return typeof value === "object" && Object.values(value ?? {}).some(hasNonFinite);
}

/** Undefined for what has to be written whole: a scalar, a list's item, or a value whose key may need quotes. */
function entriesOf(trail: Trail, value: unknown): [string | number, unknown][] | undefined {
  if (!trail.every((key) => PLAIN_KEY.test(String(key)))) return undefined;
  if (Array.isArray(value)) return value.map((item) => [0, item ?? null]);
  return isData(value) ? Object.entries(value).filter(([, entry]) => entry !== undefined) : undefined;
}

/** Names and ranges that the library writes bare wherever they stand. It would quote `e-1`, a number in YAML 1.1. */
const BARE = String.raw`(?![eE][-\d])[a-zA-Z][a-zA-Z\d]*[-.=][\w./=-]*|[\d.]+/\d+`;
const BARE_TEXT = new RegExp(`^(${BARE})$`);
const BARE_IN_JSON = new RegExp(`(?<=^|[:[,])"(${BARE})"(?!:)`);
const BLANK = "a-blank";
const MOST_TEMPLATES = 2000;

/** The YAML around the blanks, by a part's place and its JSON without them. */
const templates = new Map<string, string[]>();

/** Hundreds of parts differ only in names and ranges, so the library writes one of each shape. */
function fromTemplate(trail: Trail, value: unknown, json: string): string {
  const pieces = json.split(BARE_IN_JSON);
  const words = pieces.filter((_, index) => index % 2 === 1);
  const shape = JSON.stringify(trail) + pieces.filter((_, index) => index % 2 === 0).join("?");
  if (templates.size > MOST_TEMPLATES) templates.clear();
  const template = templates.get(shape) ?? writtenAt(trail, blanked(value)).split(BLANK);
  templates.set(shape, template);
  // A key or a longer text may hold the blank's own word.
  if (template.length !== words.length + 1) return writtenAt(trail, value);
  return template.map((text, index) => text + (words[index] ?? "")).join("");
}

function blanked(value: unknown): unknown {
  if (typeof value === "string") return BARE_TEXT.test(value) ? BLANK : value;
  if (Array.isArray(value)) return value.map(blanked);
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, blanked(entry)]));
}

function writtenAt(trail: Trail, value: unknown): string {
  const nested = trail.reduceRight((inner, key) => (key === 0 ? [inner] : { [key]: inner }), value);
  const lines = documentToYaml(nested as Data).split("\n");
  return lines.slice(Math.max(0, trail.length - 1)).join("\n");
}
