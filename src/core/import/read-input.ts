import { readCommand } from "../command/read.ts";
import type { Data } from "../data.ts";
import type { Design } from "../design/design.ts";
import { applyEdits } from "../design/edit.ts";
import { restoreDesign } from "../design/restore.ts";
import type { KopsRelease } from "../design/schema/answers.ts";
import { hasErrors, type Problem, type Result } from "../problem.ts";
import { type Input, readText, tooLarge } from "../text/input.ts";
import { LIMITS, refusal } from "../text/limits.ts";
import { unrecognised } from "../text/syntax-faults.ts";
import { isAwsOutput, readAwsOutput } from "./aws-output.ts";
import { readDocuments, type Source } from "./documents.ts";
import { looksLikeJson } from "./json.ts";
import type { ManifestReader } from "./manifest-reader.ts";
import { findCut, importManifest, readerFor } from "./manifests.ts";
import { mergeFacts, type NetworkFacts } from "./network-facts.ts";
import { isStackOutput, readStackOutput } from "./stack-outputs.ts";
import { withExisting } from "./with-existing.ts";

export type Reading =
  | {
      readonly kind: "design" | "command" | ManifestReader["kind"];
      readonly design: Design;
      readonly facts?: undefined;
    }
  | { readonly kind: "network"; readonly design?: undefined; readonly facts: NetworkFacts };

export interface ReadOptions {
  /** The kOps release to read a command line by, and to check any design by. */
  readonly release?: KopsRelease;
}

export interface NamedInput {
  /** Put in front of each message about this input. */
  readonly name?: string;
  readonly input: Input;
}

/** Readers of what a tool prints about an existing network. */
const FACT_READERS: readonly {
  accepts(document: Data): boolean;
  read(document: Data): Result<NetworkFacts>;
}[] = [
  { accepts: isAwsOutput, read: readAwsOutput },
  { accepts: isStackOutput, read: readStackOutput },
];

/** What one input holds. A manifest is not yet a design, because its rest may be in the next input. */
type Part = Reading | { readonly kind: "documents"; readonly source: Source };

/** Detects what a file or a paste is, and reads it. */
export function readInput(input: Input, options: ReadOptions = {}): Result<Reading> {
  return readInputs([{ input }], options);
}

/** Reads files that belong together: one cluster, perhaps in several manifests, and facts about its network. */
export function readInputs(inputs: readonly NamedInput[], options: ReadOptions = {}): Result<Reading> {
  const results = inputs.map(({ name, input }) => fromFile(name, readPart(input, options)));
  const problems = results.flatMap((result) => result.problems);
  const parts = results.flatMap(({ value }) => value ?? []);
  if (parts.length < inputs.length) return { problems };
  const combined = combine(parts, options);
  return { ...combined, problems: [...problems, ...combined.problems] };
}

function fromFile(name: string | undefined, result: Result<Part>): Result<Part> {
  if (!name) return result;
  const named = (problem: Problem): Problem => ({ ...problem, message: `${name}: ${problem.message}` });
  return { ...result, problems: result.problems.map(named) };
}

function readPart(input: Input, options: ReadOptions): Result<Part> {
  const { value: text, problems } = readText(input, LIMITS.designBytes);
  if (text === undefined) return input.length > LIMITS.designBytes ? tooLarge(LIMITS.bytes) : { problems };
  if (input.length > LIMITS.bytes && !/^\s*\{\s*"format"/.test(text)) return tooLarge(LIMITS.bytes);
  // A manifest may quote the command that made it, in a comment or on the prompt above it.
  const command =
    looksLikeJson(text) || /^[ -]*apiVersion:/m.test(text) ? undefined : readCommand(text, options);
  if (command?.value)
    return { value: { kind: "command", design: command.value }, problems: command.problems };
  const source = readDocuments(text);
  if (!source.value) return { problems: source.problems };
  const part = classify(source.value);
  return { ...part, problems: [...source.problems, ...part.problems] };
}

function classify(source: Source): Result<Part> {
  const { documents } = source;
  const [first] = documents;
  if (!first) return refusal("input-empty", "The input holds no document.");
  if (documents.some((document) => "apiVersion" in document)) {
    return findCut(source) ?? { value: { kind: "documents", source }, problems: [] };
  }
  if (documents.length === 1 && "format" in first) {
    const { value: design, problems } = restoreDesign(first);
    return { value: design && { kind: "design", design }, problems };
  }
  const results = documents.map(
    (document): Result<NetworkFacts> =>
      FACT_READERS.find(({ accepts }) => accepts(document))?.read(document) ?? unrecognised(),
  );
  const problems = results.flatMap((result) => result.problems);
  if (hasErrors(problems)) return { problems: problems.slice(0, 1) };
  return {
    value: { kind: "network", facts: mergeFacts(results.flatMap(({ value }) => value ?? [])) },
    problems,
  };
}

function combine(parts: readonly Part[], { release }: ReadOptions): Result<Reading> {
  const sources = parts.flatMap((part) => (part.kind === "documents" ? part.source : []));
  const manifest = sources.length > 0 ? readManifest(sources) : { problems: [] };
  if (sources.length > 0 && !manifest.value) return manifest;
  const readings = [
    ...parts.filter((part) => part.kind !== "documents"),
    ...(manifest.value ? [manifest.value] : []),
  ];
  const facts = mergeFacts(readings.flatMap((reading) => reading.facts ?? []));
  const [cluster, other] = readings.filter((reading) => reading.kind !== "network");
  if (other)
    return refusal(
      "manifest-several-clusters",
      "These files describe several clusters. Import one at a time.",
    );
  if (!cluster) return { value: { kind: "network", facts }, problems: [] };
  const design = release
    ? applyEdits(cluster.design, [{ path: ["kops", "release"], value: release }])
    : cluster.design;
  return { value: { ...cluster, design: withExisting(design, facts) }, problems: manifest.problems };
}

function readManifest(sources: readonly Source[]): Result<Reading> {
  const reader = readerFor(sources.flatMap(({ documents }) => documents));
  if (!reader) return unrecognised();
  const { value: design, problems } = importManifest(reader, sources);
  return { value: design && { kind: reader.kind, design }, problems };
}
