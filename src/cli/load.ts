import { readFile } from "node:fs/promises";
import type { Design } from "../core/design/design.ts";
import { applyEdits } from "../core/design/edit.ts";
import { adoptSplitter } from "../core/editing/pins.ts";
import type { NetworkFacts } from "../core/import/network-facts.ts";
import { type Reading, type ReadOptions, readInputs } from "../core/import/read-input.ts";
import { withExisting } from "../core/import/with-existing.ts";
import { derivePlan, type Plan } from "../core/plan.ts";
import { info, type Result, worstFirst } from "../core/problem.ts";
import { switchTarget } from "../core/switching/target.ts";
import { refusal } from "../core/text/limits.ts";
import type { Source } from "./arguments.ts";
import type { Terminal } from "./terminal.ts";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function describeFileFault(cause: unknown): string {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return FILE_FAULTS[code] ?? message;
}

export async function loadReading(
  file: string,
  terminal: Terminal,
  options?: ReadOptions,
): Promise<Result<Reading>> {
  let input: Uint8Array;
  try {
    input = await (file === "-" ? terminal.readStandardInput() : readFile(file));
  } catch (cause) {
    return refusal("file-unreadable", `${file} cannot be read: ${describeFileFault(cause)}.`);
  }
  return readInputs([{ name: file === "-" ? undefined : file, input }], options);
}

async function loadFacts(file: string, terminal: Terminal): Promise<Result<NetworkFacts>> {
  const { value, problems } = await loadReading(file, terminal);
  if (!value?.design) return { value: value?.facts, problems };
  return refusal(
    "input-wrong-kind",
    `${file} describes a cluster, but --existing takes AWS CLI or Terraform output.`,
  );
}

/** The Plan of an input, with the problems of reading it and those of the Plan in one list. */
export async function loadPlan(source: Source, terminal: Terminal): Promise<Result<Plan>> {
  const reading = await loadReading(source.input, terminal, { release: source.release });
  if (reading.value?.facts) {
    return refusal(
      "input-wrong-kind",
      `${source.input} describes an existing network, not a cluster. Give it with --existing.`,
    );
  }
  const existing = await Promise.all(source.existing.map((file) => loadFacts(file, terminal)));
  const facts = existing.flatMap(({ value }) => value ?? []);
  const problems = [reading, ...existing].flatMap((result) => result.problems);
  if (!reading.value || facts.length < existing.length) return { problems };

  const { design, dropped } = adjust(reading.value.design, facts, source);
  const plan = derivePlan(design);
  const losses = dropped.map((loss) => info("target-drops-setting", ["target"], loss));
  return { value: plan, problems: worstFirst([...problems, ...plan.problems, ...losses]) };
}

function adjust(
  read: Design,
  facts: readonly NetworkFacts[],
  { target = read.target, splitter }: Source,
): { design: Design; dropped: readonly string[] } {
  const withFacts = (design: Design): Design => facts.reduce(withExisting, design);
  // Switching needs the facts to keep the addresses, and Terraform's outputs match the new target's subnet names.
  const switched =
    target === read.target ? { design: read, dropped: [] } : switchTarget(withFacts(read), target);
  const design = withFacts(switched.design);
  return { ...switched, design: splitter ? applyEdits(design, adoptSplitter(design, splitter)) : design };
}
