import { memoised } from "../memoised.ts";

/** Source text, written as it is. A plain string is always quoted, so users' text cannot become code. */
export class Expression {
  constructor(readonly source: string) {}
}

/** A function's call on a value, such as `jsonencode({…})`. */
export class Call {
  constructor(
    readonly name: string,
    readonly argument: HclValue,
  ) {}
}

export type HclValue = string | number | boolean | null | Expression | Call | readonly HclValue[] | HclObject;
/** An undefined value leaves its attribute out. */
export type HclObject = { readonly [key: string]: HclValue | undefined };

export interface Block {
  readonly type: string;
  readonly labels?: readonly string[];
  readonly comment?: string;
  readonly attributes?: HclObject;
  readonly blocks?: readonly Block[];
}

export const code = (source: string): Expression => new Expression(source);

export function block(type: string, attributes: HclObject, blocks: readonly Block[] = []): Block {
  return { type, attributes, blocks };
}

export const when = (condition: unknown, ...blocks: Block[]): Block[] => (condition ? blocks : []);

const LINE_WIDTH = 100;
const ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\\\",
  '"': '\\"',
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  "${": "$${",
  "%{": "%%{",
};

function quote(text: string): string {
  // A sign just before an escaped `${` or `%{` would pair up with the escape, so it goes by its number.
  const escaped = text.replace(
    /[$%]\{|[$%](?=[$%]+\{)|[\\"\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (match) => ESCAPES[match] ?? `\\u${codeOf(match).toString(16).padStart(4, "0")}`,
  );
  return `"${escaped}"`;
}

/** Half a surrogate pair has no spelling in HCL. */
function codeOf(character: string): number {
  return /\p{Cs}/u.test(character) ? 0xfffd : character.charCodeAt(0);
}

function comment(text: string): string[] {
  return text.split(/\r\n|[\n\r]/).map((line) => `# ${line}`.trimEnd());
}

const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/** The formatter counts what a reader sees as one character. */
function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : Array.from(new Intl.Segmenter("en").segment(text)).length;
}

function valueLines(value: HclValue): string[] {
  if (typeof value === "string") return [quote(value)];
  if (value === null || typeof value !== "object") return [String(value)];
  if (value instanceof Expression) return [value.source];
  if (value instanceof Call) return `${value.name}(${valueLines(value.argument).join("\n")})`.split("\n");
  if (!Array.isArray(value)) {
    const lines = attributeLines(value as HclObject);
    return lines.length > 0 ? ["{", ...indent(lines), "}"] : ["{}"];
  }
  const items = value.map(valueLines);
  const inline = `[${items.join(", ")}]`;
  if (items.every((lines) => lines.length === 1) && inline.length <= LINE_WIDTH) return [inline];
  return ["[", ...indent(items.flatMap((lines) => lines.with(-1, `${lines.at(-1)},`))), "]"];
}

/** Equals signs line up in each run of one-line attributes. */
function attributeLines(attributes: HclObject): string[] {
  const entries = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const bare = entries.every(([key]) => /^[a-z]\w*$/.test(key) && !/^(for|null|true|false)$/.test(key));
  const lines: string[] = [];
  let run: [key: string, value: string][] = [];
  const endRun = (): void => {
    const width = Math.max(...run.map(([key]) => widthOf(key)));
    lines.push(...run.map(([key, value]) => `${key}${" ".repeat(width - widthOf(key))} = ${value}`));
    run = [];
  };
  for (const [name, value] of entries) {
    const key = bare ? name : quote(name);
    const [first = "", ...rest] = valueLines(value as HclValue);
    if (rest.length === 0) {
      run.push([key, first]);
    } else {
      endRun();
      lines.push(`${key} = ${first}`, ...rest);
    }
  }
  endRun();
  return lines;
}

function blockLines({ type, labels = [], comment: note, attributes = {}, blocks = [] }: Block): string[] {
  const parts = [attributeLines(attributes), ...blocks.map(blockLines)].filter((lines) => lines.length > 0);
  const body = parts.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
  return [
    ...(note ? comment(note) : []),
    `${[type, ...labels.map(quote)].join(" ")} {`,
    ...indent(body),
    "}",
  ];
}

/** Arguments to paste into a block. */
export function attributesToHcl(attributes: HclObject): string {
  return `${attributeLines(attributes).join("\n")}\n`;
}

/** The blocks of node pools outlast most edits. */
const textOf = memoised((block: Block) => blockLines(block).join("\n"));

/** A file as `tofu fmt` leaves it. A string between the blocks is a comment. */
export function toHcl(parts: readonly (Block | string)[]): string {
  const texts = parts.map((part) => (typeof part === "string" ? comment(part).join("\n") : textOf(part)));
  return `${texts.join("\n\n")}\n`;
}
